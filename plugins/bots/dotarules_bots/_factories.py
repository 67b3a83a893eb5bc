"""The built-in bots by name."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Final, TypeAlias

import dotarules as dr

from ._bot import Bot
from ._greedy import GreedyBot
from ._lookahead import ExpertBot, SearchBot
from ._uniform import RandomBot

BotFactory: TypeAlias = Callable[[dr.Catalog, int], Bot]

#: The built-in bots by name. Call one with a catalog and a seed.
BOTS: Final[Mapping[str, BotFactory]] = MappingProxyType(
    {"random": RandomBot, "greedy": GreedyBot, "search": SearchBot, "expert": ExpertBot}
)


def factory_of(bot: str | BotFactory) -> BotFactory:
    if isinstance(bot, str):
        if bot not in BOTS:
            raise ValueError(f"there is no bot {bot!r}: the bots are {', '.join(BOTS)}")
        return BOTS[bot]
    if not callable(bot):
        raise TypeError(
            "a bot is given by name, or as a callable that makes one from a catalog and a seed, "
            f"not as a {type(bot).__name__}"
        )
    return bot
