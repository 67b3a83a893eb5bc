"""The vocabulary that cards are written in, and the base classes that extend it.

Import it as ``from dotarules import effects as fx``.
"""

# "as" tells type checkers that a name is public. Sorting would give each its own statement.
# ruff: noqa: I001
import typing as _typing

from .._model.checks import Limit as Limit, Names as Names
from .._model.context import Context as Context, Occasion as Occasion
from .._model.walking import (
    rewritten as rewritten,
    typed_words as typed_words,
    walk as walk,
    with_numbers as with_numbers,
)
from .._model.wording import Clause as Clause, Wording as Wording
from .._model.words import (
    Amount as Amount,
    Block as Block,
    Change as Change,
    Condition as Condition,
    Counters as Counters,
    Effect as Effect,
    Hit as Hit,
    HowMuch as HowMuch,
    Kind as Kind,
    Memory as Memory,
    Scope as Scope,
    Selector as Selector,
    Stat as Stat,
    Status as Status,
    Trigger as Trigger,
    Word as Word,
    are_counters as are_counters,
    effect_list as effect_list,
    status_list as status_list,
)
from ._amounts import (
    Cap as Cap,
    Die as Die,
    Difference as Difference,
    PastLife as PastLife,
    Percent as Percent,
    Printed as Printed,
    Spent as Spent,
    Sum as Sum,
    ThatMuch as ThatMuch,
    The as The,
)
from ._apply import Apply as Apply
from ._cards import (
    CoolDown as CoolDown,
    Discard as Discard,
    Draw as Draw,
    ExtraAttack as ExtraAttack,
    ExtraCast as ExtraCast,
    Forget as Forget,
    LoseItem as LoseItem,
    Refresh as Refresh,
    Teach as Teach,
)
from ._changes import (
    Cancel as Cancel,
    Ignore as Ignore,
    ImmuneTo as ImmuneTo,
    Less as Less,
    More as More,
    SwitchOff as SwitchOff,
    While as While,
)
from ._conditions import (
    AllOf as AllOf,
    AnyOf as AnyOf,
    Bears as Bears,
    Cause as Cause,
    Compare as Compare,
    Has as Has,
    Is as Is,
    Not as Not,
    OtherIs as OtherIs,
    Quality as Quality,
    Ready as Ready,
    Under as Under,
    Whether as Whether,
)
from ._flow import Chance as Chance, If as If, Let as Let, Repeat as Repeat, To as To
from ._heroes import (
    ByHand as ByHand,
    Damage as Damage,
    Dispel as Dispel,
    Gain as Gain,
    Heal as Heal,
    Lose as Lose,
    Set as Set,
)
from ._keywords import (
    KeywordEffect as KeywordEffect,
    KeywordStatus as KeywordStatus,
    These as These,
    X as X,
)
from ._selectors import (
    Among as Among,
    Least as Least,
    Most as Most,
    OneOf as OneOf,
    Unreached as Unreached,
    Who as Who,
    Whom as Whom,
)
from ._short import (
    BurnMana as BurnMana,
    Cleave as Cleave,
    Disarm as Disarm,
    GainMana as GainMana,
    IfAlly as IfAlly,
    IfLife as IfLife,
    Invisible as Invisible,
    Lifesteal as Lifesteal,
    Mute as Mute,
    OnAttacked as OnAttacked,
    OnCast as OnCast,
    OnDamaged as OnDamaged,
    OnHit as OnHit,
    OnKill as OnKill,
    Redirect as Redirect,
    Reflect as Reflect,
    Silence as Silence,
    Stun as Stun,
)
from ._statuses import (
    Aura as Aura,
    Cannot as Cannot,
    CheatDeath as CheatDeath,
    Critical as Critical,
    EachRound as EachRound,
    Evasion as Evasion,
    MagicImmunity as MagicImmunity,
    Modify as Modify,
    Shield as Shield,
    Taunt as Taunt,
    Upgrades as Upgrades,
)
from ._triggers import (
    It as It,
    Moment as Moment,
    Party as Party,
    Postpone as Postpone,
    When as When,
)

if not _typing.TYPE_CHECKING:
    __all__ = [name for name in dir() if not name.startswith("_")]
