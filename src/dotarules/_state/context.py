"""The context that effects and statuses act through."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

from .._catalog import Catalog, find
from .._checks import require_int, require_text, require_type
from .._errors import blame
from .._events import CooldownReset, ValueChanged
from .._extension import ActiveStatus, Context, Effect, Hit, Memory, Status
from .._limits import MAX_NUMBER, MAX_VALUES
from .._values import DamageKind, RollPurpose, Slot
from .._views import HeroView
from . import dice, heroes, hits, statuses
from .hits import DEFENSIVE
from .masks import SIDE, SLOTS_IN_ORDER
from .stats import EVERYTHING, restat
from .table import HeroState, State
from .traits import CHANGING_BONUS, DEAL, Force, Granted

_Value = TypeVar("_Value", int, str)


class Resolution(Context):
    """One card's effects, or one call to one status."""

    __slots__ = ("_cast", "_force", "_state")

    def __init__(
        self,
        state: State,
        card: str,
        player: int,
        owner: Slot | None,
        cast: bool = False,
        bearer: Slot | None = None,
        force: Force | None = None,
    ) -> None:
        self._state = state
        self.card = card
        self.player = player
        self.owner = owner
        self._cast = cast
        self.bearer = bearer
        self._force = force

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def catalog(self) -> Catalog:
        return self._state.setup.catalog

    def hero(self, slot: Slot) -> HeroView:
        return self._state.hero_view(self._state.heroes[slot._index])

    def living(self, player: int | None = None) -> tuple[Slot, ...]:
        state = self._state
        alive = state.alive if player is None else state.alive & SIDE[player]
        return SLOTS_IN_ORDER[state.starter][alive]

    def run(self, effects: Sequence[Effect], *heroes: Slot) -> None:
        alive = self._state.alive
        try:
            for effect in effects:
                for hero in heroes:
                    if alive >> hero._index & 1:
                        effect.resolve(self, hero)
        except Exception as error:
            raise blame(self.card, error)  # noqa: B904

    def roll(self) -> int:
        player, hero = self._roller()
        return dice.roll(self._state, player, RollPurpose.EFFECT, hero, self.card, None)

    def chance(self, chance: int, purpose: RollPurpose = RollPurpose.EFFECT) -> bool:
        if type(chance) is not int or not 1 <= chance <= 6 or type(purpose) is not RollPurpose:
            require_int("chance", chance, 1, 6)
            require_type("purpose", purpose, RollPurpose)
        player, hero = self._roller()
        return dice.roll_chance(self._state, player, purpose, hero, self.card, chance)

    def _roller(self) -> tuple[int, Slot | None]:
        bearer = self.bearer
        return (self.player, self.owner) if bearer is None else (bearer.player, bearer)

    def recall(self, hero: Slot, name: str, default: _Value) -> _Value:
        return Memory(0, self._state.heroes[hero._index].values).recall(name, default)

    def remember(self, hero: Slot, name: str, value: int | str | None) -> None:
        state = self._state
        keeper = state.heroes[hero._index]
        values = {key: kept for key, kept in keeper.values.items() if key != name}
        if value is not None:
            values[name] = value
        check_values(values)
        if values != keeper.values and state.alive >> keeper.index & 1:
            keeper.values = values
            state.emit(ValueChanged(keeper.slot, self.card, name, value))
            if keeper.hooks & CHANGING_BONUS:
                state.stale |= EVERYTHING
                restat(state, self.card)

    def _record(self) -> tuple[HeroState, ActiveStatus | None]:
        """Find who holds this status, and its record as it is now, unless it has ended."""
        then = self._force
        if then is None or self.bearer is None:
            raise TypeError("only a status has a tally, or can end")
        holder = self._state.heroes[self.bearer._index]
        if isinstance(then, Granted):
            holder, then = self._state.heroes[then.giver], then.aura
        held = holder.passives + holder.statuses
        for record in held:
            if record is then:
                return holder, then
        return holder, statuses.find_equal(held, then.status, then.source)

    @property
    def tally(self) -> int:
        record = self._record()[1]
        return 0 if record is None else record.tally

    @tally.setter
    def tally(self, value: int) -> None:
        require_int("tally", value, -MAX_NUMBER)
        holder, old = self._record()
        if old is not None:
            new = ActiveStatus(old.status, old.source, old.player, old.by, old.end, value)
            statuses.replace(self._state, holder, old, new)
            if self._state.stale:
                restat(self._state, self.card)

    def end_status(self) -> None:
        holder, record = self._record()
        ending = [(holder, held) for held in holder.statuses if held is record]
        statuses.remove(self._state, ending, self.card)

    def _damage(self, hero: Slot, amount: int, kind: DamageKind) -> None:
        state, by = self._state, self.owner
        victim = state.heroes[hero._index]
        dealer = victim if by is None else state.heroes[by._index]
        if victim.hooks & DEFENSIVE or dealer.hooks & DEAL:
            altered = hits.before_defense(state, consult, victim, by, self.card, kind, amount)
            if altered is None:
                return
            amount = altered
        magic_attack = dealer.magic_attack if self._cast else 0
        damage = state.setup.formulas.card_damage(
            kind, amount, magic_attack, victim.defense, victim.magic_defense
        )
        hits.land(state, consult, victim, by, self.card, kind, damage)

    def _heal(self, hero: Slot, amount: int) -> None:
        heroes.heal(self._state, self._state.heroes[hero._index], amount, self.card)

    def _change_mana(self, hero: Slot, amount: int) -> None:
        heroes.change_mana(self._state, self._state.heroes[hero._index], amount, self.card)

    def _apply(self, hero: Slot, status: Status, rounds: int | None) -> None:
        state = self._state
        if state.setup.catalog._effects:  # Only a pack's code can make a status up in play.
            state.setup.catalog._check_parts(status)
        bearer = state.heroes[hero._index]
        statuses.apply(state, bearer, status, rounds, self.card, self.player, self.owner)

    def _dispel(self, hero: Slot) -> None:
        bearer = self._state.heroes[hero._index]
        ending = [(bearer, held) for held in bearer.statuses if held.player != self.player]
        statuses.remove(self._state, ending, self.card)

    def _refresh(self, hero: Slot, card: str | None) -> None:
        user = self._state.heroes[hero._index]
        for cooling in sorted(user.cooldowns):
            if cooling == card or (card is None and heroes.learned(user, cooling)):
                heroes.end_cooldown(user, cooling)
                self._state.emit(CooldownReset(user.slot, cooling, self.card))

    def _teach(self, hero: Slot, ability: str) -> None:
        pupil = self._state.heroes[hero._index]
        if not heroes.learned(pupil, ability):
            card = find(self.catalog._abilities, ability, "ability")
            heroes.learn(self._state, pupil, card, self.card)

    def _forget(self, hero: Slot, ability: str) -> None:
        pupil = self._state.heroes[hero._index]
        if card := heroes.learned(pupil, ability):
            heroes.forget(self._state, pupil, card, self.card)


def check_values(values: dict[str, int | str]) -> None:
    if len(values) > MAX_VALUES:
        raise ValueError(f"a hero keeps at most {MAX_VALUES} values")
    for name, value in values.items():
        require_text("a value's name", name)
        if isinstance(value, str):
            require_text(name, value)
        else:
            require_int(name, value, -MAX_NUMBER)


def context_of(state: State, bearer: Slot, force: Force) -> Resolution:
    return Resolution(state, force.source, force.player, force.by, False, bearer, force)


def consult(state: State, hero: HeroState, force: Force, hook: str, hit: Hit | None = None) -> int:
    """Call a status's method that answers with a number, which counts as 0 if it is negative."""
    method, ctx = getattr(force.status, hook), context_of(state, hero.slot, force)
    try:
        answer = method(ctx) if hit is None else method(ctx, hit)
        if not isinstance(answer, int) or answer >= 10**12:
            raise TypeError(f"{hook}() must return a whole number of at most 12 digits")
    except Exception as error:
        raise blame(force.source, error)  # noqa: B904
    return int(answer) if answer > 0 else 0
