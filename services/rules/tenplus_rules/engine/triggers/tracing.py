"""Puts into words why a hook applied or did not. Only a traced run calls this, and the play must not notice."""

from collections.abc import Iterator, Sequence
from textwrap import shorten
from typing import Any

from tenplus_rules.engine.ruleset.index import AnyHook
from tenplus_rules.engine.runtime.frames import Frame
from tenplus_rules.engine.runtime.run import Run
from tenplus_rules.engine.state.characters import TABLE_ID, Character
from tenplus_rules.engine.state.operands import in_move
from tenplus_rules.engine.state.roll import Roll
from tenplus_rules.engine.state.things import Thing
from tenplus_rules.expressions import explain
from tenplus_rules.expressions.evaluate import evaluate
from tenplus_rules.expressions.scope import Record, Scope
from tenplus_rules.expressions.syntax import ExpressionError, Node, parse
from tenplus_rules.format.entries import Bonus
from tenplus_schemas import rules as wire
from tenplus_schemas import sheet
from tenplus_schemas.errors import TenplusError
from tenplus_schemas.text import in_words
from tenplus_schemas.trace import TracedHook, Verdict

_MAX_REASON, _MAX_VALUE = 500, 100
_HEARS = {
    "own": "it hears only its holder's own moments",
    "against": "it hears only what is done against its holder",
    "ally": "it hears only others of its holder's kind, while its holder is active",
    "any": "it hears others only while its holder is active",
}
_OCCASIONS = {
    "before-move": "before the move",
    "after-move": "after the move",
    "before-roll": "before the {roll}",
    "rolled": "when the dice of the {roll} land",
    "after-roll": "after the {roll}",
    "track-changing": "before {track} changes",
    "track-changed": "after {track} changes",
    "status-changed": "after the status changes",
    "field-changed": "after {field} changes",
    "gained": "on gaining {thing}",
    "lost": "on losing {thing}",
    "equipped": "on equipping {thing}",
    "value-changed": "after the value of {thing} changes",
    "thing-track-changed": "after {track} changes on {thing}",
}
"""The built-in moments in words."""


def note(run: Run, hook: AnyHook, scope: Scope, source: str, verdict: Verdict, reason: str = "") -> None:
    """Records the verdict on a hook that was run. Without a `reason`, it works one out."""
    if not run.tracer or run.tracer.is_truncated:
        return
    thing: Thing | None = scope.variables["this"]
    with run.world.meter.aside():
        reason = reason or _reason(hook, scope, verdict)
    occasion = _occasion(run, hook.at, scope, scope.variables["subject"])
    held = (thing.holder.record, thing.stored) if thing else None
    run.tracer.add(_traced(run, hook, held or source, occasion, verdict, reason), scope)


def note_unscheduled(
    run: Run, moment: str, scope: Scope, subject: Character | None, others: Sequence[Character], frames: Sequence[Frame]
) -> None:
    """Records why each hook of a moment that is not among `frames` will not be run."""
    if not run.tracer or not run.rules.is_heard(moment):
        return
    scheduled = {(id(frame.node), id(this.stored) if (this := frame.scope.get("this")) else 0) for frame in frames}
    roll = scope.get("roll") if "roll" in run.rules.moments[moment].variables else None
    occasion = _occasion(run, moment, scope, subject)
    for hook, owner in _hooks_at_the_table(run, moment):
        if run.tracer.is_truncated:
            return
        if (id(hook), 0 if isinstance(owner, str) else id(owner[1])) in scheduled:
            continue
        verdict: Verdict
        if not isinstance(owner, str) and not _would_hear(run, hook, owner[0], subject, others):
            verdict, reason = "NOT_ITS_HOLDER", _HEARS[hook.whose]
        elif hook.rolls and not (roll and roll.type in hook.rolls):
            verdict, reason = "WRONG_ROLL", f"it is only for {' or '.join(hook.rolls)} rolls"
        elif not in_move(hook, scope):
            verdict, reason = "WRONG_MOVE", f"it is only for the move or tag {' or '.join(hook.moves)}"
        elif isinstance(owner, str):
            verdict, reason = "NOT_CLAIMED", unclaimed(hook.key or owner)
        else:
            verdict, reason = "SWITCHED_OFF", _reason(hook, scope, "SWITCHED_OFF")
        run.tracer.add(_traced(run, hook, owner, occasion, verdict, reason))


def unclaimed(key: str) -> str:
    return f"the mover did not claim {key}"


_Owner = str | tuple[wire.Character, sheet.Thing]
"""The key of a common rule, or a thing after its holder."""


