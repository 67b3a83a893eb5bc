"""The grammar that words write their text with, and that joins their clauses."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from itertools import groupby, pairwise
from typing import Any, Final, Literal

from .._model.cards import Card, Keyword, in_language
from .._model.checks import UNPRINTABLE, shown
from .._model.errors import N_, PackError
from .._model.values import Bonus
from .._model.wording import Clause, Side, Wording
from .._model.words import Amount, Counters, Effect, Selector, Stat, Status, Word, are_counters
from .languages import Messages, without_isolates
from .terms import BONUSES, GROUPS, NOUNS, NUMBERS, ONE_OF, ROLES, SIDES, SINGLES, TERMS

#: After more words than this, a duration would seem to belong to the last few, so it goes first.
_SHORT: Final = 5


class Grammar(Wording):
    """A wording in one language, with the names of some cards."""

    #: The words, and the side, of the chosen hero, the bearer, "that much" and so on.
    roles: Mapping[str, tuple[str, Side]] = {}
    #: For a status as it stands, the tally of each one inside it by its ``id``, or ``None``.
    tallies: Mapping[int, int | None] = {}

    def __init__(self, messages: Messages, cards: Mapping[str, Card | Keyword]) -> None:
        self.messages, self.cards, self.lang = messages, cards, messages.lang
        self.hero = self.owner = self.say("this hero")
        self.blanks = deque(maxlen=1)  # type: ignore[assignment]

    def say(
        self, english: str, translations: Mapping[str, str] | None = None, /, **values: object
    ) -> str:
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
        if not isinstance(n, int):
            values, n = {"n": self.number(n, "R" if "round" in many else "N"), **values}, 2
        if forms := in_language(translations or {}, self.messages.tag):
            if isinstance(forms, str):
                raise TypeError(f"a plural's translation is a list of forms, not {shown(forms)}")
            template = forms[min(self.messages.plural(abs(n)), len(forms) - 1)]
        else:
            template = self.messages.template(one, abs(n)) or (one if abs(n) == 1 else many)
        return self.say(one, {self.messages.tag: template}, **{"n": n, **values})

    def typed(self, plain: str, translations: Mapping[str, str]) -> str:
        return in_language(translations, self.messages.tag) or plain

    def number(self, amount: int | Amount, letter: str = "N") -> str:
        if Clause.of(words := self.amount(amount)).numeral:
            return words
        note = self.say("{amount} is {bound}", amount=letter, bound=words)
        return Clause(letter, numeral=True, note=note)

    def percent(self, percent: int | Amount) -> str:
        n = self.number(percent)
        return Clause(self.say("{n}%", n=str(n)), note=Clause.of(n).note)

    def roll(self, chance: int | Amount) -> str:
        if self.rolled and chance == 1:
            return self.say("on a separate roll of 1")
        if self.rolled:
            return self.say("on a separate roll of {chance} or less", chance=self.number(chance))
        if chance == 1:
            return self.say("on a roll of 1")
        return self.say("on a roll of {chance} or less", chance=self.number(chance))

    def rounds(self, rounds: int | Amount | None) -> str:
        if rounds is None:
            return self.say("for the rest of the game")
        return self.plural("for {n} round", "for {n} rounds", rounds)

    def join(self, words: Sequence[str], conjunction: Literal["and", "or"] = "and") -> str:
        if not words or conjunction not in ("and", "or"):
            raise ValueError("join takes at least one thing, and 'and' or 'or'")
        if len(words) == 1:
            return words[0]
        first, last = ", ".join(words[:-1]), words[-1]
        if conjunction == "or":
            return self.say("{first} or {last}", first=first, last=last)
        return self.say("{first} and {last}", first=first, last=last)

    def unit(self, what: Stat | Counters) -> str:
        if isinstance(what, Counters):
            keyword = self.card_named(what.keyword)
            return (
                Clause(keyword.singular_in(self.messages.tag), name=True)
                if keyword
                else self.term(what)
            )
        if what is Stat.COUNTERS:
            return self.say("counter")
        return self.say("point of {what}", what=self.term(what))

    def term(self, term: StrEnum | Counters) -> str:
        if isinstance(term, Counters):
            return self.plain_name(term.keyword)
        if (terms := TERMS.get(type(term)) or NOUNS.get(type(term))) is None:
            raise ValueError(f"{shown(term)} is not one of the game's terms")
        return self.messages.template(terms[term]) or terms[term]

    def bonus(self, bonus: Bonus) -> str:
        changes = [
            self.say(english, n=format(n, "+"))
            for stat, english in BONUSES.items()
            if (n := getattr(bonus, stat))
        ]
        return self.join(changes) if changes else self.say("no bonus")

    def amount(self, amount: int | Amount) -> str:
        if isinstance(amount, Stat):
            return self.say(NUMBERS[amount][1 if self.named else 2])
        if isinstance(amount, Counters):
            template = N_("its {counters}") if self.named else N_("{hero}'s {counters}")
            return self.say(template, counters=self.term(amount))
        return Clause(str(amount), numeral=True) if isinstance(amount, int) else self.part(amount)

    def so_many(self, amount: int | str, what: Stat | Counters) -> str:
        if not are_counters(what):
            return self.say("{amount} {what}", amount=amount, what=self.term(what))
        name = self.unit(what) if amount == 1 else self.term(what)
        return self.say("{amount} {counters}", amount=amount, counters=name)

    def name(self, card_id: str) -> str:
        if card_id == self.card:
            return self.say("this card")
        hero, slash, _ = card_id.rpartition("/")
        if slash and self.card is not None and not self.card.startswith(f"{hero}/"):
            its_hero = self.plain_name(hero, getattr(card_id, "hero", None))
            return Clause(f"{self.plain_name(card_id)} ({its_hero})", name=True)
        return self.plain_name(card_id)

    def card_named(self, card_id: str) -> Any:
        return self.cards.get(card_id) or getattr(card_id, "card", None)

    def plain_name(self, card_id: str, linked: Card | None = None) -> str:
        if card := self.card_named(card_id) or linked:
            return Clause(card.name_in(self.messages.tag), name=True)
        return Clause(re.split("[:/]", card_id)[-1].replace("_", " ").title(), name=True)

    def grouped(self, words: str) -> str:
        return _enclosed(words) if Clause.of(words).compound else words

    def about(self, whom: str | Selector, *, is_group: bool = False, side: Side = None) -> Wording:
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
        return self.about(self.say("that hero"), side=self.side) if self.is_group else self

    def role(self, role: str) -> str:
        return self.roles[role][0] if role in self.roles else self.say(ROLES[role])

    def with_role(self, role: str, words: str, side: Side = None) -> Wording:
        return self.but(roles={**self.roles, role: (words, side)})

    def as_bearer(self) -> Wording:
        bearer = self.say("the bearer") if self.is_group else self.hero
        return self.with_role("bearer", bearer, self.side).but(separately=True)

    def predicate(self, clause: str) -> str:
        if _is_apart(clause) or not clause.startswith(f"{self.hero} "):
            return ""
        predicate = clause[len(self.hero) + 1 :]
        return "" if "," in predicate else predicate

    def pronoun(self, clause: str, after: str | None = None) -> str:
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

    def part(self, part: Word) -> str:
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
        return self.as_bearer().but(repeats=True, rolled=True).part(status)

    def statuses(self, statuses: Sequence[Status]) -> str:
        tallies = [(status, self.tallies.get(id(status), self.tally)) for status in statuses]
        clauses = [self.but(tally=tally).part(x) for x, tally in tallies if tally is not None]
        return _listed(self, _merged(self, clauses))

    def effects(self, effects: Sequence[Effect], hero: str | None = None) -> str:
        text = self if hero is None else self.about(hero)
        return _listed(text, clauses_of(text.but(shared=False, tally=0, tallies={}), effects))

    def for_each(self, effects: Sequence[Effect]) -> str:
        one = self.but(hero=self.say("that hero"), is_group=False, repeats=True)
        return self.say("for {hero}, {clause}", clause=one.effects(effects))

    def branch(
        self, condition: str, then: Sequence[Effect], otherwise: Sequence[Effect] = ()
    ) -> str:
        effects = self.pronoun(self.effects(then), after=condition)
        if otherwise and Clause.of(effects).conditional:
            effects = _enclosed(effects)  # Or "otherwise" would seem to answer the inner condition.
        clause = self.say("{condition}, {effects}", condition=condition, effects=effects)
        if otherwise:
            effects = self.effects(otherwise)
            clause = self.say("{clause}; otherwise {effects}", clause=clause, effects=effects)
        return Clause(clause, conditional=True)

    def when(self, moment: str, effects: Sequence[Effect], hero: str | None = None) -> str:
        clause = self.one().but(later=False).effects(effects, hero)
        if self._is_alone_in(moment):
            clause = self.one().pronoun(clause)
        for group, english in ONE_OF.items() if self.is_group else ():
            if self.hero == self.say(GROUPS[group]):
                moment = moment.replace(self.hero, self.say(english), 1)
        whole = self.say("{when}, {effects}", when=moment, effects=clause)
        return Clause(whole, conditional=Clause.of(whole).conditional, trigger=(moment, clause))

    def lasting(self, status: str, duration: str | int | None) -> str:
        if not isinstance(duration, str):
            duration = self.rounds(duration)
        if 0 < len(self.predicate(status).split()) <= _SHORT:
            clause = self.say("{status} {duration}", status=status, duration=duration)
        else:
            clause = self.say("{duration}, {status}", status=status, duration=duration)
        return Clause(clause, conditional=Clause.of(status).conditional, lasting=(status, duration))

    def untrue(self, clause: str) -> str:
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
