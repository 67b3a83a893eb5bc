"""The grammar that words write their rules text with, and that joins their clauses."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Callable, Iterable, Mapping, MutableSequence, Sequence
from enum import StrEnum
from itertools import groupby, pairwise
from typing import Any, Final, Literal, Protocol, Self, TypeAlias

from .cards import Card, Keyword, in_language
from .checks import UNPRINTABLE, shown, without_isolates
from .errors import N_, PackError
from .house_rules import STANDARD_RULES, HouseRules
from .terms import BONUSES, GROUPS, NOUNS, NUMBERS, ONE_OF, ROLES, SIDES, SINGLES, TERMS
from .values import Bonus
from .words import Amount, Counters, Effect, Selector, Stat, Status, Word, are_counters

#: After more words than this, a duration would seem to belong to the last few, so it goes first.
_SHORT: Final = 5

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


class _Messages(Protocol):
    """One language's translations, which ``_text.languages`` reads."""

    lang: str
    tag: str
    plural: Callable[[int], int]

    def template(self, english: str, n: int | None = None) -> str | None: ...
    def fill(self, template: str, values: Mapping[str, object]) -> str: ...


class Wording:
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
    messages: _Messages
    cards: Mapping[str, Card | Keyword]
    card: str | None = None
    house_rules: HouseRules = STANDARD_RULES
    side: Side = "ally"
    tally: int = 0
    blanks: MutableSequence[Wording]
    is_group = separately = shared = named = later = repeats = rolled = redirected = False

    def __init__(self, _messages: _Messages, _cards: Mapping[str, Card | Keyword]) -> None:
        self.messages, self.cards, self.lang = _messages, _cards, _messages.lang
        self.hero = self.owner = self.say("this hero")
        self.blanks = deque(maxlen=1)
        #: The words, and the side, of the chosen hero, the bearer, "that much" and so on.
        self.roles: Mapping[str, tuple[str, Side]] = {}
        #: For a status as it stands, the tally of each one inside it by its ``id``, or ``None``.
        self.tallies: Mapping[int, int | None] = {}

    # Words.

    def say(
        self, english: str, translations: Mapping[str, str] | None = None, /, **values: object
    ) -> str:
        """Fill in a template's ``{hero}`` and other placeholders, in the right language.

        ``translations`` maps language codes to templates. A language that is not among them
        uses its message file, or else the English. In Spanish, "a" or "de" before a value that
        starts with "el" becomes "al" or "del".
        """
        messages = self.messages
        template = in_language(translations, messages.tag) if translations else None
        if template is None:
            template = messages.template(english) or english
        values.setdefault("hero", self.hero)
        words = messages.fill(template, values)
        clauses = [value for value in values.values() if type(value) is Clause]
        for note in [x.note for x in clauses if x.note]:
            words = self.say("{clause} ({notes})", clause=words, notes=note)
        return Clause(words, conditional=True) if any(x.conditional for x in clauses) else words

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
        if not isinstance(n, int):
            values, n = {"n": self._numeral(n, "R" if "round" in many else "N"), **values}, 2
        if forms := in_language(translations or {}, self.messages.tag):
            if isinstance(forms, str):
                raise TypeError(f"a plural's translation is a list of forms, not {shown(forms)}")
            template = forms[min(self.messages.plural(abs(n)), len(forms) - 1)]
        else:
            template = self.messages.template(one, abs(n)) or (one if abs(n) == 1 else many)
        return self.say(one, {self.messages.tag: template}, **{"n": n, **values})

    def typed(self, plain: str, translations: Mapping[str, str]) -> str:
        """Choose among the languages of a text that an author typed. It is not a template."""
        return in_language(translations, self.messages.tag) or plain

    def number(self, amount: int | Amount) -> str:
        """Write an amount where only a numeral fits. :meth:`say` then adds "(N is ...)"."""
        return self._numeral(amount, "N")

    def _numeral(self, amount: int | Amount, letter: str) -> str:
        if Clause.of(words := self.amount(amount)).numeral:
            return words
        note = self.say("{amount} is {bound}", amount=letter, bound=words)
        return Clause(letter, numeral=True, note=note)

    def percent(self, percent: int | Amount) -> str:
        """Write a percentage: "25%"."""
        n = self.number(percent)
        return Clause(self.say("{n}%", n=str(n)), note=Clause.of(n).note)

    def roll(self, chance: int | Amount) -> str:
        """Write a chance in 6: "on a roll of 3 or less".

        It is "a separate roll" where it might be taken for the attack die or an earlier roll.
        """
        if self.rolled and chance == 1:
            return self.say("on a separate roll of 1")
        if self.rolled:
            return self.say("on a separate roll of {chance} or less", chance=self.number(chance))
        if chance == 1:
            return self.say("on a roll of 1")
        return self.say("on a roll of {chance} or less", chance=self.number(chance))

    def rounds(self, rounds: int | Amount | None) -> str:
        """Write a duration: "for 2 rounds", or with ``None`` "for the rest of the game"."""
        if rounds is None:
            return self.say("for the rest of the game")
        return self.plural("for {n} round", "for {n} rounds", rounds)

    def join(self, words: Sequence[str], conjunction: Literal["and", "or"] = "and") -> str:
        """Write a list of one or more things: "a, b and c"."""
        if not words or conjunction not in ("and", "or"):
            raise ValueError("join takes at least one thing, and 'and' or 'or'")
        if len(words) == 1:
            return words[0]
        first, last = ", ".join(words[:-1]), words[-1]
        if conjunction == "or":
            return self.say("{first} or {last}", first=first, last=last)
        return self.say("{first} and {last}", first=first, last=last)

    def term(self, term: StrEnum | Counters) -> str:
        """Name some counters, or a member of an enum such as :class:`~dotarules.DamageKind`."""
        if isinstance(term, Counters):
            return self._plain_name(term.keyword)
        if (terms := TERMS.get(type(term)) or NOUNS.get(type(term))) is None:
            raise ValueError(f"{shown(term)} is not one of the game's terms")
        return self.messages.template(terms[term]) or terms[term]

    def unit(self, what: Stat | Counters) -> str:
        """Name a single one of something: "counter", "Soul", "point of mana"."""
        if isinstance(what, Counters):
            keyword = self._card_named(what.keyword)
            if keyword is None:
                return self.term(what)
            return Clause(keyword.singular_in(self.messages.tag), name=True)
        if what is Stat.COUNTERS:
            return self.say("counter")
        return self.say("point of {what}", what=self.term(what))

    def bonus(self, bonus: Bonus) -> str:
        """Write a bonus: "+2 attack and -1 defense"."""
        changes = [
            self.say(english, n=format(n, "+"))
            for stat, english in BONUSES.items()
            if (n := getattr(bonus, stat))
        ]
        return self.join(changes) if changes else self.say("no bonus")

    def amount(self, amount: int | Amount) -> str:
        """Write a whole number or any amount: "3", "half of this hero's mana"."""
        if isinstance(amount, Stat):
            return self.say(NUMBERS[amount][1 if self.named else 2])
        if isinstance(amount, Counters):
            template = N_("its {counters}") if self.named else N_("{hero}'s {counters}")
            return self.say(template, counters=self.term(amount))
        return Clause(str(amount), numeral=True) if isinstance(amount, int) else self.part(amount)

    def so_many(self, amount: int | str, what: Stat | Counters) -> str:
        """Write a number of something: "3 mana", "1 counter"."""
        if not are_counters(what):
            return self.say("{amount} {what}", amount=amount, what=self.term(what))
        name = self.unit(what) if amount == 1 else self.term(what)
        return self.say("{amount} {counters}", amount=amount, counters=name)

    def name(self, card_id: str) -> str:
        """Give a card's or a keyword's name, or "this card" in its own text.

        In a card's text, another hero's ability is followed by that hero's name. A card that is
        not loaded is named after its id.
        """
        if card_id == self.card:
            return self.say("this card")
        hero, slash, _ = card_id.rpartition("/")
        if slash and self.card is not None and not self.card.startswith(f"{hero}/"):
            its_hero = self._plain_name(hero, getattr(card_id, "hero", None))
            return Clause(f"{self._plain_name(card_id)} ({its_hero})", name=True)
        return self._plain_name(card_id)

    def _card_named(self, card_id: str) -> Any:
        return self.cards.get(card_id) or getattr(card_id, "card", None)

    def _plain_name(self, card_id: str, linked: Card | None = None) -> str:
        if card := self._card_named(card_id) or linked:
            return Clause(card.name_in(self.messages.tag), name=True)
        return Clause(re.split("[:/]", card_id)[-1].replace("_", " ").title(), name=True)

    def grouped(self, words: str) -> str:
        """Put brackets around an amount or a condition if it has several parts."""
        return _enclosed(words) if Clause.of(words).compound else words

    # Subjects.

    def but(self, **changes: object) -> Self:
        """Give a copy with some attributes changed: ``text.but(named=True)``."""
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__ | changes
        return twin

    def about(self, whom: str | Selector, *, is_group: bool = False, side: Side = None) -> Wording:
        """Give a wording with another subject.

        ``whom`` is a :class:`~dotarules.Target`, a selector, or words of your own, for which the
        other arguments say what they stand for.
        """
        if not isinstance(whom, str):
            is_group, whom = whom.is_group, self.part(whom)
        elif isinstance(whom, StrEnum) and whom in ROLES:
            whom, side = self.roles.get(whom) or (self.role(whom), None)
        elif isinstance(whom, StrEnum):
            whom, is_group, side = self._words_for(whom), whom in GROUPS, SIDES.get(whom)
        afresh = dict.fromkeys(["separately", "shared", "redirected", "named"], False)
        return self.but(hero=whom, is_group=is_group, side=side, **afresh)

    def _words_for(self, whom: StrEnum) -> str:
        """Name a ``Target`` or a ``Who``, which share their values."""
        if self.redirected and whom == "other_allies":
            return self.say("each ally other than {hero}")
        if self.redirected and whom == "other_enemies":
            return self.say("each enemy other than {hero}")
        english = GROUPS.get(whom) or SINGLES.get(whom)
        return self.owner if english is None else self.say(english)

    def one(self) -> Wording:
        """Give a wording about "that hero" if ``hero`` is a group, and otherwise this one."""
        return self.about(self.say("that hero"), side=self.side) if self.is_group else self

    def role(self, role: str) -> str:
        """Give the words for the chosen hero, ``"bearer"``, ``"actor"``, ``"other"`` and so on.

        The names are those of :class:`Occasion`'s fields, so ``"that_much"`` is one too.
        """
        return self.roles[role][0] if role in self.roles else self.say(ROLES[role])

    def with_role(self, role: str, words: str, side: Side = None) -> Wording:
        """Give a wording in which a role has other words, such as "the victim" for ``"other"``."""
        return self.but(roles={**self.roles, role: (words, side)})

    def as_bearer(self) -> Wording:
        """Give a wording in which ``hero`` is a status's bearer."""
        bearer = self.say("the bearer") if self.is_group else self.hero
        return self.with_role("bearer", bearer, self.side).but(separately=True)

    def is_named_in(self, clause: str) -> bool:
        """Tell whether a clause mentions ``hero``."""
        return self.hero.removeprefix("el ") in clause  # Spanish may have made "a el" into "al".

    def predicate(self, clause: str) -> str:
        """Give what a simple clause says of ``hero``. Any other clause gives nothing."""
        if _is_apart(clause) or not clause.startswith(f"{self.hero} "):
            return ""
        predicate = clause[len(self.hero) + 1 :]
        return "" if "," in predicate else predicate

    def pronoun(self, clause: str, after: str | None = None) -> str:
        """Put "it" for the subject of a simple clause, in a sentence that has just named it.

        With ``after``, do so only if those words name that hero and no other.
        """
        if after is not None and not self._is_alone_in(after):
            return clause
        if (rest := clause.removeprefix(f"{self.hero} ")) != clause:
            words = self.say("it {predicate}", predicate=rest)
            return Clause(words, conditional=Clause.of(clause).conditional)
        status, duration = Clause.of(clause).lasting
        if self.predicate(status):
            return self.say("{duration}, {status}", status=self.pronoun(status), duration=duration)
        return clause

    def _is_alone_in(self, words: str) -> bool:
        rest = words.replace(self.hero, "")
        others = [name for role, (name, _) in self.roles.items() if role != "that_much"]
        return rest != words and not any(name in rest for name in (self.owner, *others))

    # Clauses.

    def part(self, part: Word) -> str:
        """Write any one word of a card, by calling its ``describe`` method."""
        try:
            clause = part.describe(self)
            if not isinstance(clause, str):
                raise TypeError(f"it must return a str, not {type(clause).__name__}")
        except PackError:
            raise
        except Exception as error:
            name = f"{type(part).__name__} ({getattr(part, 'tag', 'no tag')})"
            raise PackError(
                f"describe() of {name} failed: {type(error).__name__}: {printable(str(error))}"
            ) from error
        if clause.isprintable() or not re.search(UNPRINTABLE, without_isolates(clause)):
            return clause
        return printable(clause)

    def status(self, status: Status) -> str:
        """Write a status's clause."""
        return self.as_bearer().but(repeats=True, rolled=True).part(status)

    def statuses(self, statuses: Sequence[Status]) -> str:
        """Write one clause for the statuses inside another."""
        tallies = [(status, self.tallies.get(id(status), self.tally)) for status in statuses]
        clauses = [self.but(tally=tally).part(x) for x, tally in tallies if tally is not None]
        return _listed(self, _merged(self, clauses))

    def effects(self, effects: Sequence[Effect], hero: str | None = None) -> str:
        """Write one clause for a list of effects, about the same hero or about another.

        Where a condition or a duration in it might seem to cover what follows, they are numbered.
        """
        text = self if hero is None else self.about(hero)
        return _listed(text, clauses_of(text.but(shared=False, tally=0, tallies={}), effects))

    def for_each(self, effects: Sequence[Effect]) -> str:
        """Write effects for the heroes of a group one by one: "for each enemy, that hero ..."."""
        one = self.but(hero=self.say("that hero"), is_group=False, repeats=True)
        return self.say("for {hero}, {clause}", clause=one.effects(effects))

    def branch(
        self, condition: str, then: Sequence[Effect], otherwise: Sequence[Effect] = ()
    ) -> str:
        """Write effects under a condition, which has its own "if": "if ..., ...; otherwise ...".

        A condition is about one hero, so for a group use :meth:`for_each` first.
        """
        effects = self.pronoun(self.effects(then), after=condition)
        if otherwise and Clause.of(effects).conditional:
            effects = _enclosed(effects)  # Or "otherwise" would seem to answer the inner condition.
        clause = self.say("{condition}, {effects}", condition=condition, effects=effects)
        if otherwise:
            effects = self.effects(otherwise)
            clause = self.say("{clause}; otherwise {effects}", clause=clause, effects=effects)
        return Clause(clause, conditional=True)

    def when(self, moment: str, effects: Sequence[Effect], hero: str | None = None) -> str:
        """Write a trigger: its moment, which has its own "when", and then its effects.

        They are about the bearer, or about the ``hero`` given, such as "the attacker".
        """
        clause = self.one().but(later=False).effects(effects, hero)
        if self._is_alone_in(moment):
            clause = self.one().pronoun(clause)
        for group, english in ONE_OF.items() if self.is_group else ():
            if self.hero == self.say(GROUPS[group]):
                moment = moment.replace(self.hero, self.say(english), 1)
        whole = self.say("{when}, {effects}", when=moment, effects=clause)
        return Clause(whole, conditional=Clause.of(whole).conditional, trigger=(moment, clause))

    def lasting(self, status: str, duration: str | int | None) -> str:
        """Add a duration to a status's clause: words, some rounds, or ``None`` for no end."""
        if not isinstance(duration, str):
            duration = self.rounds(duration)
        if 0 < len(self.predicate(status).split()) <= _SHORT:
            clause = self.say("{status} {duration}", status=status, duration=duration)
        else:
            clause = self.say("{duration}, {status}", status=status, duration=duration)
        return Clause(clause, conditional=Clause.of(status).conditional, lasting=(status, duration))

    def untrue(self, clause: str) -> str:
        """Deny any clause: "it is not true that ..."."""
        clause = self.say("it is not true that {clause}", clause=self.grouped(clause))
        return Clause(clause, compound=True)


