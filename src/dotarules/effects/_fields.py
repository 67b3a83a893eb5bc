"""Validators and converters for the fields that hold amounts, conditions and selectors."""

import typing
from collections.abc import Sequence
from typing import Final

from .._model.checks import any_of, as_tuple
from ._measures import HowMuch
from ._parties import Whom
from ._qualities import Whether

HOW_MUCH: Final = any_of(typing.get_args(HowMuch), "a whole number or an amount")
WHETHER: Final = any_of(typing.get_args(Whether), "a condition")
WHOM: Final = any_of(typing.get_args(Whom), "a selector, such as fx.Who.SELF")


def amount_list(amounts: Sequence[HowMuch]) -> tuple[HowMuch, ...]:
    frozen_list: tuple[HowMuch, ...] = as_tuple(amounts)
    return frozen_list


def condition_list(conditions: Sequence[Whether]) -> tuple[Whether, ...]:
    frozen_list: tuple[Whether, ...] = as_tuple(conditions)
    return frozen_list
