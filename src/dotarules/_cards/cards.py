"""Heroes, abilities, items and runes."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any, Final, TypeAlias

import attrs
from attrs import field, frozen

from .._grammar.languages import in_language
from .._model import checks as checks
from .._model.checks import each, instance, integer, optional
from .._model.frozen_map import FrozenMap
from .._model.limits import MAX_COPIES, MAX_PARTS, MAX_TEXT
from .._model.message import Message, about
from .._model.roles import Effect, Status, effect_list, parts, status_list
from .._model.values import CHOOSING_TARGETS, NO_BONUS, Attribute, Bonus, Stats, Target
from ..effects._scope import IN_PLAY, Scope, check_scope

#: Characters in a card's flavour text.
MAX_FLAVOR: Final = 400


def _names(names: Mapping[str, str]) -> Mapping[str, str]:
    return checks.translations("names", names, MAX_TEXT)


def _flavors(flavors: Mapping[str, str]) -> Mapping[str, str]:
    return checks.translations("flavors", flavors, MAX_FLAVOR)


def _flavor(_: object, field: attrs.Attribute[Any], text: str | None) -> None:
    if text is not None:
        checks.require_text(field.name, text, MAX_FLAVOR)


def _image(_: object, field: attrs.Attribute[Any], path: str | None) -> None:
    """Allow only a path that stays in its folder, since a front end may open it or link to it."""
    if path is None:
        return
    checks.require_text(field.name, path)
    if re.search(r"[\\:]|^/|(^|/)\.\.(/|$)", path):
        fault = Message(
            "must be a file in the pack's own folder, like 'art/sven.png', not {path}",
            path=checks.shown(path),
        )
        raise ValueError(about(field.name, fault))


def _ability_list(abilities: Sequence[Ability]) -> tuple[Ability, ...]:
    frozen_list: tuple[Ability, ...] = checks.as_tuple(abilities)
    return frozen_list


def _small(_: object, field: attrs.Attribute[Any], value: object) -> None:
    if len(list(islice(parts(value), MAX_PARTS + 1))) > MAX_PARTS:
        fault = Message("must hold at most {most} effects and statuses", most=MAX_PARTS)
        raise ValueError(about(field.name, fault))


def _distinct(_: object, field: attrs.Attribute[Any], statuses: tuple[Status, ...]) -> None:
    if any(status in statuses[:position] for position, status in enumerate(statuses)):
        fault = Message("lists a status twice, and equal statuses do not stack")
        raise ValueError(about(field.name, fault))


def _scope_of(target: Target | None) -> Scope:
    return IN_PLAY | Scope.CHOSEN if target in CHOOSING_TARGETS else IN_PLAY


@frozen(kw_only=True)
class _Named:
    id: str = field(validator=checks.card_id)
    name: str = field(validator=checks.text)
    names: Mapping[str, str] = field(default=FrozenMap(), converter=_names)

    def name_in(self, lang: str) -> str:
        """Give the card's name in a language, or its plain name if it has none there."""
        return in_language(self.names, lang) or self.name

    def flavor_in(self, lang: str) -> str | None:
        """Give the card's flavour text in a language, or its plain one if it has none there."""
        card: Any = self  # Each kind of card declares these fields itself, so that they come last.
        flavor: str | None = in_language(card.flavors, lang) or card.flavor
        return flavor


@frozen(kw_only=True)
class Ability(_Named):
    """One of a hero's abilities. With no ``effects`` it is passive, and is never cast.

    Attributes:
        cost: The mana that a cast spends.
        target: Whom the effects reach. Required if there are any.
        chance: The cast works on a die face of this or less.
        effects: What a cast does, in order.
        passives: Statuses in force from when the ability is learned.
    """

    cost: int = field(default=0, validator=integer())
    target: Target | None = field(default=None, validator=optional(instance(Target)))
    chance: int = field(default=6, validator=integer(1, 6))
    effects: tuple[Effect, ...] = field(
        default=(), converter=effect_list, validator=[each(Effect), _small]
    )
    passives: tuple[Status, ...] = field(
        default=(), converter=status_list, validator=[each(Status), _small, _distinct]
    )
    flavor: str | None = field(default=None, validator=_flavor)
    flavors: Mapping[str, str] = field(default=FrozenMap(), converter=_flavors)
    image: str | None = field(default=None, validator=_image)

    def __attrs_post_init__(self) -> None:
        if not self.effects and not self.passives:
            raise ValueError("effects or passives must be given: this ability does nothing")
        if self.effects and self.target is None:
            raise ValueError("target must be given when an ability has effects")
        check_scope("effects", self.effects, _scope_of(self.target) | Scope.OWNER)
        check_scope("passives", self.passives, Scope.OWNER)


