"""The classes that the cards in ``packs/veteran.json`` need.

Their other fields and methods have everyday names, which the protocol must leave to packs.
"""

import attrs

import dotarules as dr
from dotarules import effects as fx

PHYSICAL, MAGIC, PURE = dr.DamageKind


@attrs.frozen
class Bargain(fx.Effect):
    tag = "veteran:bargain"
    heal: int
    cost: int
    #: Words for the text. They name no card.
    card: str = "the pact"
    ability: str = "haggling"

    def holds(self, hero):
        return hero.mana >= self.cost

    def resolve(self, ctx, hero):
        if self.holds(ctx.hero(hero)):
            ctx.run([fx.BurnMana(self.cost), fx.Heal(self.heal)], hero)

    def describe(self, text):
        return text.say(
            "{hero} pays {cost} mana to heal {heal} life",
            {"es": "{hero} paga {cost} de maná para curarse {heal}"},
            cost=self.cost,
            heal=self.heal,
        )


@attrs.frozen
class Gamble(fx.Effect):
    tag = "veteran:gamble"
    then: tuple[fx.Effect, ...]
    kind: dr.DamageKind = PURE
    rounds: int | None = None

    def value(self, face):
        return 2 * face

    def stacks(self, ctx, hero):
        return ctx.recall(hero, "veteran:losses", 0)

    def resolve(self, ctx, hero):
        ctx.run([fx.Damage(self.value(ctx.roll()) + self.stacks(ctx, hero), self.kind)], hero)
        ctx.remember(hero, "veteran:losses", self.stacks(ctx, hero) + 1)
        ctx.remember(hero, "veteran:dealer", ctx.catalog.cards[ctx.card].name)
        if ctx.chance(3):
            ctx.run(self.then, *ctx.living(1 - ctx.player))

    def describe(self, text):
        return text.say(
            "{hero} takes twice a die, and perhaps {effects}",
            {"es": "{hero} recibe el doble de un dado, y quizá {effects}"},
            effects=text.effects(self.then),
        )


@attrs.frozen
class Ward(fx.Status):
    """Its fields have the names that hooks might."""

    tag = "veteran:ward"
    heal: int
    cost: int
    stacks: int
    value: int = 1
    holds: bool = True
    alter: str = "nothing"

    def each_round(self, ctx, hero):
        ctx.run([fx.Heal(self.heal), fx.BurnMana(self.cost)], hero)

    def absorb(self, ctx, hit):
        ctx.tally += 1
        if ctx.tally >= self.stacks:
            ctx.end_status()
        return min(hit.amount, self.value) if self.holds else 0

    def describe(self, text):
        return text.say("{hero} is warded", {"es": "{hero} tiene una guarda"})


@attrs.frozen
class Temper(fx.Status):
    """Its methods have the names that hooks might. Each needs an argument that no engine has."""

    tag = "veteran:temper"
    amount: int

    def heal(self, *, mood):
        return 4 * mood

    def cost(self, *, mood):
        return mood

    def stacks(self, *, mood):
        return min(mood, 3)

    def value(self, *, mood):
        return self.amount * mood

    def holds(self, *, mood):
        return mood == 2

    def alter(self, *, mood):
        return mood + 1

    def adds(self, memory):
        return dr.Bonus(defense=self.stacks(mood=memory.tally))

    def evade(self, ctx, hit):
        return not hit.is_attack and self.holds(mood=ctx.round) and hit.victim == ctx.bearer

    def deal(self, ctx, hit):
        return hit.amount + self.value(mood=1) * (hit.kind is PHYSICAL)

    def take(self, ctx, hit):
        ctx.tally = self.alter(mood=ctx.tally)
        return hit.amount + self.cost(mood=1) * (hit.kind is MAGIC)

    def rescue(self, ctx):
        if ctx.recall(ctx.bearer, ctx.card, ""):
            return 0
        ctx.remember(ctx.bearer, ctx.card, "spent")
        return self.heal(mood=1)

    def describe(self, text):
        return text.say("{hero} has a temper", {"es": "{hero} tiene genio"})


@attrs.frozen
class Banner(fx.Status):
    tag = "veteran:banner"
    value: dr.Bonus

    def aura(self, ally):
        return fx.Modify(self.value) if ally else None

    def describe(self, text):
        return text.say(
            "{hero} gives its side {bonus}",
            {"es": "{hero} da a su bando {bonus}"},
            bonus=text.bonus(self.value),
        )


@attrs.frozen
class Snare(fx.Status):
    tag = "veteran:snare"

    def blocks(self):
        return {fx.Block.ATTACKS, fx.Block.ITEMS}

    def describe(self, text):
        return text.say("{hero} is snared by {by}", {"es": "{by} atrapa a {hero}"}, by=text.owner)


@attrs.frozen
class Grudge(fx.Trigger[dr.Damaged]):
    tag = "veteran:grudge"
    event = dr.Damaged
    bearer_is = "hero"
    stacks: int
    cost: int = 1

    def holds(self, amount):
        return amount > self.cost

    def matches(self, event, bearer):
        match event:
            case dr.Damaged(_, dr.Slot(player, _), None, _, amount):
                return player != bearer.player and self.holds(amount)
        return False

    def react(self, ctx, event, bearer):
        ctx.remember(bearer, "veteran:grudge", ctx.recall(bearer, "veteran:grudge", 0) + 1)

    def adds(self, memory):
        return dr.Bonus(attack=min(memory.recall("veteran:grudge", 0), self.stacks))

    def describe(self, text):
        return text.say("{hero} bears a grudge", {"es": "{hero} guarda rencor"})


@attrs.frozen
class Tithe(fx.Trigger[dr.AbilityCast]):
    tag = "veteran:tithe"
    event = dr.AbilityCast
    heal: int
    alter: fx.Status

    def value(self, ctx, ability):
        return ctx.catalog.abilities[ability].cost

    def react(self, ctx, event, bearer):
        if event.hero.player != ctx.player and self.value(ctx, event.ability) > 2:
            ctx.run([fx.Heal(self.heal), fx.Apply(self.alter, 1)], ctx.owner)

    def describe(self, text):
        return text.say(
            "after a dear enemy cast, {status}",
            {"es": "tras un hechizo enemigo caro, {status}"},
            status=text.status(self.alter),
        )


@dr.hookimpl
def dotarules_effects():
    return [Bargain, Gamble, Ward, Temper, Banner, Snare, Grudge, Tithe]
