"""After any change to a sheet: tracks back within their bounds, and automatic conditions on or off."""

from tenplus_rules.engine.ruleset.definitions import Definition
from tenplus_rules.engine.state import derived, placing, thing_tracks
from tenplus_rules.engine.state.characters import Character
from tenplus_rules.engine.state.world import World
from tenplus_rules.expressions.evaluate import evaluate
from tenplus_schemas.base import MAX_NUMBER


def settle(world: World) -> None:
    while world.unsettled:
        world.meter.spend(10 + len(world.rules.automatic))
        character = next(iter(world.unsettled))
        del world.unsettled[character]
        _settle_tracks(character)
        if world.rules.tracked and not world.rules.tracked.isdisjoint(character.mentions):
            for thing in character.things:
                thing_tracks.settle(thing)
        _settle_conditions(character)


def automatically_holds(character: Character, entry: Definition) -> bool | None:
    """Whether the rules put this entry on the character or take it off. None if they do neither."""
    if entry.rule.automatic is None or character.kind not in ("PC", "NPC"):
        return None
    return bool(evaluate(entry.rule.automatic, character.scope()))


def _settle_tracks(character: Character) -> None:
    format, known_max = character.rules.format, character.known_max
    for key in format.stats:
        if key not in character.sheet["stats"]:
            character.write()["stats"][key] = format.scores.start
    for key, rule in format.tracks.items():
        highest, known = derived.maximum(character, key), known_max.get(key)
        known_max[key] = highest
        rise = max(0, highest - known) if highest is not None and known is not None else 0
        growth = rise if rule.full else 0
        stored = character.sheet["tracks"].get(key)
        if rule.excess and stored is not None and highest is not None:
            growth += _exchange_excess(character, rule.excess, room=highest - stored - growth, rise=rise)
        if stored is None or growth or not rule.min <= stored <= (MAX_NUMBER if highest is None else highest):
            value = derived.within_bounds(character, key, derived.value(character, key) + growth)
            if value != stored:
                character.write()["tracks"][key] = value


def _exchange_excess(character: Character, field: str, room: int, rise: int) -> int:
    """Moves what no longer fits a track into its field, or back as its maximum rises. Returns the track's change."""
    kept = character.sheet["fields"].get(field)
    kept = max(0, kept) if isinstance(kept, int) else 0
    if returned := min(kept, room, rise):
        character.write()["fields"][field] = min(MAX_NUMBER, kept - returned)
    return returned


def _settle_conditions(character: Character) -> None:
    for entry in character.world.rules.automatic:
        if (holds := automatically_holds(character, entry)) is None:
            continue
        held = character.index.by_entry.get(entry.id, [])
        if holds == bool(held):
            continue
        for thing in held:
            placing.take_off(thing)
        if not held:
            placing.place(character, entry.section, entry, {})
