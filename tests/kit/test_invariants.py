"""Each invariant can fail: here a game is made to misreport its events or its view."""

import attrs
import pytest
from kit.tiny_packs import ability, hero, item, pack, rune

import dotarules as dr
from dotarules import effects as fx
from dotarules.testing import Invariants, Placed, Scenario

CARDS = pack(
    hero(ability(fx.Damage(3))),
    item(),
    item(id="relic", tier=3),
    item(id="heart", passives=[fx.Modify(dr.Bonus(life=5))]),
    rune(fx.Heal(1)),
    # Unless a test brings these into its game, they must excuse nothing.
    rune(fx.Draw(2), id="gift", target=dr.Target.ALLY),
    rune(fx.Discard(), id="theft"),
    rune(fx.LoseItem("crown"), id="rust"),
    item(id="crown", tier=3),
)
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
        ([CAST, dr.RoundStarted(3, 1), CAST], "while it cools down"),
        ([CAST, dr.RunePlayed(1, "mine:glyph", ENEMY)], "marked once"),
        ([dr.RunePlayed(1, "mine:glyph", ALLY)], "played from a hand"),
        ([dr.ItemUsed(ALLY, "mine:charm", None)], "only its own cards"),
        ([dr.Attacked(ENEMY, ALLY)] * 2, "once a round"),
        ([dr.AbilityLearned(ALLY, "mine:knight/ultimate", None)], "waits for its round"),
        ([dr.RoundStarted(4, 0)], "rounds count up"),
        ([dr.Healed(ALLY, SPELL, 1, 40)], "life adds up"),
        ([dr.ManaChanged(ALLY, SPELL, -21, -1)], "mana adds up"),
        ([dr.Defeated(ALLY, None, None)], "only at 0 life"),
        ([dr.LifeCapped(ALLY, 0), dr.Defeated(ALLY, None, None), CAST], "neither acts"),
        ([dr.StatusEnded(ALLY, STUN, None)], "only if it was there"),
        ([dr.StatusApplied(ALLY, STUN)], "events and the view agree"),
        ([dr.ItemLost(ALLY, "mine:charm", SPELL)], "only an item that is held"),
        ([dr.RuneDrawn(0, None)], "each hand's size"),
        ([dr.RuneDrawn(0, None)] * 3, "only a card draws past"),
    ],
)
def test_false_events(watch, monkeypatch, events, message):
    monkeypatch.setattr(dr.Game, "events", lambda *_: events)
    with pytest.raises(AssertionError, match=message):
        watch.check()


def misreport(monkeypatch, change):
    honest = dr.Game.view
    monkeypatch.setattr(dr.Game, "view", lambda game, player: change(honest(game, player)))


def misreport_hero(monkeypatch, **changes):
    def change(view):
        first, *others = view.heroes
        return attrs.evolve(view, heroes=(attrs.evolve(first, **changes), *others))

    misreport(monkeypatch, change)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"life": 41}, "life is from 1"),
        ({"life": 0}, "life is from 1"),
        ({"alive": False}, "defeat takes life"),
        ({"mana": -1}, "no stat is below 0"),
        ({"items": ("mine:charm", "mine:charm")}, "items differ"),
        ({"items": ("mine:charm", "mine:relic")}, "on the ladder"),
        ({"items": ("mine:relic",)}, "on the ladder"),
        ({"statuses": (STUN, STUN)}, "do not stack"),
        ({"statuses": (attrs.evolve(STUN, end=dr.Expiry(1, dr.Phase.RUNE, False)),)}, "run out"),
        ({"life": 39}, "events and the view agree"),
        ({"mana": 19}, "events and the view agree"),
        ({"items": ("mine:charm",)}, "events and the view agree"),
        ({"marked": True}, "events and the view agree"),
        ({"values": {"mine:souls": 1}}, "events and the view agree"),
    ],
)
def test_a_false_hero(watch, monkeypatch, changes, message):
    misreport_hero(monkeypatch, **changes)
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


