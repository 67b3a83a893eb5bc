import io
import json
import re
import shutil
from html import escape
from pathlib import Path

import pytest
from dotarules_lab._drawing.faces import Artist
from dotarules_lab._drawing.facets import facets
from dotarules_lab._pictures import Pictures
from dotarules_lab._words import Words
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace

import dotarules as dr
from dotarules import effects as fx


def build(source, builder="html", **config):
    """Build a site of one page, in a folder below the one that holds farm.toml."""
    Path("docs").mkdir(exist_ok=True)
    page = Path("docs/index.rst")
    if source is not None:
        page.write_text(f"Cards\n=====\n\n{source}\n", encoding="utf-8")
    warnings = io.StringIO()
    config["extensions"] = ["dotarules_lab.sphinx"]
    with docutils_namespace():
        Sphinx("docs", None, "out", "trees", builder, config, None, warnings).build()
    return next(Path("out").glob("index.*")).read_text(encoding="utf-8"), warnings.getvalue()


def galleries(page):
    return [
        re.findall('class="dotarules-name">(.*?)<', gallery)
        for gallery in page.split('class="dotarules-gallery"')[1:]
    ]


def test_the_directive_draws_what_it_is_asked_for(marked_up):
    page, warnings = build(
        """
.. dotarules-cards:: ../farm.toml
   :kind: heroes
   :lang: es

.. dotarules-cards:: base ../farm.toml
   :cards: wand, farm:ox

.. dotarules-cards:: ../odd.toml
   :kind: runes
   :with: base
"""
    )
    assert warnings == ""
    assert galleries(page) == [
        ["Buey", "Yak", "Zorro", "Búho"],
        ["Wand", "Ox"],
        [escape(f"{marked_up}Balm"), escape(f"{marked_up}Spark")],
    ]
    assert "dotarules-cards.css" in page
    assert ".dotarules-card {" in Path("out/_static/dotarules-cards.css").read_text()
    assert '"zorro"' in Path("out/searchindex.js").read_text().lower()


def test_the_directive_shows_pictures_flavour_and_patches():
    Path("dot.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    Path("ours.toml").write_text(
        '[patch."farm:hat"]\nimage = "dot.svg"\nflavor = "A <b>big</b> one."'
    )
    page, warnings = build(".. dotarules-cards:: ../farm.toml\n   :patch: ../ours.toml")
    assert warnings == ""
    assert page.count("url(data:image/svg+xml;base64,") == 1
    assert escape("A <b>big</b> one.") in page


def test_each_card_and_ability_has_one_anchor_on_a_page():
    page, _ = build(
        """
.. dotarules-cards:: ../farm.toml
   :attribute: strength
   :no-index:

.. dotarules-cards:: ../farm.toml
   :tier: 2

.. dotarules-cards:: ../farm.toml
   :cards: wand fox
"""
    )
    assert galleries(page) == [["Ox", "Yak"], ["Sword", "Wand"], ["Wand", "Fox"]]
    anchors = re.findall(' id="(farm:.*?)"', page)
    assert anchors[:4] == ["farm:sword", "farm:wand", "farm:fox", "farm:fox/bash"]
    assert len(anchors) == len(set(anchors)) == 7
    assert "dotarules-filters.js" not in page


@pytest.mark.parametrize("query", ["búho", "BUHO"])
def test_search_leads_to_a_card_with_or_without_accents(browser, query):
    build(".. dotarules-cards:: ../farm.toml\n   :lang: es")
    address = f"{Path('out/search.html').absolute().as_uri()}?q={query}"
    assert 'href="index.html#farm:owl"' in browser(address, "dump-dom", "virtual-time-budget=5000")


CHOOSE = """<script>addEventListener("load", () => {
  const results = ADDRESSES.map(address => {
    history.pushState(null, "", address);
    dispatchEvent(new Event("popstate"));
    const shown = [...document.querySelectorAll(".dotarules-card, h2")].filter(x => x.offsetParent);
    const count = document.querySelector("output").value;
    return [count, ...shown.map(x => x.id || x.firstChild.data)];
  });
  document.body.textContent = "RESULT" + JSON.stringify(results) + "END";
})</script>"""