def _hooks_at_the_table(run: Run, moment: str) -> Iterator[tuple[AnyHook, _Owner]]:
    """Yields the hooks of the common rules, the PCs, and whoever else the play has met. It loads no character."""
    world, by_entry = run.world, run.rules.hooks.get(moment, {})
    yield from ((hook, key) for key, hook in run.rules.common_hooks.get(moment, ()))
    sheets = {id_: (each, each.sheet) for id_, each in world.records.items() if each.kind == "PC" and not each.archived}
    sheets |= {id_: (each.record, each.sheet) for id_, each in world.loaded.items()}
    for record, held in sheets.values() if by_entry else ():
        things = [thing for section in sheet.SECTIONS for thing in held[section].values()]
        world.meter.report(1 + len(things) // 16)
        yield from ((hook, (record, thing)) for thing in things for hook in by_entry.get(thing.get("entry", ""), ()))


def _would_hear(
    run: Run, hook: AnyHook, holder: wire.Character, subject: Character | None, others: Sequence[Character]
) -> bool:
    """Whether a hook's `whose` fits. It mirrors `moments.listeners`, for things that are off as well."""
    is_concerned = holder.id == subject.id if subject else hook.at in run.rules.pack.moments
    loaded = run.world.loaded.get(holder.id)
    watches = not is_concerned and (loaded or holder).sheet["status"] == "ACTIVE"
    return {
        "own": is_concerned,
        "against": any(other.id == holder.id for other in others),
        "ally": watches and subject is not None and (loaded or holder).kind == subject.kind,
        "any": is_concerned or watches,
    }[hook.whose]


def _traced(run: Run, hook: AnyHook, owner: _Owner, occasion: str, verdict: Verdict, reason: str) -> TracedHook:
    holder, id_ = (None, owner) if isinstance(owner, str) else (owner[0], owner[1].get("entry", ""))
    rule = run.rules.entries[id_].rule if holder else run.rules.pack.rules[id_]
    group = "bonuses" if isinstance(hook, Bonus) else "hooks"
    place = next((place for place, each in enumerate(getattr(rule, group)) if each is hook), 0)
    return TracedHook(
        moment=hook.at,
        occasion=occasion,
        rule=id_,
        place=f"{group}[{place}]",
        name=run.rules.pack.rules[owner].name if isinstance(owner, str) else owner[1]["name"],
        holder_id=holder.id if holder and holder.id != TABLE_ID else None,
        holder_name=holder.name if holder else None,
        verdict=verdict,
        reason=shorten(reason, _MAX_REASON, placeholder="…"),
    )


def _occasion(run: Run, moment: str, scope: Scope, subject: Character | None) -> str:
    variables = run.rules.moments[moment].variables
    roll = scope.get("roll") if "roll" in variables else None
    details = {"roll": f"{in_words(roll.type)} roll"} if isinstance(roll, Roll) else {}
    details |= {name: _shown(scope.get(name)).strip("'") for name in ("track", "field", "thing") if name in variables}
    whose = [subject.record.name] if subject else []
    if moment in _OCCASIONS and moment not in run.rules.pack.moments:
        words, about = _OCCASIONS[moment].format_map({"roll": "roll"} | details), whose
    else:
        words, about = in_words(moment), [*details.values(), *whose]
    return f"{words} ({', '.join(about)})" if about else words


def _reason(hook: AnyHook, scope: Scope, verdict: Verdict) -> str:
    if verdict == "CONDITION_FALSE":
        return _why_false(hook.when, scope)
    if verdict not in ("SUSPENDED", "FORBIDDEN"):
        return "it, or what it belongs to, is not equipped or is gone" if verdict == "SWITCHED_OFF" else "applied"
    thing: Thing = scope.variables["this"]
    if verdict == "SUSPENDED":
        field, tags = "suspends", set(thing.tags)
    else:
        field, tags = "forbids", set(hook.counts_as or [*thing.tags, *(thing.parent.tags if thing.parent else ())])
    bans = (
        (each, tags.intersection(getattr(each.entry.rule, field))) for each in thing.holder.index.active if each.entry
    )
    return "; ".join(f"{each.stored['name']} {field} {', '.join(sorted(banned))}" for each, banned in bans if banned)


def _why_false(condition: Any, scope: Scope) -> str:
    def value(source: str) -> Any:
        return evaluate(source, scope)

    def reading(tree: Node) -> str:
        source = explain.written(tree)
        return f"`{source}` is {_shown(value(source))}"

    def sentence(part: Node) -> str:
        readings = " and ".join(map(reading, explain.inputs(part)))
        return f"{reading(part)}, as {readings}" if readings else reading(part)

    try:
        return "; ".join(map(sentence, explain.deciding_parts(parse(_source(condition)), value)))
    except (ExpressionError, TenplusError):
        return f"`{_source(condition)}` does not hold"


def _source(condition: Any) -> str:
    return condition if isinstance(condition, str) else str(condition).lower()


def _shown(value: Any) -> str:
    if isinstance(value, Character):
        return value.record.name
    if isinstance(value, Thing):
        return value.stored["name"]
    if isinstance(value, Roll):
        return f"the {value.type} roll"
    if isinstance(value, list):
        return shorten(f"[{', '.join(map(_shown, value))}]", _MAX_VALUE, placeholder="…]")
    if isinstance(value, dict):
        pairs = ", ".join(f"{key}: {_shown(item)}" for key, item in value.items())
        return shorten(f"{{{pairs}}}", _MAX_VALUE, placeholder="…}")
    return value.shown() if isinstance(value, Record) else explain.written(Node("literal", value))