def watched(*arguments, **others):
    game = Scenario(CATALOG, *arguments, **others).game
    return game, Invariants(game)


def test_a_card_that_has_been_played_may_draw_past_three():
    game, invariants = watched(decks=(["mine:gift"] * 6, []))
    game.apply(dr.PlayRune(0, "mine:gift", ALLY))
    invariants.check()
    assert game.view(None).hand_sizes == (4, 0)


@pytest.mark.parametrize(
    ("rules", "events", "message"),
    [
        ({"cooldown": 3}, [CAST, dr.RoundStarted(5, 1), dr.RoundStarted(6, 0), CAST], "cools down"),
        ({"ultimate_round": 5}, [dr.AbilityLearned(ALLY, "mine:knight/ultimate", None)], "waits"),
        ({"hand_size": 1}, [dr.RuneDrawn(0, None)], "only a card draws past"),
    ],
)
def test_the_numbers_are_those_of_the_house_rules(monkeypatch, rules, events, message):
    knight, deck = Placed("mine:knight", learned=[SPELL]), ["mine:glyph"] * 2
    _, usual = watched([knight], decks=(deck, []))
    _, varied = watched([knight], decks=(deck, []), house_rules=dr.HouseRules(**rules))
    monkeypatch.setattr(dr.Game, "events", lambda *_: events)
    with pytest.raises(AssertionError, match=message):
        varied.check()
    with pytest.raises(AssertionError, match=r"the events (give|and the view)"):
        usual.check()  # It follows them all, and only then misses them in the view.


def test_a_discard_excuses_a_short_hand_only_until_it_must_be_refilled(monkeypatch):
    game, invariants = watched(decks=(["mine:theft"], ["mine:glyph"] * 3))
    game.apply(dr.PlayRune(0, "mine:theft", ENEMY))
    invariants.check()
    assert game.view(None).hand_sizes == (1, 2)
    misreport(monkeypatch, lambda view: attrs.evolve(view, round=5, phase=dr.Phase.ITEMS))
    with pytest.raises(AssertionError, match="draws back"):
        invariants.check()


def test_only_the_hero_that_lost_an_item_may_be_off_the_ladder(monkeypatch):
    rich = Placed("mine:knight", items=["mine:crown", "mine:relic"])
    game, invariants = watched([rich], [rich], decks=(["mine:rust"], []))
    game.apply(dr.PlayRune(0, "mine:rust", ENEMY))
    invariants.check()
    assert game.view(None).hero(ENEMY).items == ("mine:relic",)
    misreport_hero(monkeypatch, items=("mine:relic",))
    with pytest.raises(AssertionError, match="on the ladder"):
        invariants.check()


def test_a_change_of_maximum_life_at_a_defeat_needs_its_event(monkeypatch):
    game, invariants = watched(enemies=[Placed("mine:knight", life=1, items=["mine:heart"])])
    deaf = Invariants(game)
    events = game.apply(dr.Attack(ALLY, ENEMY))
    assert events[-1] == dr.MaxLifeChanged(ENEMY, None, 40, 0)
    invariants.check()
    monkeypatch.setattr(dr.Game, "events", lambda *_: events[:-1])
    with pytest.raises(AssertionError, match="events and the view agree"):
        deaf.check()


@pytest.mark.parametrize(
    "correction",
    [
        {"life": 0},
        {"life": 7, "mana": 3},
        {"items": ["mine:heart"]},
        {"cooldowns": {SPELL: 6}},
        {"statuses": [STUN]},
        {"learned": []},
        {"marked": True},
        {"apply": fx.Stun()},
    ],
)
def test_it_follows_a_correction_and_its_undoing(monkeypatch, correction):
    game, invariants = watched([Placed("mine:knight", learned=[SPELL])])
    game.adjust(ALLY, **correction)
    invariants.check()
    game.undo()
    invariants.check()
    game.adjust(ALLY, **correction)
    monkeypatch.setattr(dr.Game, "events", lambda *_: ())
    with pytest.raises(AssertionError, match="events and the view agree"):
        invariants.check()
