"""A Spanish reader can go from the home page to the rules, the cards, a game and the guide."""

import re
from itertools import pairwise
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"
ROUTE = ["reglas", "cartas", "play", "disenar"]


def links(page):
    """Sphinx checks Markdown's links, but a link that sets the language has to be HTML."""
    text = (DOCS / f"{page}.md").read_text(encoding="utf-8")
    found = re.findall(r'\]\((\w+)\.md\)|href="(\w+)\.html(\?lang=es)?"', text)
    return [(markdown or html, bool(in_spanish)) for markdown, html, in_spanish in found]


def test_the_home_page_starts_with_the_route():
    assert links("index")[:4] == [(page, page == "play") for page in ROUTE]


@pytest.mark.parametrize(("page", "following"), list(pairwise(ROUTE)))
def test_each_page_leads_to_the_next(page, following):
    assert (following, following == "play") in links(page)
