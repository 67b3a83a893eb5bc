"""The helper with which effects and statuses write their own rules text."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from typing import TYPE_CHECKING, Final

from .._model.checks import _UNPRINTABLE
from .._model.errors import PackError
from .._model.values import Attribute, Bonus, DamageKind, Phase
from .clauses import Apart, Conditional, Lasting
from .terms import BONUSES, GROUPS, SINGLES, TERMS

if TYPE_CHECKING:
    from .._cards.cards import Card
    from .._model.roles import Effect, Status
    from .messages import Messages

#: After more words than this, a duration would seem to belong to the last few, so it goes first.
_SHORT: Final = 5


class Wording:
    """A language and a subject, passed to every ``describe`` method.

    Attributes:
        lang: The language's code, such as ``"es"``.
        hero: The words for the hero that the clause is about: "the chosen enemy", "each ally",
            "this hero" or a name. They are always singular. Keep them as the clause's subject,
            and clauses that start with them are joined into one sentence.
        owner: The words for the hero whose card it is.
    """

    __slots__ = ("_cards", "_is_group", "_messages", "hero", "lang", "owner")

    def __init__(self, _messages: Messages, _cards: Mapping[str, Card]) -> None:
        self._messages = _messages
        self._cards = _cards
        self._is_group = False
        self.lang: str = _messages.lang
        self.hero: str = ""
        self.hero = self.say("this hero")
        self.owner: str = self.hero

    def say(
        self, english: str, translations: Mapping[str, str] | None = None, /, **values: object
    ) -> str:
        """Fill in a template's ``{hero}`` and other placeholders, in the right language.

        ``translations`` maps language codes to templates. A language that is not among them
        uses its message file, or else the English.
        """
        if translations and self.lang in translations:
            template = translations[self.lang]
        else:
            template = self._messages.forms.get(english, (english,))[0]
        return template.format_map({"hero": self.hero, **values})

    def effects(self, effects: Sequence[Effect], hero: str | None = None) -> str:
        """Write one clause for a list of effects, about the same hero or about another."""
        clauses = (self if hero is None else self._on(hero))._clauses(effects)
        if not clauses:
            return self.say("nothing happens")
        if not any("," in clause or isinstance(clause, Apart) for clause in clauses[:-1]):
            joined = self._list(clauses)
        else:
            joined = clauses[0]
            for before, clause in pairwise(clauses):
                if isinstance(before, Conditional):
                    joined = self.say("{first}; in any case, {second}", first=joined, second=clause)
                else:
                    joined = self.say("{first}; also, {second}", first=joined, second=clause)
        return Conditional(joined) if isinstance(clauses[-1], Conditional) else joined

    def status(self, status: Status) -> str:
        """Write a status's clause."""
        return self._clause(status)

    def bonus(self, bonus: Bonus) -> str:
        """Write a bonus: "+2 attack and -1 defense"."""
        changes = [
            self.say(english, n=format(n, "+"))
            for stat, english in BONUSES.items()
            if (n := getattr(bonus, stat))
        ]
        return self._list(changes) if changes else self.say("no bonus")

    def name(self, card_id: str) -> str:
        """Give a card's name. Outside a game it is made up from the id."""
        if card_id in self._cards:
            return self._cards[card_id].name_in(self.lang)
        return card_id.replace(":", "/").rpartition("/")[2].replace("_", " ").title()

    def _plural(self, one: str, many: str, n: int, **values: object) -> str:
        forms = self._messages.forms.get(one)
        template = (
            forms[min(self._messages.plural(n), len(forms) - 1)] if forms else (one, many)[n != 1]
        )
        return template.format_map({"hero": self.hero, "n": n, **values})

    def _clause(self, part: Effect | Status) -> str:
        """Call a ``describe`` method, which may be a pack's."""
        try:
            clause = part.describe(self)
            if not isinstance(clause, str):
                raise TypeError(f"it must return a str, not {type(clause).__name__}")
        except PackError:
            raise
        except Exception as error:
            name = f"{type(part).__name__} ({getattr(part, 'tag', 'no tag')})"
            raise PackError(
                f"describe() of {name} failed: {type(error).__name__}: {_printable(str(error))}"
            ) from error
        return clause if clause.isprintable() else _printable(clause)

    def _on(self, hero: str, *, group: bool = False) -> Wording:
        other = Wording(self._messages, self._cards)
        other.hero, other.owner, other._is_group = hero, self.owner, group
        return other

    def _about(self, whom: str) -> Wording:
        """Change the subject to a ``Target`` or a ``Who``, which share their values."""
        if whom in GROUPS:
            return self._on(self.say(GROUPS[whom]), group=True)
        return self._on(self.say(SINGLES[whom]) if whom in SINGLES else self.owner)

    def _again(self) -> Wording:
        """Refer a second time to one member of a group."""
        return self._on(self.say("that hero")) if self._is_group else self

    def _for_each(self, effect: Effect) -> str:
        clause = self._again()._clause(effect)
        return Conditional(self.say("for {hero}, {clause}", clause=clause))

    def _on_roll(self, chance: int) -> str:
        if chance == 1:
            return self.say("on a roll of 1")
        return self.say("on a roll of {chance} or less", chance=chance)

    def _percent(self, percent: int) -> str:
        return self.say("{n}%", n=percent)

    def _predicate(self, clause: str) -> str:
        """Give what a simple clause says of the subject. Any other clause gives nothing."""
        if isinstance(clause, Apart) or not clause.startswith(f"{self.hero} "):
            return ""
        predicate = clause[len(self.hero) + 1 :]
        return "" if "," in predicate else predicate

    def _after_mention(self, effects: Sequence[Effect]) -> str:
        """Write effects on a hero that the sentence has just named, without naming it again."""
        again = self._again()
        clause = again.effects(effects)
        predicate = again._predicate(clause)
        return self.say("it {predicate}", predicate=predicate) if predicate else clause

    def _lasting(self, status: str, duration: str) -> str:
        if 0 < len(self._predicate(status).split()) <= _SHORT:
            clause = self.say("{status} {duration}", status=status, duration=duration)
        else:
            clause = self.say("{duration}, {status}", status=status, duration=duration)
        return Lasting.of(clause, status, duration)

    def _clauses(self, effects: Sequence[Effect]) -> list[str]:
        """Write the effects in order, saying a shared duration or subject only once."""
        clauses: list[str] = []
        for duration, run in groupby(map(self._clause, effects), self._shared_duration):
            alike = list(run)
            if duration and len(alike) > 1:
                (statuses,) = self._merged([x.status for x in alike if isinstance(x, Lasting)])
                alike = [self.say("{duration}, {status}", status=statuses, duration=duration)]
            clauses += alike
        return self._merged(clauses)

    def _shared_duration(self, clause: str) -> str:
        if isinstance(clause, Lasting) and self._predicate(clause.status):
            return clause.duration
        return ""

    def _merged(self, clauses: Sequence[str]) -> list[str]:
        merged: list[str] = []
        for simple, run in groupby(clauses, lambda clause: bool(self._predicate(clause))):
            first, *others = run
            if simple:
                merged.append(self._list([first, *map(self._predicate, others)]))
            else:
                merged += [first, *others]
        return merged

    def _list(self, words: Sequence[str]) -> str:
        if len(words) == 1:
            return words[0]
        return self.say("{first} and {last}", first=", ".join(words[:-1]), last=words[-1])

    def _term(self, term: Attribute | DamageKind | Phase) -> str:
        return self.say(TERMS[term])


def _printable(text: str) -> str:
    """Escape what would act on a terminal: a pack's fields may hold any text that JSON can."""
    return re.sub(_UNPRINTABLE, lambda found: ascii(found[0])[1:-1], text)
