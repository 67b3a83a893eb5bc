"""The rules that the built-in vocabulary cannot say, written on the extension interface."""

from typing import Annotated, TypeAlias

import attrs
from attrs import field, frozen

import dotarules as dr
from dotarules import effects as fx

_Amount: TypeAlias = Annotated[int, fx.Limit(1, 100)]


@frozen
class Execute(fx.Effect):
    """Finish off a hero with ``at_most`` that much life, or run ``otherwise`` on it.

    The victim first loses its own side's statuses, so only a passive can save it.
    """

    tag = "frostbite:execute"
    needs_every_card = False
    at_most: _Amount
    otherwise: tuple[fx.Effect, ...] = field(default=(), converter=fx.effect_list)

    def resolve(self, ctx: fx.Context, hero: dr.Slot) -> None:
        life = ctx.hero(hero).life
        if life > self.at_most:
            ctx.run(self.otherwise, hero)
        elif life > 0:
            ctx.run([fx.Dispel(), fx.Damage(life, dr.DamageKind.PURE)], hero)

    def describe(self, text: fx.Wording) -> str:
        if text.is_group:
            return text.for_each([self])
        return text.say(
            "if {hero} has {life} life or less, it loses every status that {giver} gave it and "
            "takes lethal pure damage; otherwise {effects}",
            {
                "es": "si {hero} tiene {life} de Vida o menos, pierde los estados que le puso "
                "{giver} y recibe Daño Puro letal; si no, {effects}"
            },
            life=self.at_most,
            giver=text.say("its own side", {"es": "su propio bando"})
            if text.side == "enemy"
            else text.say("your opponent", {"es": "tu rival"}),
            effects=text.effects(self.otherwise),
        )


@frozen
class ResetOnKill(fx.Trigger[dr.Defeated]):
    """A passive that ends its own card's cooldown when that card defeats an enemy."""

    tag = "frostbite:reset_on_kill"
    needs_every_card = False
    # Life below 1 is not yet a kill: the victim may still cheat death at the checkpoint.
    event = dr.Defeated
    bearer_is = "by"

    def matches(self, event: dr.Defeated, bearer: dr.Slot) -> bool:
        return event.hero.player != bearer.player

    def react(self, ctx: fx.Context, event: dr.Defeated, bearer: dr.Slot) -> None:
        if event.source == ctx.card:
            ctx.refresh(bearer, ctx.card)

    def describe(self, text: fx.Wording) -> str:
        return text.say(
            "when this card defeats an enemy, it is ready again at once",
            {"es": "cuando esta carta derrota a un enemigo, vuelve a estar disponible al instante"},
        )


@frozen
class Wounds(fx.Status):
    """Each attack that lands leaves a wound, and deals ``extra`` damage for each earlier one.

    A victim has at most ``limit`` wounds. They close when the bearer hits somebody else.
    """

    tag = "frostbite:wounds"
    needs_every_card = False
    extra: _Amount
    limit: _Amount

    def deal(self, ctx: fx.Context, hit: fx.Hit) -> int:
        if not hit.is_attack:
            return hit.amount
        wounds = ctx.recall(hit.victim, ctx.card, 0)
        for enemy in ctx.living(hit.victim.player):
            ctx.remember(
                enemy, ctx.card, min(wounds + 1, self.limit) if enemy == hit.victim else None
            )
        return hit.amount + wounds * self.extra

    def describe(self, text: fx.Wording) -> str:
        return text.say(
            "{hero} attacks for {extra} extra damage for each of its earlier hits in a row on "
            "the same victim, up to {most}",
            {
                "es": "{hero} ataca con {extra} de daño adicional por cada golpe seguido que ya "
                "haya dado a la misma víctima, hasta {most}"
            },
            extra=self.extra,
            most=self.extra * self.limit,
        )


@frozen
class Harvest(fx.Trigger[dr.Defeated]):
    """The bearer gains ``each`` for good whenever another hero, of either side, is defeated."""

    tag = "frostbite:harvest"
    needs_every_card = False
    event = dr.Defeated
    each: dr.Bonus

    def react(self, ctx: fx.Context, event: dr.Defeated, bearer: dr.Slot) -> None:
        ctx.tally += 1

    def adds(self, memory: fx.Memory) -> dr.Bonus:
        return dr.Bonus(**{stat: n * memory.tally for stat, n in attrs.asdict(self.each).items()})

    def describe(self, text: fx.Wording) -> str:
        return text.say(
            "whenever another hero is defeated, {hero} gains {bonus} for the rest of the game",
            {"es": "cuando cae otro Héroe, {hero} gana {bonus} hasta el fin de la partida"},
            bonus=text.bonus(self.each),
        )


@frozen
class Steal(fx.Effect):
    """The card's hero learns the last ability that a hero cast, and forgets its previous loot.

    An ability that the thief already has is not stolen, and it keeps what it had. So two thieves
    cannot steal the theft itself, and a thief never forgets an ability of its own.
    """

    tag = "frostbite:steal"
    needs_every_card = False

    def resolve(self, ctx: fx.Context, hero: dr.Slot) -> None:
        thief, loot = ctx.owner, ctx.hero(hero).last_cast
        if thief is None or loot is None or loot in ctx.hero(thief).learned:
            return
        if previous := ctx.recall(thief, self.tag, ""):
            ctx.forget(thief, previous)
        ctx.teach(thief, loot)
        ctx.remember(thief, self.tag, loot)

    def describe(self, text: fx.Wording) -> str:
        return text.say(
            "{owner} learns the last ability that {hero} cast, if it is new to it, "
            "and forgets the one that it stole before",
            {
                "es": "{owner} aprende la última Habilidad que lanzó {hero}, si no la conoce, "
                "y olvida la que robó antes"
            },
            owner=text.owner,
        )


@frozen
class Pierce(fx.Status):
    """The bearer's attack ignores defense on a face of ``chance`` or less."""

    tag = "frostbite:pierce"
    needs_every_card = False
    chance: Annotated[int, fx.Limit(1, 6)]

    def deal(self, ctx: fx.Context, hit: fx.Hit) -> int:
        if hit.is_attack and ctx.chance(self.chance, dr.RollPurpose.CRITICAL):
            return hit.amount + ctx.hero(hit.victim).defense
        return hit.amount

    def describe(self, text: fx.Wording) -> str:
        return text.say(
            "{hero} ignores defense with its attack {roll}",
            {"es": "{hero} ataca ignorando la Defensa {roll}"},
            roll=text.roll(self.chance),
        )


@frozen
class Endure(fx.Status):
    """The bearer shrugs off a percentage of any damage, after defense, rounded down."""

    tag = "frostbite:endure"
    needs_every_card = False
    percent: _Amount

    def absorb(self, ctx: fx.Context, hit: fx.Hit) -> int:
        return hit.amount * self.percent // 100

    def describe(self, text: fx.Wording) -> str:
        return text.say(
            "{hero} takes {percent} less damage",
            {"es": "{hero} recibe un {percent} menos de daño"},
            percent=text.percent(self.percent),
        )


@frozen
class Blizzard(fx.Effect):
    """Roll one die: a hero and all its allies take its face as magic damage."""

    tag = "frostbite:blizzard"
    needs_every_card = False

    def resolve(self, ctx: fx.Context, hero: dr.Slot) -> None:
        ctx.run([fx.Damage(ctx.roll())], *ctx.living(hero.player))

    def describe(self, text: fx.Wording) -> str:
        return text.say(
            "roll a die, and {hero} and its allies take that much magic damage",
            {"es": "lanza un dado: {hero} y sus aliados reciben el resultado como Daño Mágico"},
        )
