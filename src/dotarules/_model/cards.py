"""Heroes, abilities, items and runes, and the keywords that they use."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Annotated, Any, Final, TypeAlias, TypeVar

from attrs import asdict, field, frozen

from .checks import (
    EMPTY,
    Checked,
    Face,
    Limit,
    Number,
    Text,
    Translations,
    as_tuple,
    require_card_id,
    require_local_id,
    require_text,
    shown,
)
from .errors import Message, Mistake, about
from .limits import MAX_COPIES, MAX_EFFECTS, MAX_FLAVOR, MAX_HAND_TEXT, MAX_MODES
from .values import CHOOSING_TARGETS, NO_BONUS, Attribute, Bonus, Stats, Target
from .walking import IN_PLAY, check_size, misplaced, walk, work_of
from .words import Effect, Scope, Status, effect_list, status_list

_T = TypeVar("_T")
_Card = TypeVar("_Card", bound="_Named")


@lru_cache(maxsize=256)
def fallbacks(tag: str) -> tuple[str, ...]:
    """List a language's tag and the wider ones that stand in for it: ``es_mx``, then ``es``."""
    parts = tag.lower().replace("-", "_").split("_")
    return tuple("_".join(parts[:length]) for length in range(len(parts), 0, -1))


def in_language(choices: Mapping[str, _T], tag: str) -> _T | None:
    """Choose the value whose key is nearest to a language, if any is for that language."""
    if tag in choices:
        return choices[tag]
    nearest = (x for wanted in fallbacks(tag) for x in choices if fallbacks(x)[0] == wanted)
    return next(map(choices.get, nearest), None)


def _require_image(name: str, path: str) -> None:
    """Allow only a path that stays in its folder, since a front end may open it or link to it."""
    # In "art\necro.png", TOML and Python both take the backslash and the n for a line break.
    if re.search(r"[\\\a-\r]", path):
        fault = Message(
            "must have / in place of \\, like 'art/sven.png', not {path}", path=shown(path)
        )
        raise ValueError(about(name, fault))
    require_text(name, path)
    if re.search(r":|^/|(^|/)\.\.(/|$)", path):
        fault = Message(
            "must be a file in the pack's own folder, like 'art/sven.png', not {path}",
            path=shown(path),
        )
        raise ValueError(about(name, fault))


def _require_distinct(name: str, statuses: tuple[Status, ...]) -> None:
    if any(status in statuses[:position] for position, status in enumerate(statuses)):
        raise ValueError(
            about(name, Message("lists a status twice, and equal statuses do not stack"))
        )


def _ability_list(abilities: Sequence[Ability]) -> tuple[Ability, ...]:
    return as_tuple(abilities)  # type: ignore[no-any-return]


def _mode_list(modes: Sequence[Mode]) -> tuple[Mode, ...]:
    return as_tuple(modes)  # type: ignore[no-any-return]


TypedText: TypeAlias = Annotated[str, Limit(1, MAX_HAND_TEXT)]
_Flavor: TypeAlias = Annotated[str, Limit(1, MAX_FLAVOR)]
_Effects: TypeAlias = Annotated[tuple[Effect, ...], check_size]
_SomeEffects: TypeAlias = Annotated[_Effects, Limit(1)]
Passives: TypeAlias = Annotated[tuple[Status, ...], check_size, _require_distinct]


class _Printed(Checked):
    """A card or a part of one, with room for what is worked out from its fields.

    A cached property would make attrs add a ``__getattr__``, which slows every other attribute.
    """

    __slots__ = ("_written",)
    #: The texts that have been written for it. They are freed with it.
    _written: dict[object, str]

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        object.__setattr__(self, "_written", {})

    def __reduce__(self) -> tuple[Any, ...]:
        # The fields are arguments, so that a deep copy shares no word, and so no link to a card.
        return _rebuilt, (type(self), asdict(self, recurse=False))  # type: ignore[arg-type]


def _rebuilt(kind: Any, fields: dict[str, object]) -> object:
    return kind(**fields)


@frozen(kw_only=True, repr=False)
class _Named(_Printed):
    id: Annotated[str, require_card_id]
    name: Text
    names: Translations[Text] = EMPTY
    flavor: _Flavor | None = None
    flavors: Translations[_Flavor] = EMPTY
    image: Annotated[str, _require_image] | None = None

    def name_in(self, lang: str) -> str:
        """Give the card's name in a language, or its plain name if it has none there."""
        return in_language(self.names, lang) or self.name

    def flavor_in(self, lang: str) -> str | None:
        """Give the card's flavour text in a language, or its plain one if it has none there."""
        return in_language(self.flavors, lang) or self.flavor

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id}>"


class Mention(_Named):
    """The names of a card that a save's cards speak of, though it cannot enter their game."""

    __slots__ = ()


