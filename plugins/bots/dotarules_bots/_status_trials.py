"""What a status does, found by playing the same rounds with it and without it.

The bots work out from the position what stats and blocks are worth. So the rounds without the
status are played with a stand-in that has only its stats and blocks, and the difference in life and
mana is all the rest that it does.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import fsum
from typing import Final, NamedTuple

import dotarules as dr
from dotarules import effects as fx

from ._practice import (
    LARGEST,
    RIVAL,
    SLOTS,
    SPELL,
    STUNNING_SPELL,
    WIDE_SPELL,
    AimedEffects,
    Practice,
    faces_like,
    give,
    play_routine,
)

#: The status is on the first hero, who fights the one opposite.
_BEARER: Final = SLOTS[0]
#: The rounds of the longer of the two trials.
LONG: Final = 3
_PRICED_BLOCKS: Final = (
    fx.Block.ITEMS,
    fx.Block.CASTS,
    fx.Block.ATTACKS,
    fx.Block.BEING_CHOSEN,
    fx.Block.OTHER_VICTIMS,
)
_STATS: Final = {
    "life": "max_life",
    **{name: name for name in ("attack", "defense", "magic_attack", "magic_defense")},
}


class Change(NamedTuple):
    """Life and mana gained, by the bearer, its two allies, its rival and the other two foes."""

    life: float = 0
    allies_life: float = 0
    rivals_life: float = 0
    others_life: float = 0
    mana: float = 0
    allies_mana: float = 0
    foes_mana: float = 0


NO_CHANGE: Final = Change()


class Bonuses(NamedTuple):
    """What a status adds to the stats of its bearer, of each ally and of each foe, if anything."""

    own: dr.Bonus | None = None
    allies: dr.Bonus | None = None
    foes: dr.Bonus | None = None


class Profile(NamedTuple):
    """What a status was seen to do.

    Attributes:
        bonuses: Its stats, for a bearer of each attribute.
        blocks: What it forbids its bearer.
        ending: The change as it runs out.
        short: The change if it lasts one round, with what it leaves behind for the next.
        long: The change if it lasts :data:`LONG` rounds.
        through: The share of an attack's damage that still reaches its bearer.
        rescue: The life that its bearer keeps instead of falling, or 0.
        obscure: Whether it did nothing that could be seen.
        answers_cards: Whether it may have a say in what a card does to its bearer.
    """

    bonuses: dict[dr.Attribute, Bonuses]
    blocks: tuple[fx.Block, ...] = ()
    ending: Change = NO_CHANGE
    short: Change = NO_CHANGE
    long: Change = NO_CHANGE
    through: float = 1.0
    rescue: int = 0
    obscure: bool = True
    answers_cards: bool = True


#: The profile of a status that could not be tried.
UNKNOWN: Final = Profile(dict.fromkeys(dr.Attribute, Bonuses()))


class _Situation(NamedTuple):
    """A situation and how often it comes.

    Playing takes time, so it is played only for a status that has one of the words in ``told_by``.
    Any other is taken to do what it usually does, times ``otherwise``.
    """

    share: float
    told_by: frozenset[object] = frozenset()
    otherwise: float = 1.0
    rival_is_dying: bool = False
    rivals_spell: str = SPELL


_SAVES: Final = frozenset({fx.CheatDeath})
_ANSWERS: Final = frozenset(
    {fx.Cancel, fx.ImmuneTo, fx.MagicImmunity, fx.Postpone, fx.Shield, fx.Stat.DAMAGE_TAKEN}
    | {fx.Moment.IS_CHOSEN, fx.Moment.TAKES_DAMAGE}
)
_CHOICES: Final = frozenset({fx.Cancel, fx.ExtraCast, fx.Moment.IS_CHOSEN})
_KILLS: Final = frozenset(
    {fx.Moment.KILLS, fx.Moment.IS_DEFEATED, fx.Quality.DEFEATED, fx.Stat.LIFE}
)
_STUNS: Final = frozenset(
    {fx.Cancel, fx.Dispel, fx.ImmuneTo, fx.Quality.DISABLED, fx.Quality.STUNNED}
)
_USUAL: Final = 0.25
#: About half of all spells choose nobody, which matters to a status that answers being chosen.
_UNUSUAL: Final = (
    _Situation(0.45, _CHOICES, rivals_spell=WIDE_SPELL),
    _Situation(0.15, _KILLS, 0.5, rival_is_dying=True),
    _Situation(0.15, _STUNS, 0.5, rivals_spell=STUNNING_SPELL),
)


class _Record(NamedTuple):
    """How life and mana changed as statuses ran out, where they ended, and what attacks took."""

    ending: Sequence[float]
    after: Sequence[float]
    lost_to_attacks: float


class Profiler:
    """Tries statuses out in one practice game."""

    def __init__(self, practice: Practice) -> None:
        life = practice.stats.life * 5 // 6
        self._usual = practice.start([life] * 6)
        self._before = self._usual.view(None).heroes
        self._rival_dying = practice.start([1 if slot == RIVAL else life for slot in SLOTS])
        self._bearer_dying = practice.start([1 if slot == _BEARER else life for slot in SLOTS])
        # Most statuses share their stand-in with many others.
        self._record = lru_cache(maxsize=64)(self._mean_record)

    def profile(self, status: fx.Status, friendly: bool, until: fx.Condition | None) -> Profile:
        """Try a status that comes from its bearer's side or the other, and that may end early."""
        giver = _BEARER if friendly else RIVAL
        after = {slot: self._given(status, giver, slot) for slot in SLOTS[:3]}
        added = {slot: _stats_added(self._before, heroes) for slot, heroes in after.items()}
        blocks = tuple([x for x in _PRICED_BLOCKS if x in after[_BEARER][0].blocks])
        stand_in = [(_BEARER, _only_blocking(block)) for block in blocks]
        stand_in += [(slot, fx.Modify(bonus)) for slot, bonus in added[_BEARER].items()]

        has_any = _finder((status, until))
        unusual = [each for each in _UNUSUAL if has_any(each.told_by)]
        rest = [each.share * each.otherwise for each in _UNUSUAL if each not in unusual]
        situations = _Situation(_USUAL + fsum(rest)), *unusual

        def compared(rounds: int) -> tuple[Change, Change, float]:
            applied = ((_BEARER, fx.Apply(status, rounds, until)),)
            stand_ins = tuple([(slot, fx.Apply(each, rounds)) for slot, each in stand_in])
            real, plain = (self._record(x, giver, rounds, situations) for x in (applied, stand_ins))
            ending, total = _minus(real.ending, plain.ending), _minus(real.after, plain.after)
            through = real.lost_to_attacks / plain.lost_to_attacks if plain.lost_to_attacks else 1
            return Change(*ending), Change(*total), through

        ending, short, long, through, rescue = NO_CHANGE, NO_CHANGE, NO_CHANGE, 1.0, 0
        if until is not None or not _is_plain(status):
            (ending, short, through), (_, long, _) = compared(1), compared(LONG)
            through, rescue = max(through, 0), self._rescue(status, giver) if has_any(_SAVES) else 0
        bonuses = {}
        for bearer, seen in added.items():
            ally = next(slot for slot in added if slot != bearer)
            bonuses[bearer.attribute] = Bonuses(seen.get(bearer), seen.get(ally), seen.get(RIVAL))
        shown = rescue or blocks or any(added.values()) or any(short) or any(long)
        answers = has_any(_ANSWERS)
        return Profile(bonuses, blocks, ending, short, long, through, rescue, not shown, answers)

    def _given(self, status: fx.Status, giver: dr.Slot, bearer: dr.Slot) -> Sequence[dr.HeroView]:
        game = self._usual.copy()
        give(game, giver, [(bearer, fx.Apply(status))])
        return game.view(None).heroes

    def _rescue(self, status: fx.Status, giver: dr.Slot) -> int:
        game = self._bearer_dying.copy()
        _play_trial(game, giver, [(_BEARER, fx.Apply(status))], 1, _Situation(1), face=1)
        rescues = [event for event in game.events(None) if isinstance(event, dr.Rescued)]
        return next((event.life for event in rescues if event.hero == _BEARER), 0)

    def _mean_record(
        self, effects: AimedEffects, giver: dr.Slot, rounds: int, situations: Sequence[_Situation]
    ) -> _Record:
        """Average over the situations, and over the six faces if a card rolls a die."""
        ending, after, lost = [0.0] * len(NO_CHANGE), [0.0] * len(NO_CHANGE), 0.0
        for situation in situations:
            face = 1
            while face <= 6:
                game = (self._rival_dying if situation.rival_is_dying else self._usual).copy()
                record = _play_trial(game, giver, effects, rounds, situation, face)
                faces = faces_like(face, game)
                share, face = situation.share * faces / 6, face + faces
                ending = [a + share * b for a, b in zip(ending, record.ending, strict=True)]
                after = [a + share * b for a, b in zip(after, record.after, strict=True)]
                lost += share * record.lost_to_attacks
        return _Record(ending, after, lost)


