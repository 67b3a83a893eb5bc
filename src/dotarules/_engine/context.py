"""The context that effects and statuses act through."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Final, TypeVar

import attrs

from .._model import formulas
from .._model.cards import Hero, Use
from .._model.catalog import Catalog
from .._model.checks import require_int, require_text, require_type, shown
from .._model.context import Context, Occasion
from .._model.errors import blame
from .._model.events import LeftToPlayers, Recast, StatusApplied, StatusEnded
from .._model.limits import (
    MAX_COUNT,
    MAX_EFFECTS,
    MAX_NUMBER,
    MAX_PRINTED,
    MAX_ROUNDS,
    MAX_STACKS,
    MAX_TEXT,
    MAX_VALUES,
)
from .._model.values import CHOOSING_TARGETS, SLOTS, DamageKind, Event, RollPurpose, Slot, Target
from .._model.views import HeroView
from .._model.walking import with_numbers
from .._model.words import (
    COMBAT,
    ActiveStatus,
    Amount,
    Block,
    Condition,
    Counters,
    Effect,
    Kind,
    Selector,
    Stat,
    Status,
    are_counters,
)
from . import cards, damage, report, statuses
from . import runes as piles
from .behaviour import LIVE, REMEMBERS, Held, behaviour_of, find
from .dispatch import cut, emit, enter, is_barred, key_of, roll, running
from .in_force import counting, fit_life, recount
from .table import Casting, HeroState, State
from .viewing import hero_view

_Value = TypeVar("_Value", int, str)

_COUNTERS: Final = Stat.COUNTERS
_EFFECT, _SELF, _ALL_ALLIES = RollPurpose.EFFECT, Target.SELF, Target.ALL_ALLIES
_CHOOSING: Final = {chosen: Occasion(chosen) for chosen in (None, *SLOTS)}
_NO_OCCASION: Final = _CHOOSING[None]
#: The parts of a hero that can change with no recount.
_CHANGING: Final = (
    "life", "mana", "learned", "cooldowns", "values", "last_cast", "marked", "attacked", "acted",
    "used",
)  # fmt: skip


def card_context(
    state: State,
    card: str,
    player: int,
    owner: Slot | None,
    chosen: Slot | None,
    caster: HeroState | None,
) -> PlayContext:
    ctx = PlayContext()
    ctx._state, ctx._caster, ctx._at_stake, ctx._reached = state, caster, chosen, 0
    ctx.card, ctx.player, ctx.owner = card, player, owner
    ctx.bearer, ctx._held, ctx.occasion = None, None, _CHOOSING[chosen]
    return ctx


def status_context(
    state: State, bearer: HeroState, held: Held, access: str, at_stake: Slot | None
) -> PlayContext:
    ctx, record = _CONTEXTS[access](), held.record
    ctx._state, ctx._caster, ctx._at_stake, ctx._reached = state, None, at_stake, 0
    ctx.card, ctx.player, ctx.owner = held.source, record.player, record.by
    ctx.bearer, ctx._held, ctx.occasion = bearer.slot, held, _NO_OCCASION
    return ctx


class PlayContext(Context):
    """One card's effects, or one call to one status."""

    __slots__ = ("_at_stake", "_caster", "_held", "_reached", "_state")

    _state: State
    #: For a cast ability's own effects, the hero whose magic attack they add.
    _caster: HeroState | None
    _held: Held | None
    #: The hero that a roll is about.
    _at_stake: Slot | None
    #: A bit for each hero that an effect has been run on.
    _reached: int

    def resolve(self, use: Use, chosen: Slot | None, casting: Casting | None = None) -> bool:
        """Run a card's effects on the heroes that it reaches, unless one cancels it."""
        if chosen is not None:
            hero = self._state.heroes[chosen._index]
            if "cancels_card" in hero.hooks and hero.player != self.player:
                # Whatever cancels an ability may go on to cast it (rule 9.18).
                outer, self._state.cast = self._state.cast, casting
                is_cancelled = damage.is_cancelled(self._state, hero, self.card, self.owner)
                self._state.cast = outer
                if is_cancelled:
                    return False
            self.run(use.effects, chosen)
        elif self.owner is not None and use.target is _SELF:
            self.run(use.effects, self.owner)
        else:
            self.run(use.effects, *self.living(self.player ^ (use.target is not _ALL_ALLIES)))
        return True

    def _look(self, hero: Slot, name: str) -> Any:
        return getattr(self._state.heroes[hero._index], name)

    def _changing(self) -> State:
        """Give the state, in order to change it."""
        return self._state

    def _living(self, slot: Slot) -> HeroState | None:
        """Give a hero in order to change it, unless it is defeated."""
        hero = self._state.heroes[slot._index]
        return hero if hero.alive else None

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

    def card_of(self, hero: Slot) -> Hero:
        return self._state.heroes[hero._index].card

    def life(self, hero: Slot, rounds_ago: int | None = None) -> int:
        past = () if rounds_ago is None else self._look(hero, "past_life")[: rounds_ago + 1]
        return int(past[-1] if past else self._look(hero, "life"))

    def has_reached(self, hero: Slot) -> bool:
        return bool(self._reached >> hero._index & 1)

    def has(self, hero: Slot, card: str) -> bool:
        return any(x.id == card for x in self._look(hero, "items") + self._look(hero, "learned"))

    def is_ready(self, hero: Slot, card: str) -> bool:
        return card not in self._look(hero, "cooldowns")

    def is_under(self, hero: Slot, what: Kind | str) -> bool:
        in_force = self._look(hero, "in_force")
        return any(held.source == what or what in held.behaviour.kinds for held in in_force)

    def recall(self, hero: Slot, name: str, default: _Value) -> _Value:
        value = self._look(hero, "values").get(name)
        return value if isinstance(value, type(default)) else default

    def run(self, effects: Sequence[Effect], *heroes: Slot) -> None:
        state, outer = self._state, self._at_stake
        try:
            for effect in effects:
                for hero in heroes:
                    # Rule 9.9: what a defeated hero would pass on to others still happens.
                    if state.heroes[hero._index].alive or effect.reaches_others():
                        if state.work >= MAX_EFFECTS:
                            cut(state, [self.card, *running(state)])
                            return
                        state.work += 1
                        self._at_stake = hero
                        self._reached |= 1 << hero._index
                        effect.resolve(self, hero)
                        if hero is not heroes[-1] and effect.happens_once():
                            break
        except Exception as error:
            misuse = isinstance(error, TypeError | AttributeError) and _misuse(effects, heroes)
            raise blame(self.card, misuse or error)  # noqa: B904
        self._at_stake = outer

    def measure(self, amount: int | Amount, hero: Slot) -> int:
        if type(amount) is int:
            number = amount
        elif amount is _COUNTERS or type(amount) is Counters:
            number = self.recall(hero, counters_key(self.catalog, self.card, amount), 0)
        elif type(amount) is Stat:
            number = self._look(hero, amount)
        elif isinstance(amount, Amount):
            if type(number := amount.measure(self, hero)) is not int:
                raise TypeError(f"measure() must return a whole number, not {shown(number)}")
        else:
            number = require_int("the amount of ctx.measure", amount, -MAX_NUMBER)
        return 0 if number < 0 else number if number < MAX_COUNT else MAX_COUNT

    def holds(self, condition: Condition, hero: Slot) -> bool:
        if not isinstance(condition, Condition):
            raise TypeError(f"ctx.holds takes a condition, not {shown(condition)}")
        return bool(condition.holds(self, hero))

    def select(self, whom: Selector, hero: Slot) -> Sequence[Slot]:
        if not isinstance(whom, Selector):
            raise TypeError(f"ctx.select takes a selector, not {shown(whom)}")
        heroes = whom.select(self, hero)
        if type(heroes) not in (tuple, list) or not _ALL_SLOTS.issuperset(heroes):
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
        return roll(self._changing(), player, purpose, hero, self.card, chance, self._at_stake)

    def damage(self, hero: Slot, amount: int, kind: DamageKind) -> None:
        if type(amount) is not int or not 0 <= amount <= MAX_COUNT or type(kind) is not DamageKind:
            amount = require_int("amount", amount, 0, MAX_COUNT)
            require_type("kind", kind, DamageKind)
        if victim := self._living(hero):
            state, caster = self._state, self._caster
            dealer = None if self.owner is None else state.heroes[self.owner._index]
            if caster is not None:
                amount = formulas.cast(kind, amount, caster.magic_attack, state.setup.house_rules)
            damage.strike(state, victim, dealer, self.card, kind, amount)

    def heal(self, hero: Slot, amount: int) -> None:
        if healed := self._living(hero):
            amount = require_int("amount", amount, 0, MAX_COUNT)
            damage.heal(self._state, healed, amount, self.owner, self.card)

    def gain(self, hero: Slot, what: Stat | Counters, amount: int) -> None:
        amount, gainer = require_int("amount", amount, -MAX_NUMBER), self._living(hero)
        if are_counters(what):
            count = min(max(self.measure(what, hero) + amount, 0), MAX_PRINTED)
            self.remember(hero, counters_key(self.catalog, self.card, what), count or None)
        elif what not in (Stat.LIFE, Stat.MANA):
            raise ValueError(f"ctx.gain changes life, mana or counters, not {shown(what)}")
        elif gainer and what is Stat.LIFE:
            damage.change_life(self._state, gainer, amount, self.owner, self.card)
        elif gainer:
            damage.change_mana(self._state, gainer, amount, self.card)

    def remember(self, hero: Slot, name: str, value: int | str | None) -> None:
        keeper, state = self._living(hero), self._state
        if keeper is None or value == keeper.values.get(name):
            return
        others = {key: kept for key, kept in keeper.values.items() if key != name}
        keeper.values = others if value is None else others | checked_values({name: value}, others)
        event = report.value_changed(hero, self.card, name, keeper.values.get(name))
        if REMEMBERS in keeper.hooks:
            recount(state, keeper, event)
            fit_life(state, self.card, True)
        else:
            emit(state, event)

    def apply(
        self,
        hero: Slot,
        status: Status,
        rounds: int | None = 1,
        until: Condition | None = None,
        stacks: int = 1,
        dispellable: bool = True,
    ) -> None:
        if (bearer := self._living(hero)) is None:
            return
        state, catalog = self._state, self._state.setup.catalog
        printed = catalog._printed
        if id(status) not in printed or (until is not None and id(until) not in printed):
            status, until = catalog.link((status, until))  # A pack's code made it up in play.
        for name in status.read_when_applied:
            if isinstance(getattr(status, name), Amount):
                if (fixed := self._with_amounts_read(bearer, status)) is None:
                    return
                status = fixed
        end = None
        if rounds is not None:
            if type(rounds) is not int or not 1 <= rounds <= MAX_ROUNDS:
                rounds = require_int("rounds", rounds, 1, MAX_ROUNDS)
            end = statuses.end_after(state, bearer, rounds)
        record = report.active_status(
            status, self.card, self.player, self.owner, end, 0, 1, until, bool(dispellable)
        )
        held = Held(
            printed.get(id(status)) or behaviour_of(catalog, status, self.card), record, hero
        )
        statuses.apply(state, bearer, held, stacks if stacks < MAX_STACKS else MAX_STACKS)
        if LIVE in state.watching:
            statuses.reread(state)

    def _with_amounts_read(self, bearer: HeroState, status: Status) -> Status | None:
        """Rule 9.23. It also ends what this status left on the hero with other numbers."""
        amounts = {name: getattr(status, name) for name in status.read_when_applied}
        numbers = {name: self.measure(x, bearer.slot) for name, x in amounts.items()}
        if not all(numbers.values()):
            return None
        status = self.catalog.link(with_numbers(status, numbers))

        def apart_from_numbers(other: Any) -> object:
            fields = attrs.asdict(other, recurse=False)
            return type(other), fields | dict.fromkeys(numbers)

        earlier = [
            held
            for held in bearer.statuses
            if held.source == self.card
            and (old := held.record.status) != status
            and apart_from_numbers(old) == apart_from_numbers(status)
        ]
        statuses.end(self._state, earlier, self.card)
        return status

    def dispel(self, hero: Slot, only: Kind | str | None = None) -> int:
        held = [x for x in self._changing().heroes[hero._index].statuses if x.record.dispellable]
        if only is None:
            ending = [x for x in held if x.record.player != self.player]
        else:
            ending = [x for x in held if only == x.source or only in x.behaviour.all_kinds]
        statuses.end(self._state, ending, self.card)
        return len(ending)

    def refresh(self, hero: Slot, card: str | None = None) -> None:
        if holder := self._living(hero):
            cards.refresh(self._state, holder, card, self.card)

    def cool_down(self, hero: Slot, card: str | None = None) -> None:
        if holder := self._living(hero):
            cards.cool_down(self._state, holder, card, self.card)

    def teach(self, hero: Slot, ability: str) -> None:
        if (pupil := self._living(hero)) and not cards.knows(pupil, ability):
            cards.learn(self._state, pupil, self.catalog._find(ability, "ability"), self.card)

    def forget(self, hero: Slot, ability: str) -> None:
        if (pupil := self._living(hero)) and cards.knows(pupil, ability):
            cards.forget(self._state, pupil, str(ability), self.card)

    def lose_item(self, hero: Slot, item: str) -> None:
        if holder := self._living(hero):
            cards.lose_item(self._state, holder, str(item), self.card)

    def attack(self, hero: Slot, victim: Slot) -> None:
        state, attacker, attacked = self._state, self._living(hero), self._living(victim)
        if not attacker or not attacked or hero is victim:
            return
        if Block.ATTACKS not in attacker.hooks and Block.BEING_ATTACKED not in attacked.hooks:
            barred = self._held and key_of(self.bearer or hero, self._held)
            outer = enter(state, self.card, barred, "attack")
            damage.attack(state, attacker, attacked, self.card)
            state.causes = outer

    def cast(self, hero: Slot, ability: str | None, on: Sequence[Slot] | None = None) -> None:
        state, caster = self._state, self._living(hero)
        if caster is None or (ability is None and state.cast is None):
            return
        if ability is None and state.cast is not None:
            caster, card, mode, target = state.cast
        else:
            card = self.catalog._find(ability, "ability")
            mode, target = next(iter(card.uses), None), self.occasion.chosen or self.occasion.other
        if not card.uses or is_barred(state, (hero, card.id)):
            return
        targets: Sequence[Slot | None] = [None]
        if on is not None or card.uses[mode].target in CHOOSING_TARGETS:
            targets = [x for x in ([target] if on is None else on) if x and self._living(x)]
        for chosen in targets:
            emit(state, Recast(hero, card.id, chosen, self.card, mode))
            outer = enter(state, card.id, (hero, card.id))
            ctx = card_context(state, card.id, hero.player, hero, chosen, caster)
            ctx.resolve(card.uses[mode], chosen, (caster, card, mode, chosen))
            state.causes = outer

    def draw(self, player: int, runes: int) -> None:
        piles.draw_up(self._changing(), player, self._state.runes[player].hand_size + runes)

    def discard(self, player: int, runes: int) -> None:
        piles.lose_at_random(self._changing(), player, runes)

    def leave_to_players(self, hero: Slot, effect: Effect) -> None:
        emit(self._changing(), LeftToPlayers(hero, self.card, self.catalog.link(effect)))

    def _status(self) -> tuple[Held, Held | None]:
        """Give this status, and what now holds its record, unless that has ended."""
        if (held := self._held) is None:
            raise TypeError("only a status has a tally, or can end")
        holder = self._state.heroes[held.holder._index]
        return held, find(holder.passives + holder.statuses, held.record.status, held.source)

    @property
    def record(self) -> ActiveStatus:
        return self._status()[0].record

    @property
    def tally(self) -> int:
        held, now = self._status()
        if now is None or now.record is not held.record:
            ends = [x.status for x in self._state.events if type(x) is StatusEnded]
            now = held if id(held.record) in map(id, ends) else now
        return (now and held.tally_in(now.record)) or 0

    @tally.setter
    def tally(self, value: int) -> None:
        self._set_tally(require_int("tally", value, -MAX_NUMBER))

    def end_status(self) -> None:
        (held, now), heroes = self._status(), self._changing().heroes
        # A passive stays, but a keyword in it must not go on without its shield.
        if now and (now in heroes[now.holder._index].statuses or held.behaviour.ends_with[1:]):
            self._set_tally(None)

    def _set_tally(self, value: int | None) -> None:
        """``None`` ends this status. A record ends with the last status that shares it."""
        (held, now), state = self._status(), self._changing()
        if now is None or held.tally_in(now.record) is None:
            return
        record, part = now.record, held.behaviour.part
        tallies = [*record.tallies] or [record.tally] * len(held.behaviour.parts)
        for each in [] if part is None else held.behaviour.ends_with if value is None else [part]:
            tallies[each] = value
        is_over = value is None and (part is None or set(tallies) == {None})
        if is_over and now in state.heroes[now.holder._index].statuses:
            statuses.end(state, [now], self.card)
        elif part is None:
            statuses.replace(state, now, attrs.evolve(record, tally=value or 0))
        else:
            statuses.replace(state, now, attrs.evolve(record, tallies=tuple(tallies)))

    def recent_events(self) -> Sequence[Event]:
        recent, mine = list[Event](), (self.bearer, self.card, self.record.status)
        for event in self._state.events[self._state.reviewed :]:
            recent.append(event)
            if type(event) is StatusApplied:
                held = event.status
                recent = [] if (event.hero, held.source, held.status) == mine else recent
        return recent


