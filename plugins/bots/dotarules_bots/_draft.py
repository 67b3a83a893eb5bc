"""Picking heroes by what they seem to be worth."""

from typing import Final

import dotarules as dr

from ._draws import Draws
from ._estimates import estimates_for
from ._worth import worth_of

#: Trying a hero's cards out takes a moment, and a catalog may have hundreds.
_SHORTLIST: Final = 2


def pick(catalog: dr.Catalog, view: dr.View, draws: Draws) -> dr.Action:
    """Take the best of a few heroes of one attribute, drawn at random."""
    picks = {x: catalog.heroes[x.hero] for x in view.legal_actions if isinstance(x, dr.Pick)}
    attribute = next(iter(picks.values())).attribute
    shortlist = draws.some_of([x for x in picks if picks[x].attribute is attribute], _SHORTLIST)
    estimates = estimates_for(catalog, view.house_rules)
    return max(shortlist, key=lambda action: worth_of(estimates, picks[action]).total)
