"""The sheets as a browser prints them: how many pages, their margins, and every card's text."""

import bisect
import itertools
import json
import re
import shutil
import subprocess
from collections import Counter
from html import unescape
from pathlib import Path
from xml.etree import ElementTree

import attrs
import pytest
from dotarules_lab._drawing import sheets
from dotarules_lab._drawing.faces import Artist
from dotarules_lab._drawing.fitting import fitted
from dotarules_lab._drawing.paragraphs import Paragraph
from dotarules_lab._pictures import Pictures
from dotarules_lab._words import Words
from PIL import Image, ImageOps

import dotarules as dr

pytestmark = pytest.mark.slow
MM = 72 / 25.4


def printed(run, *arguments):
    result = run("cards", "--print", "cards.html", *arguments)
    assert result.status == 0, result.err
    return result.out, Path("cards.html").read_text(encoding="utf-8")


def write_wordy_pack():
    text = Path("farm.toml").read_text(encoding="utf-8")
    many = ", ".join(f"{{ chance = 3, then = [{{ damage = {n} }}] }}" for n in range(300, 360))
    text = text.replace('"Ox"', f'"{"W" * 200}"').replace('"Zap"', f'"{"Wide MAN " * 20}X"')
    text = text.replace("{ heal = 2 }", many).replace("{ heal = 1 }", many, 1)
    text = re.sub(r"(life|attack|defense|mana) = \d+(?=.*mana)", r"\1 = 1000000", text, count=8)
    Path("wordy.toml").write_text(text, encoding="utf-8")


def write_illustrations():
    """Give every base card a picture, and flavour of a different length."""
    Image.new("RGB", (40, 20), "teal").save("art.png")
    Path("art.toml").write_text(
        "".join(
            f'[patch."{id}"]\nimage = "art.png"\nflavor = "{"Old words. " * (1 + n % 7)}"\n'
            for n, id in enumerate(dr.load_catalog(["base"]).cards)
            if "/" not in id or n % 3 == 0
        )
    )


@pytest.fixture
def as_pdf(browser):
    if not shutil.which("pdftotext"):
        pytest.skip("needs poppler")

    def as_pdf(page, paper):
        """Print as a user does who chooses that paper."""
        path = Path("print.html").absolute()
        path.write_text(page.replace("size: landscape", f"size: {paper} landscape"), "utf-8")
        browser(path.as_uri(), "no-pdf-header-footer", "print-to-pdf=print.pdf")
        return "print.pdf"

    return as_pdf


def margins(pdf):
    """Give each page's blank left, top, right and bottom, in millimetres."""
    subprocess.run(["pdftoppm", "-gray", "-r", "101.6", pdf, "page"], check=True)
    for path in sorted(Path().glob("page-*.pgm")):
        with Image.open(path) as page:
            left, top, right, bottom = ImageOps.invert(page).getbbox()
            yield [dots / 4 for dots in (left, top, page.width - right, page.height - bottom)]


def letters(text):
    return Counter("".join(text.split()))


