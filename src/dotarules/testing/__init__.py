"""Tools for testing cards and packs.

Only :mod:`dotarules.testing.strategies` needs Hypothesis, which the ``testing`` extra installs.
"""

from ._check import PackReport, check_pack
from ._invariants import Invariants
from ._moves import CheckFailed
from ._probes import Branch
from ._scenario import Placed, Scenario

__all__ = ["Branch", "CheckFailed", "Invariants", "PackReport", "Placed", "Scenario", "check_pack"]
