"""Making characters. Creation is a form: each step is a thread, and waits only for those it needs."""

from uuid import UUID

from tenplus_rules.engine.actions import inventory, tracks
from tenplus_rules.engine.plays import unfinished
from tenplus_rules.engine.ruleset.definitions import Definition
from tenplus_rules.engine.runtime import tasks
from tenplus_rules.engine.runtime.frames import Frame
from tenplus_rules.engine.runtime.run import Run
from tenplus_rules.engine.runtime.tasks import block
from tenplus_rules.engine.runtime.threads import Reply
from tenplus_rules.engine.state import operands
from tenplus_rules.engine.state.characters import Character
from tenplus_rules.expressions.evaluate import evaluate, render
from tenplus_rules.expressions.scope import Scope
from tenplus_rules.format import steps
from tenplus_schemas import rules as wire
from tenplus_schemas.base import MAX_NAME
from tenplus_schemas.errors import Code, TenplusError
from tenplus_schemas.names import key_meant
from tenplus_schemas.rules import Caller
from tenplus_schemas.sheet import blank_sheet
from tenplus_schemas.text import quoted, suggest

MAX_CREATED = 50


def admit(run: Run, record: wire.Character) -> Character:
    character = run.world.admit(record)
    run.log("notice", lambda: f"{character.name} enters play", about=character)
    return character


def with_known_type(run: Run, record: wire.Character) -> wire.Character:
    """Returns a new character with its type of sheet as the ruleset spells it, or refuses an unknown one."""
    if (written := record.sheet.get("type")) is None:
        return record
    if (key := key_meant(written, run.rules.sheet_types.items())) not in run.rules.sheet_types:
        message = f"This ruleset has no type of sheet {quoted(written)}.{suggest(key, run.rules.sheet_types)}"
        raise TenplusError(Code.INVALID_INPUT, message, "sheetType")
    if record.kind != "NPC":
        raise TenplusError(Code.INVALID_INPUT, "A sheet of the ruleset's own types has the kind NPC.", "kind")
    return record.replace(sheet={**record.sheet, "type": key})


def template_named(run: Run, written: str) -> Definition:
    templates = [
        entry for key, kind in run.rules.kinds.items() if kind.template for entry in run.rules.by_kind.get(key, [])
    ]
    templates = [entry for entry in templates if run.caller.gm or not run.rules.is_secret(entry)]
    key = key_meant(written, ((entry.key, entry.name) for entry in templates))
    if found := next((entry for entry in templates if written == entry.id or key == entry.key), None):
        return found
    message = f"This ruleset has no template {quoted(written)}.{suggest(key, (entry.key for entry in templates))}"
    raise TenplusError(Code.INVALID_INPUT, message, "template")


def apply_template(run: Run, character: Character, template: Definition, scope: Scope) -> list[Frame]:
    for key, value in template.sheet.items():
        if key not in character.rules.kinds:
            message = f"{template.name} is not a template for a {character.kind}."
            raise TenplusError(Code.INVALID_INPUT, message, "template")
        tracks.store(character, key, value)
    return inventory.give(run, character, template.section, template, {}, scope)[1]


def start_steps(run: Run, _: None, scope: Scope, __: None) -> None:
    character: Character = scope.get("self")
    ids = {key: thread.id for thread in run.threads if (key := unfinished.step_of(thread))}
    open_steps = {
        key: step
        for key, step in character.rules.format.creation.items()
        if key in character.sheet["pending"] and key not in ids
    }
    ids |= {key: run.serial + 1 + place for place, key in enumerate(open_steps)}
    for key, step in open_steps.items():
        own = scope.sibling({"self": character, "this": None})
        needs = [ids[needed] for needed in step.needs if needed in ids]
        wait = [tasks.CREATION_WAIT(None, own, step.after_choices)] if step.after_choices else []
        run.fork(*wait, *block(step.steps, own), tasks.CREATION_DONE(None, own, key), after=needs)


def wait_for_choices(run: Run, _: None, scope: Scope, words: list[str]) -> None:
    """Holds a step back until the character's things of these kinds or ids have no `gained` question open."""
    character = scope.get("self")
    awaited = {thing.id for word in words for thing in character.every_(word)} if character else set()
    if asking := [each.id for each in run.threads if (thing := unfinished.thing_of(each)) and thing.id in awaited]:
        run.current.waits_for = asking
        run.push(tasks.CREATION_WAIT(None, scope, words))


def end_step(run: Run, _: None, scope: Scope, key: str) -> None:
    if character := scope.get("self"):
        character.write()["pending"].pop(key, None)


def decline_extras(run: Run) -> None:
    """Completes a creation whose answers, given ahead, leave nothing open but declinable optional questions."""
    run.advance()
    while (asking := [each for each in run.threads if each.prompt]) and all(
        each.prompt and each.prompt.optional for each in asking
    ):
        run.answer(asking[0], Reply([], Caller()))
        run.advance()


def record_progress(run: Run) -> None:
    """If the play is a creation, stores its half-done work on the sheet. It then ends if its character is absent."""
    if not (character := run.world.find(run.creating)):
        return
    unfinished.save(run, character)
    if run.threads and (character.record.archived or character.id in run.without):
        run.log("notice", lambda: f"{run.name} does not wait for {character.name}. Its open steps can be asked again")
        run.threads = []


def create(run: Run, step: steps.Create, scope: Scope, _: None) -> None:
    world = run.world
    if sum(character.is_new for character in world.loaded.values()) >= MAX_CREATED:
        raise TenplusError(Code.LIMIT_EXCEEDED, f"One request is limited to making {MAX_CREATED} characters.")
    keeper, maker = operands.one(Character, step.keeper, scope), scope.get("self")
    is_kept = keeper is not None and keeper.has_player
    is_unseen = run.makes_secrets or (maker is not None and maker.record.visibility == "HIDDEN")
    with world.secrecy.track(for_players=not is_unseen):
        name = render(step.create, scope).strip()[:MAX_NAME] or "Nameless"
    usual: wire.Visibility = "FULL" if step.sheet_type else "NAME_ONLY"
    character = admit(
        run,
        wire.Character(
            id=str(UUID(bytes=world.new_id(name, *world.records), version=4)),
            name=name,
            kind="NPC",
            visibility="FULL" if is_kept else "HIDDEN" if is_unseen else usual,
            sheet=blank_sheet(step.sheet_type),
            has_player=is_kept,
            keeper_id=keeper.id if keeper and is_kept else None,
        ),
    )
    template = operands.definition(step.template, scope, world) if step.template else None
    frames = apply_template(run, character, template, scope) if template else []
    for key, expression in step.sheet.items():
        tracks.store(character, key, evaluate(expression, scope))
    if step.as_:
        scope.set(step.as_, character)
    run.push(*frames)
