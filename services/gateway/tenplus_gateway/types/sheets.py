"""The parts of a sheet, the same in every game."""

from __future__ import annotations

from collections.abc import Callable
from typing import ClassVar, TypeVar, cast

from strawberry import Private

from tenplus_gateway.declare import doc, field, interface, node
from tenplus_gateway.deferred import MaybeDeferred, or_if_unavailable, then
from tenplus_gateway.sources.context import Info
from tenplus_gateway.types import content, links
from tenplus_gateway.types.display import ClockDirection, Fact, Group
from tenplus_gateway.types.enums import ModifierDuration, TrackStyle
from tenplus_gateway.types.nodes import Identity, Node
from tenplus_gateway.types.scalars import ID, JSON
from tenplus_schemas import sheet as models
from tenplus_schemas.campaign import campaign_of
from tenplus_schemas.describing import Describer, other_group

T = TypeVar("T")
Kind = TypeVar("Kind", bound="Thing")

_KEY = "Its key in the ruleset."
_NAME = "What to call it."


@node
class Stat:
    """An ability or trait that rolls add."""

    key: str = doc(_KEY)
    name: str = doc(_NAME)
    score: int | None = doc("Null in games that have only modifiers.")
    modifier: int = doc("What a roll adds, with debilities and gear.")
    base: int = doc("What an edit sets: the score, or the modifier in games that have no scores, before any bonus.")
    bonus: int = doc("What features, conditions and gear add to `base`.")


@node
class Track:
    """A number that goes up and down in play."""

    key: str = doc(_KEY)
    name: str = doc(_NAME)
    value: int = doc("As on the paper sheet: the boxes marked if it is `marked`, and else what is held or left.")
    min: int = doc("Where its scale starts: 0, unless it can go below that.")
    max: int | None = doc("Null if it has no top.")
    clock: bool = doc("It is best drawn as a clock.")
    marked: bool = doc("It counts what is used up or suffered, so harm and costs raise it. Others they lower.")
    health: bool = doc("It is the health bar. A sheet has one at most, and it has a `max`.")
    style: TrackStyle | None = doc("How the game draws it. Null if its pack does not say.")
    ticks_per_box: int | None = doc("For the style TICKS: how many points fill one box.")


@node
class Derived:
    """A number that the rules work out, such as armor."""

    key: str = doc(_KEY)
    name: str = doc(_NAME)
    value: int = doc("Its value now.")


@node
class Formula:
    """Dice that the rules work out, such as damage."""

    key: str = doc(_KEY)
    name: str = doc(_NAME)
    notation: str = doc("Such as `2d10+3`.")


@node
class SheetField:
    """Words on a sheet, such as a class, a look or an instinct."""

    key: str = doc(_KEY)
    name: str = doc(_NAME)
    text: str = doc("What to show.")


