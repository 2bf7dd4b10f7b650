"""Each player's rolls, compared with what fair dice would give."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from math import prod, sqrt
from statistics import NormalDist
from typing import NamedTuple

from tenplus_schemas.base import Model
from tenplus_schemas.campaign.characters import Character
from tenplus_schemas.campaign.members import Member
from tenplus_schemas.campaign.plays import Play
from tenplus_schemas.play import Roll

_MAX_COUNTED_TOTAL = 200


class Total(Model):
    total: int
    rolled: int
    expected: float


class DiceLuck(Model):
    """One player's throws of one set of dice, by the sum of the faces."""

    notation: str
    rolls: int
    mean: float
    expected_mean: float
    totals: list[Total]
    """Empty for dice whose sum can pass 200."""


class PlayerLuck(Model):
    member_id: str | None
    """Null for all who have left the table."""
    name: str
    rolls: int
    supplied_rolls: int
    """Those with a die that was thrown at the table."""
    percentile: float
    """About how many in 100 fair players would have thrown lower."""
    outcomes: dict[str, int]
    """How often each outcome came, by its name, after any rerolls."""
    dice: list[DiceLuck]
    """The most thrown first."""


class _Throw(NamedTuple):
    sides: tuple[int, ...]
    total: int
    is_supplied: bool


def luck_by_player(plays: Iterable[Play], members: list[Member], characters: list[Character]) -> list[PlayerLuck]:
    """Sums up the plays that stand. A roll counts for its character's player, or else for whoever began the play."""
    names: dict[str | None, str] = {member.id: member.name for member in members}
    # A PC has no player once they have left, but an NPC that a rule made may never have had one.
    played = (each for each in characters if each.owner_id or each.kind == "PC")
    owners: dict[str | None, str | None] = {each.id: each.owner_id for each in played}
    throws: dict[str | None, list[_Throw]] = defaultdict(list)
    outcomes: dict[str | None, Counter[str]] = defaultdict(Counter)

    def player(play: Play, roll: Roll) -> str | None:
        member_id = owners.get(roll.character_id or play.character_id, play.actor_id)
        return member_id if member_id in names else None

    for play in (each for each in plays if each.status != "UNDONE"):
        for roll in _first_throws(play):
            sides = tuple(sorted((die.sides for die in roll.dice), reverse=True))
            is_supplied = any(die.source == "SUPPLIED" for die in roll.dice)
            throws[player(play, roll)].append(_Throw(sides, sum(die.face for die in roll.dice), is_supplied))
        for roll in play.rolls:
            if roll.outcome_name and not roll.superseded:
                outcomes[player(play, roll)][roll.outcome_name] += 1
    return [
        _player_luck(member_id, name, throws[member_id], outcomes[member_id])
        for member_id, name in [*names.items(), (None, "Former members")]
        if throws[member_id]
    ]


def _first_throws(play: Play) -> Iterator[Roll]:
    """Yields the rolls as they first fell. A reroll keeps some dice and follows bad ones, so it is no fair sample."""
    rerolled: set[tuple[str, str | None]] = set()
    for roll in play.rolls:
        place = roll.key, roll.character_id
        if roll.dice and place not in rerolled:
            yield roll
        rerolled = rerolled | {place} if roll.superseded else rerolled - {place}


def _player_luck(member_id: str | None, name: str, throws: list[_Throw], outcomes: Counter[str]) -> PlayerLuck:
    by_dice: dict[tuple[int, ...], list[int]] = defaultdict(list)
    for throw in throws:
        by_dice[throw.sides].append(throw.total)
    # Each throw is measured in its own standard deviations, so that a d100 does not drown a d6.
    scores = [(each.total - _mean(each.sides)) / spread for each in throws if (spread := _deviation(each.sides))]
    return PlayerLuck(
        member_id=member_id,
        name=name,
        rolls=len(throws),
        supplied_rolls=sum(throw.is_supplied for throw in throws),
        percentile=100 * NormalDist().cdf(sum(scores) / sqrt(len(scores) or 1)),
        outcomes=dict(outcomes.most_common()),
        dice=sorted((_dice_luck(*each) for each in by_dice.items()), key=lambda each: -each.rolls),
    )


def _dice_luck(sides: tuple[int, ...], totals: list[int]) -> DiceLuck:
    rolled, ways = Counter(totals), _ways_to_roll(sides) if sum(sides) <= _MAX_COUNTED_TOTAL else {}
    return DiceLuck(
        notation="+".join(f"{number}d{size}" for size, number in Counter(sides).items()),
        rolls=len(totals),
        mean=sum(totals) / len(totals),
        expected_mean=_mean(sides),
        totals=[
            Total(total=total, rolled=rolled[total], expected=len(totals) * number / prod(sides))
            for total, number in sorted(ways.items())
        ],
    )


def _ways_to_roll(sides: tuple[int, ...]) -> dict[int, int]:
    ways = Counter({0: 1})
    for size in sides:
        before, ways = ways, Counter()
        for face in range(1, size + 1):
            ways.update({total + face: number for total, number in before.items()})
    return ways


def _mean(sides: tuple[int, ...]) -> float:
    return sum(size + 1 for size in sides) / 2


def _deviation(sides: tuple[int, ...]) -> float:
    return sqrt(sum(size**2 - 1 for size in sides) / 12)
