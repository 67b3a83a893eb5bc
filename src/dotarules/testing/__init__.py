"""Tools for testing cards and packs. Install them with the ``testing`` extra."""

from ._scenario import Placed, Scenario

__all__ = ["Placed", "Scenario"]
