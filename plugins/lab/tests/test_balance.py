"""Balance studies, on a small pack whose strong and useless cards are known by design."""

import csv
import errno
import os
import re
from base64 import b64decode
from html.parser import HTMLParser
from types import SimpleNamespace
from xml.etree import ElementTree

import attrs
import pytest
from dotarules_lab import BOTS, CardFigures, Rate, balance, write_report
from dotarules_lab._cli import main

import dotarules as dr
from dotarules import effects as fx

pytestmark = pytest.mark.slow

STRENGTH, AGILITY, INTELLIGENCE = dr.Attribute
FILES = ["cards.csv", "lengths.csv", "report.html", "summary.csv"]
BALANCE = ["balance", "--packs", "base", "--jobs", "1"]
AWKWARD_NAMES = [
    "<script>alert(1)</script>",
    '"><img src=x> &amp;',
    r"$\nosuch{$ 5% $",
    "{{ 7 * 7 }} [/red]",
    "=1+1",
    " +1;=2",
    "-1",
    "@SUM(A1)",
    "英雄 🐉 بطل",
    "‱" * 25,
]


def hero(id, attribute, attack=8):
    zap = dr.Ability(id="zap", name="Zap", target=dr.Target.ENEMY, effects=[fx.Damage(2)])
    ouch = dr.Ability(id="ouch", name="Ouch", target=dr.Target.SELF, effects=[fx.Damage(2)])
    idle = [dr.Ability(id=n, name=n, passives=[fx.Modify(dr.Bonus())]) for n in "ab"]
    return dr.Hero(
        id=id,
        name=id,
        attribute=attribute,
        stats=dr.Stats(life=40, attack=attack),
        abilities=[zap, ouch, idle[0]],
        ultimate=idle[1],
    )


def item(id, attack=0, tier=1):
    return dr.Item(id=id, name=id, tier=tier, bonus=dr.Bonus(attack=attack))


def rune(id, target):
    return dr.Rune(id=id, name=id, target=target, effects=[fx.Damage(5)])


def catalog(heroes=(), items=(), runes=()):
    heroes = [*[hero(one.value, one) for one in dr.Attribute], *heroes]
    pack = SimpleNamespace(
        dotarules_heroes=dr.hookimpl(lambda: heroes),
        dotarules_items=dr.hookimpl(lambda: list(items)),
        dotarules_runes=dr.hookimpl(lambda: list(runes)),
    )
    return dr.load_catalog([], plugins={"t": pack})


def figures(study):
    return {card.id: card for card in study.cards}


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.texts, self.links = set(), [], []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.links += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.texts.append(data)

    def pictures(self):
        urls = [link for link in self.links if link.startswith("data:image/svg+xml;base64,")]
        return [ElementTree.fromstring(b64decode(url.partition(",")[2])) for url in urls]


