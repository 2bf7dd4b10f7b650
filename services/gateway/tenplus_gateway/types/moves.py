"""What can be done now, and with what chances."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable, Iterator
from typing import Annotated

from strawberry import Private
from strawberry.types.nodes import SelectedField, Selection

from tenplus_common.work import current_budget
from tenplus_gateway.declare import arg, doc, field, from_wire, node
from tenplus_gateway.deferred import Deferred, MaybeDeferred, awaited, then
from tenplus_gateway.sources.bodies import checked
from tenplus_gateway.sources.context import Info
from tenplus_gateway.types import content, links, questions
from tenplus_gateway.types.display import Group
from tenplus_gateway.types.enums import CharacterKind, OutcomeTone
from tenplus_gateway.types.questions import Cost
from tenplus_gateway.types.scalars import ID, JSON
from tenplus_schemas import rules as models
from tenplus_schemas.errors import TenplusError
from tenplus_schemas.text import to_key

_VALUES_PER_ODDS = 50
_USUAL_ODDS_PER_MOVE = 2


@node
class Claim:
    """Something that only the fiction can say applies, such as a career or a flaw."""

    key: str = doc("Names it in `using`.")
    label: str = doc("What to show.")
    text: str = doc("When it applies, and what it does.")
    costs: list[Cost] = doc("What claiming it costs.", size=1)


@node
class Targets:
    """Whom a move is made on."""

    wire: Private[models.Targets]
    campaign_id: Private[str]
    mover_id: Private[str | None]

    min: int = from_wire("The fewest that it needs.")
    max: int = from_wire("The most that it takes from this mover now.")
    kind: CharacterKind | None = from_wire("Null if either kind will do.")
    allow_self: bool = from_wire("The one who moves may be a target.")
    roles: list[str] = from_wire("Where order matters: what each position means. The last stands for any after it.")
    fallen_ids: list[ID] = from_wire("The `eligible` who are known not to be `ACTIVE`. Grey them out.")

    @field(size=5)
    def eligible(self, info: Info) -> MaybeDeferred[list[links.Character]]:
        """Whom to offer: all but those who are known not to fit.

        A rule may still refuse one for an answer, for the other targets, or for what the caller cannot see.
        """
        return then(
            info.context.campaign(self.campaign_id),
            lambda it: [
                links.Character(wire=each)
                for each in it.characters
                if self.wire.admits(each.id, each.kind, self.mover_id)
            ],
        )


@node
class Chance:
    """How likely one outcome is."""

    outcome: str = doc("The outcome's key.")
    name: str = doc("What to call it.")
    tone: OutcomeTone = doc("How well it goes for the one who rolled.")
    probability: float = doc("From 0 to 1.")
    fraction: str = doc("The same, exactly, such as `5/12`.")


@node
class Odds:
    """The exact chances of a move's main roll as it first falls, before any choice to reroll or change it."""

    wire: Private[models.Odds]

    notation: str | None = from_wire("The roll, such as `2d6+1`.")
    chances: list[Chance] = from_wire("One for each outcome. Empty if there is a `reason`.")
    assumed: JSON = from_wire("The answers that were not given, and what was taken for them.")
    reason: str | None = from_wire("Why there are no chances: no roll, a secret Difficulty, or a refusal.")


