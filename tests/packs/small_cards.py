"""Cards and packs with nothing on them but what a test is about."""

from types import SimpleNamespace

import dotarules as dr
from dotarules import effects as fx


def ability(id, *effects, target=dr.Target.ENEMY):
    return dr.Ability(id=id, name=id.title(), target=target, effects=effects or [fx.Damage(1)])


def hero(id, *abilities, attribute=dr.Attribute.STRENGTH):
    *basics, ultimate = [*abilities, *(ability(f"spare_{n}") for n in range(len(abilities), 4))]
    stats = dr.Stats(life=30, attack=4)
    return dr.Hero(
        id=id,
        name=id.title(),
        attribute=attribute,
        stats=stats,
        abilities=basics,
        ultimate=ultimate,
    )


def item(id, *passives):
    return dr.Item(id=id, name=id.title(), tier=1, passives=passives)


def rune(id, *effects):
    return dr.Rune(id=id, name=id.title(), target=dr.Target.ANY, effects=effects or [fx.Heal(1)])


def pack(**offers):
    """Make a plugin: ``pack(runes=[...])`` has a ``dotarules_runes`` hook that returns the list."""

    def hook(result):
        return dr.hookimpl(lambda: result)

    return SimpleNamespace(**{f"dotarules_{name}": hook(offer) for name, offer in offers.items()})


def catalog_of(**offers):
    return dr.load_catalog([], plugins={"mine": pack(**offers)})
