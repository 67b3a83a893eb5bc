"""Effects on a hero's abilities and items and a player's runes, and extra attacks and casts."""

from typing import Annotated, Any, Final, TypeAlias

from attrs import frozen

from .._model.checks import Limit, Names
from .._model.context import Context
from .._model.errors import N_
from .._model.values import CHOOSING_TARGETS, Slot
from .._model.wording import Clause, Wording
from .._model.words import Amount, Effect, Scope
from ._selectors import Who, Whom

_Ability: TypeAlias = Annotated[str, Names(("ability",))]
_Usable: TypeAlias = Annotated[str, Names(("ability", "item"))]
_MOST_RUNES: Final = 10
_Runes: TypeAlias = Annotated[int, Limit(1, _MOST_RUNES)] | Amount


def naming(text: Wording, template: str, **named: Any) -> str:
    """Fill in a template's one name, so that "learns A" and "learns B" can be joined."""
    return Clause(text.say(template, **named), naming=(template, *named, *named.values()))


@frozen
class Refresh(Effect):
    """End the cooldown of one card, named as for :class:`Teach`, or of all the hero's abilities."""

    card: _Usable | None = None

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx.refresh(hero, self.card)

    def describe(self, text: Wording) -> str:
        if self.card is None:
            return text.say("{hero} has all its abilities ready again")
        if (self.card, text.hero) == (text.card, text.owner):
            return text.say("this card is ready again")
        return text.say("{hero} has {card} ready again", card=text.name(self.card))


@frozen
class CoolDown(Effect):
    """Start the cooldown of one of a hero's cards, even a passive one, or of all it can cast."""

    card: _Usable | None = None

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx.cool_down(hero, self.card)

    def describe(self, text: Wording) -> str:
        if self.card is None:
            return text.say("{hero} puts every ability that it can cast on cooldown")
        if (self.card, text.hero) == (text.card, text.owner):
            return text.say("this card goes on cooldown")
        return text.say("{hero} puts {card} on cooldown", card=text.name(self.card))


@frozen
class Teach(Effect):
    """Add an ability to those a hero has learned. It may be another hero's.

    On a card, the id may be local to the pack. Given to ``ctx.run`` in play, it must be full.
    """

    ability: _Ability

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx.teach(hero, self.ability)

    def describe(self, text: Wording) -> str:
        return naming(text, N_("{hero} learns {card}"), card=text.name(self.ability))


@frozen
class Forget(Effect):
    """Take an ability, named as for :class:`Teach`, from those a hero has learned."""

    ability: _Ability

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx.forget(hero, self.ability)

    def describe(self, text: Wording) -> str:
        return naming(text, N_("{hero} forgets {card}"), card=text.name(self.ability))


@frozen
class LoseItem(Effect):
    """Take an item from a hero that holds it. The slot is filled again by rule 4.7."""

    item: Annotated[str, Names(("item",))]

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx.lose_item(hero, self.item)

    def describe(self, text: Wording) -> str:
        return text.say("{hero} loses {something}", something=text.name(self.item))


@frozen
class ExtraAttack(Effect):
    """Have heroes attack the one reached, with a die and triggers, as in step 8.

    It does not count as their attack for the round. A hero that cannot attack does not, and none
    attacks itself.
    """

    by: Whom = Who.SELF

    def resolve(self, ctx: Context, hero: Slot) -> None:
        for attacker in ctx.select(self.by, hero):
            ctx.attack(attacker, hero)

    def describe(self, text: Wording) -> str:
        attacker = text.about(self.by).hero
        return text.say("{hero} suffers an extra attack from {attacker}", attacker=attacker)


@frozen
class ExtraCast(Effect):
    """Have the hero reached cast an ability: free, with no roll, mark or cooldown.

    With no ``ability`` it is the one whose cast set the trigger off, with that caster's magic
    attack, unless it failed or was cancelled. ``on`` gives its targets. By default, an ability
    that chooses a hero aims at the card's target or the other party. One with modes is cast in
    its first (rule 9.19). With ``by``, other heroes cast it than the one reached.
    """

    ability: _Ability | None = None
    on: Whom | None = None
    by: Whom | None = None

    def resolve(self, ctx: Context, hero: Slot) -> None:
        for caster in (hero,) if self.by is None else ctx.select(self.by, hero):
            ctx.cast(caster, self.ability, None if self.on is None else ctx.select(self.on, hero))

    def describe(self, text: Wording) -> str:
        target = None if self.on is None else text.about(self.on).hero
        text = text if self.by is None else text.about(self.by)
        if self.ability is None and target is None:
            return text.say("{hero} casts that ability again for free")
        if self.ability is None:
            return text.say(
                "{hero} repeats that ability on {target} at the same strength", target=target
            )
        card = text.name(self.ability)
        if target is None:
            return text.say("{hero} casts {card} for free", card=card)
        return text.say("{hero} casts {card} on {target} for free", card=card, target=target)

    def scope_needed(self) -> Scope:
        if self.ability is None:
            return Scope.CAST
        uses = getattr(getattr(self.ability, "card", None), "uses", {})
        chooses = any(use.target in CHOOSING_TARGETS for use in list(uses.values())[:1])
        return Scope.TARGET if chooses and self.on is None else Scope.NOTHING


@frozen
class Draw(Effect):
    """The player of the hero reached draws runes, even past a full hand."""

    runes: _Runes = 1

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx.draw(hero.player, min(ctx.measure(self.runes, hero), _MOST_RUNES))

    def describe(self, text: Wording) -> str:
        return _for_player(text, self, N_("you draw {runes}"), N_("{player} draws {runes}"))

    def reaches_others(self) -> bool:
        return True


@frozen
class Discard(Effect):
    """The player of the hero reached loses random runes from their hand.

    They are shuffled back into the deck unseen, so a table with real cards has nothing to type in.
    """

    runes: _Runes = 1

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx.discard(hero.player, min(ctx.measure(self.runes, hero), _MOST_RUNES))

    def describe(self, text: Wording) -> str:
        yours = N_("you discard {runes} at random into your deck")
        return _for_player(
            text, self, yours, N_("{player} discards {runes} at random into their deck")
        )

    def reaches_others(self) -> bool:
        return True


def _for_player(text: Wording, effect: Draw | Discard, yours: str, theirs: str) -> str:
    if text.is_group:
        return text.for_each([effect])
    runes = text.plural("{n} rune", "{n} runes", effect.runes)
    player = text.say("your opponent") if text.side == "enemy" else text.say("{hero}'s player")
    template = yours if text.side == "ally" else theirs
    return text.say(template, player=player, runes=runes)
