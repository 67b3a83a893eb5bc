"""A user's program. CI checks it with mypy and pyright, both strict and with ``Any`` forbidden."""

from fractions import Fraction
from typing import assert_type

import attrs

import dotarules as dr
from dotarules import effects as fx
from dotarules import rules
from dotarules.testing import Placed, Scenario


@attrs.frozen  # type: ignore[misc]  # This Any is in attrs itself.
class Grudge(fx.Trigger[dr.Damaged]):
    tag = "mine:grudge"
    event = dr.Damaged
    bearer_is = "hero"
    attack: int

    def react(self, ctx: fx.Context, event: dr.Damaged, bearer: dr.Slot) -> None:
        ctx.tally += 1
        ctx.remember(bearer, "mine:last", ctx.recall(bearer, "mine:last", 0) + event.amount)
        ctx.run([fx.GainMana(1)], bearer)

    def adds(self, memory: fx.Memory) -> dr.Bonus:
        return dr.Bonus(attack=self.attack * memory.tally)

    def describe(self, text: fx.Wording) -> str:
        return text.say(
            "{hero} gains {n} attack when hurt", {"es": "{hero} gana {n}"}, n=self.attack
        )


class Pack:
    @dr.hookimpl
    def dotarules_items(self) -> list[dr.Item]:
        zap = fx.Chance(3, then=[fx.Damage(2), fx.Apply(fx.Stun(), rounds=1)])
        active = dr.Active(target=dr.Target.ENEMY, effects=[zap])
        return [
            dr.Item(
                id="x", name="X", names={"es": "X"}, tier=1, passives=[Grudge(1)], active=active
            )
        ]

    @dr.hookimpl
    def dotarules_effects(self) -> list[type[fx.Status]]:
        return [Grudge]


def main() -> str:
    catalog = dr.load_catalog(["base"], plugins={"mine": Pack()})
    assert_type(catalog.heroes["base:sven"].abilities[0].effects, tuple[fx.Effect, ...])
    assert_type(rules.physical_damage(attack=5, item_attack=0, face=3, defense=3), int)
    sven = dr.Slot(0, dr.Attribute.STRENGTH)
    assert_type(Scenario(catalog, [Placed("base:sven", items=["mine:x"])])[sven].life, int)

    game = dr.Game(catalog, seed=7)
    while game.outcome is None:
        action = game.legal_actions(game.to_act[0])[0]
        assert_type(action.player, int)
        assert_type(game.odds(action)[0].probability, Fraction)
        assert_type(game.check(dr.loads(dr.dumps(action), dr.Action)), dr.Refusal | None)
        for event in game.apply(action):
            match event:
                case dr.Damaged(hero=hero, life=life):
                    assert_type(game.view(None).hero(hero), dr.HeroView | None)
                    assert_type(life, int)
                case _:
                    pass
    loaded = dr.loads(dr.dumps(game), dr.Game, catalog=catalog)
    assert_type(loaded.history[0], dr.Move | dr.Correction | dr.Retraction | dr.Ending)
    assert_type(loaded.frames(0), tuple[tuple[dr.Event, dr.View], ...])
    assert_type(loaded.tags.get("event"), str | None)
    return loaded.describe(game.outcome)
