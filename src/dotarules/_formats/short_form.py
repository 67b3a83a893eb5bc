"""From cards as people type them to the converter's data.

A word is a table in which its tag is the key of its first field: ``{ damage = 3 }``. One that
needs no value is just its tag: ``"stun"``. Letter case and the joints of a key do not matter.
Where something cannot be read, an error that says what to write takes its place.
"""

import re
import typing
import unicodedata
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any, Final

import attrs

from .._model.cards import Active, Hero, Item, Keyword, Rune
from .._model.catalog import LocalIds
from .._model.checks import class_of, fields_of, members_of, names_in, nearest, shown, unmarked
from .._model.errors import Message, joined, message_of
from .._model.limits import MAX_TEXT
from .._model.values import Bonus, Stats
from .._model.words import (
    COMBAT,
    ROLES,
    Amount,
    Condition,
    Counters,
    Effect,
    Selector,
    Status,
    Word,
)
from .._text.languages import messages_for
from .converter import Classes, by_name, by_tag, expected, tag_of
from .migrations import OLD_COUNTERS, OLD_WORDS, renamed_word

SECTIONS: Final[dict[str, type]] = {
    "heroes": Hero,
    "items": Item,
    "runes": Rune,
    "keywords": Keyword,
}
#: TOML has no null, so this word stands for ``rounds=None``.
FOREVER: Final = "forever"
#: For each role: a word of it, an example, and how a message starts if there is no such word.
_ROLES: Final[dict[type, tuple[str, str, str]]] = {
    Effect: (
        Message("an effect"),
        Message("an effect, such as {{ damage = 3 }}"),
        Message("there is no effect"),
    ),
    Status: (
        Message("a status"),
        Message('a status, such as "stun" or {{ shield = 3 }}'),
        Message("there is no status"),
    ),
    Amount: (
        Message("an amount"),
        Message('an amount, such as 3, "life" or {{ percent = 50, of = "mana" }}'),
        Message("there is no amount"),
    ),
    Condition: (
        Message("a condition"),
        Message('a condition, such as "stunned" or {{ compare = "life", at_most = 10 }}'),
        Message("there is no condition"),
    ),
    Selector: (
        Message("a selector"),
        Message('a selector, such as "self" or {{ most = "mana", among = "all_enemies" }}'),
        Message("there is no selector"),
    ),
}
#: A number or a percentage in quotes.
_QUOTED: Final = r"([+-]?\d{1,9})( ?%)?"
_JOINTS: Final = str.maketrans("_-", "  ")
_SYNONYMS: Final = {
    "else": "otherwise",
    "duration": "rounds",
    "target": "chosen",
    "reminder": "text",
    "passives": "statuses",
}
_RULES_TEXT: Final = ("text", "rules", "description", "texto", "descripcion")
#: What authors call the other party to an event.
_OTHER: Final = ("attacker", "victim", "caster", "killer", "dealer", "atacante", "victima", "otro")

#: Statuses that authors expect to have a word, and that are made of other words.
_RECIPES: Final = {
    **dict.fromkeys(["poison", "burn", "bleed", "veneno"], "{ each_round = [{ damage = 2 }] }"),
    **dict.fromkeys(["regen", "regeneration"], "{ each_round = [{ heal = 2 }] }"),
    **dict.fromkeys(["slow", "weaken"], "{ modify = { attack = -2 } }"),
    "armor": "{ modify = { defense = 2 } }",
}


def spelt(word: str, known: Collection[Any]) -> str | None:
    """Find a known word whatever its letter case, and however its parts are joined."""
    if word in known:
        return word
    return _by_letters(tuple(known)).get("".join(word.lower().translate(_JOINTS).split()))


@lru_cache(maxsize=256)
def _by_letters(known: tuple[str, ...]) -> dict[str, str]:
    return {str(name).replace("_", ""): name for name in known}


@lru_cache(maxsize=1024)
def _members_by_class(kind: Any) -> dict[Any, Any]:
    return {class_of(member): member for member in members_of(kind)}


def as_id(name: str) -> str:
    """Write a name as an id would have it: ``Guadaña de Vyse`` is ``guadana_de_vyse``."""
    plain = unicodedata.normalize("NFD", name[:MAX_TEXT].lower()).encode("ascii", "ignore").decode()
    return re.sub(r"[\s-]", "_", plain)


def text_at(data: object, key: str) -> str:
    """Give the text under a key of what should be a table, or nothing."""
    table = data if isinstance(data, dict) else {}
    return next((x for word, x in table.items() if spelt(word, [key]) and type(x) is str), "")


