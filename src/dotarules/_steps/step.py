"""The three shapes of a step: automatic, sealed, and taken in turns."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, ClassVar, Final, Generic, TypeAlias, TypeVar

from .._model.actions import Action, Pass
from .._model.checks import nearest
from .._model.events import ChoicesSealed, Passed
from .._model.refusals import Refusal, RefusalCode
from .._model.values import Phase
from .._state.checkpoints import settle
from .._state.masks import BOTH, EVERYONE, IN_ORDER, PLAYERS, SIDE
from .._state.table import State

_Action = TypeVar("_Action", bound=Action)

Menus: TypeAlias = dict[int, tuple[Action, ...]]

PASS: Final = ((Pass(0),), (Pass(1),))
_ONLY: Final = (0b01, 0b10)
_PASSED: Final = (Passed(0), Passed(1))
_SEALED: Final = (ChoicesSealed(0), ChoicesSealed(1))


class Step(Generic[_Action]):
    """An automatic step, and the base of the others.

    What is legal is decided in one place: the actions that ``ask`` leaves in ``state.legal``.
    ``explain`` is only ever given an action that is not among them, and names the reason.
    """

    phase: ClassVar[Phase]
    action: ClassVar[type[Action] | None] = None

    def begin(self, state: State) -> None:
        """Do what happens before anybody is asked."""

    def ask(self, state: State) -> bool:
        """Set who must act and what they may do, or give ``False`` if the step is over."""
        return False

    def perform(self, state: State, action: _Action) -> None:
        """Do what a legal action does, but not its triggers."""
        raise NotImplementedError

    def pass_(self, state: State, player: int) -> None:
        raise NotImplementedError

    def explain(self, state: State, action: _Action) -> Refusal:
        raise NotImplementedError


class SealedStep(Step[_Action]):
    """Both players choose, slot by slot, and nothing happens until both have finished (2.2)."""

    def menus(self, state: State) -> Menus:
        """List the choices of each slot that has any. They cannot change during the step."""
        raise NotImplementedError

    def slot_of(self, state: State, action: Any) -> int:
        index: int = action.hero._index
        return index

    def mandatory(self, state: State) -> int:
        """Give the slots that must choose before their player may pass."""
        return EVERYONE

    def reveal(self, state: State, choices: dict[int, _Action]) -> None:
        raise NotImplementedError

    def begin(self, state: State) -> None:
        state.menus = menus = self.menus(state)
        waiting = 0
        for index in menus:
            waiting |= 1 << index
        state.waiting = waiting
        state.done = (not waiting & SIDE[0]) | (not waiting & SIDE[1]) << 1
        if waiting:
            state.mandatory = self.mandatory(state)
            state.legal = (_options(state, 0), _options(state, 1))

    def perform(self, state: State, action: _Action) -> None:
        index = self.slot_of(state, action)
        state.choices = choices = state.choices.copy()
        choices[index] = action
        _seal(state, index // 3, action, 1 << index)

    def pass_(self, state: State, player: int) -> None:
        _seal(state, player, PASS[player][0], SIDE[player])

    def ask(self, state: State) -> bool:
        if state.done != BOTH:
            state.to_act = PLAYERS[BOTH - state.done]
            return True
        choices: dict[int, Any] = state.choices
        state.sealed, state.choices = (), {}
        self.reveal(state, choices)
        if state.queue or state.dying:
            settle(state)
        return False


def _seal(state: State, player: int, action: Action, slots: int) -> None:
    state.sealed += (action,)
    state.waiting &= ~slots
    if state.waiting & SIDE[player]:
        options = _options(state, player)
    else:
        options = ()
        state.done |= _ONLY[player]
        state.events.append(_SEALED[player])
    state.legal = (state.legal[0], options) if player else (options, state.legal[1])


def _options(state: State, player: int) -> tuple[Action, ...]:
    waiting = state.waiting & SIDE[player]
    options: tuple[Action, ...] = ()
    for index in IN_ORDER[0][waiting]:
        options += state.menus[index]
    return options if waiting & state.mandatory or not waiting else options + PASS[player]


class TurnStep(Step[_Action]):
    """The starter acts, then the opponent (2.3 to 2.5)."""

    def options(self, state: State, player: int) -> tuple[Action, ...]:
        """List what a player may do, or nothing if they are not to be asked."""
        raise NotImplementedError

    def ask(self, state: State) -> bool:
        while state.done != BOTH:
            player = state.turn
            if state.done != _ONLY[player]:
                if options := self.options(state, player):
                    if player:
                        state.to_act, state.legal = (1,), ((), options)
                    else:
                        state.to_act, state.legal = (0,), (options, ())
                    return True
                state.done += _ONLY[player]
            state.turn = 1 - player
        return False

    def pass_(self, state: State, player: int) -> None:
        state.done |= _ONLY[player]
        state.emit(_PASSED[player])


def unknown(action: Action, card: str, known: Iterable[str]) -> Refusal:
    return Refusal(RefusalCode.UNKNOWN_CARD, action, card, suggestion=nearest(card, known))
