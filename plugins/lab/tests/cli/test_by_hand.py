"""A card that is only its typed text prints, and the tools say that they cannot judge it."""

from html import escape
from pathlib import Path

import pytest

PACKS = ["--packs", "farm.toml", "--patch", "a.toml"]


@pytest.fixture(autouse=True)
def _patch(_own_folder):
    Path("a.toml").write_text(
        '[patch."farm:ox/zap"]\n'
        'effects = [{ by_hand = "Swap <two> heroes.", texts = { es = "Cambia dos Héroes." } }]',
        encoding="utf-8",
    )


@pytest.mark.parametrize(
    ("lang", "text", "label"),
    [("en", "Swap <two> heroes.", "by hand"), ("es", "Cambia dos Héroes.", "a mano")],
)
def test_it_prints_and_is_not_judged_by_check(run, lang, text, label):
    run("cards", *PACKS, "--only", "ox", "--print", "a.html", "--lang", lang)
    page = Path("a.html").read_text(encoding="utf-8")
    assert escape(text) in page
    assert label in page
    result = run("check", *PACKS[1:], "--lang", lang)
    [warning] = [line for line in result.out.splitlines() if label in line]
    assert (result.status, "farm:ox/zap" in warning) == (0, True)


@pytest.mark.slow
def test_balance_gives_it_and_its_hero_no_verdict(run):
    options = ["--games", 130, "--dealt-games", 0, "--bot", "random", "--jobs", 1, "--out", "."]
    Path("b.toml").write_text('[patch."farm:ox"]\nstats.attack = 99')
    assert (
        "Best hero Ox" in run("balance", "--packs", "farm.toml", "--patch", "b.toml", *options).text
    )
    said = run("balance", *PACKS, "b.toml", *options).text
    assert "so these cannot be judged: Ox, Zap." in said
    assert "Best hero none stands out" in said
    assert "cannot be judged: Ox, Zap." in Path("report.html").read_text(encoding="utf-8")