def _finder(typed: object) -> Callable[[frozenset[object]], bool]:
    """Give a test of whether a value may do what any of some words do. A pack's own code may."""
    words = list(fx.walk([word.expanded() for word in fx.walk(typed)]))
    has_code = any(":" in getattr(word, "tag", "") for word in words)
    names = {word if isinstance(word, str) else type(word) for word in words}
    return lambda sought: has_code or not names.isdisjoint(sought)


def _is_plain(status: fx.Status) -> bool:
    """Tell whether a status is its own stand-in, so that playing with it would show nothing."""
    if isinstance(status := status.expanded(), fx.KeywordStatus):
        return all(map(_is_plain, status.inner_statuses()))
    if type(status) is fx.Cannot:
        return set(status.blocks()) <= set(_PRICED_BLOCKS)
    return type(status) is fx.Modify


def _stats_added(
    before: Sequence[dr.HeroView], after: Sequence[dr.HeroView]
) -> dict[dr.Slot, dr.Bonus]:
    added = {}
    for old, new in zip(before, after, strict=True):
        changes = {name: getattr(new, seen) - getattr(old, seen) for name, seen in _STATS.items()}
        if any(changes.values()):
            added[old.slot] = dr.Bonus(**{k: min(n, LARGEST) for k, n in changes.items()})
    return added