@frozen(kw_only=True)
class Hero(_Named):
    """A hero card, with three basic ``abilities`` and an ``ultimate``.

    Its ``spare`` abilities are never learned in step 3: only a card can teach or cast them.
    """

    attribute: Attribute = field(validator=instance(Attribute))
    stats: Stats = field(validator=instance(Stats))
    abilities: tuple[Ability, ...] = field(converter=_ability_list, validator=each(Ability))
    ultimate: Ability = field(validator=instance(Ability))
    flavor: str | None = field(default=None, validator=_flavor)
    flavors: Mapping[str, str] = field(default=FrozenMap(), converter=_flavors)
    image: str | None = field(default=None, validator=_image)
    spare: tuple[Ability, ...] = field(
        default=(), converter=_ability_list, validator=each(Ability), metadata={"optional": True}
    )

    @property
    def all_abilities(self) -> tuple[Ability, ...]:
        """The basic abilities, the ultimate and the spare ones, in that order."""
        return (*self.abilities, self.ultimate, *self.spare)

    def __attrs_post_init__(self) -> None:
        if len(self.abilities) != 3:
            raise ValueError(Message("abilities must be exactly 3, not {n}", n=len(self.abilities)))
        ids = [ability.id for ability in (*self.abilities, self.ultimate, *self.spare)]
        if len(set(ids)) != len(ids):
            repeated = repr(max(ids, key=ids.count))
            raise ValueError(Message("abilities and ultimate repeat the id {id}", id=repeated))


@frozen(kw_only=True)
class Active:
    """What an item does when it is used. It costs no mana."""

    target: Target = field(validator=instance(Target))
    effects: tuple[Effect, ...] = field(
        converter=effect_list, validator=[each(Effect, at_least=1), _small]
    )
    chance: int = field(default=6, validator=integer(1, 6))

    def __attrs_post_init__(self) -> None:
        check_scope("effects", self.effects, _scope_of(self.target) | Scope.OWNER)


@frozen(kw_only=True)
class Item(_Named):
    """An item card of tier 1, 2 or 3. Its bonus and passives are in force while it is held."""

    tier: int = field(validator=integer(1, 3))
    bonus: Bonus = field(default=NO_BONUS, validator=instance(Bonus))
    passives: tuple[Status, ...] = field(
        default=(), converter=status_list, validator=[each(Status), _small, _distinct]
    )
    active: Active | None = field(default=None, validator=optional(instance(Active)))
    flavor: str | None = field(default=None, validator=_flavor)
    flavors: Mapping[str, str] = field(default=FrozenMap(), converter=_flavors)
    image: str | None = field(default=None, validator=_image)

    def __attrs_post_init__(self) -> None:
        check_scope("passives", self.passives, Scope.OWNER)


@frozen(kw_only=True)
class Rune(_Named):
    """A rune card. The default deck holds ``copies`` of it."""

    target: Target = field(validator=instance(Target))
    effects: tuple[Effect, ...] = field(
        converter=effect_list, validator=[each(Effect, at_least=1), _small]
    )
    copies: int = field(default=1, validator=integer(1, MAX_COPIES))
    flavor: str | None = field(default=None, validator=_flavor)
    flavors: Mapping[str, str] = field(default=FrozenMap(), converter=_flavors)
    image: str | None = field(default=None, validator=_image)

    def __attrs_post_init__(self) -> None:
        if self.target is Target.SELF:
            raise ValueError("target cannot be SELF: a player plays a rune, not a hero")
        check_scope("effects", self.effects, _scope_of(self.target))


Card: TypeAlias = Hero | Ability | Item | Rune
