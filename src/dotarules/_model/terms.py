"""The names of the game's terms, in English, for :meth:`Wording.say` to translate."""

from enum import StrEnum
from typing import Final, Literal

from .errors import N_
from .values import Attribute, DamageKind, EndReason, Phase, RollPurpose, Target
from .words import Block, Kind, Stat

#: By enum, since members of two may be equal strings.
TERMS: Final[dict[type, dict[StrEnum, str]]] = {
    Attribute: {
        Attribute.STRENGTH: N_("Strength"),
        Attribute.AGILITY: N_("Agility"),
        Attribute.INTELLIGENCE: N_("Intelligence"),
    },
    DamageKind: {
        DamageKind.PHYSICAL: N_("physical damage"),
        DamageKind.MAGIC: N_("magic damage"),
        DamageKind.PURE: N_("pure damage"),
    },
    Phase: {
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
    },
    Target: {
        Target.ENEMY: N_("One enemy"),
        Target.ALLY: N_("One ally"),
        Target.ANY: N_("Any hero"),
        Target.SELF: N_("Itself"),
        Target.ALL_ENEMIES: N_("All enemies"),
        Target.ALL_ALLIES: N_("All allies"),
        Target.OTHER_ALLY: N_("Another ally"),
    },
    Block: {
        Block.ITEMS: N_("muted"),
        Block.CASTS: N_("silenced"),
        Block.ATTACKS: N_("disarmed"),
        Block.BEING_CHOSEN: N_("invisible"),
        Block.OTHER_VICTIMS: N_("taunted"),
        Block.BEING_ATTACKED: N_("safe from attacks"),
    },
    RollPurpose: {
        RollPurpose.ATTACK: N_("Attack die"),
        RollPurpose.ACTIVATION: N_("Activation"),
        RollPurpose.EVASION: N_("Evasion"),
        RollPurpose.CRITICAL: N_("Critical strike"),
        RollPurpose.EFFECT: N_("Effect"),
    },
    EndReason: {
        EndReason.DEFEAT: N_("Defeat"),
        EndReason.MUTUAL_DEFEAT: N_("Mutual defeat"),
        EndReason.ROUND_LIMIT: N_("Round limit"),
        EndReason.RESIGNATION: N_("Resignation"),
        EndReason.REFEREE: N_("Referee's decision"),
    },
}

#: By the fields of ``HeroView``.
STATS: Final = {
    "life": N_("Life"),
    "max_life": N_("Maximum life"),
    "mana": N_("Mana"),
    "attack": N_("Attack"),
    "defense": N_("Defense"),
    "magic_attack": N_("Magic attack"),
    "magic_defense": N_("Magic defense"),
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
    "its_allies": N_("each ally of {hero}"),
    "everyone": N_("each hero"),
}
#: Any one hero of a group.
ONE_OF: Final = {
    "all_allies": N_("an ally"),
    "all_enemies": N_("an enemy"),
    "other_allies": N_("another ally"),
    "other_enemies": N_("another enemy"),
}
SINGLES: Final = {
    "enemy": N_("the chosen enemy"),
    "ally": N_("the chosen ally"),
    "other_ally": N_("the chosen ally"),
    "any": N_("the chosen hero"),
    "weakest_ally": N_("the ally with the least life"),
    "weakest_enemy": N_("the enemy with the least life"),
}
SIDES: Final[dict[str, Literal["ally", "enemy"] | None]] = {
    **dict.fromkeys(
        ["self", "ally", "other_ally", "all_allies", "other_allies", "weakest_ally"], "ally"
    ),
    **dict.fromkeys(["enemy", "all_enemies", "other_enemies", "weakest_enemy"], "enemy"),
}

#: For a word that is described by itself, outside the card or the trigger that would name these.
ROLES: Final = {
    "chosen": N_("the chosen hero"),
    "bearer": N_("the bearer"),
    "actor": N_("the hero that did so"),
    "other": N_("the other hero"),
    "that_much": N_("that much"),
}
#: Each number of a hero's: alone, after that hero has been named, and otherwise.
NUMBERS: Final = {
    Stat.LIFE: (N_("life"), N_("its life"), N_("{hero}'s life")),
    Stat.MAX_LIFE: (N_("maximum life"), N_("its maximum life"), N_("{hero}'s maximum life")),
    Stat.MISSING_LIFE: (N_("missing life"), N_("its missing life"), N_("{hero}'s missing life")),
    Stat.MANA: (N_("mana"), N_("its mana"), N_("{hero}'s mana")),
    Stat.MISSING_MANA: (N_("missing mana"), N_("its missing mana"), N_("{hero}'s missing mana")),
    Stat.ATTACK: (N_("attack"), N_("its attack"), N_("{hero}'s attack")),
    Stat.DEFENSE: (N_("defense"), N_("its defense"), N_("{hero}'s defense")),
    Stat.MAGIC_ATTACK: (N_("magic attack"), N_("its magic attack"), N_("{hero}'s magic attack")),
    Stat.MAGIC_DEFENSE: (
        N_("magic defense"),
        N_("its magic defense"),
        N_("{hero}'s magic defense"),
    ),
    Stat.COUNTERS: (N_("counters"), N_("its counters"), N_("{hero}'s counters")),
}
#: Terms that stand inside a sentence.
NOUNS: Final[dict[type, dict[StrEnum, str]]] = {
    Kind: {
        Kind.STUNS: N_("stuns"),
        Kind.SILENCES: N_("silences"),
        Kind.MUTES: N_("mutes"),
        Kind.DISARMS: N_("disarms"),
        Kind.TAUNTS: N_("taunts"),
        Kind.DISABLES: N_("disables"),
        Kind.POISONS: N_("poisons"),
        Kind.INVISIBILITY: N_("invisibility"),
        Kind.EVASION: N_("evasion"),
        Kind.SHIELDS: N_("shields"),
        Kind.PASSIVE_ABILITIES: N_("passive abilities"),
        Kind.ITEM_PASSIVES: N_("item passives"),
    },
    Stat: {
        **{stat: words[0] for stat, words in NUMBERS.items()},
        Stat.DAMAGE_DEALT: N_("damage"),
        Stat.DAMAGE_TAKEN: N_("damage"),
        Stat.HEALING: N_("healing"),
        Stat.COST: N_("mana"),
    },
}
