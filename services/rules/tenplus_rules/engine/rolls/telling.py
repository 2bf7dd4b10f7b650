"""The lines of a play's story that tell of rolls."""

from collections.abc import Callable

from tenplus_rules.engine.runtime.run import Run
from tenplus_rules.engine.state.characters import Character
from tenplus_rules.engine.state.roll import Roll
from tenplus_rules.expressions.scope import Scope
from tenplus_schemas.story import StoryDetail


def tell_throw(run: Run, roll: Roll, scope: Scope) -> None:
    tell_result(run, roll, lambda: f"{_opening(roll, scope)}:", about=roll.roller)


def _opening(roll: Roll, scope: Scope) -> str:
    """Who rolls, and what. The GM is named only in a move of theirs, since a potion's roll is nobody's."""
    roller, name, move = roll.roller, roll.rule.name, scope.get("move")
    is_main = roll.state.key == "main" or roll is move["roll"]
    if not (roller or is_main or move["by"] == "gm"):
        return f"{name.removesuffix(' roll')} roll" if _has_dice(roll) else name
    who = roller.name if roller else "The GM"
    if is_main:
        return f"{who} rolls"
    if not (_has_dice(roll) or roll.rule.outcomes):
        return f"{who}'s {name.lower()}" if roller else name
    what = name.lower()
    return (
        f"{who} makes {'an' if what[0] in 'aeiou' else 'a'} {what}" if what.endswith(" roll") else f"{who} rolls {what}"
    )


def tell_result(
    run: Run,
    roll: Roll,
    opening: Callable[[], str],
    *,
    about: Character | None = None,
    reveals: Character | None = None,
) -> None:
    """Tells how a roll now stands, after these opening words."""
    details: list[StoryDetail] = []

    def words() -> str:
        # Reading the roll here is what marks the line with the roll's secrecy.
        outcome, total = roll.outcome, roll.state.total
        if outcome is None or _has_dice(roll):
            details.append(
                StoryDetail(kind="roll", key=roll.state.key, name=roll.rule.name, text=str(total), after=total)
            )
        if outcome is not None:
            name = roll.rule.outcomes[outcome].name
            details.append(StoryDetail(kind="outcome", key=outcome, name=name, text=name))
        return f"{opening()} {_result(roll, outcome, total)}"

    run.log("roll", words, about=about, details=details, reveals=reveals, secret=roll.state.secret)


def _has_dice(roll: Roll) -> bool:
    return any(pool.dice for pool in roll.state.pools)


def result(roll: Roll) -> str:
    """A roll's total and outcome in words."""
    return _result(roll, roll.outcome, roll.state.total)


def _result(roll: Roll, outcome: str | None, total: int) -> str:
    if outcome is None:
        return str(total)
    name = roll.rule.outcomes[outcome].name
    if not _has_dice(roll):
        return name
    pooled = [str(die.value) for pool, die in roll.each_die() if pool.use != "COMPARE"] if roll.pool_role else []
    compared = [f"{die.value}{' (cancelled)' * die.cancelled}" for die in roll.state.compared]
    details = (f" from {' '.join(pooled)}" if len(pooled) > 1 else "") + (
        f" against {' and '.join(compared)}" if compared else ""
    )
    return f"{total}{details}, {name}"
