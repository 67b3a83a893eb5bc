import json
import os
import re
import shutil
import subprocess
from collections import Counter
from html import escape, unescape
from pathlib import Path

import pytest

import dotarules as dr

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
MEASURE = """<script>
document.body.textContent = "RESULT" + JSON.stringify(
  [...document.querySelectorAll(".dotarules-card")].map(card => [
    card.querySelector(".dotarules-name").textContent,
    Math.round(card.offsetWidth * 25.4 / 96),
    Math.round(card.offsetHeight * 25.4 / 96),
    Math.max(card.scrollHeight - card.clientHeight, card.scrollWidth - card.clientWidth - 1),
  ])) + "END"
</script>"""


def printed(run, *arguments):
    assert run("cards", "--print", "cards.html", *arguments).status == 0
    return Path("cards.html").read_text(encoding="utf-8")


def names(page):
    return Counter(map(unescape, re.findall('class="dotarules-name">(.*?)<', page)))


@pytest.mark.parametrize("lang", ["en", "es"])
def test_the_list_and_the_sheets_hold_every_card_and_its_text(run, lang):
    options = ["--packs", "base", "--lang", lang]
    listed, page = run("cards", *options).text, unescape(printed(run, *options))
    for card in dr.load_catalog(["base"]).cards.values():
        text = " ".join(dr.describe(card, lang).split())
        assert card.name_in(lang) in listed
        assert card.name_in(lang) in page
        assert text in listed
        if isinstance(card, dr.Item):
            text = text.partition(". ")[2]
        assert isinstance(card, dr.Hero) or text in page


def test_there_are_enough_copies_for_any_game(run):
    page = printed(run, "--packs", "farm.toml")
    assert names(page) == {
        **dict.fromkeys(["Ox", "Yak", "Fox", "Owl", "The round"], 2),
        **dict.fromkeys(["Stick", "Hat", "Sword", "Wand"], 6),
        **dict.fromkeys(["Balm", "Spark"], 2 * 2),
    }
    assert page.count('class="sheet"') == 5
    assert "<b>30</b> Life" in page
    assert names(printed(run, "--packs", "farm.toml", "--item-copies", 1))["Hat"] == 1


def test_the_sheets_load_nothing_else(run):
    assert not re.search(r"<script|<link|src=|href=|url\(|@import", printed(run, "--packs", "base"))


def test_names_stay_text(run, marked_up):
    assert f"{marked_up}Ox" in run("cards", "--packs", "odd.toml").out
    page = printed(run, "--packs", "odd.toml")
    assert "<script" not in page
    assert f"{escape(marked_up)}Ox" in page
    assert f"{escape(marked_up)}Zap" in page


def write_wordy_pack():
    text = Path("farm.toml").read_text(encoding="utf-8")
    many = ", ".join(f"{{ chance = 3, then = [{{ damage = {n} }}] }}" for n in range(300, 360))
    text = text.replace('"Ox"', f'"{"W" * 200}"').replace('"Zap"', f'"{"Wide MAN " * 20}X"')
    text = text.replace("{ heal = 2 }", many).replace("{ heal = 1 }", many, 1)
    text = re.sub(r"(life|attack|defense|mana) = \d+(?=.*mana)", r"\1 = 1000000", text, count=8)
    Path("wordy.toml").write_text(text, encoding="utf-8")


def test_text_too_long_for_a_card_runs_on_to_more(run):
    write_wordy_pack()
    page = printed(run, "--packs", "wordy.toml")
    assert "Rune 2/" in page
    # Twice for a hero, and twice for each of a rune's two copies.
    assert all(len(re.findall(rf"[ >]{n}[ <]", page)) == 2 + 4 for n in range(300, 360))


@pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium")
def test_in_a_browser_cards_are_poker_size_and_nothing_overflows(run, tmp_path):
    write_wordy_pack()
    options = ["--packs", "base", "wordy.toml", "--item-copies", 1, "--lang"]
    pages = [printed(run, *options, lang) for lang in ("en", "es")]
    page = tmp_path / "measured.html"
    page.write_text("".join(pages) + MEASURE, encoding="utf-8")
    flags = ["headless", "no-first-run", f"user-data-dir={tmp_path / 'profile'}", "dump-dom"]
    quiet = ("gpu", "quic", "background-networking", "component-update", "sync")
    flags += [f"disable-{feature}" for feature in quiet]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("no-sandbox")
    command = [CHROMIUM, *(f"--{flag}" for flag in flags), page.as_uri()]
    dom = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120).stdout
    cards = json.loads(re.search("RESULT(.*)END", dom)[1])
    assert len(cards) == sum(names(page).total() for page in pages)
    assert [card for card in cards if card[1:3] != [63, 88] or card[3] > 0] == []
