"""The three shapes of a step: automatic, sealed, and taken in turns."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Final, Generic, TypeAlias, TypeVar

from .._engine import report
from .._engine.checkpoints import settle
from .._engine.dispatch import emit
from .._engine.table import State
from .._model.actions import Action, Pass, Refusal, RefusalCode
from .._model.checks import nearest
from .._model.events import ChoicesSealed, Passed
from .._model.values import SLOTS, Phase, Slot

_Action = TypeVar("_Action", bound=Action)

#: The choices of each slot of one player that has any.
Menus: TypeAlias = Mapping[Slot, tuple[Action, ...]]

PASS: Final = ((Pass(0),), (Pass(1),))
_EVERY_SLOT: Final = frozenset(SLOTS)
_PASSED: Final = (Passed(0), Passed(1))
_SEALED: Final = (ChoicesSealed(0), ChoicesSealed(1))


class Step(Generic[_Action]):
    """An automatic step, and the base of the others.

    A step states each of its conditions once, in a function that gives the code of the obstacle,
    or ``None`` if there is none. It lists the actions that meet no obstacle, and ``refusal`` asks
    the same functions about a single action.
    """

    phase: ClassVar[Phase]
    action: ClassVar[type[Action] | None] = None

    def begin(self, state: State) -> None:
        """Do what happens before anybody is asked."""

    def ask(self, state: State) -> bool:
        """Set who must act and what they may do, or give ``False`` if the step is over."""
        return False

    def refusal(self, state: State, action: _Action) -> Refusal | None:
        """Judge an action of this step's kind, by a player who is to act."""
        raise NotImplementedError

    def take(self, state: State, action: Any) -> None:
        """Resolve a legal action or pass, with its triggers."""
        raise NotImplementedError


class SealedStep(Step[_Action]):
    """Both players choose, slot by slot, and nothing happens until both have finished (2.2)."""

    def menus(self, state: State, player: int) -> Menus:
        """List a player's choices. They cannot change during the step."""
        raise NotImplementedError

    def slot_of(self, state: State, action: Any) -> Slot:
        slot: Slot = action.hero
        return slot

    def mandatory(self, state: State) -> frozenset[Slot]:
        """Give the slots that must choose before their player may pass."""
        return _EVERY_SLOT

    def reveal(self, state: State, choices: Mapping[Slot, _Action]) -> None:
        raise NotImplementedError

    def begin(self, state: State) -> None:
        first, second = state.menus = [self.menus(state, 0), self.menus(state, 1)]
        state.done = [not first, not second]
        if first or second:
            state.mandatory = self.mandatory(state)
            state.legal = (self._options(state, 0), self._options(state, 1))

    def take(self, state: State, action: Any) -> None:
        state.sealed += (action,)
        if type(action) is Pass:
            player, waiting = action.player, {}
        else:
            slot = self.slot_of(state, action)
            player, waiting = slot.player, {**state.menus[slot.player]}
            del waiting[slot]
        state.menus[player] = waiting
        if waiting:
            options = self._options(state, player)
        else:
            options, state.done[player] = (), True
            state.events.append(_SEALED[player])
        state.legal = (state.legal[0], options) if player else (options, state.legal[1])

    def ask(self, state: State) -> bool:
        first, second = state.done
        if not (first and second):
            state.to_act = (1,) if first else (0,) if second else (0, 1)
            return True
        choices: dict[Slot, Any] = {}
        for action in state.sealed:
            if type(action) is not Pass:
                choices[self.slot_of(state, action)] = action
        state.sealed = ()
        state.work, state.cast, state.reviewed = 0, None, len(state.events)
        self.reveal(state, choices)
        if state.queue or state.dying or state.watching:
            settle(state)
        return False

    def _options(self, state: State, player: int) -> tuple[Action, ...]:
        menus = state.menus[player]
        options: tuple[Action, ...] = ()
        for menu in menus.values():
            options += menu
        return options + PASS[player] if menus and state.mandatory.isdisjoint(menus) else options


class TurnStep(Step[_Action]):
    """The starter acts, then the opponent (2.3 to 2.5)."""

    def options(self, state: State, player: int) -> tuple[Action, ...]:
        """List what a player may do, or nothing if they are not to be asked."""
        raise NotImplementedError

    def obstacles(self, state: State, player: int) -> set[RefusalCode]:
        """Give all that keeps a player who has no options from acting."""
        return set()

    def ask(self, state: State) -> bool:
        done = state.done
        while not (done[0] and done[1]):
            player = state.turn
            if not done[player]:
                if options := self.options(state, player):
                    if player:
                        state.to_act, state.legal = (1,), ((), options)
                    else:
                        state.to_act, state.legal = (0,), (options, ())
                    return True
                done[player] = True
                for hero in state.heroes[3 * player : 3 * player + 3]:
                    if hero.acted:
                        break
                else:
                    reasons = tuple(sorted(self.obstacles(state, player)))
                    state.events.append(report.skipped(player, self.phase, reasons))
            state.turn = 1 - player
        return False

    def perform(self, state: State, action: _Action) -> None:
        """Do what a legal action does, but not its triggers."""
        raise NotImplementedError

    def take(self, state: State, action: Any) -> None:
        state.work, state.cast, state.reviewed = 0, None, len(state.events)
        if type(action) is Pass:
            state.done[action.player] = True
            emit(state, _PASSED[action.player])
            unsettled = False
        else:
            self.perform(state, action)
            unsettled = bool(state.watching)
        if state.setup.house_rules.alternation == "action":  # Rule 2.3.
            state.turn = 1 - state.turn
        if unsettled or state.queue or state.dying:
            settle(state)


def unknown(action: Action, card: str, known: Iterable[str]) -> Refusal:
    return Refusal(RefusalCode.UNKNOWN_CARD, action, card, suggestion=nearest(card, known))
