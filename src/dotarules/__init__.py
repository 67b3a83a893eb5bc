"""The rules of *DOTA The Card Game*, Jefferson940's two-player board game.

Everything public is here, or in :mod:`dotarules.effects`, :mod:`dotarules.rules` or
:mod:`dotarules.testing`.
"""

import importlib as _importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import effects, rules
    from ._cards.cards import Ability, Active, Card, Hero, Item, Rune
    from ._cards.catalog import Catalog
    from ._game.game import Game
    from ._game.odds import Branch
    from ._json import dumps, loads
    from ._model.actions import (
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
    from ._model.errors import (
        DotaRulesError,
        FormatError,
        IllegalAction,
        NeedsRoll,
        NothingToUndo,
        PackError,
        SetupError,
        TooManyBranches,
    )
    from ._model.events import (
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
    from ._model.refusals import Refusal, RefusalCode, TargetFault
    from ._model.roles import ActiveStatus, Expiry
    from ._model.values import (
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
    from ._model.views import HeroView, View
    from ._packs.files import PackFile, read_pack
    from ._packs.hooks import hookimpl
    from ._packs.installed import installed_packs
    from ._packs.loading import load_catalog
    from ._text.cards import describe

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
    "TargetFault",
    "TooManyBranches",
    "UseItem",
    "ValueChanged",
    "View",
    "describe",
    "dumps",
    "effects",
    "hookimpl",
    "installed_packs",
    "load_catalog",
    "loads",
    "read_pack",
    "rules",
]

# Building the attrs classes takes a while, so each layer is imported when one of its names is
# first asked for: a damage calculator never pays for the game, nor a pack for JSON.
_LAYERS = (
    "_model.errors", "_model.values", "_model.roles", "_model.events", "_cards.cards",
    "_cards.catalog", "_model.actions", "_model.refusals", "_model.views", "_game.game",
    "_packs.hooks", "_packs.installed", "_packs.loading", "_packs.files", "_text.cards", "_json",
    "_game.odds",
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
