"""What a request did: sheets, changes, and the play as it stands."""

from typing import Any

from tenplus_rules.engine.plays import atomic, lookahead, moves, story
from tenplus_rules.engine.runtime import pausing
from tenplus_rules.engine.runtime.run import Run
from tenplus_rules.engine.state import derived
from tenplus_schemas import play
from tenplus_schemas import rules as wire
from tenplus_schemas.changes import Change, diff


def resolution(run: Run) -> wire.Resolution:
    characters, changes, table_sheet = [], list[Change](), None
    changed = [character for character in run.world.loaded.values() if character.changed]
    for character in changed:
        character.sheet["computed"] = derived.compute(character)
    paused, cast = pausing.pause(run) if run.threads else (None, [])
    prompts = lookahead.open_window(run, paused) if paused else []
    if rolled_back := atomic.roll_back(run, prompts):
        paused, cast = rolled_back
    elif paused and prompts:
        paused = pausing.with_window(paused, run.window, run.serial)
    else:
        paused, cast = None, []
    changed = [character for character in changed if character.changed]
    story.tell_changes(run, changed)
    for character in changed:
        before = None if character.is_new else character.record.sheet
        made = diff(None if character.kind == "TABLE" else character.id, before, character.sheet)
        if not made:
            continue
        changes += made
        if character.kind == "TABLE":
            table_sheet = character.sheet
        else:
            characters.append(character.record.replace(sheet=character.sheet))
    return wire.Resolution.model_construct(
        characters=characters,
        table_sheet=table_sheet,
        changes=changes,
        play=_play(run, prompts, paused, cast),
        draws=run.roller.draws,
        ends_session=run.ends_session,
        marks_session=run.marks_session,
        trace=run.tracer.trace() if run.tracer else None,
    )


def _play(run: Run, prompts: list[play.Prompt], paused: dict[str, Any] | None, cast: list[str]) -> play.Play:
    rolls = {roll: roll.wire() for roll in run.rolls}
    main = rolls.get(run.main) if run.main else None
    held = [lock for _, move in run.moves_under_way() if (lock := moves.lock_of(move.node, move.scope))]
    return play.Play(
        status="WAITING" if prompts else "DONE",
        move=run.move_key,
        name=run.name,
        secret=run.secret,
        outcome=main.outcome if main else None,
        outcome_name=main.outcome_name if main else None,
        outcome_tone=main.outcome_tone if main else None,
        results=run.main.target_results() if run.main and main else [],
        rolls=list(rolls.values()),
        lines=run.lines,
        prompts=prompts,
        gm_moves=run.gm_moves,
        paused=paused,
        cast=list(dict.fromkeys([*cast, *filter(None, (prompt.character_id for prompt in prompts))])),
        locks=held if prompts else sorted(run.released_locks),
    )
