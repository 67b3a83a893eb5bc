"""The tuner: the numbers that it finds, those that it prefers, and the patches that it writes."""

import json
import random
import re
from contextlib import suppress

import attrs
import pytest
from dotarules_bots import BOTS
from dotarules_bots._catalogs import catalog_of, whole_cards
from dotarules_lab import Rate, TunedCard, Tuning, tune
from dotarules_lab._balance.experiment import Experiment
from dotarules_lab._cli import main
from dotarules_lab._tuning import _row
from dotarules_lab._tuning.evidence import Evidence, Played
from dotarules_lab._tuning.numbers import numbers_of, value_at, with_value
from dotarules_lab._tuning.proposals import Adviser

import dotarules as dr

HERO = """
[[heroes]]
id = "{id}"
name = "{id}"
attribute = "{attribute}"
stats = {{ life = {life}, attack = 5, defense = 2, mana = 4 }}
abilities = [
  {{ id = "bolt", name = "Bolt", cost = 2, target = "enemy", effects = [{{ damage = {bolt} }}] }},
  {{ id = "mend", name = "Mend", cost = 2, target = "ally", effects = [{{ heal = 3 }}] }},
  {{ id = "edge", name = "Edge", passives = [{{ modify = {{ attack = 1 }} }}] }},
]
[heroes.ultimate]
id = "nova"
name = "Nova"
cost = 4
target = "enemy"
effects = [{{ damage = 8 }}]
"""
TWINS = {"strength": "abcd", "agility": "efgh", "intelligence": "ijkl"}


def twins(folder, **faults):
    """Write twelve heroes that are all the same, but for a's spell and e's life."""
    text = "".join(
        HERO.format(
            id=name,
            attribute=attribute,
            life=faults.get("life", 30) if name == "e" else 30,
            bolt=faults.get("bolt", 4) if name == "a" else 4,
        )
        for attribute, names in TWINS.items()
        for name in names
    )
    (path := folder / "t.toml").write_text(text, encoding="utf-8")
    return path


def load(path, *patches):
    patches = [dr.read_patch(patch) for patch in patches]
    return dr.load_catalog([], plugins={"t": dr.read_pack(path)}, patches=patches)


def moved(old, new):
    return {
        x.name: value_at(new, x.path) for x in numbers_of(old) if value_at(new, x.path) != x.value
    }


def test_it_finds_numbers_in_modes_keywords_and_amounts(tmp_path):
    (path := tmp_path / "t.toml").write_text("""
        [[keywords]]
        id = "rot"
        name = "Rot"
        statuses = [{ each_round = [{ damage = "x" }, { burn_mana = 9 }] }]
        [[items]]
        id = "orb"
        name = "Orb"
        tier = 2
        bonus = { defense = -1 }
        active.chance = 5
        active.modes = [
          { id = "a", name = "A", target = "enemy", effects = [
            { apply = { rot = 3 }, rounds = 2 },
          ] },
          { id = "b", name = "B", target = "ally", effects = [
            { heal = 4 }, { heal = { percent = 20, of = "life" } }, { heal = 6 },
          ] },
        ]
    """)
    assert {x.label: x.value for x in numbers_of(load(path).items["t:orb"])} == {
        "defense": -1,
        "chance": 5,
        "a.rot": 3,
        "a.rounds": 2,
        "b.heal": 4,
        "b.percent": 20,
        "b.heal_2": 6,
    }