@interface
class Thing(Node):
    """Something on a sheet that can be added, changed and removed."""

    SECTION: ClassVar[models.Section]

    wire: Private[models.Thing]
    sheet: Private[Identity]
    """The identity of the character who holds it. On the table's own sheet, `(campaign_id, "")`."""
    siblings: Private[dict[str, models.Thing]]

    id: ID = doc("Names it in edits.")
    key: str = doc("Its entry's key, or one made from its name. For a hold, the move that gave it or its given name.")
    name: str = doc(_NAME)

    def identity(self) -> Identity:
        return *self.sheet, self.id

    @property
    def campaign_id(self) -> str:
        return campaign_of(self.sheet[0])

    @field
    def entry(self, info: Info) -> MaybeDeferred[content.Entry | None]:
        """The entry that gives it its rules. Null for a custom thing."""
        return self._from_entry(info, lambda entry: entry)

    @field
    def text(self, info: Info) -> MaybeDeferred[str | None]:
        """The table's own words about it, or else its entry's."""
        return self.wire.get("text") or self._from_entry(info, lambda entry: entry.wire.text if entry else None)

    @field
    def tags(self, info: Info) -> MaybeDeferred[list[str] | None]:
        """Its own tags, or else its entry's. Null only with an error."""
        if "tags" in self.wire:
            return self.wire["tags"]
        return self._from_entry(info, lambda entry: entry.wire.tags if entry else [])

    @field
    def data(self, info: Info) -> MaybeDeferred[JSON | None]:
        """Its property values, such as weight: its own over its entry's. Null only with an error."""
        return self._from_entry(info, lambda entry: (entry.wire.data if entry else {}) | self.wire.get("data", {}))

    @field
    def group(self, info: Info) -> MaybeDeferred[Group]:
        """Where to list it, as it stands now. While the rules service is away, that may be with its section."""

        def fallback() -> object:
            info.context.has_fallback = True
            return other_group(self.SECTION)

        found: MaybeDeferred[object] = self._described(
            info, lambda it: it.group(self.wire, self.SECTION, self.siblings)
        )
        return cast(Group, or_if_unavailable(found, fallback))

    @field(size=2)
    def facts(self, info: Info) -> MaybeDeferred[list[Fact] | None]:
        """What to show of its `data`, `uses` and `value`, with no bookkeeping. Null only with an error."""
        return self._described(info, lambda it: cast(list[Fact], it.facts(self.wire, self.SECTION)))

    @field(size=1)
    def tracks(self) -> list[Track]:
        """Its own tracks, such as a vow's progress or a companion's health."""
        return [_track(key, track, track["value"]) for key, track in self.wire.get("tracks", {}).items()]

    @field
    def secret(self) -> bool:
        """Only the GM sees it."""
        return self.wire.get("secret", False)

    @field
    def parent_id(self) -> ID | None:
        """The thing on the same sheet that it comes and goes with."""
        return self.wire.get("parent")

    @field
    def until(self) -> list[str]:
        """The ruleset's moments that end it."""
        return self.wire.get("until", [])

    @field
    def over(self, info: Info) -> MaybeDeferred[links.Character | None]:
        """The character whom it is about."""
        return links.character(info, self.wire.get("over"))

    @field
    def source(self, info: Info) -> MaybeDeferred[links.Character | None]:
        """The character who gave it."""
        return links.character(info, self.wire.get("source"))

    def _described(self, info: Info, read: Callable[[Describer], T]) -> MaybeDeferred[T]:
        return then(links.content(info, self.campaign_id), lambda it: read(it.describer))

    def _from_entry(self, info: Info, read: Callable[[content.Entry | None], T]) -> MaybeDeferred[T]:
        if (entry_id := self.wire.get("entry")) is None:
            return read(None)
        return then(links.content(info, self.campaign_id), lambda it: read(content.entry_by_id(it, entry_id)))


@node
class Feature(Thing):
    """A class move, spell, ancestry or anything else that a character has learned or is."""

    SECTION = "features"

    @field
    def active(self) -> bool:
        """While false its rules are off, as for a card put aside. `equipped` sets it in an edit."""
        return self.wire.get("equipped", True)

    @field
    def uses(self) -> int | None:
        """The uses left, if they are counted."""
        return self.wire.get("uses")

    @field
    def value(self) -> int:
        """A number that its rules keep on it. `facts` has it, labelled, if it is for people to see."""
        return self.wire.get("value", 0)


@node
class Condition(Thing):
    """A state that a character is in, such as a debility."""

    SECTION = "conditions"


@node
class Item(Thing):
    """Something carried."""

    SECTION = "items"

    @field
    def quantity(self) -> int:
        """How many."""
        return self.wire.get("quantity", 1)

    @field
    def uses(self) -> int | None:
        """The uses left, if they are counted."""
        return self.wire.get("uses")

    @field
    def equipped(self) -> bool:
        """While false its rules are off."""
        return self.wire.get("equipped", True)


@node
class Modifier(Thing):
    """A bonus or penalty to rolls to come."""

    SECTION = "modifiers"

    @field
    def label(self) -> str:
        """How it appears among a roll's terms."""
        return self.name

    @field
    def value(self) -> int:
        """What it adds."""
        return self.wire.get("value", 0)

    @field
    def duration(self) -> ModifierDuration:
        """How long it lasts."""
        return ModifierDuration(self.wire.get("duration", "ONGOING"))

    @field
    def uses(self) -> int | None:
        """The rolls left in it, if they are counted."""
        return self.wire.get("uses")


