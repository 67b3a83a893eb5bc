"""Effects on a hero's life, mana, counters and statuses, and those left to the players."""

from typing import Annotated, TypeAlias

from attrs import field, frozen

from .._model.cards import TypedText
from .._model.checks import EMPTY, Limit, Translations
from .._model.context import Context
from .._model.values import DamageKind, Slot
from .._model.wording import Clause, Wording
from .._model.words import Counters, Effect, HowMuch, Kind, Scope, Stat, are_counters, effect_list
from ._amounts import Cap, Difference, PastLife, Percent, in_figures
from ._conditions import AppliedKind, Origin, is_keyword, require_statuses

_Gauge: TypeAlias = Annotated[Stat, Limit(choices=(Stat.LIFE, Stat.MANA, Stat.COUNTERS))] | Counters


@frozen
class Damage(Effect):
    """Deal damage. A cast ability adds its hero's magic attack to magic and pure damage.

    An amount that comes to 0 is no hit. A printed 0 is one, and so deals that magic attack.
    """

    amount: HowMuch
    kind: DamageKind = DamageKind.MAGIC

    def resolve(self, ctx: Context, hero: Slot) -> None:
        if type(self.amount) is int:
            ctx.damage(hero, self.amount, self.kind)
        elif amount := ctx.measure(self.amount, hero):
            ctx.damage(hero, amount, self.kind)

    def describe(self, text: Wording) -> str:
        amount, damage = text.but(named=True).amount(self.amount), text.term(self.kind)
        return in_figures(
            text,
            self.amount,
            lambda n: text.say("{hero} takes {amount} {damage}", amount=n, damage=damage),
        ) or text.say("{hero} takes {damage} equal to {amount}", amount=amount, damage=damage)


@frozen
class Heal(Effect):
    """Restore life, up to the maximum."""

    amount: HowMuch

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx.heal(hero, ctx.measure(self.amount, hero))

    def describe(self, text: Wording) -> str:
        amount = text.but(named=True).amount(self.amount)
        return in_figures(
            text, self.amount, lambda n: text.say("{hero} heals {amount} life", amount=n)
        ) or text.say("{hero} heals life equal to {amount}", amount=amount)


def _how_much(text: Wording, what: Stat | Counters, amount: HowMuch) -> str:
    if figures := in_figures(text, amount, lambda n: text.so_many(n, what)):
        return figures
    words = text.but(named=True).amount(amount)
    if isinstance(amount, Percent) and amount.of == what and not are_counters(what):
        return words  # "half of its mana"
    if are_counters(what):
        return text.say("as many {what} as {amount}", what=text.term(what), amount=words)
    return text.say("{what} equal to {amount}", what=text.term(what), amount=words)


@frozen
class Gain(Effect):
    """Add to a hero's life, mana or counters. Life stops at its maximum, and is not healing."""

    what: _Gauge
    amount: HowMuch = 1

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx.gain(hero, self.what, ctx.measure(self.amount, hero))

    def describe(self, text: Wording) -> str:
        something = _how_much(text, self.what, self.amount)
        return text.say("{hero} gains {something}", something=something)


@frozen
class Lose(Effect):
    """Take from a hero's life, mana or counters.

    Life lost is not damage: nothing changes it, absorbs it or answers it. It can still defeat.
    """

    what: _Gauge
    amount: HowMuch = 1

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx.gain(hero, self.what, -ctx.measure(self.amount, hero))

    def describe(self, text: Wording) -> str:
        match self.what, self.amount:
            case Stat.LIFE, Cap(amount, at=Difference(Stat.LIFE, 1)):
                something = _how_much(text, self.what, amount)
                return text.say("{hero} loses {something}, but never its last", something=something)
        something = _how_much(text, self.what, self.amount)
        return text.say("{hero} loses {something}", something=something)


@frozen
class Set(Effect):
    """Set a hero's life, mana or counters ``to`` an amount, by gaining or losing the difference."""

    what: _Gauge
    to: HowMuch

    def resolve(self, ctx: Context, hero: Slot) -> None:
        wanted = ctx.measure(self.to, hero)
        now = ctx.life(hero) if self.what is Stat.LIFE else ctx.measure(self.what, hero)
        ctx.gain(hero, self.what, wanted - now)

    def describe(self, text: Wording) -> str:
        what = text.term(self.what)
        if self.to == 0:
            return text.say("{hero} loses all its {what}", what=what)
        if are_counters(self.what):
            something = _how_much(text, self.what, self.to)
            return text.say("{hero} now has exactly {something}", something=something)
        amount = text.but(named=True).amount(self.to)
        if self.what is Stat.LIFE and isinstance(self.to, PastLife):
            return text.say("{hero} returns to {amount}", amount=amount)
        return text.say("{hero} sets its {what} to {amount}", what=what, amount=amount)


@frozen
class Dispel(Effect):
    """End the statuses that the opponent's cards put on a hero.

    So it cleanses an ally, and strips an enemy of its own side's help. Passives stay.

    Attributes:
        only: A kind, a keyword or a card. It then ends just those statuses, whoever applied them.
        then: Runs on the hero if any ended. There, :class:`ThatMuch` is how many.
    """

    only: AppliedKind | Origin | None = None
    then: tuple[Effect, ...] = field(default=(), converter=effect_list)

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        require_statuses(self.only)

    def resolve(self, ctx: Context, hero: Slot) -> None:
        if (ended := ctx.dispel(hero, self.only)) and self.then:
            outer, ctx.occasion = ctx.occasion, ctx.occasion.of(ended)
            ctx.run(self.then, hero)
            ctx.occasion = outer

    def scope_given(self, field: str, scope: Scope) -> Scope:
        return scope | Scope.THAT_MUCH

    def describe(self, text: Wording) -> str:
        if not self.then:
            return self._loss(text)
        if text.is_group:
            return text.for_each([self])
        then = text.with_role("that_much", text.say("the number lost")).effects(self.then)
        clause = text.say("{clause}; if it does, {effects}", clause=self._loss(text), effects=then)
        return Clause(clause, conditional=True)

    def _loss(self, text: Wording) -> str:
        if isinstance(self.only, Kind):
            return text.say("{hero} loses its {kind}", kind=text.term(self.only))
        if self.only and is_keyword(self.only):
            return text.say("{hero} loses {something}", something=text.name(self.only))
        if self.only:
            return text.say("{hero} is no longer affected by {card}", card=text.name(self.only))
        if text.side == "ally":
            return text.say("{hero} loses every status that its enemies gave it")
        if text.side == "enemy":
            return text.say("{hero} loses every status that its own side gave it")
        return text.say("{hero} loses every status that your opponent gave it")


@frozen
class ByHand(Effect):
    """An effect that is only its typed text, with ``texts`` in other languages.

    The log tells the players to resolve it, and ``Game.adjust`` records what came of it.
    """

    text: TypedText
    texts: Translations[TypedText] = EMPTY

    def resolve(self, ctx: Context, hero: Slot) -> None:
        ctx.leave_to_players(hero, self)

    def describe(self, text: Wording) -> str:
        typed = text.typed(self.text, self.texts).strip().removesuffix(".")
        return Clause(text.say("resolve by hand, on {hero}: {text}", text=typed), apart=True)
