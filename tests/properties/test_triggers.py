"""A pack's trigger may wait for any event that the docs allow, from its first use."""

import random
from collections import Counter
from functools import cache
from types import SimpleNamespace

import attrs
import pytest
from golden.recording import PACKS
from hypothesis import given
from hypothesis import strategies as st
from properties.playing import decisions, examples

import dotarules as dr
from dotarules import effects as fx
from dotarules._model.events import EVENTS, SILENT_EVENTS
from dotarules.testing import Invariants

PERMITTED = [kind for kind in EVENTS if kind not in SILENT_EVENTS]
COUSINS = dr.read_pack(PACKS / "cousins.toml")


@cache
def listener(kind):
    @attrs.frozen
    class Listener(fx.Trigger):
        tag = f"ear:on_{kind.__name__.lower()}"
        event = kind

        def react(self, ctx, event, bearer):
            assert type(event) is kind
            if ctx.tally < 3:
                ctx.tally += 1
                ctx.run([fx.Apply(fx.Shield(ctx.tally))], bearer)  # No catalog holds this status.

        def describe(self, text):
            return text.say("{hero} listens")

    return Listener


def play_with(kind, seed):
    """Play a game in which new heroes listen for one kind of event, and count every kind."""
    passives = [listener(kind)()]
    mending = [fx.EachRound([fx.Heal(5)]), fx.CheatDeath(3)]
    echo = fx.When(fx.Moment.CASTS, [fx.ExtraCast()])
    growth = [fx.Apply(fx.Modify(dr.Bonus(life=2)))]

    def hero(attribute):
        ears = [dr.Ability(id=x, name=x, passives=passives) for x in ("left", "right", "middle")]
        grow = dr.Ability(
            id="grow",
            name="Grow",
            target=dr.Target.SELF,
            effects=growth,
            chance=3,
            passives=[*mending, echo],
        )
        stats = dr.Stats(life=20, attack=6)
        return dr.Hero(
            id=attribute.value,
            name="Ear",
            attribute=attribute,
            stats=stats,
            abilities=ears,
            ultimate=grow,
        )

    pack = SimpleNamespace(
        dotarules_heroes=dr.hookimpl(lambda: [hero(attribute) for attribute in dr.Attribute]),
        dotarules_runes=dr.hookimpl(
            lambda: [
                dr.Rune(
                    id="wind",
                    name="Wind",
                    target=dr.Target.ALL_ALLIES,
                    effects=[fx.Refresh()],
                    copies=2,
                )
            ]
        ),
        dotarules_effects=dr.hookimpl(lambda: [listener(kind)]),
    )
    catalog = dr.load_catalog([], plugins={"cousins": COUSINS, "ear": pack})
    mage = "cousins:" + ("sprite", "wanderer")[seed % 2]
    teams = [[f"ear:{x.value}" for x in dr.Attribute], ["cousins:brewer", "cousins:rider", mage]]
    game = dr.Game(catalog, teams, seed=seed, house_rules=dr.HouseRules(max_rounds=9))
    invariants = Invariants(game)
    for _ in decisions(game, random.Random(seed)):
        invariants.check()
    assert dr.loads(dr.dumps(game), dr.Game, catalog=catalog).events(0) == game.events(0)
    return Counter(map(type, game.events(None)))


@pytest.mark.parametrize("kind", PERMITTED, ids=lambda kind: kind.__name__)
@examples(2)
@given(seed=st.integers(0, 2**32))
def test_a_trigger_on_each_event_plays_whole_games(kind, seed):
    play_with(kind, seed)


def test_such_games_hold_every_permitted_event():
    seen = sum((play_with(dr.Passed, seed) for seed in range(10)), Counter())
    assert [kind for kind in PERMITTED if not seen[kind]] == []
