"""The helper with which effects and statuses write their own rules text."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import attrs

from .._values import Attribute, Bonus, DamageKind, Phase

if TYPE_CHECKING:
    from .._cards import Card
    from .._extension import Effect, Status
    from .messages import Messages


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
        if not any("," in clause for clause in clauses[:-1]):
            return self._list(clauses)
        joined = clauses[0]
        for clause in clauses[1:]:
            joined = self.say("{first}; then {second}", first=joined, second=clause)
        return joined

    def status(self, status: Status) -> str:
        """Write a status's clause."""
        return status.describe(self)

    def bonus(self, bonus: Bonus) -> str:
        """Write a bonus: "+2 attack and -1 defense"."""
        templates = {
            "life": self.say("{n} maximum life", n="{n}"),
            "attack": self.say("{n} attack", n="{n}"),
            "defense": self.say("{n} defense", n="{n}"),
            "magic_attack": self.say("{n} magic attack", n="{n}"),
            "magic_defense": self.say("{n} magic defense", n="{n}"),
            "strength": self.say("{n} Strength", n="{n}"),
            "agility": self.say("{n} Agility", n="{n}"),
            "intelligence": self.say("{n} Intelligence", n="{n}"),
        }
        changes = [templates[x].format(n=f"{n:+}") for x, n in attrs.asdict(bonus).items() if n]
        return self._list(changes) if changes else self.say("no bonus")

    def name(self, card_id: str) -> str:
        """Give a card's name. Outside a game it is made up from the id."""
        if card_id in self._cards:
            return self._cards[card_id].name_in(self.lang)
        return card_id.replace(":", "/").rpartition("/")[2].replace("_", " ").title()

    def _plural(self, one: str, many: str, n: int, **values: object) -> str:
        forms = self._messages.forms.get(one)
        template = forms[self._messages.plural(n) % len(forms)] if forms else (one, many)[n != 1]
        return template.format_map({"hero": self.hero, "n": n, **values})

    def _on(self, hero: str, *, group: bool = False) -> Wording:
        other = Wording(self._messages, self._cards)
        other.hero, other.owner, other._is_group = hero, self.owner, group
        return other

    def _about(self, whom: str) -> Wording:
        """Change the subject to a ``Target`` or a ``Who``, which share their values."""
        groups = {
            "all_allies": self.say("each ally"),
            "all_enemies": self.say("each enemy"),
            "other_allies": self.say("each other ally"),
            "other_enemies": self.say("each other enemy"),
        }
        singles = {
            "self": self.owner,
            "enemy": self.say("the chosen enemy"),
            "ally": self.say("the chosen ally"),
            "any": self.say("the chosen hero"),
            "weakest_ally": self.say("the ally with the least life"),
            "weakest_enemy": self.say("the enemy with the least life"),
        }
        return self._on({**groups, **singles}[whom], group=whom in groups)

    def _again(self) -> Wording:
        """Refer a second time to one member of a group."""
        return self._on(self.say("that hero")) if self._is_group else self

    def _for_each(self, effect: Effect) -> str:
        return self.say("for {hero}, {clause}", clause=effect.describe(self._again()))

    def _on_roll(self, chance: int) -> str:
        if chance == 1:
            return self.say("on a roll of 1")
        return self.say("on a roll of {chance} or less", chance=chance)

    def _predicate(self, clause: str) -> str:
        """Give what a clause says of the subject, or nothing if it does not start with it."""
        return clause[len(self.hero) + 1 :] if clause.startswith(f"{self.hero} ") else ""

    def _clauses(self, effects: Sequence[Effect]) -> list[str]:
        runs: list[list[str]] = []
        joinable = False
        for effect in effects:
            clause = effect.describe(self)
            predicate = "" if "," in clause else self._predicate(clause)
            if predicate and joinable:
                runs[-1].append(predicate)
            else:
                runs.append([clause])
            joinable = bool(predicate)
        return [self._list(run) for run in runs]

    def _list(self, words: Sequence[str]) -> str:
        if len(words) == 1:
            return words[0]
        return self.say("{first} and {last}", first=", ".join(words[:-1]), last=words[-1])

    def _term(self, term: Attribute | DamageKind | Phase) -> str:
        if isinstance(term, Attribute):
            return {
                Attribute.STRENGTH: self.say("Strength"),
                Attribute.AGILITY: self.say("Agility"),
                Attribute.INTELLIGENCE: self.say("Intelligence"),
            }[term]
        if isinstance(term, DamageKind):
            return {
                DamageKind.PHYSICAL: self.say("physical damage"),
                DamageKind.MAGIC: self.say("magic damage"),
                DamageKind.PURE: self.say("pure damage"),
            }[term]
        return {
            Phase.PICK: self.say("Hero picks"),
            Phase.PASSIVES: self.say("Passives"),
            Phase.MANA: self.say("Mana"),
            Phase.LEARN: self.say("Learning"),
            Phase.EQUIP: self.say("Equipment"),
            Phase.RUNE: self.say("Runes"),
            Phase.ITEMS: self.say("Items"),
            Phase.ABILITIES: self.say("Abilities"),
            Phase.ATTACKS: self.say("Attacks"),
            Phase.OVER: self.say("Game over"),
        }[term]
