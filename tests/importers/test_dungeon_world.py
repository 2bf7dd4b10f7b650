import json
import re

import pytest

from tenplus_importers.common.report import Notes
from tenplus_importers.foundry.actors.dungeon_world.export import Export
from tenplus_importers.foundry.actors.rulebook import Rulebook
from tenplus_importers.foundry.packs.importing import import_pack
from tenplus_schemas.errors import TenplusError
from tenplus_schemas.sheet import SECTIONS
from tests.importers.foundry_files import FILES, dw_character, dw_move, in_old_shape, interrupt, item, said, saved, tags
from tests.support import run_tenplus


def fighter(name="Brenna"):
    items = [
        dw_move("Hack & Slash", moveType="basic"),
        dw_move("Armored", class_="The Fighter"),
        dw_move("Signature Weapon", class_="The Fighter"),
        dw_move("Merciless", class_="The Fighter"),
        dw_move("Pickle Anything", "<p>You can <i>pickle</i> it.</p>"),
        item("Scale Mail", "equipment", weight=3, equipped=True, tags=tags("2 armor", "worn", "clumsy")),
        item("Shield", "equipment", weight=2, equipped=False, tags=tags("+1 armor")),
        item("Gran’s Cleaver", "equipment", weight=1, equipped=True, tags=tags("close", "+1 damage", "2 piercing")),
        item("Dungeon Rations", "equipment", weight=1, uses=2),
        item("I owe Osk my life.", "bond"),
        item("____ snores.", "bond"),
    ]
    numbers = {"hp": {"value": 11, "max": 23}, "ac": 3, "level": 3, "xp": 4, "coin": 30, "forward": 1, "hold": 2}
    actor = dw_character(name, "The Fighter", items, damage="d10", weight={"value": 0, "max": 14}, **numbers)
    actor["system"]["abilities"]["dex"]["debility"] = True
    actor["system"]["attributes"]["rollFormula"] = {"value": "3d6"}
    return actor


def wizard():
    spells = [item(name, "spell", prepared=prepared) for name, prepared in (("Magic Missile", True), ("Alarm", False))]
    moves = [dw_move(name) for name in ("Spellbook", "Prepare Spells", "Cast a Spell")]
    return dw_character("Osk", "wizard", [*moves, *spells], race="Elf", level=2)


def things(character, section):
    return {thing["key"]: thing for thing in character.sheet[section].values()}


def exported(table, character_id):
    rules = Rulebook(table.gm, table.gm.get_campaign(table.id))
    return json.loads(json.dumps(Export(table.gm.get_character(character_id), rules, Notes()).actor()))


@pytest.mark.parametrize("shape", [dict, in_old_shape])
def test_a_character_is_recomputed_and_plays(start, shape):
    table = start()
    brenna, result = table.bring(shape(fighter()), shape(wizard()))
    sheet, osk = brenna.sheet, table.characters[1]
    assert sheet["tracks"] == {"hp": 11, "level": 3, "xp": 4, "coin": 30}
    assert {key: sheet["computed"]["derived"][key]["value"] for key in ("armor", "weight")} == {"armor": 2, "weight": 7}
    assert sheet["computed"]["stats"]["dex"]["modifier"] == 0
    assert things(brenna, "items").keys() == {"scale-mail", "shield", "grans-cleaver", "dungeon-rations"}
    assert things(brenna, "items")["dungeon-rations"]["uses"] == 2
    assert things(brenna, "features")["pickle-anything"]["text"] == "You can pickle it."
    assert list(sheet["relationships"][osk.id]["bonds"].values()) == ["I owe Osk my life."]
    differences = [note.text for note in result.notes if note.kind == "differs" and note.about == "Brenna"]
    assert differences == ["Armor is 3 in the file, and 2 by the rules."]
    assert "attributes.rollFormula" in said(result.notes, "left-out")
    assert "____ snores" in said(result.notes, "changed")

    hound, _ = table.bring(FILES / "bog-hound.yml")
    dice = [{"sides": sides, "face": face} for sides, face in ((6, 4), (6, 3), (10, 2), (4, 1))]
    answers = {"press-on": [], "human": []}
    play = table.gm.make_move(
        table.id, "hack-and-slash", character_id=brenna.id, target_ids=[hound.id], dice=dice, answers=answers
    )
    assert [roll.total for roll in play.rolls] == [10, 4]
    assert table.gm.get_character(hound.id).sheet["tracks"]["hp"] == 3
    casting = next(move for move in table.gm.list_available_moves(table.id, osk.id) if move.key == "cast-a-spell")
    castable = {option.key for option in casting.inputs[0].options}
    assert {"magic-missile", "light"} <= castable
    assert "alarm" in things(osk, "features").keys() - castable


