import dotarules as dr
from dotarules import effects as fx


@dr.hookimpl
def dotarules_runes() -> list[dr.Rune]:
    return [dr.Rune(id="chill", name="Chill", target=dr.Target.ENEMY, effects=[fx.Damage(4)])]
