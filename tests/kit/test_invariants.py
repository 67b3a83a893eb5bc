"""Each invariant can fail: here a game is made to misreport its events or its view."""

import attrs
import pytest
from kit.tiny_packs import ability, hero, item, pack, rune

import dotarules as dr
from dotarules import effects as fx
from dotarules.testing import Invariants, Placed, Scenario

CARDS = pack(hero(ability(fx.Damage(3))), item(), item(id="relic", tier=3), rune(fx.Heal(1)))
CATALOG = dr.load_catalog([], plugins={"mine": CARDS})
SPELL = "mine:knight/spell"
ALLY, ENEMY = (dr.Slot(player, dr.Attribute.STRENGTH) for player in (0, 1))
CAST = dr.AbilityCast(ALLY, SPELL, ENEMY)
STUN = dr.ActiveStatus(fx.Stun(), SPELL, 0, ALLY)


@pytest.fixture
def watch():
    knight = Placed("mine:knight", learned=[SPELL])
    return Invariants(Scenario(CATALOG, [knight], round=2, decks=(["mine:glyph"], [])).game)


def test_a_game_that_tells_the_truth_passes():
    game = Scenario(CATALOG, [Placed("mine:knight", learned=[SPELL])]).game
    invariants = Invariants(game)
    game.apply(dr.Cast(ALLY, SPELL, ENEMY))
    assert invariants.check() is None


@pytest.mark.parametrize(
    ("events", "message"),
    [
        ([CAST, CAST], "once a round"),
        ([CAST, dr.RoundStarted(3, 1), CAST], "two rounds running"),
        ([CAST, dr.RunePlayed(1, "mine:glyph", ENEMY)], "marked once"),
        ([dr.ItemUsed(ALLY, "mine:charm", None)], "only its own cards"),
        ([dr.Attacked(ENEMY, ALLY)] * 2, "once a round"),
        ([dr.AbilityLearned(ALLY, "mine:knight/ultimate", None)], "waits for round 4"),
        ([dr.RoundStarted(4, 0)], "rounds count up"),
        ([dr.Healed(ALLY, SPELL, 1, 40)], "life adds up"),
        ([dr.ManaChanged(ALLY, SPELL, -21, -1)], "mana adds up"),
        ([dr.Defeated(ALLY, None, None)], "only at 0 life"),
        ([dr.LifeCapped(ALLY, 0), dr.Defeated(ALLY, None, None), CAST], "neither acts"),
        ([dr.StatusEnded(ALLY, STUN, None)], "only if it was there"),
        ([dr.StatusApplied(ALLY, STUN)], "events and the view agree"),
    ],
)
def test_false_events(watch, monkeypatch, events, message):
    monkeypatch.setattr(dr.Game, "events", lambda *_: events)
    with pytest.raises(AssertionError, match=message):
        watch.check()


def misreport(monkeypatch, change):
    honest = dr.Game.view
    monkeypatch.setattr(dr.Game, "view", lambda game, player: change(honest(game, player)))


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"life": 41}, "life is from 1"),
        ({"life": 0}, "life is from 1"),
        ({"alive": False}, "defeat takes life"),
        ({"mana": -1}, "no stat is below 0"),
        ({"items": ("mine:charm", "mine:charm")}, "items differ"),
        ({"items": ("mine:charm", "mine:relic")}, "on the ladder"),
        ({"statuses": (STUN, STUN)}, "do not stack"),
        ({"statuses": (attrs.evolve(STUN, end=dr.Expiry(1, dr.Phase.RUNE, False)),)}, "run out"),
        ({"life": 39}, "events and the view agree"),
        ({"mana": 19}, "events and the view agree"),
        ({"items": ("mine:charm",)}, "events and the view agree"),
        ({"marked": True}, "events and the view agree"),
    ],
)
def test_a_false_hero(watch, monkeypatch, changes, message):
    def change(view):
        return attrs.evolve(
            view, heroes=(attrs.evolve(view.heroes[0], **changes), *view.heroes[1:])
        )

    misreport(monkeypatch, change)
    with pytest.raises(AssertionError, match=message):
        watch.check()


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"deck_sizes": (1, 0)}, "made or lost"),
        ({"hand": ()}, "a hand has its size"),
        ({"hand": ("mine:other",)}, "from the deck list"),
        ({"hand": (), "hand_sizes": (0, 0), "deck_sizes": (1, 0)}, "draws back"),
        ({"to_act": ()}, "somebody is to act"),
        ({"legal_actions": ()}, "has actions exactly when"),
        ({"legal_actions": (dr.Pass(0), dr.Pass(0))}, "listed twice"),
        ({"round": 101}, "ends in time"),
    ],
)
def test_a_false_table(watch, monkeypatch, changes, message):
    misreport(monkeypatch, lambda view: attrs.evolve(view, **changes))
    with pytest.raises(AssertionError, match=message):
        watch.check()