class _ReadingContext(PlayContext):
    """For a cost or an ``until``, which the game reads many times. It cannot change anything."""

    __slots__ = ()

    def _changing(self) -> State:
        raise TypeError(
            "the game reads this many times, so it cannot roll a die or change anything"
        )

    def _living(self, slot: Slot) -> HeroState | None:
        return self._changing().heroes[slot._index]

    def run(self, effects: Sequence[Effect], *heroes: Slot) -> None:
        self._changing()

    def hero(self, slot: Slot) -> HeroView:
        return hero_view(self._state, self._state.heroes[slot._index], printed_costs=True)


class _BlindContext(_ReadingContext):
    """For a ``while`` or a change to a stat, which must not see what depends on them (rule 9.15).

    It notes what it reads, since its answer stands for as long as that does.
    """

    __slots__ = ()

    def _look(self, hero: Slot, name: str) -> Any:
        whose = self._state.heroes[hero._index]
        if name == "in_force":
            return counting(whose, ()) if whose.met else whose.in_force
        value = getattr(whose.card.stats if name in COMBAT else whose, name)
        if self._state.seen is not None and name not in COMBAT:
            self._state.seen.append((whose, name, value))
        return value

    def hero(self, slot: Slot) -> HeroView:
        for name in _CHANGING:
            self._look(slot, name)
        printed = {str(stat): self._look(slot, stat) for stat in COMBAT}
        return attrs.evolve(super().hero(slot), auras=(), blocks=(), **printed)


