"""Constructors that hand out the same frozen value again, for those that recur in every game.

Finding one costs a quarter of making one, and games then share them in memory too.
"""

from functools import lru_cache

from .. import _events, _extension

_reused = lru_cache(maxsize=16384)

AbilityCast = _reused(_events.AbilityCast)
AbilityLearned = _reused(_events.AbilityLearned)
Attacked = _reused(_events.Attacked)
DieRolled = _reused(_events.DieRolled)
HeroRevealed = _reused(_events.HeroRevealed)
Hit = _reused(_extension.Hit)
ItemEquipped = _reused(_events.ItemEquipped)
ItemUsed = _reused(_events.ItemUsed)
ManaChanged = _reused(_events.ManaChanged)
RoundStarted = _reused(_events.RoundStarted)
RunePlayed = _reused(_events.RunePlayed)
