"""The context that effects and statuses act through."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from operator import attrgetter
from typing import Final, TypeVar

from .._cards.cards import Ability, Active, Rune
from .._cards.catalog import Catalog, find
from .._model import formulas
from .._model.checks import require_int, require_text, require_type, shown
from .._model.context import Context
from .._model.errors import blame
from .._model.events import LeftToPlayers, Recast, StatusApplied
from .._model.limits import MAX_COUNT, MAX_EFFECTS, MAX_NUMBER, MAX_VALUES
from .._model.occasions import NO_OCCASION, Kind, Occasion
from .._model.queries import Amount, Condition, Selector
from .._model.roles import ActiveStatus, Block, Effect, Status, reaches_others
from .._model.values import CHOOSING_TARGETS, SLOTS, DamageKind, Event, RollPurpose, Slot, Target
from .._model.views import HeroView
from ..effects import Cause, Quality, Role, Stat, Who
from . import (
    abilities,
    answers,
    cooldowns,
    damage,
    dice,
    healing,
    in_force,
    items,
    report,
    reviews,
    runes,
    statuses,
    triggers,
)
from .mana import change_mana
from .table import Blow, HeroState, State
from .traits import Force, traits_of
from .viewing import hero_view

_Value = TypeVar("_Value", int, str)
_Part = TypeVar("_Part")

_EFFECT: Final = RollPurpose.EFFECT
_SELF: Final = Target.SELF
_ALL_ALLIES: Final = Target.ALL_ALLIES
_CHOOSING: Final = {chosen: Occasion(chosen) for chosen in (None, *SLOTS)}
_VALUES: Final[Callable[[HeroState], Mapping[str, int | str]]] = attrgetter("values")


class Resolution(Context):
    """One card's effects, or one call to one status."""

    __slots__ = ("_caster", "_force", "_reached", "_state")

    _state: State
    #: For a cast ability's own effects, the hero whose magic attack they add.
    _caster: HeroState | None
    _force: Force | None
    #: The hero at stake in a roll.
    _reached: Slot | None

    @staticmethod
    def of_card(
        state: State,
        card: str,
        player: int,
        owner: Slot | None,
        chosen: Slot | None,
        caster: HeroState | None,
    ) -> Resolution:
        ctx = Resolution()
        ctx._state, ctx._caster, ctx._reached = state, caster, chosen
        ctx.card, ctx.player, ctx.owner = card, player, owner
        ctx.bearer, ctx._force, ctx._occasion = None, None, _CHOOSING[chosen]
        return ctx

    @staticmethod
    def of_status(
        state: State, bearer: HeroState, force: Force, reached: Slot | None = None
    ) -> Resolution:
        ctx, held = Resolution(), force.held
        ctx._state, ctx._caster, ctx._reached = state, None, reached
        ctx.card, ctx.player, ctx.owner = held.source, held.player, held.by
        ctx.bearer, ctx._force, ctx._occasion = bearer.slot, force, NO_OCCASION
        return ctx

    def resolve(self, use: Ability | Active | Rune, chosen: Slot | None) -> bool:
        """Run a card's effects on the heroes that it reaches, unless one cancels it."""
        if chosen is not None:
            hero = self._state.heroes[chosen._index]
            hostile = "cancel" in hero.hooks and hero.player != self.player
            if hostile and answers.cancels(self._state, hero, self.card, self.owner):
                return False
            self.run(use.effects, chosen)
        elif self.owner is not None and use.target is _SELF:
            self.run(use.effects, self.owner)
        else:
            side = self.player if use.target is _ALL_ALLIES else 1 - self.player
            self.run(use.effects, *self.living(side))
        return True

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def catalog(self) -> Catalog:
        return self._state.setup.catalog

    def hero(self, slot: Slot) -> HeroView:
        return hero_view(self._state, self._state.heroes[slot._index])

    def living(self, player: int | None = None) -> tuple[Slot, ...]:
        slots: tuple[Slot, ...] = ()
        for hero in self._state.living if player is None else self._state.teams[player]:
            slots += (hero.slot,)
        return slots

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

    def measure(self, amount: int | StrEnum | Amount, hero: Slot) -> int:
        if type(amount) is int:
            number = amount
        elif type(amount) is Stat:
            number = amount._measure(self, hero)
        elif hasattr(amount, "measure"):
            if type(number := amount.measure(self, hero)) is not int:
                raise TypeError(f"measure() must return a whole number, not {shown(number)}")
        elif isinstance(amount, int):
            number = int(amount)
        else:
            raise TypeError(f"ctx.measure takes a whole number or an amount, not {shown(amount)}")
        return 0 if number < 0 else number if number < MAX_COUNT else MAX_COUNT

    def holds(self, condition: StrEnum | Condition, hero: Slot) -> bool:
        if hasattr(condition, "holds"):
            return bool(condition.holds(self, hero))
        if type(condition) is Quality or type(condition) is Cause:
            return condition._holds(self, hero)
        raise TypeError(f"ctx.holds takes a condition, not {shown(condition)}")

    def select(self, whom: StrEnum | Selector, hero: Slot) -> Sequence[Slot]:
        if type(whom) is Who or type(whom) is Role:
            return whom._select(self, hero)
        if not isinstance(whom, Selector):
            raise TypeError(f"ctx.select takes a selector, not {shown(whom)}")
        heroes = whom.select(self, hero)
        if not isinstance(heroes, Sequence) or not all(isinstance(x, Slot) for x in heroes):
            raise TypeError(f"select() must return a list of Slots, not {shown(heroes)}")
        return heroes

    def roll(self) -> int:
        return self._roll(_EFFECT, None)

    def chance(self, chance: int, purpose: RollPurpose = RollPurpose.EFFECT) -> bool:
        if type(chance) is not int or not 1 <= chance <= 6 or type(purpose) is not RollPurpose:
            chance = require_int("chance", chance, 1, 6)
            require_type("purpose", purpose, RollPurpose)
        # Rule 3.4: no die is rolled at 6/6.
        return chance == 6 or formulas.succeeds(chance, self._roll(purpose, chance))

    def _roll(self, purpose: RollPurpose, chance: int | None) -> int:
        hero = self.bearer or self.owner
        player = self.player if hero is None else hero.player
        return dice.roll(self._state, player, purpose, hero, self.card, chance, self._reached)

    def recall(self, hero: Slot, name: str, default: _Value) -> _Value:
        value = self._look(hero, _VALUES).get(name)
        return value if isinstance(value, type(default)) else default

    def remember(self, hero: Slot, name: str, value: int | str | None) -> None:
        state = self._state
        keeper = state.heroes[hero._index]
        values = {**keeper.values}
        if value is None:
            values.pop(name, None)
        else:
            values[name] = value = _checked_value(name, value)
            _require_room(values)
        if value != keeper.values.get(name) and keeper.alive:
            report.value_changed(state, keeper.slot, self.card, name, value)
            in_force.remember(state, keeper, values, self.card)

    def _record(self) -> Force | None:
        """Find this status, or the aura that gives it, as it is now, unless it has ended."""
        if self._force is None:
            raise TypeError("only a status has a tally, or can end")
        holder, held = self._read(self._force.holder), self._force.held
        return statuses.find(holder.passives + holder.statuses, held.status, held.source)

    @property
    def tally(self) -> int:
        record = self._record()
        return 0 if record is None else record.held.tally

    @tally.setter
    def tally(self, value: int) -> None:
        self._set_tally(value)

    def _set_tally(self, value: int) -> None:
        value = require_int("tally", value, -MAX_NUMBER)
        if old := self._record():
            statuses.replace(self._state, old, old.held._with(value, old.held.stacks), self.card)

    def end_status(self) -> None:
        record = self._record()
        if record and record in self._state.heroes[record.holder._index].statuses:
            in_force.end(self._state, [record], self.card)

    def _read(self, hero: Slot) -> HeroState:
        return self._state.heroes[hero._index]

    def _look(self, hero: Slot, part: Callable[[HeroState], _Part]) -> _Part:
        return part(self._state.heroes[hero._index])

    def _damage(self, hero: Slot, amount: int, kind: DamageKind) -> None:
        state = self._state
        dealer = None if self.owner is None else state.heroes[self.owner._index]
        if self._caster is not None:
            amount = formulas.cast(kind, amount, self._caster.magic_attack, state.setup.house_rules)
        damage.strike(state, state.heroes[hero._index], dealer, self.card, kind, amount)

    def _change_life(self, hero: Slot, amount: int) -> None:
        damage.change_life(self._state, self._read(hero), amount, Blow(self.owner, self.card))

    def _heal(self, hero: Slot, amount: int) -> None:
        healing.heal(self._state, self._state.heroes[hero._index], amount, self.card)

    def _change_mana(self, hero: Slot, amount: int) -> None:
        change_mana(self._state, self._state.heroes[hero._index], amount, self.card)

    def _apply(
        self,
        hero: Slot,
        status: Status,
        rounds: int | None,
        until: Condition | None,
        stacks: int,
        dispellable: bool,
    ) -> None:
        state = self._state
        # Only a pack's code can make a status up in play.
        if state.setup.has_custom_code and (until or id(status) not in self.catalog._printed):
            self.catalog._check_parts((status, until))
        bearer = state.heroes[hero._index]
        end = None if rounds is None else statuses.end_after(state, bearer, rounds)
        held = ActiveStatus(
            status, self.card, self.player, self.owner, end, 0, 1, until, dispellable
        )
        traits = traits_of(state.setup.catalog, status, self.card)
        statuses.apply(state, bearer, Force(traits, held, hero), stacks)
        if "live" in state.awaited:
            reviews.relight(state)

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

    def _cool_down(self, hero: Slot, card: str | None) -> None:
        cooldowns.impose(self._state, self._read(hero), card, self.card)

    def _lose_item(self, hero: Slot, item: str) -> None:
        items.lose(self._state, self._read(hero), item, self.card)

    def _attack(self, hero: Slot, victim: Slot) -> None:
        """Rule 9.19."""
        attacker = self._read(hero)
        if attacker.alive and hero is not victim and Block.ATTACKS not in attacker.blocks:
            cause = (self.bearer or hero, self._force and self._force.key())
            with answers.answering(self._state, cause, self.card, in_trigger=False):
                damage.attack(self._state, attacker, self._read(victim), self.card)

    def _cast_again(self, hero: Slot, ability: str | None, on: Sequence[Slot] | None) -> None:
        """Rule 9.19."""
        state = self._state
        if ability is not None:
            caster, card = self._read(hero), find(self.catalog._abilities, ability, "ability")
            target = self._occasion.chosen or self._occasion.other
        elif state.cast is not None:
            caster, card, target = state.cast
        else:
            return
        if not card.effects or (hero, card.id) in state.answering:
            return
        targets: Sequence[Slot | None] = [None]
        if on is not None or card.target in CHOOSING_TARGETS:
            targets = [x for x in ([target] if on is None else on) if x and self._read(x).alive]
        for chosen in targets:
            report.emit(state, Recast(hero, card.id, chosen, self.card))
            with answers.answering(state, (hero, card.id), card.id, state.in_trigger):
                self.of_card(state, card.id, hero.player, hero, chosen, caster).resolve(
                    card, chosen
                )

    def _draw(self, player: int, count: int) -> None:
        runes.draw_up(self._state, player, self._state.runes[player].hand_size + count)

    def _discard(self, player: int, count: int) -> None:
        runes.lose_at_random(self._state, player, count)

    def _leave_to_players(self, hero: Slot, effect: Effect) -> None:
        report.emit(self._state, LeftToPlayers(hero, self.card, effect))

    def _is_under(self, hero: Slot, what: Kind | str) -> bool:
        for force in self._forces(self._read(hero)):
            if force.held.source == what or (what in force.traits.kinds and not force.traits.inner):
                return True
        return False

    def _forces(self, hero: HeroState) -> tuple[Force, ...]:
        return hero.forces()

    def _is_own(self, held: ActiveStatus) -> bool:
        return self._force is not None and self._force.held is held

    def _recent(self) -> Sequence[Event]:
        recent = self._state.events[self._state.reviewed :]
        assert self._force is not None
        mine = (self.bearer, self.card, self._force.held.status)
        start = 0
        for seen, event in enumerate(recent, 1):
            if (
                type(event) is StatusApplied
                and (event.hero, event.status.source, event.status.status) == mine
            ):
                start = seen
        return recent[start:]


def _misuse(effects: object, heroes: tuple[object, ...]) -> TypeError | None:
    """After ``run`` has failed, tell whether its own arguments were the cause."""
    if not isinstance(effects, Sequence) or not all(isinstance(x, Effect) for x in effects):
        return TypeError(f"ctx.run takes a list of effects, not {shown(effects)}")
    for hero in heroes:
        if not isinstance(hero, Slot):
            return TypeError(f"ctx.run takes each hero as a Slot of its own, not {shown(hero)}")
    return None


def checked_values(values: Mapping[str, int | str]) -> dict[str, int | str]:
    _require_room(values)
    return {name: _checked_value(name, value) for name, value in values.items()}


def _require_room(values: Mapping[str, int | str]) -> None:
    if len(values) > MAX_VALUES:
        raise ValueError(f"a hero keeps at most {MAX_VALUES} values")


def _checked_value(name: str, value: int | str) -> int | str:
    require_text("a value's name", name)
    if isinstance(value, str):
        require_text(name, value)
        return value
    return require_int(name, value, -MAX_NUMBER)