def letters_in_each_card(pdf, columns, top):
    """Cut the pages into cards of 63 by 88 mm, and read each. No word may touch a cut."""
    boxes = subprocess.check_output(["pdftotext", "-bbox", pdf, "-"])
    for page in ElementTree.fromstring(boxes).iterfind(".//{*}page"):
        left, cards = (float(page.get("width")) / MM - 63 * columns) / 2, {}
        for word in page:
            x, y, x_end, y_end = (float(word.get(k)) / MM for k in ("xMin", "yMin", "xMax", "yMax"))
            cell = ((y - top - 1) // 88, (x - left - 1) // 63)
            assert cell == ((y_end - top + 0.5) // 88, (x_end - left + 1) // 63), word.text
            cards[cell] = cards.get(cell, "") + word.text
        yield from (letters(cards[cell]) for cell in sorted(cards))


def test_text_too_long_for_a_card_runs_on_to_more(run):
    write_wordy_pack()
    out, page = printed(run, "--packs", "wordy.toml")
    assert "deck 2/" in page
    assert "Balm has too much text for one card." in out
    # Twice for a hero, and twice for each of a rune's two copies.
    assert all(len(re.findall(rf"[ >]{n}[ <]", page)) == 2 + 4 for n in range(300, 360))


MEASURE = """<script>
const spare = card => {
  const text = card.querySelector(".dotarules-text"), box = card.getBoundingClientRect();
  const below = parseFloat(getComputedStyle(text).paddingBottom) + card.clientTop;
  const bottom = text.lastElementChild.getBoundingClientRect().bottom + below;
  return (box.bottom - bottom) * 25.4 / 96;
};
const found = [...document.querySelectorAll(".dotarules-card")].map(spare);
document.body.textContent = "RESULT" + JSON.stringify(found) + "END";
</script>"""


def spare_room(browser, faces):
    """Give the millimetres that Chromium leaves under the text of each face."""
    page, _ = sheets.page(faces, Words("en"), sheets.Paper.A4, tokens=(), life=False)
    path = Path("measured.html").absolute()
    page = (
        re.sub("<meta http-equiv.*", "", page)
        + "<style>.dotarules-emblem{flex:none!important}</style>"
    )
    path.write_text(page + MEASURE, encoding="utf-8")
    return json.loads(re.search("RESULT(.*)END", browser(path.as_uri(), "dump-dom"))[1])


def test_every_installed_card_fits_on_one(browser):
    catalog = dr.load_catalog()
    cards = [*catalog.heroes.values(), *catalog.items.values(), *catalog.runes.values()]
    artists = [Artist(catalog, Words(lang), Pictures({}, ())) for lang in ("en", "es")]
    faces = [x for a in artists for card in cards for face in a.faces(card) for x in fitted(face)]
    assert [face.name for face in faces if face.runs_on] == []
    rooms = spare_room(browser, faces)
    assert [face.name for face, room in zip(faces, rooms, strict=True) if room < 0] == []


def test_a_card_overflows_just_when_chromium_has_no_room_for_it(browser):
    """Lengthen each hero's text to the word at which it overflows, and lay out both sides."""
    swamp = dr.read_pack(Path(__file__).with_name("swamp.toml"))
    catalog = dr.load_catalog(["base"], plugins={"swamp": swamp})
    fitting, too_long = [], []
    for lang, hero in itertools.product(("en", "es"), catalog.heroes.values()):
        face = Artist(catalog, Words(lang), Pictures({}, ())).faces(hero)[0]
        more = " ".join(paragraph.text for paragraph in face.paragraphs).split() * 9

        def longer(n, face=face, more=more):
            added = Paragraph("", " ".join(more[:n]), terms=face.paragraphs[0].terms)
            return attrs.evolve(face, paragraphs=(*face.paragraphs, added), reminders=())

        n = bisect.bisect(range(len(more)), 1, key=lambda n: len(fitted(longer(n))))
        fitting += fitted(longer(n - 1))
        too_long.append(attrs.evolve(fitting[-1], paragraphs=longer(n).paragraphs))
    rooms = spare_room(browser, fitting + too_long)
    assert min(rooms[: len(fitting)]) >= 0
    # The estimate keeps a little in hand, but less than a line of the smallest type.
    assert max(rooms[len(fitting) :]) < 2.3


@pytest.mark.parametrize(
    ("option", "paper", "count", "least"),
    [("letter", "letter", 10, 12.5), ("letter", "A4", 10, 12.5), ("a4", "A4", 9, 10)],
)
def test_the_number_of_pages_and_their_margins(run, as_pdf, option, paper, count, least):
    out, page = printed(run, "--packs", "farm.toml", "--paper", option, "--lang", "es")
    assert out.endswith(f"Cartas: 42. Hojas: {count}.\n")
    blank = list(margins(as_pdf(page, paper)))
    assert len(blank) == count
    assert min(map(min, blank)) >= least


def test_no_text_is_clipped_or_crosses_a_cut(run, as_pdf):
    write_wordy_pack()
    write_illustrations()
    packs = ["base", "wordy.toml", Path(__file__).with_name("swamp.toml")]
    options = ["--lang", "es", "--packs", *packs, "--patch", "art.toml"]
    kinds = ["heroes", "items", "runes", "reminders"]
    _, page = printed(run, *options, "--item-copies", 1, "--kind", *kinds)
    cards = page.split('<div class="dotarules-card')[1:]
    written = [letters(unescape(re.sub("<.*?>", "", f"<{card}"))) for card in cards]
    assert list(letters_in_each_card(as_pdf(page, "letter"), 4, 12.7)) == written
