"""Announcing a moment, and running the hooks that hear it."""

from collections.abc import Sequence
from typing import Any

from tenplus_rules.engine.prompts.causes import ATTACKER
from tenplus_rules.engine.ruleset.index import AnyHook
from tenplus_rules.engine.runtime import secret_values, tasks
from tenplus_rules.engine.runtime.frames import Frame
from tenplus_rules.engine.runtime.run import Run
from tenplus_rules.engine.runtime.tasks import announcement
from tenplus_rules.engine.state import operands, parameters
from tenplus_rules.engine.state.characters import Character
from tenplus_rules.engine.state.operands import in_move
from tenplus_rules.engine.state.things import Thing
from tenplus_rules.engine.triggers import tracing
from tenplus_rules.expressions.library import bounded
from tenplus_rules.expressions.scope import Scope
from tenplus_rules.format import steps
from tenplus_rules.format.pack import ROLL_MOMENTS
from tenplus_rules.format.values import declared_type

Listener = tuple[AnyHook, Character | None, Thing | None, str]
"""A hook, its holder, its thing, and the key of the thing or the rule."""


def announce_step(run: Run, step: steps.Announce, scope: Scope, _: None) -> None:
    others = operands.characters(step.others, scope)
    subjects: Sequence[Character | None] = [None] if step.about is None else operands.characters(step.about, scope)
    if step.about is None:
        run.world.need_everybody()
    scope = _moment_scope(run, step, scope)
    if step.as_:
        run.push(tasks.ANNOUNCED(step, scope, None))
    if len(subjects) == 1:
        announce(run, step.announce, scope, subjects[0], others)
    else:
        run.push(*(announcement(step.announce, scope, subject, others) for subject in subjects))


def _moment_scope(run: Run, step: steps.Announce, scope: Scope) -> Scope:
    """A scope with the moment's variables that are given or take their defaults. The others are the announcer's."""
    declared = run.rules.moments[step.announce].variables
    own, given = {}, step.with_
    for name, each in declared.items():
        if name in given or not (isinstance(each, str) or scope.has(name)):
            own[name] = each
    if not own and not step.as_:
        return scope
    inner = scope.child(parameters.arguments(own, step.with_, scope))
    parameters.fill_defaults(own, inner)
    secret_values.mark_arguments(run, own, given, scope, inner)
    for name, written in given.items() if run.on_set else ():
        if run.on_set and name in own and declared_type(own[name]) not in ("text", "tags", "dice"):
            run.on_set(name, written, scope)
    return inner


def give_back(run: Run, step: steps.Announce, inner: Scope, _: None) -> None:
    if step.as_ and inner.parent:
        values = {name: inner.get(name) for name in run.rules.moments[step.announce].variables}
        inner.parent.set(step.as_, bounded(values))
        secret_values.mark(run, inner.parent, step.as_, secret_values.is_secret(run, list(values), inner))


def announce_moment(run: Run, _: None, scope: Scope, data: tasks.Announcement) -> None:
    moment, subject, others = data
    announce(run, moment, scope, subject, others)


def announce(run: Run, moment: str, scope: Scope, subject: Character | None, others: list[Character]) -> None:
    """Schedules the hooks that hear a moment, and then the expiry of what lasts until it."""
    world = run.world
    concerned = [subject] if subject else [*world.present(), world.table] if moment in run.rules.pack.moments else []
    heard = common_listeners(run, moment, scope, subject) if moment in run.rules.common_hooks else []
    heard += listeners(run, moment, subject, others, concerned)
    frames = hook_frames(run, moment, scope, subject, others, heard) if heard else []
    if run.tracer:
        tracing.note_unscheduled(run, moment, scope, subject, others, frames)
    timed: list[Thing] = []
    for holder in world.loaded.values() if moment == "after-move" else concerned:
        timed += holder.timed(moment)
    if timed:
        frames.append(tasks.EXPIRE(None, scope, tasks.Expiry(moment, timed)))
    if frames:
        run.push(*frames)


def common_listeners(run: Run, moment: str, scope: Scope, subject: Character | None) -> list[Listener]:
    """The common rules' hooks that hear a moment, less the claims that nobody has made or will be asked about."""
    roll = scope.get("roll") if moment in ROLL_MOMENTS else None
    with_claims = bool(run.world.claims or (roll and roll.state.ask_claims) or (run.dry_run and run.dry_run.describes))
    hooks = run.rules.common_hooks_at(moment, roll and roll.type, with_claims)
    return [(hook, subject, None, key) for key, hook in hooks]


def listeners(
    run: Run, moment: str, subject: Character | None, others: Sequence[Character], concerned: Sequence[Character]
) -> list[Listener]:
    """The hooks of things that hear a moment."""
    rules = run.rules
    heard: list[Listener] = []
    for holder in concerned if moment in rules.hooks else ():
        for thing, hooks in holder.rules_from(rules.hooks[moment]):
            heard += [(hook, holder, thing, thing.key) for hook in hooks if hook.whose in ("own", "any")]
    for holder in run.world.listeners() if moment in rules.outward_hooks else ():
        for thing, hooks in holder.rules_from(rules.outward_hooks[moment]):
            watches = holder.status == "ACTIVE" and holder not in concerned
            hears = {
                "against": holder in others,
                "ally": watches and subject is not None and holder.kind == subject.kind,
                "any": watches,
            }
            heard += [(hook, holder, thing, thing.key) for hook in hooks if hears[hook.whose]]
    return heard


def hook_frames(
    run: Run,
    moment: str,
    scope: Scope,
    subject: Character | None,
    others: list[Character],
    heard: Sequence[Listener],
) -> list[Frame]:
    """The hooks' frames, by phase; then automatic before offered; then common rules, the subject's, and others'."""
    shared = run.rules.moments[moment].variables
    roll = scope.get("roll") if "roll" in shared else None
    given: dict[str, Any] = {"others": others, "other": others[0] if others else None}
    if moment in ROLL_MOMENTS:
        # A hook that makes a roll of its own must not put it in the place of the one that is under way.
        given["roll"] = roll
    if party := run.rules.moments[moment].attacker:
        given[ATTACKER] = subject if party == "subject" else given["other"]
    # A moment for everybody is about each holder in turn. A move or a roll of the GM's is about nobody.
    is_for_everybody = subject is None and moment in run.rules.pack.moments
    frames, roll_type, turns = [], roll and roll.type, run.rules.turns
    run.world.meter.spend(len(heard))
    for hook, holder, thing, key in heard:
        if (not (types := hook.rolls) or roll_type in types) and (not hook.moves or in_move(hook, scope)):
            variables = {"self": holder, "this": thing, "subject": holder if is_for_everybody else subject, **given}
            frames.append(tasks.HOOK(hook, scope.child(variables, shared), key))
    if len(frames) > 1:
        frames.sort(key=lambda frame: turns[id(frame.node)])
    return frames
