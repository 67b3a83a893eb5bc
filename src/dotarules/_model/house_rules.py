"""The rules that a table may vary."""

from typing import Annotated, Final, Literal

from attrs import field, frozen

from .cards import Passives, check_places
from .checks import Checked, Limit, Number, brief
from .limits import MAX_ROUNDS
from .words import status_list

#: In place of a card's id, the ``source`` of a status that the house rules or the referee gave.
HOUSE_RULES, REFEREE = NOT_CARDS = ("house_rules", "referee")


@frozen(kw_only=True, cache_hash=True, repr=False)
class HouseRules(Checked):
    """Other readings of the rulebook, other numbers than its own, and rules that it lacks.

    Attributes:
        alternation: From step 5 on, the starter finishes before the opponent begins (``"step"``),
            or the players take turns with single actions (``"action"``).
        target_limit: Your own items and runes also mark your heroes (``"literal"``), or only
            the opponent's cards do (``"hostile"``).
        printed_mana: A hero's printed mana is what it starts with (``"start"``), or it starts
            with none and never holds more than that (``"cap"``).
        pure_adds_magic_attack: Whether a cast ability's pure damage adds magic attack.
        attribute_bonus: Attribute points give attack to a hero of that attribute
            (``"matching"``), or to every hero (``"any"``).
        failed_roll_cools_down: Whether a card that fails its roll still cools down.
        min_damage: The least that a damage formula gives.
        max_rounds: The game is drawn when this round ends. At most 1,000.
        mana_per_round: The mana that each living hero gains in step 2.
        cooldown: A card used in round n is ready again in round n + ``cooldown``.
        item_slots: How many items a hero holds. It fills them all before it swaps any.
        hand_size: How many runes a player holds.
        ultimate_round: The round in which heroes learn their ultimates. They learn their basic
            abilities in the first three of the other rounds.
        passives: Statuses that every hero has all game, as if they were printed on its card.
            Nothing switches them off as passives, and their ``source`` is ``"house_rules"``.
    """

    alternation: Literal["step", "action"] = "step"
    target_limit: Literal["literal", "hostile"] = "literal"
    printed_mana: Literal["start", "cap"] = "start"
    pure_adds_magic_attack: bool = True
    attribute_bonus: Literal["matching", "any"] = "matching"
    failed_roll_cools_down: bool = False
    min_damage: Number = 0
    max_rounds: Annotated[int, Limit(1, MAX_ROUNDS)] = 100
    mana_per_round: Number = 2
    cooldown: Annotated[int, Limit(1, MAX_ROUNDS)] = 2
    item_slots: Annotated[int, Limit(1, 6)] = 2
    hand_size: Annotated[int, Limit(0, 100)] = 3
    ultimate_round: Annotated[int, Limit(1, MAX_ROUNDS)] = 4
    passives: Passives = field(default=(), converter=status_list)

    __repr__ = brief

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        check_places(self)


STANDARD_RULES: Final = HouseRules()
