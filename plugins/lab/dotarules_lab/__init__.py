"""Bots, simulation and balance reports for dotarules."""

from dotarules_bots import BOTS, Bot, ExpertBot, SearchBot

from ._balance import balance
from ._balance.figures import Balance, CardFigures
from ._balance.report import write_report
from ._exploit import exploit
from ._exploit.findings import Finding
from ._exploit.strategy import Strategy
from ._rates import Rate
from ._simulation import Results, simulate
from ._tuning import tune
from ._tuning.results import TunedCard, Tuning

__all__ = [
    "BOTS",
    "Balance",
    "Bot",
    "CardFigures",
    "ExpertBot",
    "Finding",
    "Rate",
    "Results",
    "SearchBot",
    "Strategy",
    "TunedCard",
    "Tuning",
    "balance",
    "exploit",
    "simulate",
    "tune",
    "write_report",
]
