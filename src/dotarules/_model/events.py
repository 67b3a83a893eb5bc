"""What happens in a game.

In every event, ``hero`` is the hero that it is about, ``source`` is the id of the card that
caused it (``None`` if the rules did), and ``life`` and ``mana`` are the values afterwards. A status
that no card gave has ``"house_rules"`` or ``"referee"`` in place of an id.
"""

from collections.abc import Mapping
from typing import Final

from attrs import frozen

from .actions import RefusalCode
from .checks import AnyId, Face, Player
from .values import DamageKind, Event, Outcome, Phase, RollPurpose, Slot
from .words import ActiveStatus, Effect, Stat


@frozen(repr=False)
class HeroRevealed(Event):
    """A hero enters the game, at its maximum life."""

    hero: Slot
    card: AnyId
    life: int
    mana: int


@frozen(repr=False)
class RoundStarted(Event):
    """A round begins. Marks and the record of who was attacked are cleared."""

    round: int
    starter: Player


@frozen(repr=False)
class PhaseStarted(Event):
    """A step of the round begins, whether or not anybody will have to act in it."""

    phase: Phase


@frozen(repr=False)
class ChoicesSealed(Event):
    """A player has finished choosing in a sealed step."""

    player: Player


@frozen(repr=False)
class ChoicesReopened(Event):
    """A player who had finished in a sealed step is choosing again."""

    player: Player


@frozen(repr=False)
class Corrected(Event):
    """The referee corrects a hero. What was left alone is ``None``."""

    hero: Slot
    life: int | None
    mana: int | None
    cooldowns: Mapping[str, int] | None
    items: tuple[AnyId, ...] | None
    statuses: tuple[ActiveStatus, ...] | None
    learned: tuple[AnyId, ...] | None = None
    values: Mapping[str, int | str] | None = None
    marked: bool | None = None
    attacked: bool | None = None


@frozen(repr=False)
class Passed(Event):
    """A player ends their go in step 5, 6 or 7."""

    player: Player


@frozen(repr=False)
class Skipped(Event):
    """A player gets no go in a step, because they could do nothing in it (rule 2.5).

    ``reasons`` are all that stood in the way of their cards or attacks. There are none if the
    player has no card for this step at all.
    """

    player: Player
    phase: Phase
    reasons: tuple[RefusalCode, ...] = ()


@frozen(repr=False)
class AbilityLearned(Event):
    """A hero learns an ability, in step 3 or from a card."""

    hero: Slot
    ability: AnyId
    source: AnyId | None


@frozen(repr=False)
class AbilityLost(Event):
    """A card takes an ability away from a hero."""

    hero: Slot
    ability: AnyId
    source: AnyId


@frozen(repr=False)
class ItemEquipped(Event):
    """A hero equips an item, and drops ``replacing`` if that is given."""

    hero: Slot
    item: AnyId
    replacing: AnyId | None


@frozen(repr=False)
class RuneDrawn(Event):
    """A player draws. ``rune`` is ``None`` except in that player's own ``Game.events``."""

    player: Player
    rune: AnyId | None


@frozen(repr=False)
class DeckRefilled(Event):
    """A player's discards are shuffled to make a new deck."""

    player: Player


@frozen(repr=False)
class RunePlayed(Event):
    """A player plays a rune, which goes to their discards."""

    player: Player
    rune: AnyId
    target: Slot | None


@frozen(repr=False)
class ItemUsed(Event):
    """A hero uses an item's active."""

    hero: Slot
    item: AnyId
    target: Slot | None
    mode: str | None = None


@frozen(repr=False)
class AbilityCast(Event):
    """A hero casts an ability. Any cost follows as :class:`ManaChanged`."""

    hero: Slot
    ability: AnyId
    target: Slot | None
    mode: str | None = None


@frozen(repr=False)
class Fizzled(Event):
    """An ability or an item fails its own chance."""

    hero: Slot
    source: AnyId


@frozen(repr=False)
class Attacked(Event):
    """``hero`` is attacked ``by`` another. :class:`Damaged` or :class:`Evaded` follows.

    ``source`` is the card that gave an extra attack, or ``None`` for the attack of step 8.
    """

    hero: Slot
    by: Slot
    source: AnyId | None = None


@frozen(repr=False)
class DieRolled(Event):
    """A die is rolled. ``chance`` is the highest face that succeeds, if the roll can fail.

    ``target`` is the hero at stake, if there is one.
    """

    player: Player
    purpose: RollPurpose
    hero: Slot | None
    source: AnyId | None
    chance: Face | None
    face: Face
    target: Slot | None = None


@frozen(repr=False)
class Evaded(Event):
    """A hero escapes a hit, thanks to the card ``source``.

    ``hit_source`` is the card that dealt the hit, or ``None`` if it was an attack.
    """

    hero: Slot
    by: Slot | None
    source: AnyId
    hit_source: AnyId | None


@frozen(repr=False)
class Damaged(Event):
    """A hero loses ``amount`` life, which may be 0, after shields ``absorbed`` their part.

    ``source`` is ``None`` for an attack, and ``by`` is ``None`` for a rune. ``life`` may be
    negative until the next checkpoint.
    """

    hero: Slot
    by: Slot | None
    source: AnyId | None
    kind: DamageKind
    amount: int
    absorbed: int
    life: int


