"""`tenplus campaign export`, `import` and `verify`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tenplus_cli.display.output import count, hint, print_json, print_table, progress, say
from tenplus_cli.display.seats import print_seat
from tenplus_cli.errors import refuse
from tenplus_cli.flags import AsJson, CampaignArgument, Out
from tenplus_cli.session import Session, online

if TYPE_CHECKING:
    from tenplus_cli.audit.checking import Report

app = typer.Typer()

_NOTHING_TO_CHECK = 5
_MAX_FAULTS_SHOWN = 20


@app.command()
@online
def export(session: Session, campaign: CampaignArgument = None, *, out: Out, as_json: AsJson = False) -> None:
    """Save a campaign with its log, open prompts and homebrew. The file holds the GM's secrets, and no token."""
    campaign_id = session.campaign_id(campaign)
    with progress("Exporting") as advance:
        size = session.client.export_campaign(campaign_id, out, progress=advance)
    if as_json:
        print_json({"campaignId": campaign_id, "file": out, "bytes": size})
    else:
        say(f"Saved {out} ({size:,} bytes).")


@app.command("import")
@online
def import_campaign(
    session: Session,
    file: Annotated[Path, typer.Argument(help="A file from `tenplus campaign export`.")],
    as_json: AsJson = False,
) -> None:
    """Load an export, whole or not at all, and take the seat of its GM."""
    from tenplus_client import ApiError, Code

    with progress(f"Importing {file.name}"):
        try:
            loaded = session.writer.import_campaign(file)
        except ApiError as error:
            # Somebody who is moving servers still has the old one's token set.
            if error.code is not Code.UNAUTHENTICATED or not session.token:
                raise
            loaded = session.writer.with_token(None).import_campaign(file)
            hint("This server does not know your token, so the campaign has a new one.")
    print_seat(f"Imported {file}.", loaded.campaign_id, loaded.token, session.token, as_json=as_json)
    if not as_json:
        hint("Give each player their seat back with: tenplus campaign invite --seat NAME")


@app.command()
@online
def verify(
    session: Session,
    source: Annotated[
        str | None,
        typer.Argument(envvar="TENPLUS_CAMPAIGN", help="A campaign's name or id, or an exported file."),
    ] = None,
    reveal: Annotated[bool, typer.Option("--reveal", help="As GM, first reveal the seed in use.")] = False,
    commitment: Annotated[
        list[str] | None, typer.Option(help="A commitment that you noted before play, which a seed must have.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Work out every server die again from the revealed seeds. Exits 1 on a fault, and 5 if no die can be checked."""
    from tenplus_cli.audit.checking import audit
    from tenplus_cli.audit.evidence import from_archive, from_server

    if source and _is_file(source):
        if reveal:
            raise refuse("--reveal needs a campaign on a server, not a file.")
        with progress("Reading the archive") as advance:
            evidence = from_archive(Path(source), advance)
    else:
        campaign_id = session.campaign_id(source)
        if reveal:
            session.writer.rotate_seed(campaign_id)
        with progress("Reading the log") as advance:
            evidence = from_server(session.client, campaign_id, advance)
    report = audit(evidence, commitment or [])
    if as_json:
        print_json(report)
    else:
        _explain(report)
    raise typer.Exit(1 if report.faults else _NOTHING_TO_CHECK if report.unrevealed and not report.verified else 0)


def _is_file(source: str) -> bool:
    """Whether an argument names a file. A misspelt file name counts, so that it is not looked for on a server."""
    exists = os.path.isfile(source)  # noqa: PTH113  # `Path.is_file` raises on a name that is too long for a file.
    return exists or source.lower().endswith((".jsonl", ".ndjson", ".json"))


def _explain(report: "Report") -> None:
    rows = [
        (report.verified, "recomputed from a revealed seed, and right"),
        (report.unrevealed, "not checked: their seed is not revealed"),
        (report.unseen, "not checked: secret from you, so only a GM can rule out gaps"),
        (report.supplied, "supplied at the table, which no seed can check"),
    ]
    print_table(("Dice", ""), [row for row in rows if row[0] or row is rows[0]])
    for fault in report.faults[:_MAX_FAULTS_SHOWN]:
        say(fault)
    if report.faults:
        say(f"FAILED: {count(len(report.faults), 'fault')}.", bold=True)
    elif report.unrevealed and not report.verified:
        say("No die can be checked yet. A GM reveals the seed with: tenplus campaign verify --reveal", bold=True)
    else:
        say(f"No fault, with {count(report.revealed_seeds, 'revealed seed')}.", bold=True)