@node
class AvailableMove:
    """A move as it stands now for one character, or for the GM and the table, with all that a form for it needs."""

    wire: Private[models.AvailableMove]
    campaign_id: Private[str]
    character_id: Private[str | None]
    plain_odds: Private[Odds | None] = None
    """Its odds with no arguments, if they were loaded with the list."""

    key: str = from_wire("Names it in `makeMove`.")
    name: str = from_wire("What to call it.")
    trigger: str = from_wire("When it applies.")
    group: Group = from_wire("Where to list it.")
    available: bool = from_wire("It can be made now.")
    reason: str | None = from_wire("Why not, when it cannot.")
    claims: list[Claim] = from_wire("What can be named in `using`.", size=2)
    costs: list[Cost] = from_wire("What making it costs.", size=1)
    rolls: bool = from_wire("It can come to a roll that has outcomes. `odds` says whether it opens with one.")

    @field
    def targets(self) -> Targets:
        """Whom it is made on."""
        return Targets(wire=self.wire.targets, campaign_id=self.campaign_id, mover_id=self.character_id)

    @field(size=1)
    def inputs(self) -> list[questions.Field]:
        """What it asks first. Give them in `answers`, or they come as prompts."""
        return [questions.Field(wire=each, campaign_id=self.campaign_id) for each in self.wire.inputs]

    @field
    def move(self, info: Info) -> MaybeDeferred[content.Move | None]:
        """Its text and outcomes in the ruleset."""
        return then(links.content(info, self.campaign_id), lambda it: content.move_by_id(it, self.wire.id))

    @field(price=10)
    def odds(
        self,
        info: Info,
        answers: Annotated[JSON | None, arg("As in `makeMove`. What is left out is assumed.")] = None,
        using: Annotated[list[str] | None, arg("The keys of claims.")] = None,
        target_ids: Annotated[list[ID] | None, arg("Whom it would be made on.")] = None,
        modifier: Annotated[int | None, arg("A flat bonus or penalty.")] = None,
    ) -> MaybeDeferred[Odds | None]:
        """Its chances, from what the caller may see. Null unless it `rolls`."""
        if not self.wire.rolls:
            return None
        given = {"answers": answers, "using": using, "targetIds": target_ids, "modifier": modifier}
        if self.plain_odds and all(each is None for each in given.values()):
            return self.plain_odds
        attempt = checked(models.Attempt, {"move": self.wire.key, "characterId": self.character_id, **given})
        return Deferred(lambda: self._odds_of(info, attempt))

    async def _odds_of(self, info: Info, attempt: models.Attempt) -> Odds:
        in_play = (await awaited(info.context.snapshot(self.campaign_id))).characters
        if any(each not in in_play for each in attempt.target_ids):
            # REST refuses such a target. Here it is a reason, so that a form with a stale target still draws.
            return Odds(wire=models.Odds(reason="One of the targets is not at this table."))
        return Odds(wire=await info.context.odds(self.campaign_id, attempt))


async def available_moves(
    info: Info, campaign_id: str, character_id: str | None, key: str | None, available: bool | None
) -> list[AvailableMove]:
    snapshot = await awaited(info.context.snapshot(campaign_id))
    if character_id is not None and character_id not in snapshot.characters:
        return []
    odds = {asked.alias: asked for each in info.selected_fields for asked in _odds_fields(each.selections)}
    listed = [
        AvailableMove(wire=move, campaign_id=campaign_id, character_id=character_id)
        for move in await info.context.moves(campaign_id, character_id, paced=len(odds) > _USUAL_ODDS_PER_MOVE)
        if available in (None, move.available) and (key is None or move.key == to_key(key))
    ]
    try:
        # Charged ahead, so that thousands of odds are refused before they are worked out.
        info.context.spend_values(_VALUES_PER_ODDS * len(odds) * len(listed))
    except TenplusError:
        current_budget().left = 0  # Nor are those that already wait.
        raise
    if any(not asked.arguments for asked in odds.values()):
        await _load_plain_odds(info, [move for move in listed if move.wire.rolls])
    return listed


def _odds_fields(selections: Iterable[Selection]) -> Iterator[SelectedField]:
    for each in selections:
        if each.directives.get("skip", {}).get("if") or each.directives.get("include", {}).get("if") is False:
            continue
        if not isinstance(each, SelectedField):
            yield from _odds_fields(each.selections)
        elif each.name == "odds":
            yield each


async def _load_plain_odds(info: Info, moves: list[AvailableMove]) -> None:
    """Loads odds ahead, so that no move needs a task of its own. A failure is left for its `odds` field to report."""
    attempts = [
        (move.campaign_id, models.Attempt.model_construct(move=move.wire.key, character_id=move.character_id))
        for move in moves
    ]
    found = await asyncio.gather(*(info.context.odds(*each) for each in attempts), return_exceptions=True)
    for move, odds in zip(moves, found, strict=True):
        move.plain_odds = Odds(wire=odds) if isinstance(odds, models.Odds) else None
