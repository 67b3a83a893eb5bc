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
    from ._game.forecasts import Forecast
    from ._game.game import Game
    from ._game.odds import Branch
    from ._game.options import Option
    from ._game.positions import HeroPosition
    from ._json import dumps, from_data, json_schema, loads, to_data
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
        CannotReplay,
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
        Altered,
        Attacked,
        Cancelled,
        ChainCut,
        ChoicesReopened,
        ChoicesSealed,
        CooldownReset,
        CooldownStarted,
        Corrected,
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
        ItemLost,
        ItemUsed,
        LeftToPlayers,
        LifeCapped,
        LifeChanged,
        ManaChanged,
        MaxLifeChanged,
        Passed,
        PhaseStarted,
        Recast,
        Rescued,
        Resisted,
        RoundStarted,
        RuneDiscarded,
        RuneDrawn,
        RunePlayed,
        StatusApplied,
        StatusEnded,
        ValueChanged,
    )
    from ._model.interventions import Correction, Retraction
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
    from ._packs.files import PackFile, Patch, read_pack, read_patch
    from ._packs.hooks import hookimpl
    from ._packs.installed import installed_packs
    from ._packs.loading import load_catalog
    from ._text.cards import describe
    from ._text.glossary import CardText, Glossary, glossary
    from ._text.routine import is_routine

__all__ = [
    "Ability",
    "AbilityCast",
    "AbilityLearned",
    "AbilityLost",
    "Action",
    "Active",
    "ActiveStatus",
    "Altered",
    "Attack",
    "Attacked",
    "Attribute",
    "Bonus",
    "Branch",
    "Cancelled",
    "CannotReplay",
    "Card",
    "CardText",
    "Cast",
    "Catalog",
    "ChainCut",
    "ChoicesReopened",
    "ChoicesSealed",
    "CooldownReset",
    "CooldownStarted",
    "Corrected",
    "Correction",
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
    "Forecast",
    "FormatError",
    "Game",
    "GameEnded",
    "Glossary",
    "Healed",
    "Hero",
    "HeroPosition",
    "HeroRevealed",
    "HeroView",
    "HouseRules",
    "IllegalAction",
    "Item",
    "ItemEquipped",
    "ItemLost",
    "ItemUsed",
    "Learn",
    "LeftToPlayers",
    "LifeCapped",
    "LifeChanged",
    "ManaChanged",
    "MaxLifeChanged",
    "Move",
    "NeedsRoll",
    "NothingToUndo",
    "Option",
    "Outcome",
    "PackError",
    "PackFile",
    "Pass",
    "Passed",
    "Patch",
    "Phase",
    "PhaseStarted",
    "Pick",
    "PlayRune",
    "Recast",
    "Refusal",
    "RefusalCode",
    "Rescued",
    "Resign",
    "Resisted",
    "Retraction",
    "RollPurpose",
    "RoundStarted",
    "Rune",
    "RuneDiscarded",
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
    "from_data",
    "glossary",
    "hookimpl",
    "installed_packs",
    "is_routine",
    "json_schema",
    "load_catalog",
    "loads",
    "read_pack",
    "read_patch",
    "rules",
    "to_data",
]

# Building the attrs classes takes a while, so each layer is imported when one of its names is
# first asked for: a damage calculator never pays for the game, nor a pack for JSON.
_LAYERS = (
    "_model.errors", "_model.values", "_model.roles", "_model.events", "_cards.cards",
    "_cards.catalog", "_model.actions", "_model.refusals", "_model.views", "_game.game",
    "_packs.hooks", "_packs.installed", "_packs.loading", "_packs.files", "_text.cards", "_json",
    "_game.odds",
    "_game.positions", "_game.options", "_game.forecasts", "_text.glossary", "_text.routine",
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
