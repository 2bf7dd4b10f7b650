"""The forms of every shipped game, filled in from nothing but their description, and then played."""

import pytest

from tenplus_rules.homebrew import requests
from tenplus_rules.packs.library import Library
from tenplus_rules.playtest.table import LocalTable
from tenplus_schemas.homebrew import HomebrewRequest
from tenplus_schemas.rules import Character, RulesetPin

LIBRARY = Library()
GAMES = ["dungeon-world", "daggerheart", "ironsworn", "forged-in-the-dark", "dungeon-world-2010", "dungeon-world@1.0.0"]


def forms(game, **filters):
    book = requests.book_of(LIBRARY, RulesetPin(ref=game))
    return {form.kind: form for form in book.forms(filters.get("kind"), filters.get("entry_id"))}


def saved(game, *drafts):
    edited = requests.edit(LIBRARY, HomebrewRequest(namespace="c", ruleset={"ref": game}, save=drafts, dry_run=True))
    assert edited.report.errors == []
    return edited


def control(controls, *path):
    found = next(each for each in controls if each.key == path[0])
    return control(found.controls, *path[1:]) if path[1:] else found


def keys(controls, *path):
    return [option.key for option in control(controls, *path).options]


def least(form):
    """A value for each control that needs one and has no default."""
    needed = (each for each in form.controls if each.required and each.default is None and each.type != "GROUP")
    return {each.key: each.options[0].key if each.options else f"Our {form.name}" for each in needed}


def finish(table, play):
    lines = list(play.lines)
    while play.prompts:
        play = table.answer(play, play.prompts[0].id, play.prompts[0].example)
        lines += play.lines
    told = " ".join(line.text for line in lines)
    assert "fault" not in {line.kind for line in lines}, told
    return told


def seat(table, name, template=None, **answers):
    character = Character(id=name, name=name, kind="NPC" if template else "PC")
    finish(table, table.build(character=character, template=template, answers=answers))
    return table.characters[name].sheet


def value(table, who, key):
    sheet = table.characters[who].sheet
    return sheet["tracks"][key] if key in sheet["tracks"] else sheet["computed"]["derived"][key]["value"]


@pytest.mark.parametrize("game", GAMES)
def test_every_form_saves_and_every_effect_and_bonus_plays(game):
    offered = forms(game)
    monster = next(form for form in offered.values() if form.template)
    item = next(offered[kind] for kind in ("magic-items", "loot", "items", "equipment") if kind in offered)
    effects = keys(offered["move"].controls, "effects", "effect")
    attacks = keys(monster.controls, "features", "move", "effects", "effect")

    def does(effect):
        return {"trigger": "Now.", "effects": [{"effect": effect}]}

    features = [{"name": f"Beast {each}", "move": does(each)} for each in attacks]
    bonuses = [{"to": each} for each in keys(item.controls, "bonuses", "to")]
    rolled = [
        {"name": f"Roll {each}", "trigger": "Now.", "roll": each} for each in keys(offered["move"].controls, "roll")
    ]
    edited = saved(
        game,
        *({"kind": kind, "values": least(form)} for kind, form in offered.items()),
        *({"kind": "move", "values": {"name": f"Do {each}", "roll": "none"} | does(each)} for each in effects),
        *({"kind": "move", "values": values} for values in rolled),
        {"kind": monster.kind, "values": least(monster) | {"name": "Beast", "features": features}},
        {"kind": item.kind, "values": {"name": "Relic", "bonuses": bonuses[:50]}},
    )
    table = LocalTable(edited.new, seed="1")
    seat(table, "Ann"), seat(table, "Bo"), seat(table, "It", "beast")
    start = table.table
    attempts = [(f"do-{each}", "Ann") for each in effects] + [(f"beast-{each}", "It") for each in attacks]
    for move, mover in attempts:
        table.table = start
        targets = ["Bo"] if edited.new.moves_named(move)[0].targets.min else []
        assert finish(table, table.move(move=move, character_id=mover, target_ids=targets))
    table.table = start
    attempt = {"move": f"roll-{rolled[0]['roll']}", "character_id": "Ann", "target_ids": ["It"]}
    without = table.odds(**attempt).notation
    finish(table, table.edit(character_id="Ann", edit={"add": [{"section": "items", "key": "relic"}]}))
    assert table.odds(**attempt).notation not in (None, without)
    assert finish(table, table.move(**attempt))


