"""The exact chance of each outcome of a roll that is ready to throw."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from hashlib import blake2b
from itertools import combinations_with_replacement, product
from math import comb, factorial, prod

from tenplus_rules.dice.distribution import check_size, ways
from tenplus_rules.engine.rolls import automatic
from tenplus_rules.engine.state.pools import ThrownDie
from tenplus_rules.engine.state.roll import Roll, grade
from tenplus_schemas.errors import Code, TenplusError
from tenplus_schemas.rules import Chance

MAX_CASES = 20_000
_NEVER = Fraction(0)
_MAX_REMEMBERED = 1024
_remembered: dict[bytes, Counter[str | None]] = {}
"""Keyed by a hash, as a setting may be long."""


def chances(ready: automatic.Ready, again: Callable[[], automatic.Ready]) -> list[Chance]:
    """Raises `TenplusError` with the reason, where they cannot be exact. `again` repeats the dry run."""
    roll = ready.roll
    outcomes = roll.world.rules.outcomes[roll.type]
    if automatic.could_change(ready):
        found = automatic.shares(ready, again)
    else:
        tally = Counter[str | None]({roll.state.forced: 1}) if roll.state.forced else _tally(roll)
        falls = tally.total()
        found = {key: Fraction(count, falls) for key, count in tally.items()}
    shares = {key: found.get(key, _NEVER) for key in outcomes}
    return [
        Chance(
            outcome=key,
            name=outcomes[key].name,
            tone=outcomes[key].tone,
            probability=float(share),
            fraction=f"{share.numerator}/{share.denominator}",
        )
        for key, share in shares.items()
    ]


def _tally(roll: Roll) -> Counter[str | None]:
    """In how many ways each outcome comes up, when nothing changes the dice."""
    world, state = roll.world, roll.state
    graded_on = world.rules.graded_on[roll.type]
    is_sum = {"difficulty", "faces"}.issuperset(graded_on) and all(pool.use == "SUM" for pool in state.pools)
    count = _tally_sums if is_sum else _tally_faces
    if "roller" in graded_on:
        return count(roll)
    dice = tuple((pool.group, pool.role, pool.competes, pool.use, pool.success) for pool in state.to_throw)
    inputs = (world.rules.digest, roll.type, dice, state.flat, roll.difficulty, *world.settings.values())
    key = blake2b(ascii(inputs).encode(), digest_size=16).digest()
    if (tally := _remembered.get(key)) is None:
        if len(_remembered) >= _MAX_REMEMBERED:
            _remembered.clear()
        tally = _remembered[key] = count(roll)
    return tally


def _check_cases(cases: int) -> None:
    if cases > MAX_CASES:
        raise TenplusError(Code.LIMIT_EXCEEDED, f"Odds are limited to rolls with {MAX_CASES} distinct results.")


def _tally_sums(roll: Roll) -> Counter[str | None]:
    """For outcomes that read only sums: goes through each sum of each role."""
    world, state, thrown = roll.world, roll.state, roll.state.to_throw
    roles = list(dict.fromkeys(pool.role for pool in state.pools))
    groups = [tuple(pool.group for pool in thrown if pool.role == role and not pool.competes) for role in roles]
    rivals = tuple(pool.group for pool in thrown if pool.competes)
    rivals_role = next((pool.role for pool in thrown if pool.competes), None)
    check_size(pool.group for pool in thrown)
    world.meter.spend(sum(pool.group.count * pool.group.sides for pool in thrown) ** 2 // 4)
    sums = [ways(own, rivals if role == rivals_role else ()) for role, own in zip(roles, groups, strict=True)]
    _check_cases(prod(map(len, sums)))
    tally: Counter[str | None] = Counter()
    flat, difficulty = state.flat, roll.difficulty
    for case in product(*sums):
        faces = {role: value for role, (value, _) in zip(roles, case, strict=True) if role}
        total = state.within_bounds(flat + sum(value for value, _ in case))
        outcome = grade(world, roll.rule, {"total": total, "difficulty": difficulty, "faces": faces})
        tally[outcome] += prod(count for _, count in case)
    return tally


def _tally_faces(roll: Roll) -> Counter[str | None]:
    """For any other: goes through each set of faces that each pool can show. No outcome can read their order."""
    trial = Roll(roll.world, roll.state.copy())
    trial.carried = roll.carried
    pools, trial.state.thrown = trial.state.to_throw, True
    _check_cases(prod(comb(pool.group.count + pool.group.sides - 1, pool.group.count) for pool in pools))
    tally: Counter[str | None] = Counter()
    sets = [combinations_with_replacement(range(1, pool.group.sides + 1), pool.group.count) for pool in pools]
    for case in product(*sets):
        for pool, faces in zip(pools, case, strict=True):
            pool.dice = [ThrownDie(face, None, face) for face in faces]
        tally[trial.outcome] += prod(map(_orders, case))
    return tally


def _orders(faces: tuple[int, ...]) -> int:
    """In how many orders these faces can fall."""
    return factorial(len(faces)) // prod(map(factorial, Counter(faces).values()))
