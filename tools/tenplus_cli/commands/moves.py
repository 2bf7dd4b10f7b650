"""`tenplus rulesets`, `entries`, `moves` and `move`."""

from typing import TYPE_CHECKING, Annotated

import typer

from tenplus_cli.attempts import only_pc, read_attempt, read_dice
from tenplus_cli.display.output import print_json, print_list, print_table, say
from tenplus_cli.errors import refuse
from tenplus_cli.flags import (
    Answers,
    AsCsv,
    AsJson,
    By,
    CampaignFlag,
    Modifier,
    NoInput,
    Secret,
    SuppliedDice,
    Targets,
    Using,
)
from tenplus_cli.session import Named, Session, online

if TYPE_CHECKING:
    from tenplus_schemas.campaign.campaigns import Campaign
    from tenplus_schemas.rules import AvailableMove

app = typer.Typer()
_command = app.command(rich_help_panel="Play")


@_command
@online
def rulesets(session: Session, as_json: AsJson = False, as_csv: AsCsv = False) -> None:
    """List the games that the server can play."""
    games = session.client.list_rulesets()
    rows = [(game.id, game.version, game.name) for game in games]
    print_list(games, ("Id", "Version", "Name"), rows, as_json=as_json, as_csv=as_csv, if_none="There are none.")


@_command
@online
def entries(
    session: Session,
    search: Annotated[str | None, typer.Argument(help="A part of the name.")] = None,
    campaign: CampaignFlag = None,
    kind: Annotated[str | None, typer.Option(help="Only this kind, such as spells.")] = None,
    templates: Annotated[bool, typer.Option("--templates", help="Only what `character create` can copy.")] = False,
    fact: Annotated[list[str] | None, typer.Option(metavar="NAME=TEXT", help="Such as tier=1. Repeat it.")] = None,
    as_json: AsJson = False,
    as_csv: AsCsv = False,
) -> None:
    """Search the game's monsters, cards, items and other entries."""
    from tenplus_cli.display.sheets import fact_line
    from tenplus_schemas.describing import find_entries, read_fact_filter
    from tenplus_schemas.errors import TenplusError

    ruleset = session.client.get_ruleset_of(session.campaign(campaign))
    try:
        facts = [read_fact_filter(each) for each in fact or ()]
        found = list(find_entries(ruleset, kind=kind, template=templates or None, search=search, facts=facts))
    except TenplusError as error:
        raise refuse(error.message) from None
    rows = [(each.key, each.name, fact_line(each.facts)) for each in found]
    print_list(found, ("Key", "Name", "Facts"), rows, as_json=as_json, as_csv=as_csv, if_none="None fits.")


@_command
@online
def moves(
    session: Session,
    character: Annotated[str | None, typer.Argument(help="By name or id. By default, your only PC.")] = None,
    campaign: CampaignFlag = None,
    of_table: Annotated[bool, typer.Option("--table", help="The moves that take no character.")] = False,
    every: Annotated[bool, typer.Option("--all", help="Also those that cannot be made now, and why.")] = False,
    about: Annotated[str | None, typer.Option(help="Show this one move's targets, inputs, bonuses and costs.")] = None,
    as_json: AsJson = False,
    as_csv: AsCsv = False,
) -> None:
    """List what a character can do now."""
    from tenplus_client import find_by_name

    table = session.campaign(campaign)
    if character is not None and of_table:
        raise refuse("Name a character or give --table, not both.")
    actor = session.character(table, character).id if character is not None else None if of_table else only_pc(table)
    listed = session.client.list_available_moves(table.id, actor)
    if about is not None:
        key = find_by_name([Named(each.key, each.name) for each in listed], about, "move").id
        found = next(each for each in listed if each.key == key)
        return print_json(found) if as_json else _describe(found, _eligible(table, actor, found))
    listed = [each for each in listed if every or each.available]
    in_order = sorted(listed, key=lambda each: each.group.order)
    rows = [(each.key, _needs(each), each.reason or each.trigger, each.group.name) for each in in_order]
    if_none = "No move can be made now. Name a character, or see why with --all."
    return print_list(listed, ("Move", "Needs", "When", "Group"), rows, as_json=as_json, as_csv=as_csv, if_none=if_none)


def _needs(move: "AvailableMove") -> str:
    return ", ".join(["a target"] * bool(move.targets.min) + [each.key for each in move.inputs if not each.optional])


def _eligible(table: "Campaign", actor: str | None, move: "AvailableMove") -> list[str]:
    return [each.name for each in table.characters if move.targets.admits(each.id, each.kind, actor)]


def _describe(move: "AvailableMove", eligible: list[str]) -> None:
    from tenplus_cli.display.plays import show_question

    say(move.name, bold=True)
    names = ", ".join(eligible) or "nobody here"
    facts = [
        ("When", move.trigger),
        ("Not now", move.reason),
        ("Costs", ", ".join(f"{cost.amount} {cost.name}" for cost in move.costs)),
        ("--target", move.targets.max and f"{move.targets.min} to {move.targets.max} of: {names}"),
        ("In order", "; ".join(move.targets.roles)),
        *((f"--using {claim.key}", f"{claim.label}: {claim.text}") for claim in move.claims),
    ]
    print_table(("", ""), [fact for fact in facts if fact[1]], heading=False)
    for each in move.inputs:
        say()
        show_question(each, f"--answer {each.key}=  ", " (optional)" if each.optional else "")


@_command
@online
def move(
    session: Session,
    move: Annotated[list[str], typer.Argument(help="The move's key or name.")],
    by: By = None,
    target: Targets = None,
    answer: Answers = None,
    using: Using = None,
    modifier: Modifier = 0,
    dice: SuppliedDice = None,
    hold: Annotated[bool, typer.Option("--hold", help="Pause after the roll, so that allies can aid.")] = False,
    secret: Secret = False,
    campaign: CampaignFlag = None,
    no_input: NoInput = False,
    as_json: AsJson = False,
) -> None:
    """Make a move, by default with your only PC. On a terminal, it asks the move's prompts."""
    from tenplus_cli.prompting import report

    table, name = session.campaign(campaign), " ".join(move)
    attempt = read_attempt(session, table, name, by, target, answer)
    play = session.writer.make_move(
        table.id, name, **attempt, using=using, modifier=modifier, dice=read_dice(dice), hold=hold, secret=secret
    )
    report(session.client, table, play, no_input=no_input, as_json=as_json)
