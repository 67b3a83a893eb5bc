"""Choosing packs, full ids, and the catalog as a value."""

import copy
import pickle
import sys
from pathlib import Path

import pytest
from packs.small_cards import ability, catalog_of, hero, item, pack, rune

import dotarules as dr
from dotarules import effects as fx

MINE = pack(
    heroes=[hero("yak"), hero("elk", ability("butt"))],
    items=[item("oar"), item("axe")],
    runes=[rune("sun"), rune("dew")],
)


def load(packs=(), **arguments):
    return dr.load_catalog(packs, **{"plugins": {"mine": MINE}, **arguments})


def test_ids_are_full_and_sorted():
    catalog = load()
    assert list(catalog.heroes) == ["mine:elk", "mine:yak"]
    assert list(catalog.items) == ["mine:axe", "mine:oar"]
    assert list(catalog.runes) == ["mine:dew", "mine:sun"]
    assert list(catalog.abilities)[:2] == ["mine:elk/butt", "mine:elk/spare_1"]
    assert catalog.heroes["mine:elk"].abilities[0] is catalog.abilities["mine:elk/butt"]
    assert len(catalog.cards) == 2 + 8 + 2 + 2
    assert [card.id for card in catalog.cards.values()] == sorted(catalog.cards)


@pytest.mark.parametrize("name", ["heroes", "abilities", "items", "runes", "cards", "effects"])
def test_a_catalog_is_read_only(name):
    catalog = load()
    with pytest.raises(TypeError):
        getattr(catalog, name)["mine:new"] = None
    with pytest.raises(AttributeError):
        setattr(catalog, name, {})


def test_a_catalog_does_not_follow_the_list_that_it_came_from():
    runes = [rune("dew")]
    catalog = catalog_of(runes=runes)
    runes.append(rune("sun"))
    assert list(catalog.runes) == ["mine:dew"]


def test_a_catalog_is_a_value_that_pickles_without_its_plugin():
    catalog = load(["base"])
    for twin in (pickle.loads(pickle.dumps(catalog)), copy.deepcopy(catalog), load(["base"])):
        assert twin == catalog
        assert hash(twin) == hash(catalog)
    assert catalog_of(runes=[rune("dew", fx.Heal(1))]) != catalog_of(
        runes=[rune("dew", fx.Heal(2))]
    )


def test_packs_chooses_among_the_installed():
    assert dr.load_catalog([]).packs == ()
    assert dr.load_catalog(iter(["base", "base"])).packs == ("base",)
    assert load(["mine", "base"]).packs == ("base", "mine")
    assert {"base", "mine"} <= set(load(None).packs)


def test_packs_may_share_local_ids_in_any_order():
    forwards, backwards = load(plugins={"a": MINE, "b": MINE}), load(plugins={"b": MINE, "a": MINE})
    assert forwards == backwards
    assert list(backwards.runes) == ["a:dew", "a:sun", "b:dew", "b:sun"]


def test_exclude_takes_cards_and_packs():
    catalog = load(["base"], exclude=["base", "mine:elk", "mine:axe", "mine:dew"])
    assert catalog.packs == ("mine",)
    assert (*catalog.heroes, *catalog.items, *catalog.runes) == ("mine:yak", "mine:oar", "mine:sun")
    assert len(catalog.abilities) == 4
    assert load(exclude=["mine", "base"]) == dr.load_catalog([])


def test_a_plugin_may_be_an_object_whose_hooks_are_generators():
    class Counted:
        @dr.hookimpl
        def dotarules_runes(self):
            yield from (rune(f"r{n}") for n in range(2))

    assert list(load(plugins={"mine": Counted()}).runes) == ["mine:r0", "mine:r1"]


