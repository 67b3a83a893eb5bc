"""The vocabulary that cards are written in, and the base classes that extend it.

Import it as ``from dotarules import effects as fx``.
"""

from .._grammar.wording import Wording
from .._model.context import Context
from .._model.occasions import Kind
from .._model.queries import Amount, Condition, Selector
from .._model.roles import Block, Effect, Hit, Memory, Status, Trigger
from .._model.values import Flow
from ._altering import Less, More
from ._amounts import Cap, Die, Difference, Percent, Spent, Sum, ThatMuch, The
from ._apply import Apply
from ._conditions import AllOf, AnyOf, Compare, Has, Is, Not, Ready, Under
from ._deeds import ByHand, CoolDown, Discard, Draw, ExtraAttack, ExtraCast, LoseItem
from ._flow import Chance, For, If, IfAlly, IfLife, IfStatus, Let, Repeat, To
from ._guards import Cancel, Ignore, ImmuneTo, SwitchOff, Upgrades, While
from ._measures import HowMuch, Stat
from ._moments import Moment
from ._parties import Role, Who, Whom
from ._primitives import (
    BurnMana,
    Damage,
    Dispel,
    Forget,
    GainMana,
    Heal,
    Measure,
    Refresh,
    ScaledDamage,
    Teach,
)
from ._qualities import Cause, Quality, Whether
from ._quantities import Deal, Gain, Lose, Restore, Set
from ._selectors import Among, Least, Most, OneOf
from ._statuses import (
    Aura,
    Cannot,
    CheatDeath,
    Critical,
    Disarm,
    EachRound,
    Evasion,
    Invisible,
    MagicImmunity,
    Modify,
    Mute,
    Shield,
    Silence,
    Stun,
    Taunt,
)
from ._triggers import Cleave, Lifesteal, OnAttacked, OnCast, OnDamaged, OnHit, OnKill, Reflect
from ._when import It, Party, When

__all__ = [
    "AllOf",
    "Among",
    "Amount",
    "AnyOf",
    "Apply",
    "Aura",
    "Block",
    "BurnMana",
    "ByHand",
    "Cancel",
    "Cannot",
    "Cap",
    "Cause",
    "Chance",
    "CheatDeath",
    "Cleave",
    "Compare",
    "Condition",
    "Context",
    "CoolDown",
    "Critical",
    "Damage",
    "Deal",
    "Die",
    "Difference",
    "Disarm",
    "Discard",
    "Dispel",
    "Draw",
    "EachRound",
    "Effect",
    "Evasion",
    "ExtraAttack",
    "ExtraCast",
    "Flow",
    "For",
    "Forget",
    "Gain",
    "GainMana",
    "Has",
    "Heal",
    "Hit",
    "HowMuch",
    "If",
    "IfAlly",
    "IfLife",
    "IfStatus",
    "Ignore",
    "ImmuneTo",
    "Invisible",
    "Is",
    "It",
    "Kind",
    "Least",
    "Less",
    "Let",
    "Lifesteal",
    "Lose",
    "LoseItem",
    "MagicImmunity",
    "Measure",
    "Memory",
    "Modify",
    "Moment",
    "More",
    "Most",
    "Mute",
    "Not",
    "OnAttacked",
    "OnCast",
    "OnDamaged",
    "OnHit",
    "OnKill",
    "OneOf",
    "Party",
    "Percent",
    "Quality",
    "Ready",
    "Reflect",
    "Refresh",
    "Repeat",
    "Restore",
    "Role",
    "ScaledDamage",
    "Selector",
    "Set",
    "Shield",
    "Silence",
    "Spent",
    "Stat",
    "Status",
    "Stun",
    "Sum",
    "SwitchOff",
    "Taunt",
    "Teach",
    "ThatMuch",
    "The",
    "To",
    "Trigger",
    "Under",
    "Upgrades",
    "When",
    "Whether",
    "While",
    "Who",
    "Whom",
    "Wording",
]