def table(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def study():
    cards = catalog(
        [hero("giant", STRENGTH, attack=30)],
        [item("sword", 4), item("knife", 1), item("stick", 1), item("curse", -8)],
        [rune("meteor", dr.Target.ALL_ENEMIES), rune("backfire", dr.Target.ALL_ALLIES)],
    )
    return balance(cards, games=140, dealt_games=240, seed=1, jobs=1)


def test_a_strong_hero_wins_the_games_that_its_rival_loses(study):
    giant, rival = (figures(study)[id].rate for id in ("t:giant", "t:strength"))
    assert giant.interval[0] > 0.5
    assert (rival.games, rival.wins) == (giant.games, giant.games - giant.wins)


def test_a_hero_on_both_sides_of_every_game_is_not_measured(study):
    assert figures(study)["t:agility"].rate == Rate(0, 0)


def test_dealing_measures_cards_that_the_bot_never_takes(study):
    cards = figures(study)
    assert cards["t:curse"].chosen == 0
    for id in ("t:sword", "t:meteor"):
        assert cards[id].rate.interval[0] > 0.5
    assert cards["t:curse"].rate.interval[1] < 0.5


def test_harmful_cards_are_never_worth_using(study):
    found = {card.id for card in study.cards if card.never_worth_using}
    assert "t:curse" in found
    assert all(id in ("t:curse", "t:backfire") or id.endswith("/ouch") for id in found)


def test_a_harmful_ability_is_never_worth_using():
    # With no items the games are long enough for it to be learned, which the bot puts off.
    cards = figures(balance(catalog(), games=40, dealt_games=0, jobs=1))
    assert cards["t:agility/ouch"].never_worth_using
    assert not cards["t:agility/zap"].never_worth_using


@pytest.mark.parametrize(
    ("offered", "chosen", "rate", "verdict"),
    [
        (100, 0, None, True),
        (99, 0, None, False),
        (200, 1, Rate(15, 50), True),
        (200, 2, Rate(15, 50), False),
        (200, 0, Rate(22, 50), False),
        (200, 0, Rate(0, 49), False),
        (200, 0, Rate(3, 6), False),
        (200, 0, Rate(0, 0), False),
    ],
)
def test_the_bounds_of_never_worth_using(offered, chosen, rate, verdict):
    card = CardFigures(kind="item", id="t:x", name="x", rate=rate, offered=offered, chosen=chosen)
    assert card.never_worth_using is verdict


def test_a_late_item_gets_no_credit_for_its_heros_survival():
    # No item does anything. The side with the giant has more heroes left to equip tier 2 in
    # rounds 3 and 4, so counting the items equipped would put them all above one half.
    late = [item(f"late_{n}", tier=2) for n in range(8)]
    cards = catalog([hero("giant", STRENGTH, attack=40)], [item("a"), item("b"), *late])
    found = figures(balance(cards, "random", games=1, dealt_games=120, jobs=1))
    rates = [found[f"t:{one.id}"].rate for one in late]
    assert sum(r.wins for r in rates) / sum(r.games for r in rates) == pytest.approx(0.5, abs=0.04)


def test_the_starter_wins_when_the_first_blows_decide():
    heroes = [hero(f"{one}_killer", one, attack=99) for one in dr.Attribute]
    cards = dr.load_catalog(
        [], plugins={"t": SimpleNamespace(dotarules_heroes=dr.hookimpl(lambda: heroes))}
    )
    found = balance(cards, games=10, jobs=1)
    assert (found.starter, found.results.rounds, found.dealt_games) == (Rate(10, 10), {1: 10}, 5)


def test_a_packs_own_class_and_a_users_bot_reach_the_workers():
    @attrs.frozen
    class Brutal(fx.Status):
        tag = "u:brutal"

        def deal(self, ctx, hit):
            return 2 * hit.amount

        def describe(self, text):
            return text.say("{hero} deals double damage")

    axe = dr.Item(id="axe", name="Axe", tier=1, passives=[Brutal()])
    pack = SimpleNamespace(
        dotarules_items=dr.hookimpl(lambda: [axe]), dotarules_effects=dr.hookimpl(lambda: [Brutal])
    )
    cards = dr.load_catalog(["base"], plugins={"u": pack})

    def mine(catalog, seed):
        return BOTS["greedy"](catalog, seed)

    alone = balance(cards, mine, games=6, jobs=1)
    assert alone == balance(cards, mine, games=6, jobs=2)
    assert alone.bot == "mine"


def test_the_report_holds_the_figures_and_needs_nothing_else(study, tmp_path):
    page = Page(write_report(study, tmp_path / "new" / "folder"))
    folder = tmp_path / "new" / "folder"
    assert sorted(path.name for path in folder.iterdir()) == FILES
    assert all(link.startswith(("#", "data:")) for link in page.links)
    # Heroes, items, runes and lengths.
    assert len(page.pictures()) == 4
    giant = figures(study)["t:giant"].rate
    assert f"▲ {giant.share:.1%}" in page.texts
    rows = {row["id"]: row for row in table(folder / "cards.csv")}
    cells = [float(rows["t:giant"][key]) for key in ("wins", "games", "ci_low", "ci_high")]
    assert cells == pytest.approx([giant.wins, giant.games, *giant.interval], abs=1e-4)
    assert (rows["t:agility"]["win_rate"], rows["t:curse"]["never_worth_using"]) == ("", "1")
    assert sum(int(row["games"]) for row in table(folder / "lengths.csv")) == 140
    summary = {row["measure"]: row["value"] for row in table(folder / "summary.csv")}
    assert int(summary["starter_wins"]) == study.starter.wins


def test_names_stay_text_in_the_page_the_plots_and_the_tables(study, tmp_path):
    import matplotlib

    cards = [
        CardFigures(kind="item", id=f"t:x{n}", name=name, rate=Rate(1, 3), offered=200, chosen=0)
        for n, name in enumerate(AWKWARD_NAMES)
    ]
    with matplotlib.rc_context({"text.usetex": True}):
        page = Page(write_report(attrs.evolve(study, cards=tuple(cards)), tmp_path))
    assert "script" not in page.tags
    assert "x" not in page.links
    assert set(AWKWARD_NAMES) <= set(page.texts)
    assert set(AWKWARD_NAMES) <= set(page.pictures()[0].itertext())
    assert [row["name"] for row in table(tmp_path / "cards.csv")] == [
        *AWKWARD_NAMES[:4],
        *["'" + name for name in AWKWARD_NAMES[4:8]],
        *AWKWARD_NAMES[8:],
    ]


def test_a_small_sample_gets_a_warning_first_and_no_verdict(study, tmp_path, capsys):
    assert main([*BALANCE, "--games", "30", "--out", str(tmp_path)]) == 0
    out, text = capsys.readouterr().out, "".join(Page(tmp_path / "report.html").texts)
    assert out.startswith("Too few games.")
    assert out.count("none stands out") == 2
    assert text.index("Too few games.") < text.index("against itself")
    assert text.count("▲") == text.count("▼") == 1, "only the legend has them"
    assert "Too few" not in "".join(Page(write_report(study, tmp_path / "large")).texts)


def test_the_command_and_the_report_in_spanish(study, tmp_path, capsys, monkeypatch):
    giant = attrs.evolve(figures(study)["t:giant"], names={"es": "Gigante"}, rate=Rate(75, 100))
    found = attrs.evolve(study, cards=(giant,))
    monkeypatch.setattr("dotarules_lab._balance.balance", lambda *_, **__: found)
    assert main([*BALANCE, "--lang", "es", "--out", str(tmp_path)]) == 0
    assert "Gigante, 75,0% (de 65,7% a 82,5%)" in capsys.readouterr().out
    page = Page(tmp_path / "report.html")
    assert {"Héroes", "Gigante", "▲ 75,0%"} <= set(page.texts)
    assert not re.search(
        r"\b(the|and|of|games)\b", " ".join(page.texts[page.texts.index("Héroes") - 40 :])
    )
    assert {"Gigante", "Victorias"} <= set(page.pictures()[0].itertext())
    assert table(tmp_path / "cards.csv")[0]["name"] == "Gigante"


def test_only_an_earlier_report_is_replaced_unasked(tmp_path, capsys):
    command = [*BALANCE, "--games", "1", "--bot", "random", "--out", str(tmp_path)]
    assert [main([*command, "--lang", "es"]), main(command)] == [0, 0]
    (tmp_path / "report.html").write_text("<title>Balance notes</title>")
    assert main(command) == 1
    assert "report.html already exists" in capsys.readouterr().err
    assert (tmp_path / "report.html").read_text() == "<title>Balance notes</title>"
    assert main([*command, "--force"]) == 0


@pytest.mark.parametrize("name", FILES)
def test_the_function_replaces_no_edited_file_unasked(study, tmp_path, name):
    small = attrs.evolve(study, cards=())
    write_report(small, tmp_path)
    with (tmp_path / name).open("a") as file:
        file.write("my note")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(FileExistsError, match=name):
        write_report(small, tmp_path, "es")
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
    write_report(small, tmp_path, force=True)
    assert b"my note" not in (tmp_path / name).read_bytes()


def test_a_file_that_is_made_during_the_games_is_kept(study, tmp_path, monkeypatch):
    def slowly(*_, **__):
        (tmp_path / "cards.csv").write_text("my own list")
        return attrs.evolve(study, cards=())

    monkeypatch.setattr("dotarules_lab._balance.balance", slowly)
    assert main([*BALANCE, "--out", str(tmp_path)]) == 1
    assert (tmp_path / "cards.csv").read_text() == "my own list"


def test_a_study_with_no_winners_still_gets_a_report(tmp_path):
    found = balance(catalog(), games=2, house_rules=dr.HouseRules(max_rounds=1), jobs=1)
    text = "".join(Page(write_report(found, tmp_path)).texts)
    assert "no game had a winner" in text
    assert "max_rounds=1" in text


def test_a_full_disk_leaves_the_old_report_whole(study, tmp_path, monkeypatch):
    room = [None] * 3

    def fail_on_the_last(_):
        if not room:
            raise OSError(errno.ENOSPC, "No space left on device")
        room.pop()

    for name in FILES:
        (tmp_path / name).write_text("old")
    monkeypatch.setattr(os, "fsync", fail_on_the_last)
    with pytest.raises(OSError, match="No space"):
        write_report(attrs.evolve(study, cards=()), tmp_path, force=True)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == dict.fromkeys(
        FILES, "old"
    )


def test_the_command_writes_the_report_and_prints_names_as_text(
    study, tmp_path, capsys, monkeypatch
):
    assert main([*BALANCE, "--games", "4", "--seed", "7", "--out", str(tmp_path)]) == 0
    assert str(tmp_path / "report.html") in capsys.readouterr().out
    summary = {row["measure"]: row["value"] for row in table(tmp_path / "summary.csv")}
    assert [summary[key] for key in ("games", "dealt_games", "seed")] == ["4", "2", "7"]

    marked_up = attrs.evolve(figures(study)["t:giant"], name="[/red] :smile:")
    found = attrs.evolve(study, cards=(marked_up,))
    monkeypatch.setattr("dotarules_lab._balance.balance", lambda *_, **__: found)
    assert main([*BALANCE, "--out", str(tmp_path)]) == 0
    assert "[/red] :smile:" in capsys.readouterr().out


@pytest.mark.parametrize("out", ["file", "file/below", "taken"])
def test_the_command_refuses_a_bad_directory_before_it_plays(out, tmp_path, capsys):
    (tmp_path / "file").write_text("mine")
    (tmp_path / "taken" / "cards.csv").mkdir(parents=True)
    # It is the directory that is refused, so the bot was never looked up.
    assert main([*BALANCE, "--bot", "nobody", "--out", str(tmp_path / out)]) == 1
    err = capsys.readouterr().err
    assert err.count("\n") == 1
    assert "directory" in err.replace(str(tmp_path), "")
    assert (tmp_path / "file").read_text() == "mine"


def test_a_refused_command_leaves_no_directory(tmp_path, capsys):
    assert main([*BALANCE, "--bot", "nobody", "--out", str(tmp_path / "report")]) == 1
    assert "no bot 'nobody'" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_an_ability_with_modes_is_counted():
    modes = [
        dr.Mode(id=name, name=name, target=dr.Target.ENEMY, effects=[fx.Damage(damage)])
        for name, damage in (("weak", 1), ("strong", 9))
    ]
    plain = hero("fickle", STRENGTH)
    choice = dr.Ability(id="choice", name="Choice", modes=modes)
    fickle = attrs.evolve(plain, abilities=[choice, *plain.abilities[1:]])
    study = balance(catalog([fickle]), games=10, dealt_games=0, jobs=1)
    # It is free and the best that the hero has, so it is always cast.
    assert 0 < figures(study)["t:fickle/choice"].chosen == figures(study)["t:fickle/choice"].offered
