"""Running one hook: its claim or offer, its cost, and its steps."""

from tenplus_rules.engine.actions import costs, inventory
from tenplus_rules.engine.prompts import asking
from tenplus_rules.engine.prompts.questions import Choice, PosedQuestion
from tenplus_rules.engine.ruleset.index import AnyHook
from tenplus_rules.engine.runtime import tasks
from tenplus_rules.engine.runtime.frames import Frame
from tenplus_rules.engine.runtime.run import Run
from tenplus_rules.engine.runtime.tasks import block
from tenplus_rules.engine.state import operands
from tenplus_rules.engine.state.characters import Character
from tenplus_rules.engine.state.things import Thing
from tenplus_rules.engine.triggers import tracing
from tenplus_rules.expressions.evaluate import evaluate
from tenplus_rules.expressions.scope import Scope
from tenplus_rules.expressions.syntax import ExpressionError, names_in, split_template
from tenplus_rules.format.entries import Bonus
from tenplus_rules.format.pack import ROLL_MOMENTS
from tenplus_schemas.play import Audience
from tenplus_schemas.story import StoryDetail
from tenplus_schemas.trace import Verdict

_Ruling = tuple[Verdict, str]
"""What came of a hook, with the reason if that is at hand."""


def run_hook(run: Run, hook: AnyHook, scope: Scope, source: str) -> None:
    try:
        ruling = _consider(run, hook, scope, source)
    except ExpressionError as fault:
        tracing.note(run, hook, scope, source, "FAULTY", str(fault))
        raise
    if run.tracer:
        tracing.note(run, hook, scope, source, *ruling)


def _consider(run: Run, hook: AnyHook, scope: Scope, source: str) -> _Ruling:
    holder, thing = scope.variables["self"], scope.variables["this"]
    if thing and not thing.active:
        return "SWITCHED_OFF", ""
    if thing and not thing.holder.index.suspended_tags.isdisjoint(thing.tags):
        return "SUSPENDED", ""
    if thing and (hook.offer is not None or hook.claim is not None) and thing.is_forbidden(hook.counts_as):
        return "FORBIDDEN", ""
    key = operands.key(hook.key, scope) if hook.key else source
    question = hook.offer
    if hook.claim is not None:
        roll = scope.get("roll") if hook.at in ROLL_MOMENTS else None
        if roll and roll.state.ask_claims and (not thing or holder is roll.roller):
            question = question or hook.claim
        elif not _is_claimed(run, key, thing, scope):
            if run.dry_run and run.dry_run.describes and evaluate(hook.when, scope):
                run.dry_run.fitting_claims.add(key)
            return "NOT_CLAIMED", tracing.unclaimed(key)
    if hook.when is True or evaluate(hook.when, scope):
        return _carry_out(run, hook, scope, source, key, question)
    return "CONDITION_FALSE", ""


def _carry_out(run: Run, hook: AnyHook, scope: Scope, source: str, key: str, question: str | None) -> _Ruling:
    holder, thing = scope.variables["self"], scope.variables["this"]
    name = thing.name if thing else run.rules.pack.rules[source].name
    price = costs.price(hook.cost, scope)
    ruling: _Ruling = ("APPLIED", "")
    if question is not None:
        if (ruling := _offer(run, key, name, question, price, scope))[0] != "APPLIED":
            return ruling
    elif lack := price.shortfall():
        if hook.claim is not None:
            run.push(tasks.HOOK_END(None, scope, None))
            tracing.note(run, hook, scope, source, "CANNOT_PAY", f"it {lack}")  # A refusal would skip the usual note.
            run.refuse_or_end(f"{name} {lack}", "using")
        return "CANNOT_PAY", f"it {lack}"
    run.unmet_claims.pop(key, None)
    if not thing:
        scope.variables[operands.COMMON_RULE] = name
    if run.is_told and (question is not None or (hook.claim is not None and hook.steps)):
        run.log(
            "feature",
            lambda: f"{holder.name if holder else 'The table'} uses {thing.shown() if thing else name}",
            about=holder,
            details=[StoryDetail(kind="feature", key=thing.key if thing else source, name=name, text=name)],
        )
    alter = [tasks.BONUS(hook, scope, name)] if type(hook) is Bonus else []
    spent = [tasks.HOOK_SPENT(None, scope, None)] if hook.once and thing else []
    run.push(*price.frames(scope), *alter, *block(hook.steps, scope), *spent, tasks.HOOK_END(None, scope, None))
    return ruling


def is_claimed(run: Run, frame: Frame) -> bool:
    """Whether the mover claimed the hook of this frame."""
    key = operands.key(frame.node.key, frame.scope) if frame.node.key else frame.data
    return _is_claimed(run, key, frame.scope.variables["this"], frame.scope)


def _is_claimed(run: Run, key: str, thing: Thing | None, scope: Scope) -> bool:
    """Whether the mover claimed it. A common rule's claim covers only their own rolls, not those forced on others."""
    if thing:
        return run.world.claims.get(key) == thing.holder.id
    return run.world.claims.get(key) == "" and scope.get("actor") in (None, scope.get("subject"), scope.get("other"))


def _offer(run: Run, key: str, name: str, question: str, price: costs.Price, scope: Scope) -> _Ruling:
    holder, thing = scope.variables["self"], scope.variables["this"]
    audience: Audience = "PLAYER" if holder and holder.has_player and not (thing and thing.secret) else "GM"
    with run.posing(holder, audience):
        text = run.world.secrecy.render(question, scope)
    posed = PosedQuestion(key, "choice", text, scope, holder, audience, low=0, high=1, is_offer=True)
    posed.add(Choice(key, name, True, price=price, entry=thing.entry if thing else None))
    if asking.obtain(run, posed):
        return "APPLIED", "applied by a standing answer" if posed.has_standing_answer else "offered and taken"
    if run.current.prompt:
        return "WAITING", "offered, and not yet answered"
    if lack := posed.withheld.get(key):
        return "CANNOT_PAY", lack
    if posed.has_standing_answer:
        return "STANDING_ANSWER", "its holder's standing answer is never"
    return "DECLINED", "offered and not taken"


def offers_to(run: Run, character: Character) -> dict[str, str]:
    """The names of the offers that a character may get, by key. A claim is offered in a roll forced on them."""
    rules, found = run.rules, {}
    for key, hook in (pair for pairs in rules.common_hooks.values() for pair in pairs):
        if hook.offer is not None or hook.claim is not None:
            found[_fixed_key(hook) or key] = rules.pack.rules[key].name
    for thing in character.things:
        if thing.entry and not thing.secret:  # A standing answer shows on the sheet.
            for hook in (*rules.offers.get(thing.entry.id, ()), *rules.claims.get(thing.entry.id, ())):
                found[_key_for(hook, thing)] = thing.name
    return found


def _fixed_key(hook: AnyHook) -> str | None:
    return hook.key if hook.key and "{" not in hook.key else None


def _key_for(hook: AnyHook, thing: Thing) -> str:
    read = {name for part in split_template(hook.key or "") if not isinstance(part, str) for name in names_in(part)}
    if not hook.key or not read.isdisjoint(thing.holder.world.rules.moments[hook.at].variables):
        return thing.key
    try:
        return operands.key(hook.key, thing.scope())
    except ExpressionError:
        return thing.key  # Its key depends on the play.


def discard_spent(run: Run, _: None, scope: Scope, __: None) -> None:
    run.push(*inventory.discard(run, scope.variables["this"], scope))


def end_hook(run: Run, _: None, scope: Scope, __: None) -> None:
    """Does nothing: its frame marks where `stop` in a hook unwinds to."""
