"""Bots, simulation and balance reports for dotarules."""

from ._balance import balance
from ._balance.figures import Balance, CardFigures
from ._balance.report import write_report
from ._bots import BOTS, Bot, SearchBot
from ._rates import Rate
from ._simulation import Results, simulate

__all__ = [
    "BOTS",
    "Balance",
    "Bot",
    "CardFigures",
    "Rate",
    "Results",
    "SearchBot",
    "balance",
    "simulate",
    "write_report",
]
