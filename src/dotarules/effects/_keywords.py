"""Using a keyword, and the two blanks that its definition may leave (rule 9.24)."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cached_property
from typing import Any, ClassVar, Final

import attrs
from attrs import field, frozen

from .._model.checks import Positive
from .._model.context import Context
from .._model.errors import N_, Message
from .._model.limits import MAX_NESTING, MAX_WORDS
from .._model.values import Slot
from .._model.walking import rewritten, typed_words, with_numbers
from .._model.wording import Clause, Wording
from .._model.words import Amount, Effect, KeywordId, Scope, Status, Word, effect_list
from ._cards import naming

_IS_A_STATUS: Final = Message("is a status, not an effect: put it inside {{ apply = ... }}")


@frozen
class X(Amount):
    """In a keyword's definition, the number that a card gives it."""

    def measure(self, ctx: Context, hero: Slot) -> int:
        raise TypeError("X stands for something only in the definition of a keyword")

    def describe(self, text: Wording) -> str:
        return Clause("X", numeral=True)

    def scope_needed(self) -> Scope:
        return Scope.KEYWORD


@frozen
class These(Effect):
    """In a keyword's definition, the effects that a card gives it."""

    def resolve(self, ctx: Context, hero: Slot) -> None:
        raise TypeError("These stands for something only in the definition of a keyword")

    def describe(self, text: Wording) -> str:
        text.blanks.append(text)
        return text.say("the stated effects happen")

    def scope_needed(self) -> Scope:
        return Scope.KEYWORD


def _fields_with_x(word: Any) -> list[str]:
    fields = attrs.asdict(word, recurse=False) if attrs.has(type(word)) else {}
    return [name for name, held in fields.items() if type(held) is X]


@frozen
class _Use(Word):
    #: The field of the keyword that it takes its meaning from, and the fault if that is empty.
    _taking: ClassVar[tuple[str, str]]

    keyword: KeywordId
    x: Positive | Amount | None = None
    effects: tuple[Effect, ...] = field(default=(), converter=effect_list)

    def definition(self) -> Any:
        """Give the keyword's words with their blanks, or ``None`` until its pack has loaded."""
        return getattr(getattr(self.keyword, "card", None), self._taking[0], None)

    def defined_as(self) -> Sequence[Any] | None:
        return None if self.definition() is None else self._meaning

    @cached_property
    def _meaning(self) -> tuple[Any, ...]:
        if fault := self._fault():
            raise ValueError(Message("{id} {fault}", id=repr(str(self.keyword)), fault=fault))
        # An amount is read only in play. Until then any number will do for the checks.
        return self._filled(rewritten(self.definition(), self._filled))  # type: ignore[no-any-return]

    def _fault(self) -> str | None:
        if not (typed := typed_words(self.definition())):
            is_status = isinstance(self, Effect) and vars(self.keyword)["card"].statuses
            return _IS_A_STATUS if is_status else self._taking[1]
        if fault := self._growth_fault():
            return fault
        if (self.x is None) == (X() in typed):
            return Message("needs a number") if self.x is None else Message("takes no number")
        if bool(self.effects) != (These() in typed):
            return Message("takes no effects") if self.effects else Message("needs effects")
        if isinstance(self.x, int) and self.x > (most := self.most_allowed("x")):
            return Message("takes a number up to {most}, not {n}", most=most, n=self.x)
        return None

    def _growth_fault(self) -> str | None:
        """Count what it stands for, level by level, before any of that is made."""
        level, words = Counter([id(self.definition())]), 0
        known = {id(self.definition()): self.definition()}
        for _ in range(MAX_NESTING):
            inner = Counter[int]()
            for key, times in level.items():
                typed = [word for word in typed_words(known[key]) if not isinstance(word, str)]
                words += times * len(typed)
                for definition in [x.definition() for x in typed if isinstance(x, _Use)]:
                    if definition is self.definition():
                        return Message("refers to itself")
                    known[id(definition)] = definition
                    inner[id(definition)] += times
            if words > MAX_WORDS:
                return Message("stands for more than {most} words", most=MAX_WORDS)
            if not (level := inner):
                return None
        return Message("nests keywords more than {most} deep", most=MAX_NESTING)

    def most_allowed(self, field: str) -> int:
        blanks = [
            (word, x) for word in typed_words(self.definition()) for x in _fields_with_x(word)
        ]
        return min([super().most_allowed(field), *[word.most_allowed(x) for word, x in blanks]])

    def _filled(self, value: Any) -> Any:
        number = self.x if isinstance(self.x, int) else 1
        if isinstance(value, tuple):
            blanks = {X: (number,), These: self.effects}
            return tuple([new for old in value for new in blanks.get(type(old), (old,))])
        if not attrs.has(type(value)):
            return value
        fields = attrs.asdict(value, recurse=False)
        lists = {
            name: self._filled(held)
            for name, held in fields.items()
            if isinstance(held, tuple) and (X() in held or These() in held)
        }
        value = attrs.evolve(value, **lists) if lists else value
        return with_numbers(value, dict.fromkeys(_fields_with_x(value), number))

    def scope_given(self, field: str, scope: Scope) -> Scope:
        # Until it has a meaning, nothing can be said of the place that its effects will have.
        return ~Scope.KEYWORD | scope if field == "effects" else scope

    def label(self, text: Wording) -> str:
        """Give its name and its number: "Slow 2"."""
        name = text.name(self.keyword)
        if self.x is None:
            return name
        return text.say("{keyword} {x}", keyword=name, x=text.number(self.x))

    def _with_effects(self, text: Wording, clause: str) -> str:
        """Follow a clause with its effects, worded as they would be in the keyword's definition."""
        if not self.effects:
            return clause
        places: list[Wording] = []
        for word in self.definition() or ():
            text.but(blanks=places).part(word)
        place = [*places, text][0].but(blanks=text.blanks)
        if text.is_group and isinstance(self, Effect) and place.hero == text.one().hero:
            place = place.but(hero=text.hero, is_group=True, separately=True)  # Not yet named.
        effects = place.effects(self.effects)
        whole = text.say("{keyword}: {effects}", keyword=clause, effects=effects)
        return Clause(whole, apart=True, conditional=True)