def printable(text: str) -> str:
    """Escape what would act on a terminal: a pack's fields may hold any text that JSON can."""
    return re.sub(UNPRINTABLE, lambda found: ascii(found[0])[1:-1], text)


def sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:].removesuffix('.')}."


def _is_apart(words: str) -> bool:
    marks = Clause.of(words)
    return marks.apart or marks.conditional or bool(marks.steps)


def _enclosed(words: str) -> str:
    return f"[{words}]" if "(" in words else f"({words})"


def _listed(text: Wording, clauses: Sequence[str]) -> str:
    if len(clauses) <= 1:
        return clauses[0] if clauses else text.say("nothing happens")
    conditional = any(Clause.of(clause).conditional for clause in clauses)
    if any(re.search("[,:]", x) or Clause.of(x).open_ended for x in clauses[:-1]):
        numbered = "; ".join(
            f"({number}) {_enclosed(clause) if '(1) ' in clause else clause}"
            for number, clause in enumerate(clauses, 1)
        )
        return Clause(numbered, conditional=conditional, steps=clauses)
    joined = text.join(clauses)
    if "," in clauses[-1]:
        joined = text.say("{first}, and {last}", first=", ".join(clauses[:-1]), last=clauses[-1])
    return Clause(joined, apart=any(map(_is_apart, clauses)), conditional=conditional)


