"""The context that effects and statuses act through."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

from .._cards.catalog import Catalog, find
from .._model.checks import require_int, require_text, require_type, shown
from .._model.errors import blame
from .._model.events import CooldownReset, ValueChanged
from .._model.limits import MAX_NUMBER, MAX_VALUES
from .._model.roles import ActiveStatus, Context, Effect, Memory, Status
from .._model.values import DamageKind, RollPurpose, Slot
from .._model.views import HeroView
from . import dice, heroes, report, statuses
from .hits import strike
from .masks import SIDE, SLOTS_IN_ORDER
from .stats import EVERYTHING, restat
from .table import HeroState, State
from .traits import CHANGING_BONUS, Force, Granted

_Value = TypeVar("_Value", int, str)


class Resolution(Context):
    """One card's effects, or one call to one status.

    ``card_context`` and ``context_of`` fill one in, in half the time of an ``__init__``.
    """

    __slots__ = ("_cast", "_force", "_state")

    _state: State
    #: Whether these are a cast ability's own effects, which add magic attack.
    _cast: bool
    _force: Force | None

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
            if len(heroes) == 1:  # The usual case, which needs no inner loop.
                hero = heroes[0]
                if alive & hero._bit:
                    for effect in effects:
                        effect.resolve(self, hero)
                return
            for effect in effects:
                for hero in heroes:
                    if alive & hero._bit:
                        effect.resolve(self, hero)
        except Exception as error:
            misuse = isinstance(error, TypeError | AttributeError) and _misuse(effects, heroes)
            raise blame(self.card, misuse or error)  # noqa: B904

    def roll(self) -> int:
        return self._roll(RollPurpose.EFFECT, None)

    def chance(self, chance: int, purpose: RollPurpose = RollPurpose.EFFECT) -> bool:
        if type(chance) is not int or not 1 <= chance <= 6 or type(purpose) is not RollPurpose:
            require_int("chance", chance, 1, 6)
            require_type("purpose", purpose, RollPurpose)
        # Rule 3.4: no die is rolled at 6/6.
        return chance == 6 or dice.succeeds[chance][self._roll(purpose, chance)]

    def _roll(self, purpose: RollPurpose, chance: int | None) -> int:
        hero = self.bearer or self.owner
        player = self.player if hero is None else hero.player
        return dice.roll(self._state, player, purpose, hero, self.card, chance)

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
        if self._cast and by is not None:
            amount = state.setup.formulas.cast[kind][amount][state.heroes[by._index].magic_attack]
        strike(state, context_of, state.heroes[hero._index], by, self.card, kind, amount)

    def _heal(self, hero: Slot, amount: int) -> None:
        state = self._state
        healed = state.heroes[hero._index]
        # Rule 8.1: in step 1 the cap waits for the checkpoint.
        if healed.life + amount > healed.max_life and not state.in_upkeep:
            amount = healed.max_life - healed.life
        healed.life += amount
        report.healed(state, hero, self.card, amount, healed.life)

    def _change_mana(self, hero: Slot, amount: int) -> None:
        heroes.change_mana(self._state, self._state.heroes[hero._index], amount, self.card)

    def _apply(self, hero: Slot, status: Status, rounds: int | None) -> None:
        state = self._state
        # Only a pack's code can make a status up in play.
        if state.setup.has_custom_code and id(status) not in state.setup.catalog._printed:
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


def _misuse(effects: object, heroes: tuple[object, ...]) -> TypeError | None:
    """After ``run`` has failed, tell whether its own arguments were the cause."""
    if not isinstance(effects, Sequence) or not all(isinstance(x, Effect) for x in effects):
        return TypeError(f"ctx.run takes a list of effects, not {shown(effects)}")
    for hero in heroes:
        if not isinstance(hero, Slot):
            return TypeError(f"ctx.run takes each hero as a Slot of its own, not {shown(hero)}")
    return None


def check_values(values: dict[str, int | str]) -> None:
    if len(values) > MAX_VALUES:
        raise ValueError(f"a hero keeps at most {MAX_VALUES} values")
    for name, value in values.items():
        require_text("a value's name", name)
        if isinstance(value, str):
            require_text(name, value)
        else:
            require_int(name, value, -MAX_NUMBER)


def card_context(
    state: State, card: str, player: int, owner: Slot | None, cast: bool
) -> Resolution:
    ctx = Resolution()
    ctx._state, ctx._cast = state, cast
    ctx.card, ctx.player, ctx.owner = card, player, owner
    ctx.bearer = ctx._force = None
    return ctx


def context_of(state: State, bearer: Slot, force: Force) -> Resolution:
    ctx = Resolution()
    ctx._state, ctx._cast = state, False
    ctx.card, ctx.player, ctx.owner = force.source, force.player, force.by
    ctx.bearer, ctx._force = bearer, force
    return ctx
