"""The plain data of a roll: its pools of dice and its terms. Paused plays store it."""

from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import Any

from tenplus_rules.dice.notation import MAX_DICE, Group, Notation
from tenplus_rules.dice.roller import Roller
from tenplus_rules.engine.ruleset.definitions import title
from tenplus_schemas import play
from tenplus_schemas.errors import Code, TenplusError

_VALUE, _TOTAL, _COUNT, _COMPETES = map(attrgetter, ("value", "total", "group.count", "competes"))
_CONTAINERS = ("tags", "against", "terms", "pool_terms", "difficulties", "final")


@dataclass(slots=True)
class ThrownDie:
    face: int
    draw: int | None
    value: int
    """What it counts as."""
    turned_by: str = ""
    """The rule that changed or cancelled it."""
    cancelled: bool = False


@dataclass(slots=True)
class Pool:
    """Dice of one size that come from one source."""

    group: Group
    role: str | None = None
    label: str | None = None
    """The rule that added it. The roll's own dice have none."""
    source_id: str | None = None
    dice: list[ThrownDie] = field(default_factory=list)
    competes: bool = False
    """Of the pools that compete, only the highest counts."""
    secret: bool = False
    use: play.DieUse = "SUM"
    success: int = 0
    """For dice that are counted: the lowest value that counts."""

    def throw(self, roller: Roller, key: str) -> None:
        self.dice = [self.one_die(roller, key) for _ in range(self.group.count)]

    def one_die(self, roller: Roller, key: str) -> ThrownDie:
        face, draw = roller.throw(self.group.sides, key)
        return ThrownDie(face, draw, face)

    def kept(self) -> list[ThrownDie]:
        dice = [die for die in self.dice if not die.cancelled]
        if self.group.keep >= len(dice):
            return dice
        return sorted(dice, key=_VALUE, reverse=not self.group.lowest)[: self.group.keep]

    def counts(self, die: ThrownDie) -> bool:
        if self.group.keep >= len(self.dice):
            return not die.cancelled
        return any(die is kept for kept in self.kept())

    @property
    def results(self) -> list[int]:
        """The values that outcomes can read: of every die in a pool, and of those that a sum keeps."""
        return [die.value for die in (self.kept() if self.use == "SUM" else self.dice) if not die.cancelled]

    @property
    def total(self) -> int:
        if self.use == "COMPARE":
            return 0
        total = 0
        for die in self.dice if self.group.keep >= len(self.dice) else self.kept():
            if not die.cancelled:
                total += die.value >= self.success if self.use == "COUNT" else die.value
        return self.group.sign * total

    def terms(self) -> list[play.Term]:
        if not self.dice or self.use == "COMPARE":
            return []
        name = self.label or (self.role and title(self.role))
        if self.use != "SUM":
            how = f"successes on {self.success}+ in" if self.use == "COUNT" else f"{self.use.lower()} of"
            return [play.Term(label=f"{name} ({how} {self.group.count}d{self.group.sides})", value=self.total)]
        # A cancelled die is shown as it fell, and then taken off.
        sign, shown = self.group.sign, [*self.kept(), *(die for die in self.dice if die.cancelled)]
        label = f"{name} ({self.group})" if name else str(self.group)
        fallen = sign * sum(die.face for die in shown)
        changes = ((die.turned_by, (0 if die.cancelled else die.value) - die.face) for die in shown)
        return [
            play.Term(label=label, value=fallen, source_id=self.source_id, secret=self.secret),
            *(play.Term(label=rule, value=sign * change) for rule, change in changes if change),
        ]