def _only_blocking(block: fx.Block) -> fx.Status:
    return fx.Taunt() if block is fx.Block.OTHER_VICTIMS else fx.Cannot([block])


def _play_trial(
    game: dr.Game,
    giver: dr.Slot,
    effects: AimedEffects,
    rounds: int,
    situation: _Situation,
    face: int,
) -> _Record:
    """Run the effects, and play until the statuses that last so many rounds have ended."""
    last, spell = game.round + rounds, situation.rivals_spell
    give(game, giver, effects, face)
    moves = play_routine(game, last, dr.Phase.RUNE, face, spell)
    before = _totals(game)
    play_routine(game, last, dr.Phase.ABILITIES, face, spell)
    after = _totals(game)
    if rounds < LONG:  # What it sets off may outlast it. In a long trial, heroes would fall.
        play_routine(game, last + 1, dr.Phase.ABILITIES, face, spell)
    lost = [
        _taken_by(action, events)
        for action, events in moves
        if isinstance(action, dr.Attack) and action.target == _BEARER
    ]
    return _Record(_minus(after, before), _totals(game), sum(lost))


def _taken_by(attack: dr.Attack, events: Sequence[dr.Event]) -> int:
    """Give the damage that an attack did, less what its victim regained at once."""
    taken = 0
    for event in events:
        if isinstance(event, dr.RoundStarted):
            break
        if isinstance(event, dr.Damaged | dr.Healed) and event.hero == attack.target:
            taken += event.amount if isinstance(event, dr.Damaged) else -event.amount
    return taken


def _totals(game: dr.Game) -> Change:
    heroes = game.view(None).heroes
    life = [hero.life for hero in heroes]
    mana = [hero.mana if hero.alive else 0 for hero in heroes]
    return Change(
        life[0], sum(life[1:3]), life[3], sum(life[4:]), mana[0], sum(mana[1:3]), sum(mana[3:])
    )


def _minus(these: Sequence[float], those: Sequence[float]) -> list[float]:
    # Rounded, so that a status which changes nothing gives exactly 0.
    return [round(this - that, 6) for this, that in zip(these, those, strict=True)]
