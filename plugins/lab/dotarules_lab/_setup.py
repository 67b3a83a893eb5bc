"""The cards and rules of a run, which every output of figures states."""

from __future__ import annotations

import hashlib
from importlib.metadata import version

import attrs

import dotarules as dr

from ._export import in_one_line
from ._house_rules import changed_rules, typed_rules
from ._words import Words


def versions() -> str:
    return f"dotarules {version('dotarules')}, dotarules-lab {version('dotarules-lab')}"


@attrs.frozen
class Setup:
    """What decides a run's figures, besides its bots, its seed and its numbers of games."""

    packs: tuple[str, ...]
    excluded: tuple[str, ...]
    patches: tuple[str, ...]
    cards_checksum: str
    house_rules: dr.HouseRules
    version: str = attrs.Factory(versions)

    def for_json(self) -> dict[str, object]:
        """Give the fields, with the house rules' passives as ``--rule`` takes them."""
        fields = attrs.asdict(self)
        fields["house_rules"]["passives"] = in_one_line(self.house_rules.passives)
        return fields

    def sentences(self, words: Words) -> list[str]:
        lists = {
            words.say("Packs"): self.packs,
            words.say("Left out"): self.excluded,
            words.say("Patches"): self.patches,
            words.say("House rules"): typed_rules(changed_rules(self.house_rules)),
            words.say("Cards' checksum"): (self.cards_checksum,),
            words.say("Version"): (self.version,),
        }
        return [f"{label}: {', '.join(names)}." for label, names in lists.items() if names]


def checksum_of(catalog: dr.Catalog) -> str:
    """Tell two sets of cards apart, though their packs and patches have the same names."""
    return hashlib.sha256(dr.dumps(catalog).encode()).hexdigest()[:16]
