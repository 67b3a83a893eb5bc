"""Each lock beside the nearest innocent card. A card is ready every 2 rounds, with 4 more mana."""

import attrs
import pytest
from golden.recording import catalog_of
from kit.tiny_packs import ability, hero, item, pack, rune

import dotarules as dr
from dotarules import effects as fx
from dotarules.testing._check import _warnings
from dotarules.testing._locks import locks

SELF, ALLY, ANY = dr.Target.SELF, dr.Target.ALLY, dr.Target.ANY
STUN, LONG_STUN, ENDLESS_STUN = (fx.Apply(fx.Stun(), rounds) for rounds in (1, 2, None))
VANISH, LONG_VANISH = (fx.Apply(fx.Invisible(), rounds) for rounds in (1, 2))


@attrs.frozen
class Frozen(fx.Status):
    tag = "mine:frozen"

    def blocks(self):
        return [fx.Block.ATTACKS]

    def describe(self, text):
        return "frozen"


@attrs.frozen
class Curse(fx.Effect):
    """No card shows the status that it applies."""

    tag = "mine:curse"
    rounds: int

    def resolve(self, ctx, hero):
        ctx.run([fx.Apply(fx.Silence(), self.rounds)], hero)

    def describe(self, text):
        return "cursed"


@attrs.frozen
class Hide(fx.Status):
    tag = "mine:hide"
    percent: int

    def take(self, ctx, hit):
        return hit.amount * (100 - self.percent) // 100

    def describe(self, text):
        return "thick-skinned"


@attrs.frozen
class Lives(fx.Status):
    tag = "mine:lives"
    count: int

    def rescue(self, ctx):
        ctx.tally += 1
        return int(ctx.tally <= self.count)

    def describe(self, text):
        return "hard to kill"


@attrs.frozen
class Prowl(fx.Trigger[dr.RoundStarted]):
    tag = "mine:prowl"
    event = dr.RoundStarted
    every: int

    def react(self, ctx, event, bearer):
        if event.round % self.every == 0:
            ctx.run([VANISH], bearer)

    def describe(self, text):
        return "prowling"


@attrs.frozen
class Broken(fx.Effect):
    tag = "mine:broken"

    def resolve(self, ctx, hero):
        raise KeyError

    def describe(self, text):
        return "broken"


def found(card):
    spell = isinstance(card, dr.Ability)
    mine = pack(hero(card) if spell else card, Frozen, Curse, Hide, Lives, Prowl, Broken)
    catalog = dr.load_catalog([], plugins={"mine": mine})
    return locks(catalog, catalog.cards[f"mine:{'knight/' * spell}{card.id}"])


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
    "an item that refreshes itself": (
        "disabled",
        item(STUN, fx.To(fx.Who.SELF, [fx.Refresh("charm")])),
        item(STUN, fx.To(fx.Who.SELF, [fx.Refresh()])),
    ),
    "a renewed shield": (
        "immune",
        passive(fx.EachRound([fx.Apply(fx.Shield(999))])),
        passive(fx.EachRound([fx.Apply(fx.Shield(5))])),
    ),
    "a shield that wears out": (
        "immune",
        ability(fx.Apply(fx.Shield(999), 2), target=SELF),
        rune(fx.Apply(fx.Shield(999), None), target=ALLY),
    ),
    "defense": ("immune", item(bonus=dr.Bonus(defense=99)), item(bonus=dr.Bonus(defense=9))),
    "either way that the die falls": (
        "disabled",
        ability(fx.Chance(3, [LONG_STUN], [LONG_STUN])),
        ability(fx.Chance(3, [fx.Damage(1)], [LONG_STUN])),
    ),
    "for good after a kill": (
        "invisible",
        passive(fx.OnKill([fx.Apply(fx.Invisible(), None)])),
        passive(fx.OnKill([fx.Apply(fx.Invisible(), 5)])),
    ),
    "on every cast": (
        "invisible",
        passive(fx.OnCast([LONG_VANISH])),
        passive(fx.OnCast([fx.Chance(5, [LONG_VANISH])])),
    ),
    "a changed number": (
        "immune",
        passive(fx.Less(fx.Stat.DAMAGE_TAKEN)),
        passive(fx.Less(fx.Stat.DAMAGE_TAKEN, fx.Percent(50, fx.ThatMuch()))),
    ),
    "ended early": (
        "disabled",
        ability(ENDLESS_STUN),
        ability(fx.Apply(fx.Stun(), None, until=fx.It(fx.Moment.TAKES_DAMAGE))),
    ),
    "a pack's own effect": ("disabled", ability(Curse(2)), ability(Curse(1))),
    "a pack's own guard": ("immune", passive(Hide(100)), passive(Hide(80))),
    "a pack's own rescue": ("immune", passive(Lives(999)), passive(Lives(1))),
    "a pack's own trigger": ("invisible", passive(Prowl(1)), passive(Prowl(2))),
}


@pytest.mark.parametrize(("lock", "guilty", "innocent"), PAIRS.values(), ids=PAIRS)
def test_a_status_that_can_be_kept_up(lock, guilty, innocent):
    assert found(guilty) == [lock]
    assert found(innocent) == []


def warnings(card):
    catalog = dr.load_catalog([], plugins={"mine": pack(card)})
    return [text for card in catalog.cards.values() for text in _warnings(catalog, card)]


@pytest.mark.parametrize("target", dr.Target)
def test_an_item_active_that_can_choose_an_ally(target):
    found = [text.partition(",")[0] for text in warnings(item(fx.Heal(1), target=target))]
    assert found == ["mine:charm has an active that can choose an ally"] * (
        target in (ALLY, ANY, "other_ally")
    )
    assert warnings(hero(ability(fx.Heal(1), target=target))) == []


def test_an_item_that_does_nothing():
    blank = ["mine:charm does nothing: give it a bonus, passives or an active"]
    assert warnings(item()) == warnings(passive(fx.Modify(dr.Bonus()))) == blank
    assert warnings(item(bonus=dr.Bonus(life=1))) == []


def test_a_card_whose_code_fails_is_left_to_the_games():
    assert found(ability(Broken())) == []


@pytest.mark.parametrize("name", ["base", "veteran"])
def test_ordinary_packs_lock_nothing(name):
    catalog = catalog_of(name)
    cards = [card for card in catalog.cards.values() if not isinstance(card, dr.Hero)]
    assert [card.id for card in cards if locks(catalog, card)] == []
