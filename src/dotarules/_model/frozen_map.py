"""A mapping that frozen values can hold."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

_V = TypeVar("_V")


class FrozenMap(Mapping[str, _V]):
    """Read-only and sorted by key. Unlike ``MappingProxyType``, it hashes and pickles."""

    __slots__ = ("_entries",)

    def __init__(self, entries: Mapping[str, _V] | None = None) -> None:
        self._entries = {key: entries[key] for key in sorted(entries)} if entries else {}

    def __getitem__(self, key: str) -> _V:
        return self._entries[key]

    def __contains__(self, key: object) -> bool:
        return key in self._entries

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, FrozenMap):
            return self._entries == other._entries
        return super().__eq__(other)

    def __hash__(self) -> int:
        return hash(tuple(self._entries.items()))

    def __repr__(self) -> str:
        return repr(self._entries)

    def __reduce__(self) -> tuple[object, ...]:
        return FrozenMap, (self._entries,)