@pytest.mark.slow
def test_a_patch_can_change_every_number_of_every_shipped_card(tmp_path):
    catalog, cards, tuned = dr.load_catalog(), {}, []
    for name, old in whole_cards(catalog).items():
        cards[name] = old
        for number in numbers_of(old):
            with suppress(ValueError):
                cards[name] = with_value(cards[name], number.path, number.value + 1)
        changes = dict.fromkeys(moved(old, cards[name]), (0, 0))
        tuned.append(TunedCard(id=name, changes=changes, before=Rate(0, 0), after=Rate(0, 0)))
    wanted = catalog_of([*cards.values(), *catalog.keywords.values(), *catalog.effects.values()])
    tuning = Tuning(original=catalog, catalog=wanted, cards=tuple(tuned), uneven={}, precision=0)
    (path := tmp_path / "all.toml").write_text(tuning.patch(), encoding="utf-8")
    patched = dr.load_catalog(patches=[dr.read_patch(path)])
    assert patched != catalog
    for name, card in wanted.cards.items():
        if not isinstance(card, dr.Hero):  # A patch drops a typed text that it may make untrue.
            untyped = {"text": None, "texts": {}}
            assert attrs.evolve(patched.cards[name], **untyped) == attrs.evolve(card, **untyped)
        else:
            assert patched.heroes[name].stats == card.stats


@pytest.mark.parametrize(
    ("hero", "wanted", "number", "sensible"),
    [("t:a", -0.25, "t:a/bolt.damage", range(3, 11)), ("t:e", 0.25, "t:e.life", range(22, 37))],
)
def test_it_prefers_the_number_that_is_at_fault(tmp_path, hero, wanted, number, sensible):
    catalog = load(twins(tmp_path, bolt=12, life=18))
    proposal = Adviser(catalog, dr.HouseRules(), {}).propose(catalog.heroes[hero], wanted, 0.03)
    ((name, value),) = moved(catalog.heroes[hero], proposal.card).items()
    assert name == number
    assert value in sensible


def test_it_keeps_to_bounds(tmp_path):
    catalog = load(twins(tmp_path, bolt=12))
    hero = catalog.heroes["t:a"]
    fixed = {x.name: (x.value, x.value) for x in numbers_of(hero)}
    assert Adviser(catalog, dr.HouseRules(), fixed).propose(hero, -0.25, 0.03) is None
    adviser = Adviser(catalog, dr.HouseRules(), fixed | {"t:a/bolt.damage": (11, 20)})
    assert moved(hero, adviser.propose(hero, -0.25, 0.03).card) == {"t:a/bolt.damage": 11}


def test_games_from_before_a_change_still_count():
    # Card a wins 60% against b and c until it is changed.
    luck, evidence = random.Random(1), Evidence(dict.fromkeys("abc", "kind"))

    def batch(games, edge):
        pairs = [luck.sample("abc", 2) for _ in range(games)]
        wins = [luck.random() < 0.5 + edge * ((x == "a") - (y == "a")) for x, y in pairs]
        return [Played(2 * won - 1, 0, ([x], [y])) for won, (x, y) in zip(wins, pairs, strict=True)]

    evidence.add_games(batch(6_000, 0.1))
    a, b, _ = evidence.strengths().values()
    assert a.mean - b.mean == pytest.approx(0.1, abs=0.02)
    evidence.add_change("a", -0.1)
    evidence.add_games(batch(30, 0))
    a, b, c = evidence.strengths().values()
    # Thirty games alone would leave an error of about ten points.
    assert abs(a.mean - b.mean) < 0.06
    assert abs(b.mean - c.mean) < 0.02
    assert a.error > 2 * b.error - 0.02 > 0


def test_a_win_counts_the_same_however_much_life_is_left(tmp_path):
    experiment = Experiment(load(twins(tmp_path)), BOTS["random"], 8, 1, dr.HouseRules())
    for number in range(8):
        [(_, result, *_)] = _row(experiment, number)
        assert result == {0: 1, 1: -1, None: 0}[experiment.play(number)[0].outcome.winner]


def test_the_heroes_that_are_tuned_meet_the_whole_field(tmp_path):
    tuned, rules = {"t:a", "t:e", "t:i"}, dr.HouseRules(max_rounds=1)
    experiment = Experiment(load(twins(tmp_path)), BOTS["random"], 200, 1, rules, tuned)
    games = [map(set, experiment.play(number)[0].teams) for number in range(200)]
    telling = [tuned & (ours ^ theirs) for ours, theirs in games]
    # One is dealt on purpose. Each of the others is on just one side 2 * 1/4 * 3/4 of the time.
    assert all(telling)
    assert sum(map(len, telling)) / 200 == pytest.approx(1 + 2 * 3 / 8, abs=0.15)


