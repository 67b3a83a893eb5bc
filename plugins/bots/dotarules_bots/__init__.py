"""Opponents for dotarules, and what they can tell a player: chances, hints and reviews."""

from ._analysis import RatedAction, analyse
from ._bot import Bot
from ._chance import win_chance
from ._factories import BOTS
from ._lookahead import ExpertBot, SearchBot
from ._review import CardTotal, Mistake, Review, review, review_in_steps

__all__ = [
    "BOTS",
    "Bot",
    "CardTotal",
    "ExpertBot",
    "Mistake",
    "RatedAction",
    "Review",
    "SearchBot",
    "analyse",
    "review",
    "review_in_steps",
    "win_chance",
]