def test_a_dungeon_world_class_monster_and_item_play_by_their_numbers():
    bite = {"name": "Bite", "move": {"trigger": "It bites.", "effects": [{"effect": "harm", "dice": "5"}]}}
    edited = saved(
        "dungeon-world",
        {"kind": "class", "values": {"name": "Witch", "base-hp": 4, "damage": "d4", "features": [{"name": "Hex"}]}},
        {"kind": "monster", "values": {"name": "Bog Hound", "max-hp": 9, "base-armor": 2, "features": [bite]}},
        {"kind": "Magic item", "values": {"name": "Ward", "bonuses": [{"to": "armor", "amount": 2}]}},
    )
    table = LocalTable(edited.new)
    sheet = seat(table, "Ann", **{"class": "witch"})
    assert (sheet["pending"], sheet["computed"]["formulas"]["damage"]["notation"]) == ({}, "1d4")
    full = value(table, "Ann", "hp")
    assert full == 4 + sheet["stats"]["con"]
    seat(table, "It", "bog-hound")
    assert (value(table, "It", "hp"), value(table, "It", "armor")) == (9, 2)
    table.edit(character_id="Ann", edit={"add": [{"section": "items", "key": "ward"}]})
    finish(table, table.move(move="bite", character_id="It", target_ids=["Ann"]))
    assert value(table, "Ann", "hp") == full - 3


def test_a_daggerheart_class_can_be_chosen_and_an_items_evasion_counts_or_is_told_why_not():
    edited = saved(
        "daggerheart",
        {"kind": "class", "values": {"name": "Witch", "evasion": 13, "domains": "Arcana, sage"}},
        {"kind": "loot", "values": {"name": "Cloak", "bonuses": [{"to": "Evasion"}]}},
    )
    assert "Witch has no subclasses" in edited.report.warnings[0].message
    cape = saved("daggerheart", {"kind": "loot", "id": "cape", "data": {"data": {"evasion": 1}}})
    assert "No rule reads Evasion on Cape" in cape.report.warnings[0].message
    table = LocalTable(edited.new)
    assert seat(table, "Ann", **{"class": "witch", "armor": "leather-armor", "ancestry": "human"})["pending"] == {}
    before = value(table, "Ann", "evasion")
    by_hand = {"section": "items", "name": "Boots", "data": {"evasion": 1}}
    play = table.edit(character_id="Ann", edit={"add": [{"section": "items", "key": "cloak"}, by_hand]})
    assert "No rule reads Evasion on Boots" in finish(table, play)
    assert value(table, "Ann", "evasion") == before + 1


def test_an_ironsworn_foe_brings_its_rank_into_a_fight():
    table = LocalTable(saved("ironsworn", {"kind": "foe", "values": {"name": "Wight", "rank": "extreme"}}).new)
    seat(table, "Wight", "wight")
    finish(table, table.move(move="join-the-fight", character_id="Wight"))
    assert [(each["name"], each["data"]["rank"]) for each in table.table.sheet["features"].values()] == [
        ("Wight", "extreme")
    ]


def test_a_shipped_entry_comes_back_as_values_and_keeps_the_rules_that_its_form_cannot_show():
    (form,) = forms("daggerheart", entry_id="bear").values()
    assert (form.values["name"], form.values["hp"], form.values["damage"]) == ("Bear", 7, "1d8+3 phy")
    assert form.kept == ["Overwhelming Force", "Bite", "what comes with it"]
    (entry,) = saved("daggerheart", {"kind": form.kind, "id": "bear", "values": form.values | {"hp": 9}}).report.entries
    shipped = LIBRARY.get("daggerheart").document["content"]["adversaries"]["bear"]
    assert entry.data == shipped | {"name": "Bear", "data": shipped["data"] | {"hp": 9}}


def test_an_item_of_a_game_without_items_is_not_asked_for_a_characters_stats():
    offered = forms("godwrot")
    assert [each.key for each in offered["items"].controls] == ["name", "text", "tags", "bonuses", "move", "uses"]
    assert control(offered["monsters"].controls, "toughness").type == "NUMBER"


def test_a_form_that_names_what_its_pack_lacks_is_a_fault(faults):
    found = faults("homebrew: {effects: {zap: {name: Zap, call: nothing}}, forms: {gaer: {name: Gear}}}")
    assert sorted(fault.message.split(".")[0] for fault in found) == [
        "There is no kind 'gaer'",
        "There is no procedure 'nothing'",
    ]