class KeywordEffect(_Use, Effect):
    """Run a keyword's effects, with a number ``x`` and some ``effects`` for its blanks.

    If ``x`` is an amount that comes to 0, nothing happens.
    """

    __slots__ = ()
    _taking = "effects", Message("has no effects, so it cannot stand for one")

    def resolve(self, ctx: Context, hero: Slot) -> None:
        if self.definition() is not None and not isinstance(self.x, Amount):
            ctx.run(self._meaning, hero)
        elif (x := self.x and ctx.measure(self.x, hero)) != 0:
            ctx.catalog.link(with_numbers(self, {"x": x} if x else {})).resolve(ctx, hero)

    def reaches_others(self) -> bool:
        return any(effect.reaches_others() for effect in self.defined_as() or ())

    def happens_once(self) -> bool:
        return {effect.happens_once() for effect in self.defined_as() or ()} == {True}

    def describe(self, text: Wording) -> str:
        if self.effects or self.happens_once():
            clause = self._with_effects(text, self.label(text))
            if self.happens_once() or text.hero == text.owner or text.is_named_in(clause):
                return clause
        return self._with_effects(text, text.say("{hero} gets {keyword}", keyword=self.label(text)))


class KeywordStatus(_Use, Status):
    """A keyword's statuses, as one status with a name. See :class:`KeywordEffect` for its fields.

    It ends as soon as any part of it does, as a shield that is used up.
    """

    __slots__ = ()
    _taking = "statuses", Message("has no statuses, so it cannot stand for one")
    read_when_applied: ClassVar[tuple[str, ...]] = ("x",)

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        if any(type(status).aura is not Status.aura for status in self.inner_statuses()):
            raise ValueError(Message("a keyword cannot hold an aura: put the keyword inside it"))

    def inner_statuses(self) -> Sequence[Status]:
        return self.defined_as() or ()

    def status_kinds(self) -> Collection[str]:
        return [str(self.keyword)]

    def scope_needed(self) -> Scope:
        is_amount = isinstance(self.x, Amount) and self.x != X()
        return Scope.APPLYING if is_amount else Scope.NOTHING

    def describe(self, text: Wording) -> str:
        return self._with_effects(
            text, naming(text, N_("{hero} has {card}"), card=self.label(text))
        )
