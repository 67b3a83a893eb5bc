"""Items, eight to a tier.

Few have a passive. All six heroes may hold one, so they give players at a table the most to track.
"""

from dotarules import Active, Bonus, Item, Keyword, Target
from dotarules import effects as fx

CHARGES = Keyword(
    id="charges",
    name="Charges",
    names={"es": "Cargas"},
    singular="Charge",
    singulars={"es": "Carga"},
    per_card=True,
)
ITEMS = [
    Item(
        id="bracer", name="Bracer", names={"es": "Brazal"}, tier=1, bonus=Bonus(life=3, strength=2)
    ),
    Item(
        id="wraith_band",
        name="Wraith Band",
        names={"es": "Banda Espectral"},
        tier=1,
        bonus=Bonus(defense=1, agility=2),
    ),
    Item(
        id="null_talisman",
        name="Null Talisman",
        names={"es": "Talismán Nulo"},
        tier=1,
        bonus=Bonus(magic_attack=1, intelligence=2),
    ),
    Item(
        id="blades_of_attack",
        name="Blades of Attack",
        names={"es": "Cuchillas de Ataque"},
        tier=1,
        bonus=Bonus(attack=2),
    ),
    Item(id="cloak", name="Cloak", names={"es": "Capa"}, tier=1, bonus=Bonus(magic_defense=3)),
    Item(
        id="ring_of_regen",
        name="Ring of Regen",
        names={"es": "Anillo de Regeneración"},
        tier=1,
        passives=[fx.EachRound([fx.Heal(2)])],
    ),
    Item(
        id="magic_wand",
        name="Magic Wand",
        names={"es": "Varita Mágica"},
        tier=1,
        bonus=Bonus(life=1),
        passives=[fx.When(fx.Moment.CASTS, [fx.Gain(fx.Counters("charges"))], who=fx.Party.ENEMY)],
        active=Active(
            target=Target.SELF,
            effects=[
                fx.Let(
                    fx.Spent(fx.Counters("charges")),
                    [
                        fx.Heal(fx.ThatMuch()),
                        fx.Gain(fx.Stat.MANA, fx.Percent(50, fx.ThatMuch())),
                    ],
                )
            ],
        ),
    ),
    Item(
        id="ring_of_protection",
        name="Ring of Protection",
        names={"es": "Anillo de Protección"},
        tier=1,
        bonus=Bonus(defense=2),
    ),
    Item(
        id="dagon",
        name="Dagon",
        names={"es": "Dagon"},
        tier=2,
        bonus=Bonus(life=3, intelligence=2),
        active=Active(target=Target.ENEMY, effects=[fx.Damage(8)]),
    ),
    Item(
        id="blade_mail",
        name="Blade Mail",
        names={"es": "Cota de Cuchillas"},
        tier=2,
        bonus=Bonus(life=1, defense=1),
        active=Active(target=Target.SELF, effects=[fx.Apply(fx.Reflect(50))]),
    ),
    Item(
        id="crystalys",
        name="Crystalys",
        names={"es": "Crystalys"},
        tier=2,
        bonus=Bonus(attack=2),
        passives=[fx.Critical(2, extra=4)],
    ),
    Item(
        id="vanguard",
        name="Vanguard",
        names={"es": "Vanguardia"},
        tier=2,
        bonus=Bonus(life=7, defense=2),
    ),
    Item(
        id="mekansm",
        name="Mekansm",
        names={"es": "Mekansm"},
        tier=2,
        bonus=Bonus(magic_defense=1),
        active=Active(target=Target.ALL_ALLIES, effects=[fx.Heal(2)]),
    ),
    Item(
        id="arcane_boots",
        name="Arcane Boots",
        names={"es": "Botas Arcanas"},
        tier=2,
        bonus=Bonus(magic_attack=1),
        active=Active(target=Target.ALL_ALLIES, effects=[fx.GainMana(2)]),
    ),
    Item(
        id="shadow_blade",
        name="Shadow Blade",
        names={"es": "Hoja de las Sombras"},
        tier=2,
        bonus=Bonus(attack=2),
        active=Active(
            target=Target.SELF,
            chance=5,
            effects=[
                # A whole team in hiding would cost the enemy every attack of the round.
                fx.If(
                    fx.Is(fx.Quality.INVISIBLE, fx.Who.ALL_ALLIES),
                    then=[fx.Apply(fx.Modify(Bonus(attack=3)))],
                    otherwise=[fx.Apply(fx.Invisible())],
                ),
            ],
        ),
    ),
    Item(id="sange", name="Sange", names={"es": "Sange"}, tier=2, bonus=Bonus(life=5, strength=3)),
    Item(
        id="black_king_bar",
        name="Black King Bar",
        names={"es": "Barra del Rey Negro"},
        tier=3,
        bonus=Bonus(attack=1, strength=2),
        active=Active(
            target=Target.SELF,
            effects=[
                fx.Dispel(),
                fx.Apply(fx.MagicImmunity()),
                fx.Apply(fx.ImmuneTo(fx.Kind.DISABLES)),
            ],
        ),
    ),
    Item(
        id="butterfly",
        name="Butterfly",
        names={"es": "Mariposa"},
        tier=3,
        bonus=Bonus(agility=4),
        passives=[fx.Evasion(2)],
    ),
    Item(
        id="divine_rapier",
        name="Divine Rapier",
        names={"es": "Estoque Divino"},
        tier=3,
        bonus=Bonus(attack=5),
    ),
    Item(
        id="heart_of_tarrasque",
        name="Heart of Tarrasque",
        names={"es": "Corazón de Tarasca"},
        tier=3,
        bonus=Bonus(life=5, strength=2),
        active=Active(target=Target.SELF, effects=[fx.Heal(3)]),
    ),
    Item(
        id="scythe_of_vyse",
        name="Scythe of Vyse",
        names={"es": "Guadaña de Vyse"},
        tier=3,
        bonus=Bonus(life=5, intelligence=3),
        active=Active(target=Target.ENEMY, chance=3, effects=[fx.Apply(fx.Stun())]),
    ),
    Item(
        id="assault_cuirass",
        name="Assault Cuirass",
        names={"es": "Coraza de Asalto"},
        tier=3,
        bonus=Bonus(attack=1),
        passives=[
            fx.Aura(fx.Modify(Bonus(defense=1))),
            fx.Aura(fx.Modify(Bonus(defense=-1)), Target.ALL_ENEMIES),
        ],
    ),
    Item(
        id="aghanims_scepter",
        name="Aghanim's Scepter",
        names={"es": "Cetro de Aghanim"},
        tier=3,
        bonus=Bonus(life=4, magic_attack=5),
    ),
    Item(
        id="heavens_halberd",
        name="Heaven's Halberd",
        names={"es": "Alabarda Celestial"},
        tier=3,
        bonus=Bonus(life=5, strength=3),
        active=Active(
            target=Target.ENEMY, chance=5, effects=[fx.Apply(fx.Disarm()), fx.Apply(fx.Mute())]
        ),
    ),
]
