"""The Spanish route and the site's search, on a small phone."""

import re

import pytest
from playwright.sync_api import expect

ROUTE = ["inicio", "reglas", "cartas", "jugar", "disenar", "taller", "recetario"]
#: All that the theme shows or reads aloud around a page's own text.
AROUND = """() => {
    const page = document.documentElement.cloneNode(true);
    const said = [...page.querySelectorAll(".headerlink")].map(link => link.title);
    page.querySelectorAll("article, script, style, .toc-tree").forEach(part => part.remove());
    for (const name of ["title", "aria-label", "placeholder", "alt"])
        page.querySelectorAll(`[${name}]`).forEach(part => said.push(part.getAttribute(name)));
    const texts = document.createTreeWalker(page, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) said.push(texts.currentNode.data);
    return said.join(" ");
}"""
#: Names, and words that both languages have.
SHARED = {"dotarules", "sphinx", "furo", "pradyunsg", "a", "en", "español", "manual"}


@pytest.fixture
def page(visitor):
    return visitor(viewport={"width": 360, "height": 640}, has_touch=True)


def words_around(page):
    return set(re.findall(r"[^\W\d]+", page.evaluate(AROUND).lower()))


def search(page, query):
    page.locator(".nav-overlay-icon").tap()
    page.locator(".sidebar-search").fill(query)
    page.keyboard.press("Enter")
    expect(page.locator(".search-summary")).not_to_be_empty()
    return page.locator("ul.search > li > a").evaluate_all(
        "x => x.map(a => a.getAttribute('href'))"
    )


def test_no_word_around_an_english_page_is_left_around_a_spanish_one(page):
    page.route("**/live/**", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto("rules.html")
    page.locator('.sidebar-tree p:has-text("En español") + ul').evaluate("list => list.remove()")
    english = words_around(page) - SHARED
    assert {"search", "next", "toggle", "workshop", "made"} <= english
    for name in (*ROUTE, "buscar"):
        page.goto(f"{name}.html")
        assert page.locator("html").get_attribute("lang") == "es"
        assert words_around(page) & english == set(), name


def test_the_menu_and_the_foot_keep_to_the_route(page):
    page.route("**/live/**", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto("index.html")
    page.locator("article").get_by_role("link", name="En español").tap()
    for following in ROUTE[1:]:
        page.get_by_role("link", name="Siguiente").tap()
        page.wait_for_url(f"**/{following}.html")
    assert page.locator(".next-page").count() == 0
    for label, name in [("Jugar", "jugar"), ("Taller", "taller"), ("dotarules", "inicio")]:
        page.locator(".nav-overlay-icon").tap()
        page.locator(".sidebar-drawer").get_by_role("link", name=label).tap()
        page.wait_for_url(f"**/{name}.html")


def test_the_spanish_search_speaks_spanish_and_finds_only_spanish_pages(page):
    page.goto("reglas.html")
    assert search(page, "Sven")[0] == "cartas.html#base:sven"
    expect(page.locator("ul.search > li").first).to_have_text("Sven (carta, en Las cartas)")
    expect(page.locator("#search-results")).to_contain_text(re.compile(r"Resultados\s*Hay \d+ res"))
    page.goto("reglas.html")
    found = search(page, "dano magico")
    assert "reglas.html" in found
    assert {link.partition(".")[0] for link in found} <= set(ROUTE)
    page.goto("reglas.html")
    assert search(page, "PettingZoo") == []
    expect(page.locator(".search-summary")).to_contain_text("No hay resultados")


@pytest.mark.parametrize(
    ("start", "query", "heading"),
    [
        ("index", "custom effect", "A custom effect"),
        ("index", "custom mechanic", "A custom mechanic"),
        ("index", "print cards", "Printing cards"),
        ("inicio", "imprimir cartas", "Imprimir"),
    ],
)
def test_the_first_result_is_the_how_to(page, start, query, heading):
    page.goto(f"{start}.html")
    search(page, query)
    page.locator("ul.search > li > a").first.tap()
    expect(page.get_by_role("heading", name=heading).first).to_be_in_viewport()
