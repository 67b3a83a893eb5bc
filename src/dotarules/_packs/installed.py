"""Finding the packs that are installed, in an environment that may be damaged elsewhere."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from typing import TYPE_CHECKING

from .hooks import PROJECT

if TYPE_CHECKING:
    from importlib.metadata import Distribution, EntryPoint


def installed_packs() -> Mapping[str, EntryPoint]:
    """Give the entry point of each installed pack, by name. No pack is imported."""
    return {name: claims[0] for name, claims in sorted(claims_by_name().items())}


def claims_by_name() -> dict[str, list[EntryPoint]]:
    """Give, for each pack's name, the different things that distributions offer under it."""
    found: dict[str, dict[str, EntryPoint]] = {}
    for entry_point in _entry_points():
        found.setdefault(entry_point.name, {}).setdefault(entry_point.value, entry_point)
    return {name: list(claims.values()) for name, claims in found.items()}


def owner_of(entry_point: EntryPoint) -> str:
    """Name the distribution that has an entry point."""
    return (_header(entry_point.dist, "Name") if entry_point.dist else "") or entry_point.value


def _entry_points() -> list[EntryPoint]:
    # pluggy's loader stops at the first broken plugin and hides a repeated name, and
    # importlib's entry_points() fails if any distribution at all has a damaged file.
    from importlib.metadata import distributions

    current: dict[str, tuple[Distribution, list[EntryPoint]]] = {}
    for distribution in distributions():
        try:
            offered = list(distribution.entry_points.select(group=PROJECT))
        except Exception:
            continue
        folder = os.path.basename(str(getattr(distribution, "_path", "")))
        # pip renames a folder with a ~ in order to delete it, and may then fail to.
        if not offered or folder.startswith("~"):
            continue
        # The folder's name is much quicker to read than the metadata.
        name = folder.partition("-")[0] if folder.endswith(".dist-info") else owner_of(offered[0])
        name = re.sub(r"[-_.]+", "-", name.lower())
        if name not in current or _replaces(distribution, current[name][0]):
            current[name] = distribution, offered
    return [entry_point for _, offered in current.values() for entry_point in offered]


def _replaces(later: Distribution, earlier: Distribution) -> bool:
    """The first copy on the path is imported. In one folder, the newer overwrote the older."""

    def version(distribution: Distribution) -> list[int]:
        return [int(number) for number in re.findall(r"\d{1,9}", _header(distribution, "Version"))]

    beside = str(later.locate_file("")) == str(earlier.locate_file(""))
    return beside and version(later) > version(earlier)


def _header(distribution: Distribution, key: str) -> str:
    try:
        return str(distribution.metadata.json.get(key.lower(), ""))
    except Exception:
        return ""
