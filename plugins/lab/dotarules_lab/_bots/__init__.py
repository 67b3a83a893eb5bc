"""Players that see only a view."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Final, Protocol, TypeAlias

import dotarules as dr

from .uniform import RandomBot


class Bot(Protocol):
    """A player of one seat in one game."""

    def choose(self, view: dr.View) -> dr.Action:
        """Give one of ``view.legal_actions``."""
        ...


BotFactory: TypeAlias = Callable[[dr.Catalog, int], Bot]

#: The built-in bots by name. Call one with a catalog and a seed.
BOTS: Final[Mapping[str, BotFactory]] = MappingProxyType({"random": RandomBot})
