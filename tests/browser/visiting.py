"""What a visitor does on either page."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 375, "height": 740}, "has_touch": True, "color_scheme": "dark"}
MARKUP = "<img src=x onerror=alert(1)>"
#: A tab with this script hears of no other's changes, as if both wrote in the same instant.
DEAF = "addEventListener('storage', event => window.hears || event.stopImmediatePropagation())"


def button(page, name):
    page.bring_to_front()  # A tab behind another is drawn only once a second.
    return page.get_by_role("button", name=name, exact=True)


def answer(page, label):
    page.bring_to_front()
    page.get_by_role("dialog").get_by_role("button", name=label).click()


def settle(page):
    """Wait until a person has to act, or the game is over."""
    page.wait_for_selector('.game[aria-busy="false"]')


def tab_to(page, control):
    control.wait_for()
    for _ in range(200):
        if control.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"the Tab key never reaches {control}")


def press(page, control, key="Enter"):
    tab_to(page, control)
    page.keyboard.press(key)


def play_with_enter(page):
    """Finish a game with one key, which works if the focus always moves on to a legal choice."""
    for _ in range(1_000):
        settle(page)
        if button(page, "Watch the replay").count():
            return
        page.keyboard.press("Enter")
    raise AssertionError("the game does not end")


def download(page, label="Download"):
    with page.expect_download() as started:
        button(page, label).click()
    return started.value.path().read_text(encoding="utf-8")


def upload(page, label, name, content):
    with page.expect_file_chooser() as chooser:
        button(page, label).click()
    if isinstance(content, Path):
        chooser.value.set_files(content)
    else:
        data = content if isinstance(content, bytes) else content.encode()
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": data})


def open_game(page, save, opponent="A person at this screen"):
    upload(page, "Open a saved game", "game.json", save)
    answer(page, opponent)


def dismiss(page, *parts):
    """Read a warning, which must have each of these parts, and close it."""
    alert = page.get_by_role("dialog").get_by_role("alert")
    alert.wait_for()
    assert [part for part in parts if part not in alert.inner_text()] == [], alert.inner_text()
    page.keyboard.press("Escape")
    expect(alert).to_have_count(0)


def assert_usable(page):
    """Nothing makes the page scroll sideways, and axe finds no fault, such as poor contrast."""
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    results = Axe().run(page, context="#live")
    assert results.violations_count == 0, results.generate_report()