def _translation(word: str, known: Collection[Any]) -> str | None:
    """Find the known word that this is another word for, or the Spanish for."""
    spanish, plain = messages_for("es").template, as_id(word)
    meant = (
        x
        for x in known
        if plain in (spanish(f"typed {x}") or "").split() or x == _SYNONYMS.get(plain)
    )
    return spelt(word, known) or next(meant, None)


def _meant(word: str, known: Collection[Any]) -> str | None:
    return _translation(word, known) or nearest(word, known)


def _hint(word: str, known: Collection[Any]) -> str:
    meant = _meant(word, known)
    return Message("; did you mean {word}?", word=repr(meant)) if meant else ""


def keyed(data: dict[str, Any], known: Mapping[str, Any]) -> dict[str, Any]:
    """Spell a table's keys as they are known. A misspelt key's value is checked as well."""
    table: dict[str, Any] = {}
    for word in sorted(data, key=lambda word: spelt(word, known) is None):
        key = spelt(word, known)
        if key in table:
            table[f"{key} "] = ValueError(Message("the key {key} is given twice", key=repr(key)))
        elif key is not None:
            table[key] = data[word]
        elif reason := _belongs_elsewhere(word, known):
            table[word] = ValueError(reason)
        else:
            listed = Message("; the keys here are {keys}", keys=", ".join(known))
            unknown = Message("unknown key {key}", key=shown(word))
            table[word] = ValueError(joined("", [unknown, _hint(word, known) or listed]))
            if meant := _meant(word, known):
                table.setdefault(meant, data[word])
    return table


def _belongs_elsewhere(word: str, known: Mapping[str, Any]) -> str | None:
    if "flavor" in known and as_id(word) in _RULES_TEXT:
        return Message(
            "unknown key {key}: rules text is written from the effects. To reword it, give an "
            "ability, an item or a rune a text; a story goes in flavor",
            key=shown(word),
        )
    for table, kind in {"stats": Stats, "bonus": Bonus, "active": Active}.items():
        field = "flavor" in known and table in known and _translation(word, attrs.fields_dict(kind))
        if field and not _translation(word, known):
            return Message(
                "unknown key {key}; it goes inside {table}: write {table}.{field} = ...",
                key=shown(word),
                table=table,
                field=field,
            )
    return None


def _not_a_number(data: object, advice: str = "") -> Exception:
    return ValueError(joined("; ", [message_of(expected(Message("a whole number"), data)), advice]))


