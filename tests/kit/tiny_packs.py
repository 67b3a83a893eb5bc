"""Short ways to write the small packs that these tests need."""

from types import SimpleNamespace

import dotarules as dr
from dotarules import effects as fx


def pack(*offers):
    """Make a plugin that offers these cards and classes."""

    def hook(kind):
        return dr.hookimpl(lambda: [offer for offer in offers if isinstance(offer, kind)])

    return SimpleNamespace(
        dotarules_heroes=hook(dr.Hero),
        dotarules_items=hook(dr.Item),
        dotarules_runes=hook(dr.Rune),
        dotarules_keywords=hook(dr.Keyword),
        dotarules_effects=hook(type),
    )


def ability(*effects, id="spell", target=dr.Target.ENEMY, **others):
    return dr.Ability(id=id, name=id.title(), target=target, effects=effects, **others)


def hero(first, attribute=dr.Attribute.STRENGTH, life=40):
    """Make the hero "knight", with one ability of interest and three that deal 1 damage."""
    second, third, ultimate = (ability(fx.Damage(1), id=x) for x in ("second", "third", "ultimate"))
    return dr.Hero(
        id="knight",
        name="Knight",
        attribute=attribute,
        stats=dr.Stats(life=life, attack=4, mana=5),
        abilities=[first, second, third],
        ultimate=ultimate,
    )


def item(*effects, id="charm", tier=1, target=dr.Target.ENEMY, **others):
    active = dr.Active(target=target, effects=effects) if effects else None
    return dr.Item(id=id, name=id.title(), tier=tier, active=active, **others)


def rune(*effects, id="glyph", target=dr.Target.ENEMY):
    return dr.Rune(id=id, name=id.title(), target=target, effects=effects)
