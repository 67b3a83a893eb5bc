"""Bots, simulation and balance reports for dotarules."""

from ._bots import BOTS, Bot

__all__ = ["BOTS", "Bot"]