@frozen(kw_only=True, repr=False)
class _Worded(_Named):
    text: TypedText | None = None
    texts: Translations[TypedText] = EMPTY

    def text_in(self, lang: str) -> str | None:
        """Give the text typed in place of the generated one, if a language has any."""
        return in_language(self.texts, lang) or self.text


@frozen(kw_only=True)
class Mode(Checked):
    """One of the ways to cast an ability or use an item. Its ``id`` is local to that card."""

    id: Annotated[str, require_local_id]
    name: Text
    names: Translations[Text] = EMPTY
    target: Target
    effects: _SomeEffects = field(converter=effect_list)

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        check_places(self)

    def name_in(self, lang: str) -> str:
        """Give the mode's name in a language, or its plain name if it has none there."""
        return in_language(self.names, lang) or self.name


def _uses(card: Ability | Active) -> dict[str | None, Use]:
    """Check a card's effects and modes, and give each by what an action's ``mode`` would be."""
    if card.effects and card.target is None:
        raise ValueError(Message("target must be given when there are effects"))
    if card.modes and (card.effects or card.target):
        raise ValueError(Message("with modes, the target and the effects go inside each mode"))
    uses: dict[str | None, Use] = {mode.id: mode for mode in card.modes}
    if card.modes and not 2 <= len(uses) == len(card.modes) <= MAX_MODES:
        raise ValueError(Message("modes must be 2 to {most}, with different ids", most=MAX_MODES))
    return {None: card} if card.effects else uses


class _Cast(_Worded):
    __slots__ = ("uses",)
    uses: Mapping[str | None, Use]


class _Used(_Printed):
    __slots__ = ("uses",)
    uses: Mapping[str | None, Use]


@frozen(kw_only=True, repr=False)
class Ability(_Cast):
    """One of a hero's abilities. With no ``effects`` or ``modes`` it is passive, and is never cast.

    Attributes:
        cost: The mana that a cast spends.
        target: Whom the effects reach. Required if there are any.
        chance: The cast works on a die face of this or less.
        effects: What a cast does, in order.
        passives: Statuses in force from when the ability is learned.
        modes: In place of a target and effects, several for the player to choose from (rule 3.7).
        uses: What has the target and the effects of each way to cast it, by the action's ``mode``.
            It is worked out, and not given.
    """

    cost: Number = 0
    target: Target | None = None
    chance: Face = 6
    effects: _Effects = field(default=(), converter=effect_list)
    passives: Passives = field(default=(), converter=status_list)
    modes: tuple[Mode, ...] = field(default=(), converter=_mode_list)

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        object.__setattr__(self, "uses", _uses(self))
        if not self.uses and not self.passives:
            raise ValueError(
                Message("effects or passives must be given: this ability does nothing")
            )
        check_places(self)


@frozen(kw_only=True, repr=False)
class Hero(_Named):
    """A hero card, with three basic ``abilities`` and an ``ultimate``.

    Its ``spare`` abilities are never learned in step 3: only a card can teach or cast them.
    """

    attribute: Attribute
    stats: Stats
    abilities: tuple[Ability, ...] = field(converter=_ability_list)
    ultimate: Ability
    spare: tuple[Ability, ...] = field(default=(), converter=_ability_list)

    @property
    def all_abilities(self) -> tuple[Ability, ...]:
        """The basic abilities, the ultimate and the spare ones, in that order."""
        return (*self.abilities, self.ultimate, *self.spare)

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        if len(self.abilities) != 3:
            raise ValueError(Message("abilities must be exactly 3, not {n}", n=len(self.abilities)))
        ids = [ability.id for ability in self.all_abilities]
        if len(set(ids)) != len(ids):
            repeated = repr(max(ids, key=ids.count))
            raise ValueError(Message("abilities and ultimate repeat the id {id}", id=repeated))


@frozen(kw_only=True)
class Active(_Used):
    """What an item does when it is used. It costs no mana. Its fields are as an ability's."""

    target: Target | None = None
    effects: _Effects = field(default=(), converter=effect_list)
    chance: Face = 6
    modes: tuple[Mode, ...] = field(default=(), converter=_mode_list)

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        object.__setattr__(self, "uses", _uses(self))
        if not self.uses:
            raise ValueError(about("effects", Message("must not be empty")))
        check_places(self)


@frozen(kw_only=True, repr=False)
class Item(_Worded):
    """An item card of tier 1, 2 or 3. Its bonus and passives are in force while it is held."""

    tier: Annotated[int, Limit(1, 3)]
    bonus: Bonus = NO_BONUS
    passives: Passives = field(default=(), converter=status_list)
    active: Active | None = None

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        check_places(self)


