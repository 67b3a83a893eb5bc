"""The names of the game's terms, in English, for :meth:`Wording.say` to translate."""

from typing import Final, Literal

from .._model.values import Attribute, DamageKind, Phase


def N_(english: str) -> str:
    """Mark a message for extraction, under the name that gettext's tools know."""
    return english


TERMS: Final[dict[str, str]] = {
    Attribute.STRENGTH: N_("Strength"),
    Attribute.AGILITY: N_("Agility"),
    Attribute.INTELLIGENCE: N_("Intelligence"),
    DamageKind.PHYSICAL: N_("physical damage"),
    DamageKind.MAGIC: N_("magic damage"),
    DamageKind.PURE: N_("pure damage"),
    Phase.PICK: N_("Hero picks"),
    Phase.PASSIVES: N_("Passives"),
    Phase.MANA: N_("Mana"),
    Phase.LEARN: N_("Learning"),
    Phase.EQUIP: N_("Equipment"),
    Phase.RUNE: N_("Runes"),
    Phase.ITEMS: N_("Items"),
    Phase.ABILITIES: N_("Abilities"),
    Phase.ATTACKS: N_("Attacks"),
    Phase.OVER: N_("Game over"),
}

#: By the fields of ``Bonus``.
BONUSES: Final = {
    "life": N_("{n} maximum life"),
    "attack": N_("{n} attack"),
    "defense": N_("{n} defense"),
    "magic_attack": N_("{n} magic attack"),
    "magic_defense": N_("{n} magic defense"),
    "strength": N_("{n} Strength"),
    "agility": N_("{n} Agility"),
    "intelligence": N_("{n} Intelligence"),
}

#: These three are keyed by the values that ``Target`` and ``Who`` share.
GROUPS: Final = {
    "all_allies": N_("each ally"),
    "all_enemies": N_("each enemy"),
    "other_allies": N_("each other ally"),
    "other_enemies": N_("each other enemy"),
}
SINGLES: Final = {
    "enemy": N_("the chosen enemy"),
    "ally": N_("the chosen ally"),
    "any": N_("the chosen hero"),
    "weakest_ally": N_("the ally with the least life"),
    "weakest_enemy": N_("the enemy with the least life"),
}
SIDES: Final[dict[str, Literal["ally", "enemy"] | None]] = {
    **dict.fromkeys(["self", "ally", "all_allies", "other_allies", "weakest_ally"], "ally"),
    **dict.fromkeys(["enemy", "all_enemies", "other_enemies", "weakest_enemy"], "enemy"),
    "any": None,
}
