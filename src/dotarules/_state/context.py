"""The context that effects and statuses act through."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Final, TypeVar

import attrs

from .._cards.cards import Ability, Active, Rune
from .._cards.catalog import Catalog, find
from .._model.checks import require_int, require_text, require_type, shown
from .._model.errors import blame
from .._model.events import ValueChanged
from .._model.limits import MAX_EFFECTS, MAX_NUMBER, MAX_VALUES
from .._model.roles import Context, Effect, Memory, Status, reaches_others
from .._model.values import DamageKind, RollPurpose, Slot, Target
from .._model.views import HeroView
from . import abilities, cooldowns, damage, dice, healing, in_force, report, statuses, triggers
from .mana import change_mana
from .table import HeroState, State
from .traits import Force
from .viewing import hero_view

_Value = TypeVar("_Value", int, str)

_EFFECT: Final = RollPurpose.EFFECT
_SELF: Final = Target.SELF
_ALL_ALLIES: Final = Target.ALL_ALLIES


class Resolution(Context):
    """One card's effects, or one call to one status."""

    __slots__ = ("_cast", "_force", "_reached", "_state")

    _state: State
    #: Whether these are a cast ability's own effects, which add magic attack.
    _cast: bool
    _force: Force | None
    #: The hero at stake in a roll.
    _reached: Slot | None

    @staticmethod
    def of_card(
        state: State, card: str, player: int, owner: Slot | None, chosen: Slot | None, cast: bool
    ) -> Resolution:
        ctx = Resolution()
        ctx._state, ctx._cast, ctx._reached = state, cast, chosen
        ctx.card, ctx.player, ctx.owner = card, player, owner
        ctx.bearer = ctx._force = None
        return ctx

    @staticmethod
    def of_status(
        state: State, bearer: HeroState, force: Force, reached: Slot | None = None
    ) -> Resolution:
        ctx, held = Resolution(), force.held
        ctx._state, ctx._cast, ctx._reached = state, False, reached
        ctx.card, ctx.player, ctx.owner = held.source, held.player, held.by
        ctx.bearer, ctx._force = bearer.slot, force
        return ctx

    def resolve(self, use: Ability | Active | Rune, chosen: Slot | None) -> None:
        """Run a card's effects on the chosen hero, or on those that it reaches unchosen."""
        if chosen is not None:
            self.run(use.effects, chosen)
        elif self.owner is not None and use.target is _SELF:
            self.run(use.effects, self.owner)
        else:
            side = self.player if use.target is _ALL_ALLIES else 1 - self.player
            self.run(use.effects, *self.living(side))

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def catalog(self) -> Catalog:
        return self._state.setup.catalog

    def hero(self, slot: Slot) -> HeroView:
        return hero_view(self._state.heroes[slot._index])

    def living(self, player: int | None = None) -> tuple[Slot, ...]:
        heroes = self._state.living if player is None else self._state.teams[player]
        return tuple([hero.slot for hero in heroes])

    def run(self, effects: Sequence[Effect], *heroes: Slot) -> None:
        state, outer = self._state, self._reached
        try:
            for effect in effects:
                for hero in heroes:
                    # Rule 9.9: what a defeated hero would pass on to others still happens.
                    if state.heroes[hero._index].alive or reaches_others(effect):
                        if state.work >= MAX_EFFECTS:
                            triggers.cut(state, [self.card, *state.running])
                            return
                        state.work += 1
                        self._reached = hero
                        effect.resolve(self, hero)
        except Exception as error:
            misuse = isinstance(error, TypeError | AttributeError) and _misuse(effects, heroes)
            raise blame(self.card, misuse or error)  # noqa: B904
        self._reached = outer

    def roll(self) -> int:
        return self._roll(_EFFECT, None)

    def chance(self, chance: int, purpose: RollPurpose = RollPurpose.EFFECT) -> bool:
        if type(chance) is not int or not 1 <= chance <= 6 or type(purpose) is not RollPurpose:
            chance = require_int("chance", chance, 1, 6)
            require_type("purpose", purpose, RollPurpose)
        # Rule 3.4: no die is rolled at 6/6.
        return chance == 6 or dice.succeeds(chance, self._roll(purpose, chance))

    def _roll(self, purpose: RollPurpose, chance: int | None) -> int:
        hero = self.bearer or self.owner
        player = self.player if hero is None else hero.player
        return dice.roll(self._state, player, purpose, hero, self.card, chance, self._reached)

    def recall(self, hero: Slot, name: str, default: _Value) -> _Value:
        return Memory(0, self._state.heroes[hero._index].values).recall(name, default)

    def remember(self, hero: Slot, name: str, value: int | str | None) -> None:
        state = self._state
        keeper = state.heroes[hero._index]
        values = {key: kept for key, kept in keeper.values.items() if key != name}
        if value is not None:
            values[name] = value
        values = checked_values(values)
        if values != keeper.values and keeper.alive:
            report.emit(state, ValueChanged(keeper.slot, self.card, name, values.get(name)))
            in_force.change(state, keeper, self.card, heals=True, values=values)

    def _record(self) -> Force | None:
        """Find this status, or the aura that gives it, as it is now, unless it has ended."""
        if self._force is None:
            raise TypeError("only a status has a tally, or can end")
        holder, held = self._state.heroes[self._force.holder._index], self._force.held
        return statuses.find(holder.passives + holder.statuses, held.status, held.source)

    @property
    def tally(self) -> int:
        record = self._record()
        return 0 if record is None else record.held.tally

    @tally.setter
    def tally(self, value: int) -> None:
        value = require_int("tally", value, -MAX_NUMBER)
        if old := self._record():
            statuses.replace(self._state, old, attrs.evolve(old.held, tally=value), self.card)

    def end_status(self) -> None:
        record = self._record()
        if record and record in self._state.heroes[record.holder._index].statuses:
            in_force.end(self._state, [record], self.card)

    def _read(self, hero: Slot) -> HeroState:
        return self._state.heroes[hero._index]

    def _damage(self, hero: Slot, amount: int, kind: DamageKind) -> None:
        state = self._state
        dealer = None if self.owner is None else state.heroes[self.owner._index]
        if self._cast and dealer is not None:
            amount = state.setup.formulas.cast(kind, amount, dealer.magic_attack)
        victim = state.heroes[hero._index]
        damage.strike(state, self.of_status, victim, dealer, self.card, kind, amount)

    def _heal(self, hero: Slot, amount: int) -> None:
        healing.heal(self._state, self._state.heroes[hero._index], amount, self.card)

    def _change_mana(self, hero: Slot, amount: int) -> None:
        change_mana(self._state, self._state.heroes[hero._index], amount, self.card)

    def _apply(self, hero: Slot, status: Status, rounds: int | None) -> None:
        state = self._state
        # Only a pack's code can make a status up in play.
        if state.setup.has_custom_code and id(status) not in state.setup.catalog._printed:
            state.setup.catalog._check_parts(status)
        bearer = state.heroes[hero._index]
        statuses.apply(state, bearer, status, rounds, self.card, self.player, self.owner)

    def _dispel(self, hero: Slot) -> None:
        statuses.dispel(self._state, self._read(hero), self.player, self.card)

    def _refresh(self, hero: Slot, card: str | None) -> None:
        cooldowns.refresh(self._state, self._read(hero), card, self.card)

    def _teach(self, hero: Slot, ability: str) -> None:
        if not abilities.knows(pupil := self._read(hero), ability):
            card = find(self.catalog._abilities, ability, "ability")
            abilities.learn(self._state, pupil, card, self.card)

    def _forget(self, hero: Slot, ability: str) -> None:
        if abilities.knows(pupil := self._read(hero), ability):
            abilities.forget(self._state, pupil, ability, self.card)


def _misuse(effects: object, heroes: tuple[object, ...]) -> TypeError | None:
    """After ``run`` has failed, tell whether its own arguments were the cause."""
    if not isinstance(effects, Sequence) or not all(isinstance(x, Effect) for x in effects):
        return TypeError(f"ctx.run takes a list of effects, not {shown(effects)}")
    for hero in heroes:
        if not isinstance(hero, Slot):
            return TypeError(f"ctx.run takes each hero as a Slot of its own, not {shown(hero)}")
    return None


def checked_values(values: Mapping[str, int | str]) -> dict[str, int | str]:
    if len(values) > MAX_VALUES:
        raise ValueError(f"a hero keeps at most {MAX_VALUES} values")
    checked = dict(values)
    for name, value in values.items():
        require_text("a value's name", name)
        if isinstance(value, str):
            require_text(name, value)
        else:
            checked[name] = require_int(name, value, -MAX_NUMBER)
    return checked
