"""The error for a card that cannot join a catalog."""

from __future__ import annotations

from .._model.message import Message


class UnfitCard(ValueError):
    """A card needs a class or another card that its catalog lacks, or could not be saved.

    Attributes:
        card: Its id.
        needs: The full id of the card that it names in vain, if that is the fault.
    """

    def __init__(self, card: str, field: str, fault: str, needs: str | None = None) -> None:
        super().__init__(
            Message("card {id}, {field}: {fault}", id=repr(card), field=field, fault=fault)
        )
        self.card = card
        self.needs = needs


class UnknownCard(ValueError):
    """An id names no card of the kind that was wanted."""

    def __init__(self, message: str, card: str | None = None) -> None:
        super().__init__(message)
        self.card = card
