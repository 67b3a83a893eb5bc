"""Finding cards in the gallery, on a small phone."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import dotarules as dr


@pytest.fixture
def page(visitor):
    return visitor(viewport={"width": 360, "height": 640}, has_touch=True)


def shown(page):
    return set(page.locator(".dotarules-card:not([hidden])").evaluate_all("x => x.map(e => e.id)"))


def choose(page, **choices):
    page.locator("[name=more]").tap()
    for name, label in choices.items():
        page.locator(f"select[name={name}]").select_option(label=label)
    page.locator("[name=more]").tap()


@pytest.mark.parametrize(
    ("address", "queries"),
    [("cards.html", ["stuns", "stun", "Stunning"]), ("cartas.html", ["aturdido", "aturdir"])],
)
def test_each_form_of_a_word_finds_the_cards_that_stun(page, address, queries):
    page.goto(f"{address}?status=stuns")
    stunners = shown(page)
    assert {"base:sven", "base:lina", "base:lion"} <= stunners
    assert "base:viper" not in stunners
    page.locator("[name=clear]").tap()
    for query in queries:
        page.locator("article [name=q]").fill(query)
        assert shown(page) >= stunners, query
        assert "base:viper" not in shown(page)


def test_the_filters_are_in_the_address_and_right_after_back(page):
    tier_2 = {item.id for item in dr.load_catalog().items.values() if item.tier == 2}
    page.goto("cards.html")
    everything = shown(page)
    choose(page, kind="Item", tier="2")
    assert page.url.endswith("cards.html?kind=item&tier=2")
    page.get_by_role("link", name="rule 7.3").tap()
    page.wait_for_url(re.compile("rules.html"))
    for arrive in (page.go_back, page.reload):
        arrive()
        expect(page.locator("output")).to_have_text(f"Cards shown: {len(tier_2)}")
        expect(page.locator("[name=tier]")).to_have_value("2")
        assert shown(page) == tier_2
    # A link to what is filtered out clears the filters, and Back restores them.
    page.get_by_role("link", name="keyword", exact=True).tap()
    expect(page.get_by_role("heading", name="Keywords")).to_be_in_viewport()
    assert shown(page) == everything
    page.go_back()
    expect(page.locator("[name=tier]")).to_have_value("2")
    assert shown(page) == tier_2


def test_a_spare_ability_is_filed_by_itself_and_names_its_hero(page):
    page.goto("cartas.html")
    choose(page, kind="Habilidad de reserva")
    assert shown(page) == {x.id for hero in dr.load_catalog().heroes.values() for x in hero.spare}
    choose(page, does="Maná")
    assert "legends:invoker/emp" in shown(page)
    assert "legends:invoker/sun_strike" not in shown(page)
    expect(page.locator('[id="legends:invoker/emp"]')).to_contain_text("de Invocador Leyendas")


def test_a_keyword_leads_to_its_cards_and_its_reminder(page):
    page.goto("cards.html")
    choose(page, keyword="Channel")
    assert {"legends:channel", "legends:witch_doctor"} <= shown(page)
    assert "base:sven" not in shown(page)
    expect(page.locator('#keywords [id="legends:channel"]')).to_contain_text("1 round later")
    expect(page.locator('[id="legends:witch_doctor"]')).to_contain_text("1 round later")


def test_the_search_stays_in_reach_far_down_the_page(page):
    page.goto("cartas.html#base:lina")
    search, lina = page.locator("article [name=q]"), page.locator('[id="base:lina"]')
    expect(search).to_be_in_viewport(ratio=1)
    form = page.locator(".dotarules-filters").bounding_box()
    assert form["y"] + form["height"] <= lina.bounding_box()["y"] < 320
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    search.fill("sven")
    assert shown(page) == {"base:sven"}
    expect(page.locator('[id="base:sven"] .dotarules-name')).to_be_in_viewport()
    page.locator("[name=more]").tap()
    assert Axe().run(page, context="article").response["violations"] == []
