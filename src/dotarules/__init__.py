"""The rules of *DOTA The Card Game*, Jefferson940's two-player board game.

Everything public is here, or in :mod:`dotarules.effects`, :mod:`dotarules.rules` or
:mod:`dotarules.testing`.
"""

import importlib as _importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import effects, rules
    from ._actions import (
        Action,
        Attack,
        Cast,
        Equip,
        Learn,
        Move,
        Pass,
        Pick,
        PlayRune,
        Resign,
        UseItem,
    )
    from ._cards import Ability, Active, Card, Hero, Item, Rune
    from ._catalog import Catalog
    from ._errors import (
        DotaRulesError,
        FormatError,
        IllegalAction,
        NeedsRoll,
        NothingToUndo,
        PackError,
        SetupError,
        TooManyBranches,
    )
    from ._events import (
        AbilityCast,
        AbilityLearned,
        AbilityLost,
        Attacked,
        ChainCut,
        ChoicesSealed,
        CooldownReset,
        Damaged,
        DeckRefilled,
        Defeated,
        DieRolled,
        Evaded,
        Fizzled,
        GameEnded,
        Healed,
        HeroRevealed,
        ItemEquipped,
        ItemUsed,
        LifeCapped,
        ManaChanged,
        MaxLifeChanged,
        Passed,
        PhaseStarted,
        Rescued,
        RoundStarted,
        RuneDrawn,
        RunePlayed,
        StatusApplied,
        StatusEnded,
        ValueChanged,
    )
    from ._extension import ActiveStatus, Expiry
    from ._game import Game
    from ._hooks import hookimpl
    from ._json import dumps, loads
    from ._odds import Branch
    from ._pack_file import PackFile, read_pack
    from ._packs import load_catalog
    from ._refusals import Refusal, RefusalCode
    from ._text.cards import describe
    from ._values import (
        Attribute,
        Bonus,
        DamageKind,
        EndReason,
        Event,
        HouseRules,
        Outcome,
        Phase,
        RollPurpose,
        Slot,
        Stats,
        Target,
    )
    from ._views import HeroView, View

__all__ = [
    "Ability",
    "AbilityCast",
    "AbilityLearned",
    "AbilityLost",
    "Action",
    "Active",
    "ActiveStatus",
    "Attack",
    "Attacked",
    "Attribute",
    "Bonus",
    "Branch",
    "Card",
    "Cast",
    "Catalog",
    "ChainCut",
    "ChoicesSealed",
    "CooldownReset",
    "DamageKind",
    "Damaged",
    "DeckRefilled",
    "Defeated",
    "DieRolled",
    "DotaRulesError",
    "EndReason",
    "Equip",
    "Evaded",
    "Event",
    "Expiry",
    "Fizzled",
    "FormatError",
    "Game",
    "GameEnded",
    "Healed",
    "Hero",
    "HeroRevealed",
    "HeroView",
    "HouseRules",
    "IllegalAction",
    "Item",
    "ItemEquipped",
    "ItemUsed",
    "Learn",
    "LifeCapped",
    "ManaChanged",
    "MaxLifeChanged",
    "Move",
    "NeedsRoll",
    "NothingToUndo",
    "Outcome",
    "PackError",
    "PackFile",
    "Pass",
    "Passed",
    "Phase",
    "PhaseStarted",
    "Pick",
    "PlayRune",
    "Refusal",
    "RefusalCode",
    "Rescued",
    "Resign",
    "RollPurpose",
    "RoundStarted",
    "Rune",
    "RuneDrawn",
    "RunePlayed",
    "SetupError",
    "Slot",
    "Stats",
    "StatusApplied",
    "StatusEnded",
    "Target",
    "TooManyBranches",
    "UseItem",
    "ValueChanged",
    "View",
    "describe",
    "dumps",
    "effects",
    "hookimpl",
    "load_catalog",
    "loads",
    "read_pack",
    "rules",
]

# Building the attrs classes takes a while, so each layer is imported when one of its names is
# first asked for: a damage calculator never pays for the game, nor a pack for JSON.
_LAYERS = (
    "_errors", "_values", "_extension", "_events", "_cards", "_catalog", "_actions", "_refusals",
    "_views", "_game", "_hooks", "_packs", "_pack_file", "_text.cards", "_json", "_odds",
)  # fmt: skip

if not TYPE_CHECKING:  # Type checkers must still report a misspelt name.

    def __getattr__(name: str) -> object:
        if name in ("effects", "rules"):
            return _importlib.import_module(f".{name}", __name__)
        for layer in _LAYERS if name in __all__ else ():
            names = vars(_importlib.import_module(f".{layer}", __name__))
            if name in names:
                globals()[name] = names[name]
                return names[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*__all__, *(name for name in globals() if name.startswith("__"))})
