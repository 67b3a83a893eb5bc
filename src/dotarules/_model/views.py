"""Frozen snapshots of what one player may know."""

from collections.abc import Mapping

from attrs import frozen

from .actions import Action
from .checks import EMPTY, Player, require_type
from .house_rules import HouseRules
from .values import SLOTS, Outcome, Phase, Slot
from .words import ActiveStatus, Block


@frozen
class HeroView:
    """A hero in play. All of it is public, and its stats include every bonus.

    Attributes:
        slot: Which hero this is.
        card: Its card's id.
        learned: Ability ids, in the order learned.
        items: Item ids, sorted.
        statuses: The statuses applied to it, oldest first.
        passives: The statuses that its own items and abilities carry.
        cooldowns: For each card that is not ready, the round in which it will be.
        values: What cards remember about it, by name.
        last_cast: The last ability that it cast and that did not fail its roll.
        marked: Whether it has been chosen this round (rule 6.1).
        attacked: Whether it has been attacked this round.
        acted: Whether it has used an item, cast or attacked in the current step.
        used: The items that it has used in the current step.
        auras: The statuses that reach it from auras, each with its aura's source, end and tally.
        blocks: What it is forbidden now, by anything in force on it.
        costs: For each ability that it has learned, the mana that a cast costs now.
        past_life: Its life as this round began, and as each of the three before it did.
    """

    slot: Slot
    card: str
    alive: bool
    life: int
    max_life: int
    mana: int
    attack: int
    defense: int
    magic_attack: int
    magic_defense: int
    learned: tuple[str, ...]
    items: tuple[str, ...]
    statuses: tuple[ActiveStatus, ...]
    passives: tuple[ActiveStatus, ...]
    cooldowns: Mapping[str, int]
    values: Mapping[str, int | str]
    last_cast: str | None
    marked: bool
    attacked: bool
    acted: bool
    used: tuple[str, ...]
    auras: tuple[ActiveStatus, ...] = ()
    blocks: tuple[Block, ...] = ()
    costs: Mapping[str, int] = EMPTY
    past_life: tuple[int, ...] = ()

    def __repr__(self) -> str:
        return f"<HeroView {self.card} life={self.life}/{self.max_life} mana={self.mana}>"


@frozen
class View:
    """All public state, and one player's own secrets. It is safe to send to that player.

    The pairs (``decks`` and the next three) are indexed by player.

    Attributes:
        player: Whose view this is, or ``None`` for a spectator's.
        finished: The players whose go in this step is over.
        heroes: Player 0's three heroes, then player 1's. Empty until the picks are revealed.
        decks: The deck lists, sorted.
        discards: The runes played since each deck was last refilled, oldest first.
        hand_sizes: How many runes each player holds.
        deck_sizes: How many are left to draw.
        hand: The player's runes, sorted. ``None`` for a spectator, or if hands are not tracked.
        sealed: The player's own actions that are not yet revealed.
        legal_actions: What the player may do now.
    """

    player: Player | None
    round: int
    phase: Phase
    starter: Player
    to_act: tuple[Player, ...]
    finished: tuple[Player, ...]
    outcome: Outcome | None
    house_rules: HouseRules
    track_hands: bool
    heroes: tuple[HeroView, ...]
    decks: tuple[tuple[str, ...], tuple[str, ...]]
    discards: tuple[tuple[str, ...], tuple[str, ...]]
    hand_sizes: tuple[int, int]
    deck_sizes: tuple[int, int]
    hand: tuple[str, ...] | None
    sealed: tuple[Action, ...]
    legal_actions: tuple[Action, ...]

    def __attrs_post_init__(self) -> None:
        if tuple([hero.slot for hero in self.heroes]) not in ((), SLOTS):
            raise ValueError("heroes must be none, or all six in the order of their slots")

    def __repr__(self) -> str:
        clock = f"round={self.round} phase={self.phase} to_act={self.to_act}"
        return f"<View player={self.player} {clock}>"

    def hero(self, slot: Slot) -> HeroView | None:
        """Give the hero in a slot, or ``None`` until the picks are revealed."""
        require_type("slot", slot, Slot)
        return self.heroes[slot._index] if self.heroes else None
