"""Gaining, losing and spending mana (rules 1.4 and 7.4)."""

from . import report
from .table import HeroState, State


def change_mana(
    state: State, hero: HeroState, amount: int, source: str | None, spent: bool = False
) -> None:
    mana = hero.mana + amount
    if mana < 0 or mana > hero.max_mana:
        mana = 0 if mana < 0 else hero.max_mana
        amount = mana - hero.mana
    if amount:
        hero.mana = mana
        report.mana_changed(state, hero.slot, source, amount, mana, spent)