@pytest.mark.slow
def test_the_command_mends_planted_faults_and_leaves_the_rest(tmp_path, capsys):
    pack, out = twins(tmp_path, bolt=12, life=18), tmp_path / "out.toml"
    written = pack.read_bytes()
    options = f"--packs {pack} --games 1500 --within 6 --jobs 1 --out {out} --json"
    assert main(["tune", *options.split()]) == 0
    cards = {card["id"]: card for card in json.loads(capsys.readouterr().out)["cards"]}
    assert {name: [*card["changes"]] for name, card in cards.items()} == {
        "t:a": ["t:a/bolt.damage"],
        "t:e": ["t:e.life"],
    }
    for card in cards.values():
        before, after = Rate(**card["before"]), Rate(**card["after"])
        assert before.lean
        assert abs(after.share - 0.5) < 0.12
    # Their twins have a bolt of 4 and 30 life.
    assert cards["t:a"]["changes"]["t:a/bolt.damage"] == [12, 4]
    life = load(pack, out).heroes["t:e"].stats.life
    assert life == cards["t:e"]["changes"]["t:e.life"][1] == pytest.approx(30, abs=2)
    assert pack.read_bytes() == written


@pytest.mark.slow
def test_the_seed_decides_the_changes_whatever_the_workers(tmp_path):
    catalog = load(twins(tmp_path, bolt=12))
    alone, shared = (tune(catalog, games=100, only=["t:a"], jobs=jobs) for jobs in (1, 2))
    assert alone == shared
    assert [card.id for card in alone.cards] == ["t:a"]


def test_the_command_says_when_the_games_are_too_few(tmp_path, capsys):
    pack, out = twins(tmp_path), tmp_path / "out.toml"
    options = f"--packs {pack} --games 4 --check-games 0 --jobs 1 --out {out}"
    assert main(["tune", *options.split()]) == 0
    told = capsys.readouterr().out
    assert "No card was changed.\nToo few games" in told
    # No method tells 3 points in under a hundred games: their standard error alone is 5.
    assert int(re.search(r"--games ([\d,]+)", told)[1].replace(",", "")) > 100
    assert load(pack, out) == load(pack)


def test_the_options_choose_cards_and_numbers(tmp_path, capsys):
    options = "--list --only a e --bound strength.life=20..40 *.cost=2..3 --fix a/bolt e.attack"
    assert main(["tune", "--packs", str(twins(tmp_path)), *options.split()]) == 0
    lines = set(capsys.readouterr().out.splitlines())
    assert {line[:3] for line in lines} == {"t:a", "t:e"}
    assert lines > {
        "t:a.life = 30 (20..40)",
        "t:e.life = 30 (7..60)",
        "t:e.attack = 5 (5..5)",
        "t:a/bolt.cost = 2 (2..2)",
        "t:a/bolt.damage = 4 (4..4)",
        "t:e/nova.cost = 4 (2..3)",
    }


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("", "say where to write the patch"),
        ("--out t.toml --force", "the cards are read from"),
        ("--out mine.txt", "mine.txt already exists"),
        ("--out no/p.toml", "No such file"),
        ("--out p.toml --fix a.lfe", "did you mean 'a.life'?"),
        ("--out p.toml --bound a.life=9..3", "write a bound like"),
        ("--out p.toml --bound a.life=0..0", "t:a.life cannot be from 0 to 0"),
        ("--out p.toml --only a/bolt", "--only takes heroes, items and runes"),
        ("--out p.toml --only items", "only must be a list of one or more"),
    ],
)
def test_it_refuses_before_playing_and_loses_nothing(tmp_path, monkeypatch, capsys, options, said):
    monkeypatch.chdir(tmp_path)
    twins(tmp_path)
    (tmp_path / "mine.txt").write_text("mine")
    files = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert main(["tune", "--packs", "t.toml", *options.split()]) == 1
    assert said in capsys.readouterr().err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == files
