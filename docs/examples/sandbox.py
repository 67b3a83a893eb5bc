"""Try an effect on a small table: ``python -i docs/examples/sandbox.py``."""

from collections.abc import Sequence

import dotarules as dr
from dotarules import effects as fx
from dotarules.testing import Placed, Scenario

KNIGHT, ARCHER = dr.Slot(0, dr.Attribute.STRENGTH), dr.Slot(0, dr.Attribute.AGILITY)
OGRE, IMP = dr.Slot(1, dr.Attribute.STRENGTH), dr.Slot(1, dr.Attribute.AGILITY)

_ABILITIES = {
    "Jab": fx.Damage(1),
    "Trip": fx.Apply(fx.Stun(), rounds=2),
    "Slam": fx.Damage(3),
    "Crush": fx.Damage(4),
}


def _hero(name: str, slot: dr.Slot) -> dr.Hero:
    *basics, ultimate = (
        dr.Ability(id=blow.lower(), name=blow, target=dr.Target.ENEMY, effects=[effect])
        for blow, effect in _ABILITIES.items()
    )
    stats = dr.Stats(life=30, attack=5)
    return dr.Hero(
        id=name.lower(),
        name=name,
        attribute=slot.attribute,
        stats=stats,
        abilities=basics,
        ultimate=ultimate,
    )


def _is_routine(event: dr.Event) -> bool:
    match event:
        case dr.ManaChanged(source=None) | dr.DieRolled(purpose=dr.RollPurpose.ATTACK):
            return True
        case _:
            return isinstance(event, dr.RoundStarted | dr.PhaseStarted | dr.Passed)


class Sandbox:
    """Knight and Archer against Ogre and Imp, with a dummy on each side. It tells what happens.

    Knight holds a Charm with the given passives, and its active has the given effects.
    """

    def __init__(self, *parts: fx.Effect | fx.Status) -> None:
        effects = [part for part in parts if isinstance(part, fx.Effect)]
        charm = dr.Item(
            id="charm",
            name="Charm",
            tier=1,
            passives=[part for part in parts if isinstance(part, fx.Status)],
            active=dr.Active(target=dr.Target.ANY, effects=effects) if effects else None,
        )
        names = {KNIGHT: "Knight", ARCHER: "Archer", OGRE: "Ogre", IMP: "Imp"}
        heroes = tuple(_hero(name, slot) for slot, name in names.items())
        pack = dr.PackFile(heroes=heroes, items=(charm,))
        knight, archer, ogre, imp = (
            Placed(
                f"box:{hero.id}",
                life=4 if slot is IMP else 20,
                mana=6,
                learned=[f"box:{hero.id}/jab", f"box:{hero.id}/trip"],
                items=["box:charm"] if slot is KNIGHT else [],
            )
            for slot, hero in zip(names, heroes, strict=True)
        )
        catalog = dr.load_catalog([], plugins={"box": pack})
        self.scenario = Scenario(catalog, [knight, archer], [ogre, imp])

    def use(self, target: dr.Slot, rolls: Sequence[int] = ()) -> None:
        """Have Knight use the Charm."""
        self._play(dr.UseItem(KNIGHT, "box:charm", target), rolls)

    def cast(self, hero: dr.Slot, ability: str, target: dr.Slot) -> None:
        """Have a hero cast ``jab`` or ``trip``."""
        self._play(dr.Cast(hero, f"{self.scenario[hero].card}/{ability}", target), ())

    def attack(self, hero: dr.Slot, target: dr.Slot, rolls: Sequence[int] = (1,)) -> None:
        """Have a hero attack."""
        self._play(dr.Attack(hero, target), rolls)

    def next_round(self) -> None:
        """Let the rest of the round pass, with nobody acting."""
        seen = len(self.scenario.game.events(None))
        self.scenario.skip_to(dr.Phase.RUNE, round=self.scenario.game.round + 1)
        self._tell(self.scenario.game.events(None, seen))

    def _play(self, action: dr.Action, rolls: Sequence[int]) -> None:
        try:
            self._tell(self.scenario.play(action, rolls)[1:])
        except dr.IllegalAction as refusal:
            print(refusal)

    def _tell(self, events: Sequence[dr.Event]) -> None:
        for event in events:
            if not _is_routine(event):
                print(self.scenario.game.describe(event))
