"""What a word of a card may use to write its own rules text. ``_text`` implements it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, Literal, Self, TypeAlias

from .house_rules import STANDARD_RULES, HouseRules
from .values import Bonus
from .words import Amount, Counters, Effect, Selector, Stat, Status, Word

Side: TypeAlias = Literal["ally", "enemy"] | None


class Clause(str):
    """Text that tells the sentence around it how it may be joined: ``Clause(words, apart=True)``.

    Attributes:
        apart: It has words that must not seem to cover its neighbours, so it is never merged.
        conditional: It holds a condition, which a later "otherwise" would seem to answer.
        open_ended: It ends in a condition, which an "and" after it would seem to go on with.
        compound: It is an amount or a condition of several parts, bracketed inside another.
        numeral: It is an amount that reads as a number does: "3", or "X".
        name: It names a card or a player, so grammar never alters it.
        note: For a letter that stands for an amount, the words that say so.
        steps: The clauses of which it is a numbered list.
        lasting: The status's clause and the duration of which it is made.
        trigger: The moment and the effects of which it is made.
        naming: Its template, a placeholder and the words there, so that like clauses can be joined.
    """

    apart = conditional = open_ended = compound = numeral = name = False
    note = ""
    steps: Sequence[str] = ()
    lasting: tuple[str, str] = ("", "")
    trigger: tuple[str, str] = ("", "")
    naming: tuple[str, str, str] = ("", "", "")

    def __new__(cls, words: str, **marks: Any) -> Clause:
        clause = super().__new__(cls, words)
        vars(clause).update(marks)
        return clause

    @staticmethod
    def of(words: object) -> Clause:
        """Give the marks of any text. A plain string has none."""
        return words if isinstance(words, Clause) else _PLAIN


_PLAIN = Clause("")


class Wording(ABC):
    """A language and a subject, passed to every ``describe`` method.

    Its methods are the grammar that the built-in effects and statuses are written with. A clause
    that one of them gives knows how it may be joined, so put it in a template with :meth:`say`
    rather than with ``+`` or an f-string.

    Attributes:
        lang: The language's code, such as ``"es"``.
        hero: The words for the hero that the clause is about: "the chosen enemy", "each ally",
            "this hero" or a name. They are always singular. Keep them as the clause's subject,
            and clauses that start with them are joined into one sentence.
        owner: The words for the hero whose card it is.
        card: The id of the card whose text this is, if it is a card's.
        house_rules: The rules that the text is for.
        is_group: Whether ``hero`` stands for several heroes, as "each ally" does.
        side: ``"ally"`` or ``"enemy"`` if ``hero`` is known to be on the card's own side or on
            the other, or else ``None``.
        separately: Whether each hero of that group runs the effects by itself, as a bearer does.
        shared: Whether the status comes from an aura, so that the group shares one tally.
        tally: The status's tally if the clause is to say how it stands now, and otherwise 0.
        named: Whether the clause has just named ``hero``, so that "its" can only mean that hero.
        later: Whether the clause is about a round to come.
        repeats: Whether what the clause says may happen many times.
        rolled: Whether the reader already has a die in mind: the card's own, or an attack's.
        redirected: Whether ``hero`` is not the one that the card or the trigger first reached.
        blanks: Where :class:`These` notes the wording of its place, for its keyword to use.
    """

    lang: str
    hero: str = ""
    owner: str
    card: str | None = None
    house_rules: HouseRules = STANDARD_RULES
    side: Side = "ally"
    tally: int = 0
    blanks: list[Wording]
    is_group = separately = shared = named = later = repeats = rolled = redirected = False

    # Words.

    @abstractmethod
    def say(
        self, english: str, translations: Mapping[str, str] | None = None, /, **values: object
    ) -> str:
        """Fill in a template's ``{hero}`` and other placeholders, in the right language.

        ``translations`` maps language codes to templates. A language that is not among them
        uses its message file, or else the English. In Spanish, "a" or "de" before a value that
        starts with "el" becomes "al" or "del".
        """

    @abstractmethod
    def plural(
        self,
        one: str,
        many: str,
        n: int | Amount,
        translations: Mapping[str, Sequence[str]] | None = None,
        /,
        **values: object,
    ) -> str:
        """Do as :meth:`say` does, with the template that suits ``{n}``.

        ``translations`` gives each language's forms in gettext's order: for Spanish, the
        singular and the plural.
        """

    @abstractmethod
    def typed(self, plain: str, translations: Mapping[str, str]) -> str:
        """Choose among the languages of a text that an author typed. It is not a template."""

    @abstractmethod
    def number(self, amount: int | Amount) -> str:
        """Write an amount where only a numeral fits. :meth:`say` then adds "(N is ...)"."""

    @abstractmethod
    def percent(self, percent: int | Amount) -> str:
        """Write a percentage: "25%"."""

    @abstractmethod
    def roll(self, chance: int | Amount) -> str:
        """Write a chance in 6: "on a roll of 3 or less".

        It is "a separate roll" where it might be taken for the attack die or an earlier roll.
        """

    @abstractmethod
    def rounds(self, rounds: int | Amount | None) -> str:
        """Write a duration: "for 2 rounds", or with ``None`` "for the rest of the game"."""

    @abstractmethod
    def join(self, words: Sequence[str], conjunction: Literal["and", "or"] = "and") -> str:
        """Write a list of one or more things: "a, b and c"."""

    @abstractmethod
    def term(self, term: StrEnum | Counters) -> str:
        """Name some counters, or a member of an enum such as :class:`~dotarules.DamageKind`."""

    @abstractmethod
    def unit(self, what: Stat | Counters) -> str:
        """Name a single one of something: "counter", "Soul", "point of mana"."""

    @abstractmethod
    def bonus(self, bonus: Bonus) -> str:
        """Write a bonus: "+2 attack and -1 defense"."""

    @abstractmethod
    def amount(self, amount: int | Amount) -> str:
        """Write a whole number or any amount: "3", "half of this hero's mana"."""

    @abstractmethod
    def so_many(self, amount: int | str, what: Stat | Counters) -> str:
        """Write a number of something: "3 mana", "1 counter"."""

    @abstractmethod
    def name(self, card_id: str) -> str:
        """Give a card's or a keyword's name, or "this card" in its own text.

        In a card's text, another hero's ability is followed by that hero's name. A card that is
        not loaded is named after its id.
        """

    @abstractmethod
    def grouped(self, words: str) -> str:
        """Put brackets around an amount or a condition if it has several parts."""

    # Subjects.

    def but(self, **changes: object) -> Self:
        """Give a copy with some attributes changed: ``text.but(named=True)``."""
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__ | changes
        return twin

    @abstractmethod
    def about(self, whom: str | Selector, *, is_group: bool = False, side: Side = None) -> Wording:
        """Give a wording with another subject.

        ``whom`` is a :class:`~dotarules.Target`, a selector, or words of your own, for which the
        other arguments say what they stand for.
        """

    @abstractmethod
    def one(self) -> Wording:
        """Give a wording about "that hero" if ``hero`` is a group, and otherwise this one."""

    @abstractmethod
    def role(self, role: str) -> str:
        """Give the words for the chosen hero, ``"bearer"``, ``"actor"``, ``"other"`` and so on.

        The names are those of :class:`Occasion`'s fields, so ``"that_much"`` is one too.
        """

    @abstractmethod
    def with_role(self, role: str, words: str, side: Side = None) -> Wording:
        """Give a wording in which a role has other words, such as "the victim" for ``"other"``."""

    @abstractmethod
    def as_bearer(self) -> Wording:
        """Give a wording in which ``hero`` is a status's bearer."""

    def is_named_in(self, clause: str) -> bool:
        """Tell whether a clause mentions ``hero``."""
        return self.hero.removeprefix("el ") in clause  # Spanish may have made "a el" into "al".

    @abstractmethod
    def predicate(self, clause: str) -> str:
        """Give what a simple clause says of ``hero``. Any other clause gives nothing."""

    @abstractmethod
    def pronoun(self, clause: str, after: str | None = None) -> str:
        """Put "it" for the subject of a simple clause, in a sentence that has just named it.

        With ``after``, do so only if those words name that hero and no other.
        """

    # Clauses.

    @abstractmethod
    def part(self, part: Word) -> str:
        """Write any one word of a card, by calling its ``describe`` method."""

    @abstractmethod
    def status(self, status: Status) -> str:
        """Write a status's clause."""

    @abstractmethod
    def statuses(self, statuses: Sequence[Status]) -> str:
        """Write one clause for the statuses inside another."""

    @abstractmethod
    def effects(self, effects: Sequence[Effect], hero: str | None = None) -> str:
        """Write one clause for a list of effects, about the same hero or about another.

        Where a condition or a duration in it might seem to cover what follows, they are numbered.
        """

    @abstractmethod
    def for_each(self, effects: Sequence[Effect]) -> str:
        """Write effects for the heroes of a group one by one: "for each enemy, that hero ..."."""

    @abstractmethod
    def branch(
        self, condition: str, then: Sequence[Effect], otherwise: Sequence[Effect] = ()
    ) -> str:
        """Write effects under a condition, which has its own "if": "if ..., ...; otherwise ...".

        A condition is about one hero, so for a group use :meth:`for_each` first.
        """

    @abstractmethod
    def when(self, moment: str, effects: Sequence[Effect], hero: str | None = None) -> str:
        """Write a trigger: its moment, which has its own "when", and then its effects.

        They are about the bearer, or about the ``hero`` given, such as "the attacker".
        """

    @abstractmethod
    def lasting(self, status: str, duration: str | int | None) -> str:
        """Add a duration to a status's clause: words, some rounds, or ``None`` for no end."""

    @abstractmethod
    def untrue(self, clause: str) -> str:
        """Deny any clause: "it is not true that ..."."""