@dataclass(slots=True)
class RollState:
    """All of a roll that is plain data."""

    type: str
    key: str
    roller_id: str | None = None
    stat: str | None = None
    tags: list[str] = field(default_factory=list)
    against: list[str] = field(default_factory=list)
    pools: list[Pool] = field(default_factory=list)
    terms: list[play.Term] = field(default_factory=list)
    advantage: int = 0
    disadvantage: int = 0
    difficulty: int | None = None
    secret_difficulty: bool = False
    difficulties: dict[str, int] = field(default_factory=dict)
    """By target, fixed when the roll is final."""
    forced: str | None = None
    maximized_by: str | None = None
    ask_claims: bool = False
    thrown: bool = False
    superseded: bool = False
    secret: bool = False
    pool_terms: list[play.Term] = field(default_factory=list)
    """For a roll whose bonuses add dice: how many come from where."""
    bounds: tuple[int | None, int | None] = (None, None)
    """The lowest and highest that its total can be."""
    final: dict[str, str | None] = field(default_factory=dict)
    """Its outcome by target id, or by "", once it is final. Only kept if outcomes read the roller, who may change."""

    def add(self, line: Notation, role: str | None, origin: play.Term | None = None) -> list[Pool]:
        """Adds dice. `origin` has the label and source of the rule that adds them; the roll's own have none."""
        label, source_id, secret = (origin.label, origin.source_id, origin.secret) if origin else (None, None, False)
        pools = [Pool(group, role, label, source_id, secret=secret) for group in line.groups]
        self.pools += pools
        if self.dice_count > MAX_DICE:
            raise TenplusError(Code.LIMIT_EXCEEDED, f"One roll is limited to {MAX_DICE} dice.")
        if line.flat:
            self.terms.append(play.Term(label=label or "Flat", value=line.flat, source_id=source_id, secret=secret))
        return pools

    @property
    def dice_count(self) -> int:
        return sum(map(_COUNT, self.pools))

    @property
    def to_throw(self) -> list[Pool]:
        """The pools whose dice are really thrown: none if the outcome is forced, nor those that are maximized."""
        is_maximized = self.maximized_by is not None
        return [
            pool
            for pool in ([] if self.forced else self.pools)
            if not (is_maximized and pool.group.sign > 0 and pool.use != "COMPARE")
        ]

    def throw(self, roller: Roller) -> None:
        for pool in self.to_throw:
            pool.throw(roller, self.key)
        self.thrown = True

    @property
    def flat(self) -> int:
        return sum(map(_VALUE, self.terms))

    @property
    def counted(self) -> list[Pool]:
        if not any(map(_COMPETES, self.pools)):
            return self.pools
        best = max(filter(_COMPETES, self.pools), key=_TOTAL)
        return [pool for pool in self.pools if not pool.competes or pool is best]

    def counts(self, pool: Pool, die: ThrownDie) -> bool:
        return pool.counts(die) and (not pool.competes or any(pool is other for other in self.counted))

    @property
    def unbounded(self) -> int:
        """Its total before that is kept within bounds."""
        return sum(map(_TOTAL, self.counted)) + self.flat

    @property
    def total(self) -> int:
        return self.within_bounds(self.unbounded)

    def within_bounds(self, total: int) -> int:
        low, high = self.bounds
        return low if low is not None and total < low else high if high is not None and total > high else total

    @property
    def compared(self) -> list[ThrownDie]:
        return [die for pool in self.pools if pool.use == "COMPARE" for die in pool.dice]

    def is_success(self, pool: Pool, die: ThrownDie) -> bool | None:
        """Whether a counted die is a success, or a compared one is beaten. A tie goes to the die."""
        if pool.use == "COMPARE":
            return die.cancelled or self.total > die.value
        return not die.cancelled and die.value >= pool.success if pool.use == "COUNT" else None

    def copy(self) -> "RollState":
        pools = [replace(pool, dice=[replace(die) for die in pool.dice]) for pool in self.pools]
        lists: dict[str, Any] = {name: getattr(self, name).copy() for name in _CONTAINERS}
        return replace(self, pools=pools, **lists)

    def wire(self, **judgement: Any) -> play.Roll:
        """`judgement` has the fields that take the rules to work out: its difficulty and outcome."""
        dice = [
            play.Die(
                sides=pool.group.sides,
                face=die.face,
                source="SUPPLIED" if die.draw is None else "SERVER",
                kept=self.counts(pool, die),
                role=pool.role,
                draw=die.draw,
                use=pool.use,
                value=None if die.value == die.face else die.value,
                cancelled=die.cancelled,
                changed_by=die.turned_by if die.cancelled or die.value != die.face else None,
                success=self.is_success(pool, die),
            )
            for pool in self.pools
            for die in pool.dice
        ]
        terms = [*(term for pool in self.counted for term in pool.terms()), *self.terms]
        unbounded = self.unbounded
        if excess := (total := self.within_bounds(unbounded)) - unbounded:
            terms.append(play.Term(label=f"At {'least' if excess > 0 else 'most'} {total}", value=excess))
        return play.Roll(
            key=self.key,
            character_id=self.roller_id,
            dice=dice,
            terms=terms,
            pool=self.pool_terms,
            total=total,
            superseded=self.superseded,
            secret=self.secret,
            **judgement,
        )
