"""What players do."""

from typing import TYPE_CHECKING

from attrs import field, frozen

from .checks import instance, integer, optional
from .references import names
from .values import Slot

_player = integer(0, 1)
_slot = instance(Slot)
_id = instance(str)


class Action:
    """The base of all actions: frozen, hashable values that each have a ``player``."""

    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def player(self) -> int: ...


class _ByHero(Action):
    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def hero(self) -> Slot: ...

    @property
    def player(self) -> int:
        """The player whose hero acts."""
        return self.hero.player


@frozen
class Pick(Action):
    """Pick a hero, by card id. Sealed until both teams are complete."""

    player: int = field(validator=_player)
    hero: str = field(validator=_id, metadata=names("hero"))


@frozen
class Learn(_ByHero):
    """Learn a basic ability. Sealed until both players have finished."""

    hero: Slot = field(validator=_slot)
    ability: str = field(validator=_id, metadata=names("ability"))


@frozen
class Equip(_ByHero):
    """Equip an item, naming the one it replaces if the hero holds two. Sealed like learning."""

    hero: Slot = field(validator=_slot)
    item: str = field(validator=_id, metadata=names("item"))
    replacing: str | None = field(default=None, validator=optional(_id), metadata=names("item"))


@frozen
class PlayRune(Action):
    """Play a rune from the hand. ``target`` is ``None`` if the card chooses nobody."""

    player: int = field(validator=_player)
    rune: str = field(validator=_id, metadata=names("rune"))
    target: Slot | None = field(default=None, validator=optional(_slot))


@frozen
class UseItem(_ByHero):
    """Use an item's active. ``target`` is ``None`` if the card chooses nobody."""

    hero: Slot = field(validator=_slot)
    item: str = field(validator=_id, metadata=names("item"))
    target: Slot | None = field(default=None, validator=optional(_slot))


@frozen
class Cast(_ByHero):
    """Cast an ability. ``target`` is ``None`` if the card chooses nobody."""

    hero: Slot = field(validator=_slot)
    ability: str = field(validator=_id, metadata=names("ability"))
    target: Slot | None = field(default=None, validator=optional(_slot))


@frozen
class Attack(_ByHero):
    """Attack an enemy."""

    hero: Slot = field(validator=_slot)
    target: Slot = field(validator=_slot)


@frozen
class Pass(Action):
    """End the player's go in this step."""

    player: int = field(validator=_player)


@frozen
class Resign(Action):
    """Give up. Either player may, in or out of turn, though it is not among the legal actions."""

    player: int = field(validator=_player)


@frozen
class Move:
    """An action that was applied, with every die rolled up to the next decision."""

    action: Action
    rolls: tuple[int, ...]
