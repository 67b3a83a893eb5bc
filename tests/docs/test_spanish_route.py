"""A Spanish reader can go from the home page to the rules, the cards, a game and the workshop."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"
TEXTS = {page.stem: page.read_text(encoding="utf-8") for page in DOCS.glob("*.md")}
SPANISH = {name for name, text in TEXTS.items() if re.match(r"---\n(.+\n)*?lang: es\n", text)}


def test_the_home_page_starts_with_the_route():
    """These links are in HTML, for their language's sake, so Sphinx does not check them."""
    links = re.findall(r'href="(\w+)\.html"', TEXTS["index"])
    assert links == ["inicio", "reglas", "cartas", "jugar", "taller"]
    assert set(links) <= SPANISH


def test_each_spanish_page_is_in_the_menu_and_on_the_spanish_home_page():
    menu = re.search(r"(?s):caption: En español\n(.*?)```", TEXTS["index"])[1]
    assert set(menu.split()) == SPANISH
    assert set(re.findall(r"\]\((\w+)\.md\)", TEXTS["inicio"])) == SPANISH - {"inicio"}
