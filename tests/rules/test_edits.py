"""Changes by hand, and house rules."""

import pytest

from tests.rules.kit import ANN, Game, refused


def test_one_edit_changes_many_things_and_what_follows_from_them():
    game = Game()
    game.set(
        stats={"Might": 3},
        tracks={"HP": 12},
        adjustTracks={"gold": -99},
        fields={"motto": "=1+1 {self}"},
        add=[{"section": "items", "key": "Mail"}, {"section": "items", "name": "Old Boot", "quantity": 2}],
        relationships=[{"withId": "bob", "value": -2}],
        status="DOWN",
    )
    facts = ("hp", "hp.max", "gold", "motto", "armor", "item.old-boot", "with.bob", "status")
    assert [game[f"ann.{fact}"] for fact in facts] == [12, 13, 0, "=1+1 {self}", 2, 2, -2, "DOWN"]


def test_a_custom_modifier_takes_the_games_rules():
    game = Game()
    game.set(add=[{"section": "modifiers", "name": "Blessed", "duration": "FORWARD", "value": 2}])
    assert [game.go("try", d6=[1, 1]).rolls[0].total for _ in range(2)] == [4, 2]


def test_clocks_stop_at_their_ends_and_holds_vanish_when_spent():
    game = Game()
    game.set(None, add=[{"section": "clocks", "name": "Siege", "size": 4}, {"section": "holds", "name": "Omens"}])
    game.set(None, update=[{"id": "siege", "adjustValue": 9}, {"id": "omens", "adjustValue": -1}])
    assert (game["table.value.siege"], game["table.has.omens"]) == (4, None)


def test_things_that_count_uses_are_kept_apart():
    game = Game()
    game.give("torch", quantity=2)
    game.set(update=[{"id": "torch", "adjustUses": -2}])
    assert [thing["uses"] for thing in game.characters["ann"].sheet["items"].values()] == [2]


@pytest.mark.parametrize(
    ("edit", "code", "words"),
    [
        ({"stats": {"mite": 1}}, "INVALID_INPUT", "Did you mean 'might'"),
        ({"stats": {"might": 101}}, "INVALID_INPUT", "from -100 to 100"),
        ({"tracks": {"hp": 11}}, "INVALID_INPUT", "from 0 to 10"),
        ({"tracks": {"armor": 1}}, "INVALID_INPUT", "no track"),
        ({"fields": {"motto": 3}}, "INVALID_INPUT", "holds text"),
        ({"add": [{"section": "features", "key": "rope"}]}, "INVALID_INPUT", "among the items"),
        ({"add": [{"section": "items"}]}, "INVALID_INPUT", "Give the `key`"),
        ({"add": [{"section": "items", "key": "rope", "data": {"weight": "2"}}]}, "INVALID_INPUT", "a number"),
        ({"add": [{"section": "items", "key": "rope", "secret": True}]}, "FORBIDDEN", "Only the GM"),
        ({"add": [{"section": "items", "key": "torch", "quantity": 10**9}]}, "LIMIT_EXCEEDED", "500 things"),
        ({"add": [{"section": "clocks", "name": "Doom"}]}, "INVALID_INPUT", "needs a `size`"),
        ({"remove": [{"id": "rope"}]}, "NOT_FOUND", "no 'rope'"),
        ({"relationships": [{"withId": "ann", "value": 1}]}, "INVALID_INPUT", "between two"),
        ({"relationships": [{"withId": "nobody", "value": 1}]}, "NOT_FOUND", "no such character"),
    ],
)
def test_an_edit_that_makes_no_sense_is_refused(edit, code, words):
    with refused(code, words):
        Game().edit(character_id="ann", edit=edit, caller=ANN)


def test_a_house_rule_reaches_every_sheet_at_once():
    game = Game("sheets: {pc: {tracks: {hp: {max: 'settings.gritty ? 4 : 10'}}}}")
    game.configure({"Gritty": True})
    assert (game["ann.hp"], game["bob.hp.max"]) == (4, 4)
    with refused("INVALID_INPUT", "true or false"):
        game.configure({"Gritty": 1})


@pytest.mark.parametrize(("tag", "weight"), [("2 weight", 2), ("+2 Weight", 2), (" −1 weight", -1), ("3-weight", 3)])
def test_a_number_among_the_tags_sets_its_property(tag, weight):
    game = Game()
    game.set(add=[{"section": "items", "name": "Anvil", "tags": ["Two-Handed", tag, "2 piercing"]}])
    (anvil,) = game.characters["ann"].sheet["items"].values()
    assert (anvil["tags"], anvil["data"]) == (["two-handed", "2-piercing"], {"weight": weight})


@pytest.mark.parametrize(("shown", "mights"), [("self.might > 0", [2]), ("self.might > 2", [1, 2]), ("false", [2, 2])])
def test_a_full_track_rises_with_its_maximum_while_it_is_hidden(shown, mights):
    game = Game(f"sheets: {{pc: {{tracks: {{hp: {{shown: {shown}}}}}}}}}")
    game.set(tracks={"hp": 7})
    for might in mights:
        game.set(stats={"might": might})
    assert game.characters["ann"].sheet["tracks"]["hp"] == 9


def test_a_score_between_two_characters_keeps_within_its_bounds():
    game = Game("relationships: {min: -3, max: 3}", steps="- {relate: target, by: 5}")
    with refused("INVALID_INPUT", "Trust must be at least -3, not -4"):
        game.set(relationships=[{"withId": "bob", "value": -4}])
    game.go(targets=["bob"])
    assert game["ann.with.bob"] == 3


def test_an_edit_that_an_automatic_rule_takes_back_says_so():
    game = Game("content: {talents: {rich: {automatic: self.gold > 5}}}")
    notice = ["The rules give and take this Rich by themselves, so it cannot be changed by hand."]
    game.set(tracks={"gold": 0})
    assert [line.text for line in game.give("rich").lines] == notice
    game.set(tracks={"gold": 6})
    assert notice[0] in [line.text for line in game.set(remove=[{"section": "features", "id": "rich"}]).lines]
    assert game.give("rich").lines == []