def test_a_monster_has_its_numbers_instinct_and_moves(start):
    hound, result = start().bring(FILES / "bog-hound.yml")
    assert hound.sheet["fields"] == {
        "max-hp": 9,
        "base-armor": 2,
        "attack-damage": "2d8kh1+1 2 piercing messy",
        "attack-name": "",
        "qualities": ["Keen nose", "Mud-caked"],
        "instinct": "To drag things down",
        "monster-moves": ["Bay for the pack", "Sink out of sight"],
    }
    assert (hound.kind, hound.sheet["tracks"]["hp"], result.notes) == ("NPC", 7, [])


def test_a_replaced_move_does_not_count_twice(start):
    brenna, result = start().bring(dw_character("Brenna", "Fighter", [dw_move("Bloodthirsty"), dw_move("Merciless")]))
    assert {"bloodthirsty", "merciless"} & things(brenna, "features").keys() == {"bloodthirsty"}
    assert said(result.notes, "left-out") == "Merciless, which Bloodthirsty replaces."


def test_what_the_file_does_not_say_is_asked(start):
    bard = dw_character("Lark", "Bard", [dw_move("Bardic Lore")], scores=(2, 1, 1, 0, 0, -1), alignment="")
    lark, result = start().bring(bard)
    assert list(lark.sheet["stats"].values()) == [16, 13, 13, 9, 9, 6]
    assert result.characters[0].questions == ["What is your alignment?", "What is your field?"]


def test_an_unknown_class_keeps_its_hp_until_its_pack_is_there(start, tmp_path):
    table = start()
    brute = dw_character("Grum", "The Brute", [dw_move("Roar")], hp={"value": 20, "max": 21}, damage="d10")
    grum, result = table.bring(brute)
    assert grum.sheet["computed"]["tracks"]["hp"]["max"] == 21
    assert "no class “The Brute”" in said(result.notes)

    files = item("The Brute", "class", hp=8, races={}), dw_move("Roar", class_="The Brute", moveType="starting")
    import_pack([saved(tmp_path, *files)], tmp_path / "brutes")
    table.play_by(tmp_path / "brutes")
    grum, _ = table.bring(brute)
    assert things(grum, "features")["roar"]["entry"] == "brute.roar"


def numbered(sheet):
    """A sheet whose things' ids, which an import draws anew, are numbered in order."""
    text = json.dumps(sheet)
    for number, id_ in enumerate(sorted((id_ for part in SECTIONS for id_ in sheet[part]), key=lambda id_: id_[:-12])):
        text = text.replace(id_, re.sub("[0-9a-f]{12}$", str(number), id_))
    return json.loads(text)


CLASSES = ["barbarian", "bard", "cleric", "druid", "fighter", "immolator", "paladin", "ranger", "thief", "wizard"]


@pytest.mark.parametrize("class_", CLASSES)
def test_a_character_survives_the_round_trip(start, class_):
    home, away = start(), start()
    play = (made := home.gm.create_character(home.id, "Ash", answers={"class": class_})).play
    while play.prompts:
        play = home.gm.answer_prompt(play.prompts[0].id, play.prompts[0].example)
    added = [{"section": "modifiers", "key": "forward", "value": 2}, {"section": "conditions", "key": "sick"}]
    before = home.gm.edit_character(made.character.id, {"add": added, "adjustTracks": {"hp": -3}}).character
    actor = exported(home, before.id)
    after, result = away.bring(actor)
    assert result.notes == []
    for part, values in numbered(before.sheet).items():
        assert numbered(after.sheet)[part] == values

    # With none of our flags, Foundry's own fields still give the same numbers and things.
    bare, _ = away.bring(actor | {"flags": {}, "items": [each | {"flags": {}} for each in actor["items"]]})
    while prompts := away.gm.list_prompts(away.id):
        away.gm.answer_prompt(prompts[0].id, prompts[0].example)
    bare = away.gm.get_character(bare.id)
    for part in ("stats", "tracks", "derived", "formulas"):
        assert bare.sheet["computed"][part] == before.sheet["computed"][part]
    for section in SECTIONS:
        names = [sorted(thing["name"] for thing in each.sheet[section].values()) for each in (bare, before)]
        assert names[0] == names[1]


