"""Each lock beside the nearest innocent card. A card is ready every 2 rounds, with 4 more mana."""

import attrs
import pytest
from kit.tiny_packs import ability, item, rune

import dotarules as dr
from dotarules import effects as fx
from dotarules.testing._locks import Hazard, hazards

SELF, ALLY, ANY = dr.Target.SELF, dr.Target.ALLY, dr.Target.ANY
STUN, LONG_STUN, ENDLESS_STUN = (fx.Apply(fx.Stun(), rounds) for rounds in (1, 2, None))
VANISH, LONG_VANISH = (fx.Apply(fx.Invisible(), rounds) for rounds in (1, 2))


@attrs.frozen
class Frozen(fx.Status):
    def blocks(self):
        return [fx.Block.ATTACKS]

    def describe(self, text):
        return "frozen"


def found(card):
    return list(hazards(card, dr.load_catalog([])))


def passive(status):
    return item(passives=[status])


PAIRS = {
    "as long as the cooldown": ("disabled", ability(LONG_STUN), ability(STUN)),
    "affordable": ("disabled", ability(LONG_STUN, cost=4), ability(LONG_STUN, cost=5)),
    "refunded": (
        "disabled",
        ability(LONG_STUN, fx.To(fx.Who.SELF, [fx.GainMana(2)]), cost=6),
        ability(LONG_STUN, fx.GainMana(2), cost=6),
    ),
    "refreshed": (
        "disabled",
        ability(STUN, fx.To(fx.Who.SELF, [fx.Refresh()])),
        ability(STUN, fx.Refresh()),
    ),
    "certain": ("disabled", ability(LONG_STUN), ability(LONG_STUN, chance=3)),
    "endless": ("disabled", rune(fx.Chance(1, [ENDLESS_STUN])), rune(LONG_STUN)),
    "on an enemy": ("disabled", ability(LONG_STUN, target=ANY), ability(LONG_STUN, target=SELF)),
    "the enemy's branch": (
        "disabled",
        ability(fx.IfAlly([fx.Heal(1)], [LONG_STUN]), target=ANY),
        ability(fx.IfAlly([LONG_STUN], [fx.Heal(1)]), target=ANY),
    ),
    "conditional": (
        "disabled",
        ability(fx.IfLife(9, [LONG_STUN])),
        ability(fx.IfLife(9, [STUN])),
    ),
    "renewed by a status": (
        "disabled",
        ability(fx.Apply(fx.EachRound([STUN]), 2)),
        ability(fx.Apply(fx.EachRound([STUN]), 1)),
    ),
    "every hit": (
        "disabled",
        passive(fx.OnHit([STUN])),
        passive(fx.OnHit([fx.Chance(2, [STUN])])),
    ),
    "an aura": (
        "disabled",
        passive(fx.Aura(fx.Silence(), dr.Target.ALL_ENEMIES)),
        passive(fx.Silence()),
    ),
    "a pack's own status": ("disabled", item(fx.Apply(Frozen(), 2)), item(fx.Apply(Frozen(), 1))),
    "two holders": (
        "invisible",
        item(VANISH, target=dr.Target.ALL_ALLIES),
        item(VANISH, target=SELF),
    ),
    "hiding": ("invisible", item(LONG_VANISH, target=SELF), item(LONG_VANISH)),
    "each round": ("invisible", passive(fx.EachRound([VANISH])), passive(fx.OnKill([VANISH]))),
    "magic": (
        "immune",
        ability(fx.Apply(fx.MagicImmunity(), 2), target=ALLY),
        ability(fx.Apply(fx.MagicImmunity(), 1), target=ALLY),
    ),
    "attacks": ("immune", passive(fx.Evasion(6)), passive(fx.Evasion(5))),
    "defeat": ("immune", passive(fx.CheatDeath(once=False)), passive(fx.CheatDeath())),
}


@pytest.mark.parametrize(("lock", "guilty", "innocent"), PAIRS.values(), ids=PAIRS)
def test_a_status_that_can_be_kept_up(lock, guilty, innocent):
    assert found(guilty) == [lock]
    assert found(innocent) == []


@pytest.mark.parametrize("target", dr.Target)
def test_an_item_active_that_can_choose_an_ally(target):
    assert (Hazard.MARKS_ALLIES in found(item(fx.Heal(1), target=target))) == (
        target in (ALLY, ANY)
    )
    assert found(ability(fx.Heal(1), target=target)) == []