@attrs.frozen
class Rewriter:
    """Rewrites the data of one card of a pack, ``home``, or of a patch to it.

    Attributes:
        keywords: The pack's keywords. Each is true if it is a counter.
        ids: Unless it is a patch, the pack's cards.
        old_counters: Those that it meets, for which the pack must be given keywords.
    """

    classes: Classes
    keywords: Mapping[str, bool]
    old_counters: set[str]
    ids: LocalIds | None = None
    home: str = ""

    def value(self, data: Any, kind: Any, field: str = "") -> Any:
        members = _members_by_class(kind)
        first = next(iter(members))
        if data is False and self.ids is None and type(None) in members:
            return None
        if field == "rounds" and type(data) is str and spelt(data, [FOREVER]):
            return None
        if field == "rounds" and type(data) not in (int, dict) and not self._is_amount(data):
            return expected(Message('a whole number, an amount or "forever"'), data)
        if Counters in members and (type(data) is dict or self._counters(data)):
            return self._word(data, Amount)
        if int in members and type(data) is str and (number := re.fullmatch(_QUOTED, data)):
            if number[2] and field == "percent":
                return int(number[1])
            advice = Message("take the quotes off")
            if number[2] and Amount in members:
                form = f'{{ percent = {number[1]}, of = "life" }}'
                advice = Message("say what it is a share of, like {form}", form=form)
            elif number[2]:
                advice = Message("this is not a percentage, so take the % off")
            return _not_a_number(data, advice)
        if field in COMBAT and self._is_amount(data):
            advice = Message(
                'for an amount, use a status like {{ more = "{stat}", by = ... }}', stat=field
            )
            return _not_a_number(data, advice)
        if role := next((x for x in ROLES if x in members), None):
            if int not in members or isinstance(data, str | dict | list):
                return self._word(data, role)
            return data if type(data) is int else _not_a_number(data)
        if first is tuple:
            if type(data) is not list:
                return expected(Message("a [ list ], or a header in double brackets"), data)
            inner = typing.get_args(unmarked(members[tuple])[0])[0]
            return [self.value(member, inner) for member in data]
        if (first is Mapping or attrs.has(first)) and type(data) is not dict:
            return expected(Message("a {{ table }}, or a header in single brackets"), data)
        if first is Mapping or attrs.has(first):
            return self.table(data, first) if attrs.has(first) else self._translations(data)
        if type(data) is str and (named := by_name(members[first])):
            if str in members and not spelt(data, named):
                card = self._text(data, kind, field)
                if not (isinstance(card, Exception) and _hint(data, named)):
                    return card
            allowed = unmarked(members[first])[1].choices
            names = [x for x in named if not allowed or named[x] in allowed or spelt(data, [x])]
            names += [x for x in self.keywords if self.keywords[x] and Counters in members]
            wanted = Message("one of {choices}", choices=", ".join(map(str, names)))
            return spelt(data, names) or expected(wanted, data, _hint(data, names))
        return self._text(data, kind, field) if type(data) is str else data

    def table(self, data: dict[str, Any], kind: type) -> dict[str, Any]:
        tag, fields = tag_of(kind), {field.name: field for field in fields_of(kind)}
        if issubclass(kind, Word) and fields:
            main = fields.pop(next(iter(fields)))
            fields = {kind.tag: main, **fields}
        table: dict[str, Any] = {"type": tag} if tag else {}
        for key, value in keyed(data, fields).items():
            if key not in fields:  # It must not be taken for the field that the tag stands for.
                table[f"{key} " if key in ("type", *attrs.fields_dict(kind)) else key] = value
            # This is how a word with no main value can still be given further keys.
            elif not (key == tag and value is True and fields[key].default is None):
                table[fields[key].name] = self.value(value, fields[key].type, fields[key].name)
        return table

    def _is_amount(self, data: object) -> bool:
        return type(data) in (str, dict) and not isinstance(self._word(data, Amount), Exception)

    def _translations(self, data: dict[str, Any]) -> object:
        texts = {}
        for key, text in data.items():
            lang = re.sub("^[A-Za-z]+", lambda code: code[0].lower(), key)
            if lang in texts:
                return ValueError(Message("the key {key} is given twice", key=shown(lang)))
            texts[lang] = self.value(text, str | None)
        return texts

    def _text(self, text: str, kind: Any, field: str) -> object:
        if len(text) <= 4_000:  # A longer one is slow, and refused anyway.
            if "\n" in text and field != "image":  # A long text may be typed over several lines.
                text = " ".join(filter(None, map(str.strip, text.split("\n"))))
            # Some systems save an accent as a character of its own.
            text = unicodedata.normalize("NFC", text)
        if field == "id" and ":" in text:
            return ValueError(
                Message("must be local: the catalog adds the pack's name and the ':'")
            )
        if (names := names_in(kind)) and self.ids is not None:
            try:
                self.ids.resolve(text.lower(), names, self.home)
            except ValueError as error:
                return error
        return text.lower() if names or field == "id" else text

    def _keyword(self, word: object) -> str | None:
        """Give the id of the keyword that a word names: one of this pack's, or a full id."""
        if type(word) is not str or spelt(word, [kind.tag for kind in self.classes]):
            return None
        return word.lower() if ":" in word else spelt(word, self.keywords)

    def _counters(self, word: Any) -> str | None:
        keyword = self._keyword(word)
        if not keyword and type(word) is str and (keyword := spelt(word, OLD_COUNTERS)):
            self.old_counters.add(keyword)
        return keyword if keyword and self.keywords.get(keyword, True) else None

    def _use(self, data: Any, role: type) -> Any:
        """Write out a keyword's use: ``"hex"``, ``{ slow = 2 }`` or ``{ channel = [...] }``."""
        table = data if type(data) is dict else {data: True}
        tag = f"keyword_{role.__name__.lower()}"
        # Beside a built-in word, a keyword's id can only be one of that word's keys.
        words = [x for x in table if not self._keyword(x) and spelt(x, by_tag(role, self.classes))]
        for key in [] if words else table:
            if keyword := self._keyword(key):
                given = {"effects" if type(table[key]) is list else "x": table[key]}
                rest = {other: table[other] for other in table if other != key}
                if strays := [x for x in rest if not spelt(x, ["x", "effects"])]:
                    return keyed({strays[0]: None}, {key: None, "effects": None})[strays[0]]
                return {tag: keyword, **({} if table[key] is True else given), **rest}
        return None

    def _word(self, data: Any, role: type) -> Any:
        if type(data) not in (str, dict) or not data:
            return expected(_ROLES[role][1], data)
        if role is Amount and (counters := self._counters(data)):
            return {"type": Counters.tag, "keyword": counters}
        data = (role in (Effect, Status) and self._use(data, role)) or data
        if isinstance(data, Exception):
            return data
        if type(data) is str and (name := spelt(data, by_name(role))):
            return name
        typed, known = [data] if type(data) is str else list(data), by_tag(role, self.classes)
        tags = [tag for word in typed if (tag := spelt(word, known))]
        # A tag may also be a key of another word, as in { one_of = ..., among = ... }.
        further = {x.name for tag in tags for x in fields_of(known[tag])[1:]}
        tags = [tag for tag in tags if tag not in further] or tags
        if tags[1:]:
            return ValueError(
                Message(
                    "{first} and {second} share one {{ table }}: give each its own",
                    first=tags[0],
                    second=tags[1],
                )
            )
        if not tags:
            newer = type(data) is dict and role is Effect and _renamed(data)
            return self._word(newer, role) if newer else ValueError(self._no_such_word(typed, role))
        fields = fields_of(known[tags[0]])
        if type(data) is dict and not fields:
            return ValueError(Message('{tag} takes no value: write just "{tag}"', tag=tags[0]))
        if type(data) is str and fields and fields[0].default is attrs.NOTHING:
            return ValueError(Message("{tag} needs a value: write {{ {tag} = ... }}", tag=tags[0]))
        return self.table({} if type(data) is str else data, known[tags[0]])

    def _no_such_word(self, typed: list[str], role: type) -> str:
        words: dict[type, list[str]] = {
            x: sorted({*map(str, [*by_tag(x, self.classes), *by_name(x)])}) for x in ROLES
        }
        keywords = [x for x in self.keywords if self.keywords[x] == (role is Amount)]
        if name := spelt(typed[0], [*by_name(role), *keywords * (role is Amount)]):
            return Message('{tag} takes no value: write just "{tag}"', tag=name)
        for actual in ROLES:
            if not (tag := spelt(typed[0], words[actual])):
                continue
            if (actual, role) == (Status, Effect):
                return Message(
                    "{tag} is a status, not an effect: put it inside {{ apply = ... }}", tag=tag
                )
            if (actual, role) == (Effect, Status):
                return Message(
                    "{tag} is an effect, not a status: put it inside one, "
                    "like {{ on_hit = [...] }}",
                    tag=tag,
                )
            fault = Message(
                "{tag} is {actual}, but this needs {wanted}",
                tag=tag,
                actual=_ROLES[actual][0],
                wanted=_ROLES[role][1],
            )
            return joined("", [fault, _hint(tag, words[role])])
        words[role] += keywords if role in (Effect, Status, Amount) else []
        word = next((word for word in typed[:5] if _hint(word, words[role])), typed[0])
        listed = ", ".join(words[role])
        advice: str = Message(
            "; define it under [[keywords]], or choose from {words}", words=listed
        )
        if role in (Condition, Selector):
            advice = Message("; choose from {words}", words=listed)
        advice = _hint(word, words[role]) or advice
        if role is Condition and (keyword := spelt(word, self.keywords)):
            advice = Message('; for a keyword, write {{ under = "{id}" }}', id=keyword)
        elif role is Selector and as_id(word) in _OTHER:
            advice = Message('; in a trigger or a hit, write "other"')
        elif role is Effect and len(word.split()) > 3:
            advice = Message('; for your own text, write {{ by_hand = "..." }}')
        elif role in (Effect, Status) and (known := spelt(word, _RECIPES)):
            recipe = _RECIPES[known] if role is Status else f"{{ apply = {_RECIPES[known]} }}"
            advice = Message("; build it from other words, like {recipe}", recipe=recipe)
        return joined("", [_ROLES[role][2], f" {shown(word)}", advice])


def _renamed(data: dict[str, Any]) -> Any:
    """Write a word of an earlier release in today's words. Give nothing for any other."""

    def word(tag: str, **fields: Any) -> dict[str, Any]:
        return {tag: fields.pop(next(iter(fields))), **fields}

    for key in data:
        if old := spelt(key, OLD_WORDS):
            rest = {spelt(other, ["of"]) or other: data[other] for other in data if other != key}
            return renamed_word({**rest, "type": old, OLD_WORDS[old]: data[key]}, word)
    return None