@frozen(kw_only=True, repr=False)
class Rune(_Worded):
    """A rune card. The default deck holds ``copies`` of it."""

    target: Target
    effects: _SomeEffects = field(converter=effect_list)
    copies: Annotated[int, Limit(1, MAX_COPIES)] = 1

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        if self.target in (Target.SELF, Target.OTHER_ALLY):
            fault = Message(
                "target cannot be {target}: a player plays a rune, not a hero",
                target=self.target.name,
            )
            raise ValueError(fault)
        check_places(self)


@frozen(kw_only=True, repr=False)
class Keyword(_Worded):
    """A mechanic with a name, for any pack's cards to use (rule 9.24).

    In its words, :class:`~dotarules.effects.X` stands for the number that a card gives it, and
    :class:`~dotarules.effects.These` for the effects. With no words it is a sort of counter, and
    its ``name`` is a plural, such as "Souls". Its typed ``text`` is its reminder.

    Attributes:
        statuses: What it means where a card has it as a status.
        effects: What it means where a card has it as an effect.
        harmful: Whether a board should show it as bad for its bearer.
        singular: The name of a single counter, with ``singulars`` in other languages.
        per_card: Whether each hero card, item and rune keeps these counters apart.
    """

    statuses: Passives = field(default=(), converter=status_list)
    effects: _Effects = field(default=(), converter=effect_list)
    harmful: bool = False
    singular: Text | None = None
    singulars: Translations[Text] = EMPTY
    per_card: bool = False

    @property
    def is_counter(self) -> bool:
        """Whether it names a sort of counter, having no statuses and no effects."""
        return not (self.statuses or self.effects)

    def singular_in(self, lang: str) -> str:
        """Give the name of a single counter in a language."""
        plural = in_language(self.names, lang)
        return in_language(self.singulars, lang) or plural or self.singular or self.name


Card: TypeAlias = Hero | Ability | Item | Rune
#: What a pack offers.
Offer: TypeAlias = Hero | Item | Rune | Keyword
#: Whatever has a target and effects.
Use: TypeAlias = Ability | Active | Mode | Rune
#: The fields of a card that hold words, and those that hold parts which do.
WORDS: Final = ("effects", "passives", "statuses")
PARTS: Final = ("abilities", "ultimate", "spare", "active", "modes")


def with_id(card: _Card, id: str) -> _Card:
    """Copy a card under another valid id. Making it anew would check all its words again."""
    twin = object.__new__(type(card))
    for name, value in (asdict(card, recurse=False) | {"id": id, "_written": {}}).items():
        object.__setattr__(twin, name, value)
    if isinstance(twin, Ability):
        object.__setattr__(twin, "uses", _uses(twin))
    return twin


def parts_of(card: object, *path: str | int) -> Iterator[tuple[tuple[str | int, ...], Any]]:
    """Give a card and each ability, active and mode in it, each after the path to it."""
    yield path, card
    for name in PARTS:
        if isinstance(held := getattr(card, name, None), tuple):
            for number, part in enumerate(held):
                yield from parts_of(part, *path, name, number)
        elif held is not None:
            yield from parts_of(held, *path, name)


def modes_of(card: object) -> tuple[Mode, ...]:
    return getattr(getattr(card, "active", card), "modes", ())


def scope_of(kind: type, target: object) -> Scope:
    """Give what the words on a kind of card may refer to. A keyword's are checked where used."""
    if kind is Keyword:
        return ~Scope.NOTHING
    scope = IN_PLAY if kind is Rune else IN_PLAY | Scope.OWNER
    return scope | Scope.CHOSEN if target in tuple(CHOOSING_TARGETS) else scope


def misplaced_words(card: object, *path: str | int) -> Iterator[Mistake]:
    """Find each of a card's effects and passives that holds a word in the wrong place."""
    scope = scope_of(type(card), getattr(card, "target", None))
    for name in WORDS:
        for number, word in enumerate(getattr(card, name, ())):
            if fault := misplaced(word, scope):
                yield Mistake(fault, *path, name, number)


def check_places(card: object) -> None:
    if found := list(misplaced_words(card)):
        first = about(str(found[0].path[0]), found[0].reason)
        raise ValueError(first) from ExceptionGroup("words in the wrong place", found)


def check_work(card: object) -> None:
    """Refuse a card that is sure to ask for more than one action may do (rule 9.7)."""
    for path, part in parts_of(card):
        team = getattr(part, "target", None) in (Target.ALL_ALLIES, Target.ALL_ENEMIES)
        for name in [x for x in WORDS if getattr(part, x, ())]:
            words = getattr(part, name)
            later = [work_of(word) for word in walk(words) if isinstance(word, Status)]
            if (work := max([work_of(words) * (3 if team else 1), *later])) > MAX_EFFECTS:
                reason = Message(
                    "it would resolve {work} effects at once, and the limit is {most}",
                    work=work,
                    most=MAX_EFFECTS,
                )
                raise Mistake(reason, *path, name)
