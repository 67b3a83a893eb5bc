"""Directives that write the JSON page with ``dotarules.dumps``, so that it cannot go stale."""

import enum
import json
import typing
from fractions import Fraction

import attrs
from sphinx.util.docutils import SphinxDirective

import dotarules as dr
from dotarules import effects as fx

SVEN, LION = dr.Slot(0, dr.Attribute.STRENGTH), dr.Slot(1, dr.Attribute.INTELLIGENCE)
HAMMER, CARD = "base:sven/storm_hammer", "mine:charm"
STUN = dr.ActiveStatus(fx.Stun(), HAMMER, 0, SVEN, dr.Expiry(3, dr.Phase.ABILITIES, False))
HIT = dr.Damaged(LION, SVEN, None, dr.DamageKind.PHYSICAL, 5, 0, 21)

SAMPLES = {
    type(sample): sample
    for sample in [
        dr.Pick(0, "base:sven"),
        dr.Learn(SVEN, HAMMER),
        dr.Equip(SVEN, "base:dagon", "mine:charm"),
        dr.PlayRune(0, "base:regeneration", SVEN),
        dr.UseItem(SVEN, "base:dagon", LION),
        dr.Cast(SVEN, HAMMER, LION),
        dr.Attack(SVEN, LION),
        dr.Pass(0),
        dr.Resign(1),
        dr.AbilityCast(SVEN, HAMMER, LION),
        dr.AbilityLearned(SVEN, HAMMER, None),
        dr.AbilityLost(SVEN, HAMMER, CARD),
        dr.Attacked(LION, SVEN),
        dr.ChainCut((CARD,)),
        dr.ChoicesSealed(1),
        dr.ChoicesReopened(1),
        dr.Corrected(SVEN, 12, 3, None, None, None),
        dr.CooldownReset(SVEN, HAMMER, CARD),
        HIT,
        dr.DeckRefilled(0),
        dr.Defeated(LION, SVEN, HAMMER),
        dr.DieRolled(0, dr.RollPurpose.ATTACK, SVEN, None, None, 4),
        dr.Evaded(LION, SVEN, CARD, None),
        dr.Fizzled(SVEN, HAMMER),
        dr.GameEnded(dr.Outcome(0, dr.EndReason.DEFEAT)),
        dr.Healed(SVEN, CARD, 6, 24, SVEN),
        dr.HeroRevealed(SVEN, "base:sven", 30, 3),
        dr.ItemEquipped(SVEN, CARD, None),
        dr.ItemUsed(SVEN, "base:dagon", LION),
        dr.LifeCapped(SVEN, 30),
        dr.ManaChanged(SVEN, None, 2, 5),
        dr.MaxLifeChanged(SVEN, CARD, 34, 28),
        dr.Passed(1),
        dr.Skipped(1, dr.Phase.ABILITIES, (dr.RefusalCode.NOT_ENOUGH_MANA,)),
        dr.PhaseStarted(dr.Phase.ABILITIES),
        dr.Rescued(SVEN, CARD, 1),
        dr.RoundStarted(2, 1),
        dr.RuneDrawn(0, None),
        dr.RunePlayed(0, "base:regeneration", SVEN),
        dr.StatusApplied(LION, STUN),
        dr.StatusEnded(LION, STUN, None),
        dr.ValueChanged(LION, CARD, CARD, 2),
        dr.Altered(SVEN, CARD, fx.Stat.DAMAGE_TAKEN, 6, 4),
        dr.Cancelled(LION, HAMMER, CARD),
        dr.CooldownStarted(SVEN, CARD, CARD),
        dr.ItemLost(SVEN, CARD, CARD),
        dr.LeftToPlayers(LION, CARD, fx.ByHand("Swap seats.")),
        dr.LifeChanged(SVEN, CARD, -5, 19),
        dr.Recast(SVEN, HAMMER, LION, CARD),
        dr.Resisted(LION, STUN, CARD),
        dr.RuneDiscarded(1, None),
        dr.Refusal(dr.RefusalCode.NOT_ENOUGH_MANA, dr.Cast(SVEN, HAMMER, LION), HAMMER, 4, 3),
        dr.Move(dr.Attack(SVEN, LION), (4,)),
        dr.Correction(SVEN, life=12, mana=3),
        dr.Retraction(dr.Learn(SVEN, HAMMER)),
        dr.Ending(0, "time-out"),
        dr.Option(SVEN, None, (dr.Attack(SVEN, LION),), None, ()),
        dr.Forecast(-5, -5, Fraction(-5), Fraction(0), ((-5, Fraction(1)),)),
        dr.Branch(Fraction(1, 3), (1,), (HIT,)),
    ]
}
_WIDTH = 80


def _public(base):
    found = [getattr(dr, name) for name in dr.__all__]
    return [kind for kind in found if isinstance(kind, type) and issubclass(kind, base)]


def _shown(data, indent=""):
    """Indent only what does not fit on a line, and show one member of a list that does not."""
    line = json.dumps(data)
    inner = indent + "  "
    if len(inner + line) <= _WIDTH - 10 or not isinstance(data, dict | list):
        return line
    if isinstance(data, list):
        more = f",\n{inner}// and {len(data) - 1} more" if data[1:] else ""
        return f"[\n{inner}{_shown(data[0], inner)}{more}\n{indent}]"
    members = [f'{inner}"{key}": {_shown(value, inner)}' for key, value in data.items()]
    return "{\n" + ",\n".join(members) + f"\n{indent}}}"


def _section(sample):
    kind, data = type(sample), json.loads(dr.dumps(sample))
    hints = typing.get_type_hints(kind)
    fields = [field.name for field in attrs.fields(kind)]
    nullable = [f"`{name}`" for name in fields if type(None) in typing.get_args(hints[name])]
    note = f" Its {', '.join(nullable)} may be `null`." if nullable else ""
    title = f"`{data['type']}`" if "type" in data else kind.__name__
    link = f"{{class}}`~dotarules.{kind.__name__}`"
    return f"### {title}\n\nIn Python, {link}.{note}\n\n```json\n{_shown(data)}\n```\n\n"


def _view():
    teams = (
        ["base:sven", "base:viper", "base:lina"],
        ["base:tidehunter", "base:juggernaut", "base:lion"],
    )
    return dr.Game(dr.load_catalog(["base"]), teams, seed=7).view(0)


class Samples(SphinxDirective):
    """A section for each public class named, or for each subclass of ``Action`` or ``Event``."""

    required_arguments = 1
    final_argument_whitespace = True

    def run(self):
        self.env.note_reread()
        samples = SAMPLES | {dr.View: _view()}
        bases = [getattr(dr, name) for name in self.arguments[0].split()]
        kinds = [kind for base in bases for kind in _public(base) if attrs.has(kind)]
        if missing := [kind.__name__ for kind in kinds if kind not in samples]:
            raise self.error(f"add a sample to docs/_ext/json_samples.py: {', '.join(missing)}")
        text = "".join(_section(sample) for kind, sample in samples.items() if kind in kinds)
        return self.parse_text_to_nodes(text, allow_section_headings=True)


class Words(SphinxDirective):
    """A table of the words that each public enum has in JSON."""

    def run(self):
        self.env.note_reread()
        rows = [
            f"| {{class}}`~dotarules.{kind.__name__}` | {', '.join(f'`{x}`' for x in kind)} |\n"
            for kind in _public(enum.Enum)
        ]
        return self.parse_text_to_nodes("| Enum | Words |\n|---|---|\n" + "".join(rows))


def setup(app):
    app.add_directive("json-samples", Samples)
    app.add_directive("json-words", Words)
    return {"parallel_read_safe": True}