@node
class Hold(Thing):
    """Points that a move gave, to spend later."""

    SECTION = "holds"

    @field
    def amount(self) -> int:
        """How many are left."""
        return self.wire.get("value", 0)


@node
class Clock(Thing):
    """Segments that fill as something draws near."""

    SECTION = "clocks"

    @field
    def direction(self, info: Info) -> MaybeDeferred[ClockDirection | None]:
        """Which way it runs. Null if its pack does not say."""
        return self._described(info, lambda it: ClockDirection(way) if (way := it.direction(self.wire)) else None)

    @field
    def advanced_by(self, info: Info) -> MaybeDeferred[str | None]:
        """What ticks it, in words. Null if its pack does not say."""
        return self._described(info, lambda it: it.advanced_by(self.wire))

    @field
    def value(self) -> int:
        """Its reading."""
        return self.wire.get("value", 0)

    @field
    def size(self) -> int | None:
        """Its segments. Null if it has no end."""
        return self.wire.get("size")


@node
class Bond(Node):
    """A sentence that ties one character to another."""

    sheet: Private[Identity]
    with_id: Private[str]

    id: ID = doc("Names it in `editRelationship`.")
    text: str = doc("The sentence.")

    def identity(self) -> Identity:
        return *self.sheet, self.with_id, self.id


@node
class Relationship:
    """How one character stands to another, in that direction only."""

    with_id: Private[str]

    value: int = doc("What a roll adds: the number of bonds, or the trust score.")
    bonds: list[Bond] = doc("Empty in a game that keeps a score.")

    @field(name="with")
    def other(self, info: Info) -> MaybeDeferred[links.Character]:
        """The other character."""
        return links.required(links.character(info, self.with_id))


def stats(sheet: models.Sheet) -> list[Stat]:
    return [_stat(key, view, sheet["stats"].get(key, 0)) for key, view in sheet["computed"]["stats"].items()]


def _stat(key: str, view: models.StatView, base: int) -> Stat:
    bonus = view.get("score", view["modifier"]) - base
    return Stat(key=key, name=view["name"], score=view.get("score"), modifier=view["modifier"], base=base, bonus=bonus)


def tracks(sheet: models.Sheet) -> list[Track]:
    return [_track(key, view, sheet["tracks"].get(key, 0)) for key, view in sheet["computed"]["tracks"].items()]


def _track(key: str, view: models.TrackView, value: int) -> Track:
    style = view.get("style", "CLOCK" if view.get("clock") else None)
    return Track(
        key=key,
        name=view["name"],
        value=value,
        min=view.get("min", 0),
        max=view.get("max"),
        clock=view.get("clock", False),
        marked=view.get("marked", False),
        health=view.get("health", False),
        style=TrackStyle(style) if style else None,
        ticks_per_box=view.get("ticksPerBox"),
    )


def derived(sheet: models.Sheet) -> list[Derived]:
    return [Derived(key=key, name=it["name"], value=it["value"]) for key, it in sheet["computed"]["derived"].items()]


def formulas(sheet: models.Sheet) -> list[Formula]:
    views = sheet["computed"]["formulas"].items()
    return [Formula(key=key, name=view["name"], notation=view["notation"]) for key, view in views]


def fields(sheet: models.Sheet) -> list[SheetField]:
    return [SheetField(key=key, name=it["name"], text=it["text"]) for key, it in sheet["computed"]["fields"].items()]


def things(kind: type[Kind], section: dict[str, models.Thing], sheet: Identity) -> list[Kind]:
    return [
        kind(wire=thing, sheet=sheet, siblings=section, id=thing_id, key=thing["key"], name=thing["name"])
        for thing_id, thing in section.items()
        if not thing.get("unlisted")
    ]


def relationships(sheet: models.Sheet, whose: Identity) -> list[Relationship]:
    return [
        Relationship(
            with_id=other,
            value=tie["value"],
            bonds=[Bond(sheet=whose, with_id=other, id=id_, text=text) for id_, text in tie["bonds"].items()],
        )
        for other, tie in sheet["relationships"].items()
    ]