def test_the_filters_narrow_the_cards_and_hide_empty_headings(browser):
    shutil.copy(Path(__file__).with_name("swamp.toml"), ".")
    cards = ".. dotarules-cards:: ../farm.toml ../swamp.toml\n   :kind:"
    kinds = ("heroes", "items", "runes", "keywords")
    sections = [f"{kind}\n--------\n\n{cards} {kind}" for kind in kinds]
    page, _ = build("\n\n".join([".. dotarules-filters::", *sections]), language="es")
    expected = {
        "?q=BUHO": ["heroes", "farm:owl"],
        "?pack=swamp&kind=rune": ["runes", "swamp:bog", "swamp:leech"],
        "?tier=2&q=sword": ["items", "farm:sword"],
        "?attribute=agility": ["heroes", "farm:fox"],
        "?pack=swamp&status=stuns": ["items", "swamp:reed"],
        "?pack=swamp&q=aturdir": ["items", "swamp:reed"],
        "?pack=swamp&q=aturdida": ["items", "swamp:reed"],
        "?pack=swamp&q=curar": ["heroes", "swamp:toad/bask", "items", "swamp:reed"],
        "?kind=spare&does=healing&attribute=strength": ["heroes", "swamp:toad/bask"],
        "?kind=hero&pack=swamp&does=healing": [],
        "?q=toad": ["heroes", "swamp:toad", "swamp:toad/bask"],
        "?keyword=swamp:scales": ["heroes", "swamp:toad/bask", "keywords", "swamp:scales"],
        "?tier=9&q=buho": ["heroes", "farm:owl"],
    }
    path = Path("out/index.html").absolute()
    path.write_text(page + CHOOSE.replace("ADDRESSES", json.dumps([*expected])), encoding="utf-8")
    assert json.loads(re.search("RESULT(.*)END", browser(path.as_uri(), "dump-dom"))[1]) == [
        [f"Cartas a la vista: {sum(':' in x for x in shown)}", *shown]
        for shown in expected.values()
    ]
    assert galleries(page)[-1] == ["Barro X", "Escamas", "Sink", "Unused"]


@pytest.mark.parametrize(
    ("status", "uses"),
    [
        (fx.Lifesteal(50), ["Healing"]),
        (fx.Cleave(50), ["Damage"]),
        (fx.Invisible(), ["Protection"]),
        (fx.OnHit([fx.BurnMana(1), fx.Apply(fx.Stun())]), ["Disables", "Mana"]),
        (fx.While(fx.Bears(fx.Stun()), [fx.Shield(1)]), ["Protection"]),
    ],
)
def test_a_card_is_filed_under_what_its_short_forms_stand_for(status, uses):
    item = dr.Item(id="mine:item", name="Item", tier=1, passives=[status])
    artist = Artist(dr.load_catalog([]), Words("en"), Pictures({}, ()))
    assert sorted(facets(item, artist)["does"].values()) == uses


def test_other_formats_get_text_in_the_sites_language_and_follow_the_pack():
    page, _ = build(".. dotarules-cards:: ../farm.toml", "text", language="es")
    assert "Buey\n   Fuerza. Vida 30" in page
    farm = Path("farm.toml")
    farm.write_bytes(farm.read_bytes().replace(b"Buey", b"Toro"))
    assert "Toro" in build(None, "text", language="es")[0]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("bsae", "did you mean 'base'"),
        ("lost.toml", "lost.toml"),
        ("../farm.toml\n   :cards: owll", "did you mean 'owl'"),
        ("../farm.toml\n   :lang: fr", '"fr" unknown'),
    ],
)
def test_a_mistake_is_a_warning_with_its_line(arguments, cause):
    _, warnings = build(f".. dotarules-cards:: {arguments}", "text")
    assert "index.rst:4" in warnings
    assert cause in warnings