class Relic(dr.Item):
    pass


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"packs": ["bass"]}, "pack 'bass' is not installed; did you mean 'base'?"),
        ({"packs": ["zzz"]}, "pack 'zzz' is not installed; installed: base"),
        ({"exclude": ["mine:elc"]}, "did you mean 'mine:elk'?"),
        ({"exclude": ["elk"]}, "did you mean 'mine:elk'?"),
        ({"exclude": ["mine:elk/butt"]}, "no pack, hero, item or rune is 'mine:elk/butt'"),
        ({"packs": ["base"], "plugins": {"base": MINE}}, "both installed and in plugins="),
        ({"plugins": {"my pack": MINE}}, "pack 'my pack': a pack's name must be lower-case"),
        ({"plugins": {"mine": "cards.toml"}}, "give read_pack(path) instead"),
        ({"plugins": {"mine": Path("cards.toml")}}, "give read_pack(path) instead"),
        ({"plugins": {"mine": None}}, "pack 'mine': it offers nothing"),
        ({"plugins": {"mine": [rune("dew")]}}, "pack 'mine': it offers nothing"),
        ({"plugins": {"mine": pack(runes=[rune("base:dew")])}}, "local ids, such as 'dew'"),
        ({"plugins": {"mine": pack(runes=[rune("x")], items=[item("x")])}}, "duplicate id 'x'"),
        ({"plugins": {"mine": pack(items=[Relic(id="x", name="X", tier=1)])}}, "only Item cards"),
    ],
)
def test_a_wrong_request_names_its_cause(arguments, message):
    with pytest.raises(dr.PackError) as caught:
        load(**arguments)
    assert message in str(caught.value)


@pytest.mark.parametrize(
    "arguments",
    [
        {"packs": "base"},
        {"packs": [1]},
        {"exclude": "base"},
        {"exclude": None},
        {"plugins": [MINE]},
    ],
)
def test_an_argument_of_the_wrong_type(arguments):
    with pytest.raises(TypeError, match=next(iter(arguments))):
        load(**arguments)


def test_an_effect_names_a_card_of_its_own_pack_by_its_local_id():
    def bonus(ability, card):
        return fx.OnKill([fx.Chance(3, [fx.Teach(ability), fx.Refresh(card)])])

    catalog = catalog_of(
        heroes=[
            hero("elk", ability("butt"), ability("again", fx.Refresh("spare_3"))),
            hero("yak", ability("again", fx.Forget("spare_3"))),
        ],
        items=[item("axe", bonus("butt", "axe"))],
    )
    assert catalog.abilities["mine:elk/again"].effects == (fx.Refresh("mine:elk/spare_3"),)
    assert catalog.abilities["mine:yak/again"].effects == (fx.Forget("mine:yak/spare_3"),)
    assert catalog.items["mine:axe"].passives == (bonus("mine:elk/butt", "mine:axe"),)


@pytest.mark.parametrize(
    ("effect", "message"),
    [
        (fx.Teach("spare_3"), "'spare_3' could be 'elk/spare_3' or 'yak/spare_3'"),
        (fx.Teach("but"), "this pack has no ability 'but'; did you mean 'butt'?"),
        (fx.Teach("axe"), "this pack has no ability 'axe'"),
        (fx.Teach("mine:elk/but"), "did you mean 'mine:elk/butt'?"),
        (fx.Refresh("absent:wand"), "there is no card 'absent:wand'"),
    ],
)
def test_an_effect_that_names_no_one_card(effect, message):
    heroes = [hero("elk", ability("butt")), hero("yak")]
    with pytest.raises(dr.PackError, match="pack 'mine': card 'mine:dew', effects: ") as caught:
        catalog_of(heroes=heroes, items=[item("axe")], runes=[rune("dew", effect)])
    assert message in str(caught.value)


def lines_run(function, argument):
    count = 0

    def trace(*_):
        nonlocal count
        count += 1
        return trace

    previous = sys.gettrace()
    sys.settrace(trace)
    try:
        function(argument)
    finally:
        sys.settrace(previous)
    return count


def test_loading_is_linear_in_the_number_of_cards(read):
    def text(size):
        card = (
            'id = "i{0}"\nname = "I"\ntier = 1\npassives = [{{ on_kill = [{{ refresh = "i0" }}] }}]'
        )
        return "\n".join("[[items]]\n" + card.format(n) for n in range(size))

    def heroes(size):
        return [hero(f"h{n}", ability("again", fx.Refresh("spare_1"))) for n in range(size)]

    read(text(1))
    for make, load in [(text, read), (heroes, lambda cards: catalog_of(heroes=cards))]:
        few, many = lines_run(load, make(20)), lines_run(load, make(200))
        assert many < 10.1 * few
