"""Who is ahead in a position."""

import dotarules as dr

from .appraisal import held_value, profile_of
from .board import Board


def standing(board: Board, player: int) -> float:
    """Give a player's lead in points: life, mana and applied statuses."""
    lead = 0.0
    for hero in board.heroes:
        if hero.alive:
            value = board.worth(hero, hero.life) - board.mana_change(hero, -hero.mana)
            for held in hero.statuses:
                value += held_value(board, held, hero)
            for held in hero.passives:
                if profile_of(board, held, hero).rescue:
                    value += held_value(board, held, hero)
            lead += value if hero.slot.player == player else -value
    return lead


def verdict(board: Board, outcome: dr.Outcome | None, player: int) -> float:
    """Give :func:`standing`, with a prize for a game that is won."""
    if outcome is None:
        return standing(board, player)
    if outcome.winner is None:
        return 0.0
    prize = 10 * board.nominal()
    return standing(board, player) + (prize if outcome.winner == player else -prize)