@frozen(repr=False)
class Healed(Event):
    """A hero regains life. In step 1 it may pass its maximum, until :class:`LifeCapped`.

    ``by`` is the hero whose card it is, or ``None`` for a rune.
    """

    hero: Slot
    source: AnyId
    amount: int
    life: int
    by: Slot | None = None


@frozen(repr=False)
class LifeCapped(Event):
    """At the end of step 1, a hero's life is cut back to its maximum."""

    hero: Slot
    life: int


@frozen(repr=False)
class MaxLifeChanged(Event):
    """A hero's maximum life changes, and its life perhaps with it."""

    hero: Slot
    source: AnyId | None
    max_life: int
    life: int


@frozen(repr=False)
class ManaChanged(Event):
    """A hero gains mana, or loses it if ``amount`` is negative.

    ``spent`` is whether this pays for the hero's own cast.
    """

    hero: Slot
    source: AnyId | None
    amount: int
    mana: int
    spent: bool = False


@frozen(repr=False)
class StatusApplied(Event):
    """A hero gets a status. If ``renewed``, it replaces an equal one from the same source."""

    hero: Slot
    status: ActiveStatus
    renewed: bool = False


@frozen(repr=False)
class StatusEnded(Event):
    """A status runs out, or the card ``source`` ends it."""

    hero: Slot
    status: ActiveStatus
    source: AnyId | None


@frozen(repr=False)
class CooldownReset(Event):
    """A hero's ability or item is ready again early."""

    hero: Slot
    card: AnyId
    source: AnyId


@frozen(repr=False)
class ValueChanged(Event):
    """A card changes a value that it keeps for a hero, or drops it (``None``)."""

    hero: Slot
    source: AnyId
    name: str
    value: int | str | None


@frozen(repr=False)
class Rescued(Event):
    """A hero cheats death."""

    hero: Slot
    source: AnyId
    life: int


@frozen(repr=False)
class Defeated(Event):
    """A hero falls: its life is now 0 and its statuses are gone.

    ``by`` and ``source`` are those of the :class:`Damaged` that took its last life.
    """

    hero: Slot
    by: Slot | None
    source: AnyId | None


@frozen(repr=False)
class LifeChanged(Event):
    """A hero gains life, or loses it if ``amount`` is negative. It is not healing or damage.

    ``by`` is the hero whose card it is, or ``None`` for a rune.
    """

    hero: Slot
    source: AnyId
    amount: int
    life: int
    by: Slot | None = None


@frozen(repr=False)
class Altered(Event):
    """A hero's status changes some damage or healing. :class:`Damaged` or the like follows."""

    hero: Slot
    source: AnyId
    what: Stat
    before: int
    after: int


@frozen(repr=False)
class Resisted(Event):
    """A status does not land on a hero, thanks to the card ``source``."""

    hero: Slot
    status: ActiveStatus
    source: AnyId


@frozen(repr=False)
class Cancelled(Event):
    """A ``card`` that chose a hero has no effect, thanks to the card ``source``."""

    hero: Slot
    card: AnyId
    source: AnyId


@frozen(repr=False)
class Recast(Event):
    """A card has a hero cast an ability for free. It is not the hero's cast for the round."""

    hero: Slot
    ability: AnyId
    target: Slot | None
    source: AnyId
    mode: str | None = None


@frozen(repr=False)
class CooldownStarted(Event):
    """A card makes one of a hero's cards cool down, as if it had just been used."""

    hero: Slot
    card: AnyId
    source: AnyId


@frozen(repr=False)
class ItemLost(Event):
    """A card takes an item out of a hero's slot."""

    hero: Slot
    item: AnyId
    source: AnyId


@frozen(repr=False)
class RuneDiscarded(Event):
    """A rune goes from a hand back into its deck. ``rune`` is as secret as :class:`RuneDrawn`'s."""

    player: Player
    rune: AnyId | None


@frozen(repr=False)
class LeftToPlayers(Event):
    """The players must resolve an effect on a hero by hand."""

    hero: Slot
    source: AnyId
    effect: Effect


@frozen(repr=False)
class ChainCut(Event):
    """Cards kept setting each other off, so the effects and triggers still to come were dropped."""

    cards: tuple[AnyId, ...]


@frozen(repr=False)
class GameEnded(Event):
    """The game is over. This is always the last event."""

    outcome: Outcome


EVENTS: Final[tuple[type[Event], ...]] = tuple(
    kind for kind in list(globals().values()) if isinstance(kind, type) and Event in kind.__bases__
)

#: No trigger can wait for these: they come at moments when nothing may resolve.
SILENT_EVENTS: Final = frozenset(
    {HeroRevealed, ChoicesSealed, RuneDrawn, DeckRefilled, DieRolled, ChainCut, GameEnded}
    | {ChoicesReopened, Corrected, RuneDiscarded, Skipped}
)

#: Only its player is told the ``rune`` of one of these.
SECRET_EVENTS: Final = (RuneDrawn, RuneDiscarded)