def test_changes_made_in_foundry_count_on_the_way_back(start):
    home = start()
    actor = exported(home, home.bring(fighter(), wizard())[0].id)
    actor["items"] = [each for each in actor["items"] if each["name"] not in ("Scale Mail", "Merciless")]
    next(each for each in actor["items"] if each["name"] == "Shield")["system"]["equipped"] = True
    actor["system"]["abilities"]["dex"]["debility"] = False
    actor["system"]["attributes"]["forward"]["value"] = 0
    brenna, _ = start().bring(actor, wizard())
    assert brenna.sheet["computed"]["derived"]["armor"]["value"] == 1
    assert (brenna.sheet["conditions"], brenna.sheet["modifiers"], len(brenna.sheet["relationships"])) == ({}, {}, 1)
    assert {"snores", "pickle-anything", "merciless"} - things(brenna, "features").keys() == {"merciless"}


def test_a_faulty_actor_or_file_stops_no_other(start, tmp_path):
    table, broken = start(), wizard()
    del broken["system"]["abilities"]["wis"]
    too_large = dw_character("Tome", "Bard", [dw_move(f"Verse {n}", "la " * 3000) for n in range(25)])
    foreign = {"name": "Elminster", "type": "npc", "system": {}, "_stats": {"systemId": "dnd5e"}}
    (cut := tmp_path / "cut.json").write_text('{"name": "Ha')

    _, result = table.bring(cut, saved(tmp_path, broken, too_large, foreign, fighter()))

    assert [each.name for each in table.characters] == [each.name for each in result.characters] == ["Brenna"]
    left_out = said(result.notes, "left-out")
    assert all(words in left_out for words in ("cut off", "Osk: `abilities.wis.value`", "Tome: ", "'dnd5e'"))
    with pytest.raises(TenplusError, match="needs the rules dungeon-world"):
        start("godwrot").bring(fighter())


@pytest.mark.parametrize("role", ["GM", "PLAYER"])
def test_an_interrupted_import_takes_its_writes_back(start, role):
    table = start()
    member = table.gm.with_token(table.gm.add_member(table.id, "Sam", role=role).token)
    with pytest.raises(KeyboardInterrupt):
        table.bring(wizard(), fighter(), client=member, advance=interrupt)
    assert table.characters == []


def test_a_monster_may_have_no_hp_and_other_numbers_than_the_packs(start, tmp_path):
    attributes = {"hp": {"value": 12, "max": 12}, "ac": {"value": 3}, "damage": {"value": "1d8+2"}}
    ankheg = {
        "name": "Ankheg",
        "type": "npc",
        "system": {"attributes": attributes},
        "_stats": {"systemId": "dungeonworld"},
    }
    ferryman, result = start().bring(FILES / "actors/monster-without-hp.json", saved(tmp_path, ankheg))
    assert (ferryman.status, ferryman.sheet["fields"]["max-hp"]) == ("ACTIVE", 0)
    assert ferryman.sheet["fields"]["instinct"] == "To overcharge"
    assert said(result.notes).splitlines() == [
        "Ankheg keeps the file's HP, 12. The rules have 10.",
        "Ankheg keeps the file's damage, 1d8+2. The rules have 1d8+1.",
    ]


def test_the_commands(start, tmp_path):
    table, out = start(), tmp_path / "out.json"
    report = json.loads(run_tenplus("foundry", "import", saved(tmp_path, fighter()), "--json", env=table.env).stdout)
    assert report["characters"][0]["id"] == table.characters[0].id
    report = json.loads(run_tenplus("foundry", "export", "brenna", "-o", out, "--json", env=table.env).stdout)
    assert (report["characterId"], report["bytes"]) == (table.characters[0].id, out.stat().st_size)
    assert "two PCs of this name" in run_tenplus("foundry", "import", out, env=table.env).stderr


def test_a_barbarian_and_an_immolator_are_known_classes(start):
    theirs = {
        "Gorm": ("The Barbarian", "Outsider", ["Herculean Appetites", "Unencumbered, Unharmed", "Kill 'Em All"]),
        "Ignis": ("The Immolator", "Salamander", ["Burning Brand", "Burns Twice As Bright", "From Hell’s Heart"]),
    }
    table = start()
    table.bring(
        *(
            dw_character(name, class_, [dw_move(each, class_=class_) for each in moves], race=race, alignment="Chaotic")
            for name, (class_, race, moves) in theirs.items()
        )
    )
    gorm, ignis = ({thing.get("entry") for thing in each.sheet["features"].values()} for each in table.characters)
    keys = ["", ".outsider", ".chaotic", ".herculean-appetites", ".unencumbered-unharmed", ".kill-em-all"]
    assert gorm == {f"barbarian{key}" for key in keys}
    keys = ["", ".salamander", ".chaotic", ".burning-brand", ".burns-twice-as-bright", ".burns-half-as-long"]
    assert ignis == {f"immolator{key}" for key in [*keys, ".from-hells-heart"]}
    assert [prompt.key for prompt in table.gm.get_campaign(table.id).prompts] == ["appetites"]
