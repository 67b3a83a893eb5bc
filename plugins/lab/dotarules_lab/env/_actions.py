"""Every action that a catalog could ever allow, in a fixed order."""

from collections.abc import Iterator, Sequence

import dotarules as dr


def team_of(player: int) -> list[dr.Slot]:
    return [dr.Slot(player, attribute) for attribute in dr.Attribute]


def every_action(catalog: dr.Catalog, player: int) -> Iterator[dr.Action]:
    """List a player's actions. The other's list is its mirror image, so one policy suits both."""
    yield dr.Pass(player)
    yield from (dr.Pick(player, hero) for hero in catalog.heroes)
    for rune in catalog.runes.values():
        yield from (dr.PlayRune(player, rune.id, on) for on in _choices(player, rune.target))
    for hero in team_of(player):
        yield from (dr.Attack(hero, enemy) for enemy in team_of(1 - player))
        yield from _with_abilities(catalog, hero)
        yield from _with_items(catalog, hero)


def _with_abilities(catalog: dr.Catalog, hero: dr.Slot) -> Iterator[dr.Action]:
    for card in catalog.heroes.values():
        if card.attribute is hero.attribute:
            yield from (dr.Learn(hero, ability.id) for ability in card.abilities)
    # A card may teach any hero any ability.
    for ability in catalog.abilities.values():
        for mode, use in ability.uses.items():
            yield from (
                dr.Cast(hero, ability.id, x, mode) for x in _choices(hero.player, use.target)
            )


def _with_items(catalog: dr.Catalog, hero: dr.Slot) -> Iterator[dr.Action]:
    items = catalog.items.values()
    for item in items:
        yield dr.Equip(hero, item.id)
        yield from (dr.Equip(hero, item.id, old.id) for old in items if old.tier == item.tier - 1)
        for mode, use in item.active.uses.items() if item.active else ():
            yield from (
                dr.UseItem(hero, item.id, x, mode) for x in _choices(hero.player, use.target)
            )


def _choices(player: int, target: dr.Target | None) -> Sequence[dr.Slot | None]:
    match target:
        case dr.Target.ALLY | dr.Target.OTHER_ALLY:
            return team_of(player)
        case dr.Target.ENEMY:
            return team_of(1 - player)
        case dr.Target.ANY:
            return team_of(player) + team_of(1 - player)
    return [None]