_CONTEXTS: Final = {"act": PlayContext, "read": _ReadingContext, "blind": _BlindContext}
_ALL_SLOTS: Final = frozenset(SLOTS)


def counters_key(catalog: Catalog, card: str, sort: object) -> str:
    """Give the name under which a hero's values hold some counters of a card (rule 9.20)."""
    if isinstance(sort, Counters):
        keyword = catalog._find(sort.keyword, "keyword")
        if not keyword.per_card:
            return str(keyword.id)[:MAX_TEXT]
        sort = keyword.id.partition(":")[2]
    return f"{card.partition('/')[0][:180]} {sort}"[:MAX_TEXT]


def checked_values(
    values: Mapping[str, int | str], others: Mapping[str, object] = {}
) -> dict[str, int | str]:
    """Check values that a hero is to keep beside some others."""
    if len(values) + len(others) > MAX_VALUES:
        raise ValueError(f"a hero keeps at most {MAX_VALUES} values")
    for name, value in values.items():
        require_text("a value's name", name)
        if isinstance(value, str):
            require_text(name, value)
    return {
        name: x if isinstance(x, str) else require_int(name, x, -MAX_NUMBER)
        for name, x in values.items()
    }


def _misuse(effects: object, heroes: tuple[object, ...]) -> TypeError | None:
    """After ``run`` has failed, tell whether its own arguments were the cause."""
    if not isinstance(effects, Sequence) or not all(isinstance(x, Effect) for x in effects):
        return TypeError(f"ctx.run takes a list of effects, not {shown(effects)}")
    for hero in heroes:
        if not isinstance(hero, Slot):
            return TypeError(f"ctx.run takes each hero as a Slot of its own, not {shown(hero)}")
    return None
