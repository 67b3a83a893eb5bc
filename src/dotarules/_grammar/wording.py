"""The helper with which effects and statuses write their own rules text."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Final, Literal, TypeAlias

from .._model.checks import _UNPRINTABLE, shown
from .._model.errors import PackError
from .._model.values import Bonus
from .clauses import (
    Clause,
    Compound,
    Itemized,
    Name,
    Numeral,
    enclosed,
    grouped,
    is_apart,
    is_conditional,
    lasting_of,
)
from .joining import clauses_of, listed
from .languages import in_language
from .messages import without_isolates
from .terms import BONUSES, GROUPS, ONE_OF, ROLES, SIDES, SINGLES, TERMS

if TYPE_CHECKING:
    from .._cards.cards import Card
    from .._model.queries import Amount, Condition, Selector
    from .._model.roles import Effect, Status
    from .messages import Messages

Side: TypeAlias = Literal["ally", "enemy"] | None

#: After more words than this, a duration would seem to belong to the last few, so it goes first.
_SHORT: Final = 5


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
        is_group: Whether ``hero`` stands for several heroes, as "each ally" does.
        side: ``"ally"`` or ``"enemy"`` if ``hero`` is known to be on the card's own side or on
            the other, or else ``None``.
        shared: Whether the status comes from an aura, so that the group shares one tally.
        tally: The status's tally if the clause is to say how it stands now, and otherwise 0.
    """

    __slots__ = (
        "_card",
        "_cards",
        "_later",
        "_messages",
        "_named",
        "_redirected",
        "_repeats",
        "_roles",
        "_rolled",
        "hero",
        "is_group",
        "lang",
        "owner",
        "shared",
        "side",
        "tally",
    )

    def __init__(self, _messages: Messages, _cards: Mapping[str, Card]) -> None:
        self._messages = _messages
        self._cards = _cards
        #: The id of the card whose text this is, if it is a card's.
        self._card: str | None = None
        #: Whether the clause is about a round to come.
        self._later = False
        #: Whether ``hero`` is some other hero than the one that the card or the trigger reached.
        self._redirected = False
        #: Whether what the clause says may happen again and again.
        self._repeats = False
        #: Whether the reader already has a die in mind: the card's own, or an attack's.
        self._rolled = False
        #: Whether the clause has just named ``hero``, so that "its" can only mean that hero.
        self._named = False
        #: The words, and the side, of the chosen hero, the bearer, "that much" and so on.
        self._roles: Mapping[str, tuple[str, Side]] = {}
        self.lang: str = _messages.lang
        self.is_group: bool = False
        self.shared: bool = False
        self.side: Side = "ally"
        self.tally: int = 0
        self.hero: str = ""
        self.hero = self.say("this hero")
        self.owner: str = self.hero

    # Words.

    def say(
        self, english: str, translations: Mapping[str, str] | None = None, /, **values: object
    ) -> str:
        """Fill in a template's ``{hero}`` and other placeholders, in the right language.

        ``translations`` maps language codes to templates. A language that is not among them
        uses its message file, or else the English. In Spanish, "a" or "de" before a value that
        starts with "el" becomes "al" or "del".
        """
        messages = self._messages
        template = in_language(translations, messages.tag) if translations else None
        if template is None:
            template = messages.templates.get(english, english)
        values.setdefault("hero", self.hero)
        words = messages.fill(template, values)
        for value in values.values():
            if type(value) is Clause and value.conditional:
                return Clause(words, conditional=True)
        return words

    def plural(
        self,
        one: str,
        many: str,
        n: int,
        translations: Mapping[str, Sequence[str]] | None = None,
        /,
        **values: object,
    ) -> str:
        """Do as :meth:`say` does, with the template that suits ``{n}``.

        ``translations`` gives each language's forms in gettext's order: for Spanish, the
        singular and the plural.
        """
        if forms := in_language(translations or {}, self._messages.tag):
            if isinstance(forms, str):
                raise TypeError(f"a plural's translation is a list of forms, not {shown(forms)}")
            template = forms[min(self._messages.plural(abs(n)), len(forms) - 1)]
        else:
            template = self._messages.plural_form(one, abs(n)) or (one if abs(n) == 1 else many)
        return self.say(one, {self._messages.tag: template}, **{"n": n, **values})

    def percent(self, percent: int) -> str:
        """Write a percentage: "25%"."""
        return self.say("{n}%", n=percent)

    def roll(self, chance: int) -> str:
        """Write a chance in 6: "on a roll of 3 or less".

        It is "a separate roll" where it might be taken for the attack die or an earlier roll.
        """
        if self._rolled:
            if chance == 1:
                return self.say("on a separate roll of 1")
            return self.say("on a separate roll of {chance} or less", chance=chance)
        if chance == 1:
            return self.say("on a roll of 1")
        return self.say("on a roll of {chance} or less", chance=chance)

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

    def term(self, term: StrEnum) -> str:
        """Name a member of one of the game's enums, such as a :class:`~dotarules.DamageKind`."""
        if type(term) not in TERMS:
            raise ValueError(f"{shown(term)} is not one of the game's terms")
        english = TERMS[type(term)][term]
        return self._messages.templates.get(english, english)

    def bonus(self, bonus: Bonus) -> str:
        """Write a bonus: "+2 attack and -1 defense"."""
        changes = [
            self.say(english, n=format(n, "+"))
            for stat, english in BONUSES.items()
            if (n := getattr(bonus, stat))
        ]
        return self.join(changes) if changes else self.say("no bonus")

    def amount(self, amount: int | Amount | StrEnum) -> str:
        """Write a whole number or any amount: "3", "half of this hero's mana"."""
        return Numeral(amount) if isinstance(amount, int) else self.part(amount)

    def name(self, card_id: str) -> str:
        """Give a card's name, or "this card" in its own text. Without a catalog, the id gives it.

        In a card's text, another hero's ability is followed by that hero's name.
        """
        if card_id == self._card:
            return self.say("this card")
        hero, slash, _ = card_id.rpartition("/")
        if slash and self._card is not None and not self._card.startswith(f"{hero}/"):
            return Name(f"{self._name(card_id)} ({self._name(hero)})")
        return self._name(card_id)

    # Subjects.

    def about(self, whom: str, *, is_group: bool = False, side: Side = None) -> Wording:
        """Give a wording with another subject.

        ``whom`` is a :class:`~dotarules.Target`, a :class:`Who`, or words of your own, for which
        the other arguments say what they stand for.
        """
        if isinstance(whom, StrEnum):
            is_group, side = whom in GROUPS, SIDES[whom]
            whom = self._words_for(whom)
        return self._but(
            hero=whom, is_group=is_group, side=side, shared=False, _redirected=False, _named=False
        )

    def pronoun(self, clause: str) -> str:
        """Put "it" for the subject of a simple clause, in a sentence that has just named it."""
        if predicate := self._predicate(clause):
            return self.say("it {predicate}", predicate=predicate)
        status, duration = lasting_of(clause)
        if self._predicate(status):
            return self.say("{duration}, {status}", status=self.pronoun(status), duration=duration)
        return clause

    # Clauses.

    def part(self, part: Effect | Status | Amount | Condition | Selector | StrEnum) -> str:
        """Write any one word of a card, by calling its ``describe`` method."""
        if isinstance(part, StrEnum):
            plain: Any = part
            return str(plain._describe(self))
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
        if clause.isprintable() or not re.search(_UNPRINTABLE, without_isolates(clause)):
            return clause
        return printable(clause)

    def status(self, status: Status) -> str:
        """Write a status's clause."""
        return self._as_bearer()._but(_repeats=True, _rolled=True).part(status)

    def effects(self, effects: Sequence[Effect], hero: str | None = None) -> str:
        """Write one clause for a list of effects, about the same hero or about another.

        Where a condition or a duration in it might seem to cover what follows, they are numbered.
        """
        text = self if hero is None else self.about(hero)
        return listed(text, clauses_of(text._but(shared=False, tally=0), effects))

    def for_each(self, effects: Sequence[Effect]) -> str:
        """Write effects for the heroes of a group one by one: "for each enemy, that hero ..."."""
        one = self._but(hero=self.say("that hero"), is_group=False, _repeats=True)
        return self.say("for {hero}, {clause}", clause=one.effects(effects))

    def branch(
        self, condition: str, then: Sequence[Effect], otherwise: Sequence[Effect] = ()
    ) -> str:
        """Write effects under a condition, which has its own "if": "if ..., ...; otherwise ...".

        A condition is about one hero, so for a group use :meth:`for_each` first.
        """
        effects = self.effects(then)
        if self._alone_in(condition):
            effects = self.pronoun(effects)
        if otherwise and is_conditional(effects):
            effects = enclosed(effects)  # Or "otherwise" would seem to answer the inner condition.
        clause = self.say("{condition}, {effects}", condition=condition, effects=effects)
        if otherwise:
            effects = self.effects(otherwise)
            clause = self.say("{clause}; otherwise {effects}", clause=clause, effects=effects)
        return Clause(clause, conditional=True)

    def when(self, moment: str, effects: Sequence[Effect], hero: str | None = None) -> str:
        """Write a trigger: its moment, which has its own "when", and then its effects.

        They are about the bearer, or about the ``hero`` given, such as "the attacker".
        """
        bearer = self._but(hero=self.say("that hero"), is_group=False) if self.is_group else self
        clause = bearer._but(_later=False).effects(effects, hero)
        if self._alone_in(moment):
            clause = bearer.pronoun(clause)
        if self.hero in moment:
            for group, english in ONE_OF.items() if self.is_group else ():
                if self.hero == self.say(GROUPS[group]):
                    moment = moment.replace(self.hero, self.say(english), 1)
        return self.say("{when}, {effects}", when=moment, effects=clause)

    def lasting(self, status: str, duration: str | int | None) -> str:
        """Add a duration to a status's clause: words, some rounds, or ``None`` for no end."""
        if not isinstance(duration, str):
            duration = self._rounds(duration)
        if 0 < len(self._predicate(status).split()) <= _SHORT:
            clause = self.say("{status} {duration}", status=status, duration=duration)
        else:
            clause = self.say("{duration}, {status}", status=status, duration=duration)
        return Clause(clause, conditional=is_conditional(status), lasting=(status, duration))

    def _but(self, **changes: object) -> Wording:
        other = Wording.__new__(Wording)
        for name in Wording.__slots__:
            setattr(other, name, changes[name] if name in changes else getattr(self, name))
        return other

    def _alone_in(self, words: str) -> bool:
        """Tell whether some words name ``hero`` and no other, so that "it" can follow them."""
        rest = words.replace(self.hero, "")
        others = [name for role, (name, _) in self._roles.items() if role != "that_much"]
        return rest != words and not any(name in rest for name in (self.owner, *others))

    def _untrue(self, clause: str) -> str:
        return Compound(self.say("it is not true that {clause}", clause=grouped(clause)))

    def _role(self, role: str) -> tuple[str, Side]:
        return self._roles.get(role) or (self.say(ROLES[role]), None)

    def _with_role(self, role: str, words: str, side: Side = None) -> Wording:
        return self._but(_roles={**self._roles, role: (words, side)})

    def _as_bearer(self) -> Wording:
        return self._with_role(
            "bearer", self.say("the bearer") if self.is_group else self.hero, self.side
        )

    def _is_own(self, card_id: str) -> bool:
        """Tell whether a card is the one whose text this is, and ``hero`` the one that has it."""
        return card_id == self._card and self.hero == self.owner

    def _name(self, card_id: str) -> Name:
        if card_id in self._cards:
            card = self._cards[card_id]
            return Name(card.name_in(self._messages.tag))
        return Name(card_id.replace(":", "/").rpartition("/")[2].replace("_", " ").title())

    def _words_for(self, whom: StrEnum) -> str:
        """Name a ``Target`` or a ``Who``, which share their values."""
        if self._redirected and whom == "other_allies":
            return self.say("each ally other than {hero}")
        if self._redirected and whom == "other_enemies":
            return self.say("each enemy other than {hero}")
        english = GROUPS.get(whom) or SINGLES.get(whom)
        return self.owner if english is None else self.say(english)

    def _rounds(self, rounds: int | None) -> str:
        if rounds is None:
            return self.say("for the rest of the game")
        return self.plural("for {n} round", "for {n} rounds", rounds)

    def _predicate(self, clause: str) -> str:
        """Give what a simple clause says of the subject. Any other clause gives nothing."""
        if is_apart(clause) or not clause.startswith(f"{self.hero} "):
            return ""
        predicate = clause[len(self.hero) + 1 :]
        return "" if "," in predicate else predicate

    def _naming(self, template: str, card_id: str) -> str:
        """Fill in a template's ``{card}``, so that "learns A" and "learns B" can be joined."""
        clause = Itemized(self.say(template, card=self.name(card_id)))
        clause.template, clause.item = template, self.name(card_id)
        return clause


def printable(text: str) -> str:
    """Escape what would act on a terminal: a pack's fields may hold any text that JSON can."""
    return re.sub(_UNPRINTABLE, lambda found: ascii(found[0])[1:-1], text)
