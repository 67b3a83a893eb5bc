"""The sheets as a browser prints them: how many pages, their margins, and every card's text."""

import re
import shutil
import subprocess
from collections import Counter
from html import unescape
from pathlib import Path
from xml.etree import ElementTree

import pytest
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


@pytest.mark.parametrize("lang", ["en", "es"])
def test_every_installed_card_fits_on_one(run, lang):
    out, _ = printed(run, "--lang", lang)
    assert len(out.splitlines()) == 1, out


@pytest.mark.parametrize(
    ("option", "paper", "sheets", "least"),
    [("letter", "letter", 9, 12.5), ("letter", "A4", 9, 12.5), ("a4", "A4", 8, 10)],
)
def test_the_number_of_pages_and_their_margins(run, as_pdf, option, paper, sheets, least):
    out, page = printed(run, "--packs", "farm.toml", "--paper", option, "--lang", "es")
    assert out.endswith(f"Cartas: 42. Hojas: {sheets}.\n")
    blank = list(margins(as_pdf(page, paper)))
    assert len(blank) == sheets
    assert min(map(min, blank)) >= least


@pytest.mark.parametrize(
    "options",
    [
        ["--lang", "es"],
        ["--lang", "en"],
        ["--lang", "es", "--packs", "base", "wordy.toml", "--patch", "art.toml"],
    ],
)
def test_no_text_is_clipped_or_crosses_a_cut(run, as_pdf, options):
    write_wordy_pack()
    write_illustrations()
    kinds = ["heroes", "items", "runes", "reminders"]
    _, page = printed(run, *options, "--item-copies", 1, "--kind", *kinds)
    cards = page.split('<div class="dotarules-card')[1:]
    written = [letters(unescape(re.sub("<.*?>", "", f"<{card}"))) for card in cards]
    assert list(letters_in_each_card(as_pdf(page, "letter"), 4, 12.7)) == written
