"""The further hooks that built-in statuses have.

They are not on ``Status``, because a pack's subclasses may use any name. A pack reaches them by
putting its own amounts, conditions and effects inside the built-in statuses.
"""

from __future__ import annotations

from typing import Any

from .._model.context import Context
from .._model.occasions import Kind
from .._model.roles import Status
from .._model.values import Event, Slot
from ._scope import _Scoped


class _Hooked(_Scoped):
    __slots__ = ()

    def _hooks(self) -> tuple[str | type[Event], ...]:
        """List the engine's hooks that it answers, and the classes of event that it waits for."""
        return ()

    def _bearer_is(self) -> list[tuple[type[Event], str]]:
        """List the events in which some field must name the bearer, each with that field."""
        return []

    def _matches(self, event: Any, bearer: Slot) -> bool:
        raise NotImplementedError

    def _react(self, ctx: Context, event: Any, bearer: Slot) -> None:
        raise NotImplementedError

    def _outlives_bearer(self) -> bool:
        """Tell whether it reacts to its own bearer's defeat."""
        return False

    def _change(self, ctx: Context, bearer: Slot) -> int:
        """For a hook named after a ``Flow``: give what it adds to the amount at hand."""
        raise NotImplementedError

    def _stat(self) -> str:
        """For ``"live"``, if it has no inner statuses: name the stat that ``_change`` adds to."""
        raise NotImplementedError

    def _follows_up(self) -> bool:
        return bool(getattr(self, "then", ()))

    def _follow_up(self, ctx: Context, bearer: Slot) -> None:
        """Act once it has changed an amount or cancelled a card."""

    def _applies(self, ctx: Context, bearer: Slot) -> bool:
        """For ``"cancel"``, tell whether it does. For ``"live"``, whether its statuses hold."""
        raise NotImplementedError

    def _inner(self) -> tuple[Status, ...]:
        """List the statuses that it puts in force while it applies."""
        return ()

    def _against(self) -> Kind | None:
        """For ``"refuse"``, ``"switch_off"`` and ``"ignore"``: the statuses that it acts on."""
        return None
