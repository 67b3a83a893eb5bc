"""What is downloaded, where, and what the visitor sees meanwhile."""

from playwright.sync_api import expect


def test_other_pages_load_nothing_of_the_game(visitor):
    page = visitor()
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    for name in ("index", "cards", "cookbook"):
        page.goto(f"{name}.html")
    assert any("_static/" in url for url in requests)
    assert [url for url in requests if "/live/" in url] == []


def test_progress_is_shown_and_a_failed_download_is_named(visitor):
    page = visitor()
    held = []
    page.context.route("**/library-*.zip", lambda route: held.append(route))
    page.goto("play.html")
    page.wait_for_function("document.querySelector('progress')?.position > 0.5")
    assert page.evaluate("document.querySelector('progress').position") < 1
    held[0].fulfill(status=404)
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    expect(page.get_by_role("alert")).to_contain_text(".zip: 404")