def clauses_of(text: Wording, effects: Sequence[Effect]) -> list[str]:
    """Write the effects in order, saying a shared duration or subject only once."""

    def shared_duration(clause: str) -> str:
        status, duration = Clause.of(clause).lasting
        return duration if text.predicate(status) else ""

    clauses: list[str] = []
    for duration, run in groupby(gathered(text, map(text.part, effects)), shared_duration):
        alike = list(run)
        if duration and len(alike) > 1:
            statuses = _with_one_subject(text, [Clause.of(clause).lasting[0] for clause in alike])
            alike = [text.say("{duration}, {status}", status=statuses, duration=duration)]
        clauses += alike
    return [step for x in _merged(text, clauses) for step in Clause.of(x).steps or [x]]


def gathered(text: Wording, clauses: Iterable[str]) -> list[str]:
    """Join neighbours that differ only in what they name, as in "has Slow 2 and Poison 3"."""
    joined: list[str] = []
    for form, run in groupby(clauses, lambda x: text.predicate(x) and Clause.of(x).naming[:2]):
        alike = list(run)
        if form and form[0] and len(alike) > 1:
            named: Any = {form[1]: text.join([Clause.of(clause).naming[2] for clause in alike])}
            alike = [Clause(text.say(form[0], **named), apart=True)]
        joined += alike
    return joined


def _merged(text: Wording, clauses: Sequence[str]) -> list[str]:
    """Join neighbouring simple clauses, so that their subject is said once."""
    runs: list[list[str]] = []
    for before, clause in pairwise(["", *clauses]):
        if text.predicate(before) and text.predicate(clause) and not Clause.of(before).open_ended:
            runs[-1].append(clause)
        else:
            runs.append([clause])
    return [_with_one_subject(text, run) if run[1:] else run[0] for run in runs]


def _with_one_subject(text: Wording, clauses: Sequence[str]) -> str:
    first, *others = gathered(text, clauses)
    joined = text.join([first, *[clause.removeprefix(f"{text.hero} ") for clause in others]])
    return Clause(joined, open_ended=Clause.of(clauses[-1]).open_ended)
