"""Effects that make a hero or a player do something: attack, cast, draw, give a card up."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Final

from attrs import field, frozen

from .._grammar.clauses import Clause
from .._grammar.languages import in_language
from .._model import checks
from .._model.checks import card_id, integer, optional
from .._model.context import Context
from .._model.frozen_map import FrozenMap
from .._model.limits import MAX_HAND_TEXT
from .._model.references import names
from .._model.roles import Effect
from .._model.values import Slot
from ._fields import WHOM
from ._parties import Who, Whom, subject
from ._scope import Scope, _Scoped

if TYPE_CHECKING:
    from .._grammar.wording import Wording

_MOST_RUNES: Final = 10


@frozen
class ExtraAttack(Effect):
    """Have heroes attack the one reached, with a die and triggers, as in step 8.

    It does not count as their attack for the round. A hero that cannot attack does not, and none
    attacks itself.
    """

    tag = "extra_attack"
    by: Whom = field(default=Who.SELF, validator=WHOM)

    def resolve(self, ctx: Context, hero: Slot) -> None:
        for attacker in ctx.select(self.by, hero):
            ctx._attack(attacker, hero)

    def describe(self, text: Wording) -> str:
        attacker = subject(text, self.by).hero
        return text.say("{hero} suffers an extra attack from {attacker}", attacker=attacker)


@frozen
class ExtraCast(_Scoped, Effect):
    """Have the hero reached cast an ability: free, with no roll, mark or cooldown.

    With no ``ability`` it is the one whose cast set the trigger off, with that caster's magic
    attack, unless it failed or was cancelled. ``on`` gives the targets of an ability that chooses
    one. By default that is the same target as before.
    """

    tag = "extra_cast"
    ability: str | None = field(
        default=None, validator=optional(card_id), metadata=names("ability")
    )
    on: Whom | None = field(default=None, validator=optional(WHOM))

    def resolve(self, ctx: Context, hero: Slot) -> None:
        targets = None if self.on is None else ctx.select(self.on, hero)
        ctx._cast_again(hero, self.ability, targets)

    def describe(self, text: Wording) -> str:
        target = None if self.on is None else subject(text, self.on).hero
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

    def _needs(self) -> Scope:
        return Scope.CAST if self.ability is None else Scope.NOTHING


@frozen
class CoolDown(Effect):
    """Start the cooldown of one of a hero's cards, even a passive one, or of all its abilities."""

    tag = "cool_down"
    card: str | None = field(default=None, validator=optional(card_id), metadata=names("card"))

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx._cool_down(hero, self.card)

    def describe(self, text: Wording) -> str:
        if self.card is None:
            return text.say("{hero} puts all its abilities on cooldown")
        return text.say("{hero} puts {card} on cooldown", card=text.name(self.card))


@frozen
class LoseItem(Effect):
    """Take an item from a hero that holds it. The slot is filled again by rule 4.7."""

    tag = "lose_item"
    item: str = field(validator=card_id, metadata=names("item"))

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx._lose_item(hero, self.item)

    def describe(self, text: Wording) -> str:
        return text.say("{hero} loses {something}", something=text.name(self.item))


@frozen
class Draw(Effect):
    """The player of the hero reached draws runes, even past a hand of three."""

    tag = "draw"
    runes: int = field(default=1, validator=integer(1, _MOST_RUNES))

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx._draw(hero.player, self.runes)

    def describe(self, text: Wording) -> str:
        if text.is_group:
            return text.for_each([self])
        runes = text.plural("{n} rune", "{n} runes", self.runes)
        if text.side == "ally":
            return text.say("you draw {runes}", runes=runes)
        return text.say("{player} draws {runes}", player=_player(text), runes=runes)


@frozen
class Discard(Effect):
    """The player of the hero reached loses random runes from their hand.

    They are shuffled back into the deck unseen, so a table with real cards has nothing to type in.
    """

    tag = "discard"
    runes: int = field(default=1, validator=integer(1, _MOST_RUNES))

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx._discard(hero.player, self.runes)

    def describe(self, text: Wording) -> str:
        if text.is_group:
            return text.for_each([self])
        runes = text.plural("{n} rune", "{n} runes", self.runes)
        if text.side == "ally":
            return text.say("you discard {runes} at random into your deck", runes=runes)
        return text.say(
            "{player} discards {runes} at random into their deck", player=_player(text), runes=runes
        )


def _player(text: Wording) -> str:
    return text.say("your opponent") if text.side == "enemy" else text.say("{hero}'s player")


def _texts(texts: Mapping[str, str]) -> Mapping[str, str]:
    return checks.translations("texts", texts, MAX_HAND_TEXT)


@frozen
class ByHand(Effect):
    """An effect that is only its typed text, with ``texts`` in other languages.

    The log tells the players to resolve it, and ``Game.adjust`` records what came of it.
    """

    tag = "by_hand"
    text: str = field(validator=checks.text_of(MAX_HAND_TEXT))
    texts: Mapping[str, str] = field(default=FrozenMap(), converter=_texts)

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx._leave_to_players(hero, self)

    def describe(self, text: Wording) -> str:
        typed = in_language(self.texts, text.lang) or self.text
        clause = text.say(
            "resolve by hand, on {hero}: {text}", text=typed.strip().removesuffix(".")
        )
        return Clause(clause, apart=True)
