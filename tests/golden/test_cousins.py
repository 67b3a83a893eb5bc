"""Fifteen Dota abilities that the language was not designed for."""

import pytest
from golden.recording import catalog_of

import dotarules as dr
from dotarules import effects as fx
from dotarules.testing import Placed, Scenario

BREWER, RIDER, MAGE, FOE_BREWER, FOE_RIDER, FOE_MAGE = (
    dr.Slot(player, attribute) for player in (0, 1) for attribute in dr.Attribute
)
FOES = (FOE_BREWER, FOE_RIDER, FOE_MAGE)


def table(*learned, foe_life=30):
    """Deal both sides 30 life. The foes have 2, 2 and 1 defense, and 1, 1 and 2 magic defense."""
    mage = "wanderer" if any(x.startswith("wanderer") for x in learned) else "sprite"
    ours = [
        Placed(
            f"cousins:{name}",
            life=30,
            mana=20,
            learned=[f"cousins:{x}" for x in learned if x.startswith(name)],
        )
        for name in ("brewer", "rider", mage)
    ]
    theirs = [
        Placed(f"cousins:{name}", life=foe_life, mana=9) for name in ("brewer", "rider", "sprite")
    ]
    return Scenario(catalog_of("cousins"), ours, theirs, decks=([], []))


def cast(slot, ability, target=None, rolls=None, **options):
    s = table(ability, **options)
    s.play(dr.Cast(slot, f"cousins:{ability}", target), rolls)
    return s


def lives(s):
    return [s[slot].life for slot in FOES]


@pytest.mark.parametrize("thrown", [True, False])
def test_unstable_concoction_stuns_its_target_or_else_its_brewer(thrown):
    s = cast(BREWER, "brewer/unstable_concoction")
    if thrown:
        s.skip_to(dr.Phase.ABILITIES, round=5)
        s.play(dr.Cast(BREWER, "cousins:brewer/throw", FOE_RIDER))
        assert (s[FOE_RIDER].life, fx.Block.CASTS in s[FOE_RIDER].blocks) == (30 - 6, True)
    s.skip_to(dr.Phase.ATTACKS, round=6)
    assert (s[BREWER].life, bool(s[BREWER].blocks)) == ((30, False) if thrown else (30 - 5, True))


def test_power_cogs_shock_whoever_comes_near():
    s = cast(BREWER, "brewer/power_cogs")
    s.play(dr.Attack(FOE_RIDER, BREWER), [1])
    assert (s[FOE_RIDER].life, s[FOE_RIDER].mana) == (30 - 3, 9 - 2)


def test_open_wounds_heals_whoever_hurts_the_victim():
    s = cast(BREWER, "brewer/open_wounds", FOE_MAGE)
    s.play(dr.Attack(RIDER, FOE_MAGE), [3])
    assert s[RIDER].life == 30 + (6 + 3 - 1) // 2


def test_dark_ascension_adds_attack_and_sees_all():
    s = cast(BREWER, "brewer/dark_ascension")
    seen = [held.status for held in s[FOE_MAGE].auras]
    assert (s[BREWER].attack, seen) == (9, [fx.SwitchOff(fx.Kind.INVISIBILITY)])


def test_lunar_blessing_is_for_the_whole_team():
    s = table("rider/lunar_blessing")
    assert [s[slot].attack for slot in (BREWER, RIDER, MAGE, FOE_BREWER)] == [6, 7, 5, 5]


def test_leap_escapes_one_attack():
    s = cast(RIDER, "rider/leap")
    s.play(dr.Attack(FOE_BREWER, RIDER), [1, 3])
    assert (s[RIDER].life, s[RIDER].attack, len(s[RIDER].statuses)) == (30, 8, 1)


def test_fire_remnant_sets_off_what_was_left_behind():
    s = table("rider/fire_remnant")
    s.play(dr.Attack(RIDER, FOE_RIDER), [1])
    s.play(dr.Cast(RIDER, "cousins:rider/fire_remnant"))
    assert lives(s) == [30, 30 - 5 - 2, 30]


def test_eye_of_the_storm_strikes_the_weakest_harder_each_round():
    s = cast(RIDER, "rider/eye_of_the_storm")
    s.skip_to(dr.Phase.ATTACKS, round=7)
    assert lives(s) == [30 - 4 - 5 - 6, 30, 30]


def test_waning_rift_hurts_and_silences_all():
    s = cast(MAGE, "sprite/waning_rift")
    assert lives(s) == [28, 28, 29]
    assert all(fx.Block.CASTS in s[slot].blocks for slot in FOES)


def test_ion_shell_burns_each_round():
    s = cast(MAGE, "sprite/ion_shell", BREWER)
    s.skip_to(dr.Phase.ATTACKS, round=7)
    assert lives(s) == [26, 26, 28]


def test_concussive_shot_finds_its_own_victim():
    assert lives(cast(MAGE, "sprite/concussive_shot", rolls=[2])) == [30, 25, 30]


def test_poison_nova_cannot_kill():
    s = cast(MAGE, "sprite/poison_nova", foe_life=5)
    s.skip_to(dr.Phase.ATTACKS, round=8)
    assert lives(s) == [1, 1, 1]


def test_scream_of_pain_hurts_all():
    assert lives(cast(MAGE, "wanderer/scream_of_pain")) == [26, 26, 27]


def test_astral_step_attacks_and_bursts_later():
    s = cast(MAGE, "wanderer/astral_step", FOE_RIDER, [1])
    assert s[FOE_RIDER].life == 30 - 4
    s.skip_to(dr.Phase.ATTACKS, round=5)
    assert s[FOE_RIDER].life == 30 - 4 - 3


def test_a_summon_is_left_to_the_players():
    s = cast(MAGE, "wanderer/summon_spirit_bear")
    assert any(isinstance(event, dr.LeftToPlayers) for event in s.game.events(None))
