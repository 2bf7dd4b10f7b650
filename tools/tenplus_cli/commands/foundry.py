"""`tenplus foundry`: actors from Foundry VTT, and back."""

from itertools import count as counting
from pathlib import Path
from typing import Annotated

import typer

from tenplus_cli.display.notes import print_notes
from tenplus_cli.display.output import count, print_json, progress, save_json, say
from tenplus_cli.flags import AsJson, CampaignFlag, CharacterArgument, Out
from tenplus_cli.session import Session, find_member, online

app = typer.Typer(help="Import actors from Foundry VTT, and export them.", no_args_is_help=True)


@app.command("import")
@online
def import_actors(
    session: Session,
    files: Annotated[list[Path], typer.Argument(help="Actors as JSON, YAML or NeDB. Or folders of them.")],
    campaign: CampaignFlag = None,
    owner: Annotated[str | None, typer.Option(help="For a GM: the member who plays the PCs.")] = None,
    duplicates: Annotated[bool, typer.Option("--duplicates", help="Allow a second PC of one name.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Report, and store nothing.")] = False,
    as_json: AsJson = False,
) -> None:
    """Add Dungeon World, Daggerheart or PbtA actors to a campaign, with their homebrew."""
    from tenplus_importers.common.report import Notes
    from tenplus_importers.foundry.actors.importing import ActorImport, read_actors

    session.refuse_key("An import")
    notes = Notes()
    actors = read_actors(files, notes)
    table = session.campaign(campaign)
    owner_id = find_member(table.members, owner)
    importer, done = ActorImport(session.client, table, notes), counting(1)
    with progress("Importing") as show:

        def advance() -> None:
            show(next(done), len(actors) * (1 if dry_run else 2))

        importer.prepare(actors, advance)
        if not duplicates:
            importer.refuse_duplicates()
        result = importer.finish(owner_id=owner_id, dry_run=dry_run, advance=advance)
    if as_json:
        return print_json(result)
    print_notes(result.notes)
    for character in result.characters:
        for question in character.questions:
            say(f"{character.name} is asked: {question}")
    names = ", ".join(character.name for character in result.characters)
    imported, skipped = count(len(result.characters), "character"), len(actors) - len(result.characters)
    rest = f" Left out: {count(skipped, 'actor')}." * bool(skipped)
    return say(f"{'Would import' if dry_run else 'Imported'} {imported} into {table.name}: {names}.{rest}")


@app.command()
@online
def export(
    session: Session,
    character: CharacterArgument,
    out: Out,
    campaign: CampaignFlag = None,
    as_json: AsJson = False,
) -> None:
    """Save a Dungeon World PC as an actor, for Foundry's Import Data."""
    from tenplus_importers.common.report import Notes
    from tenplus_importers.foundry.actors.dungeon_world.export import Export
    from tenplus_importers.foundry.actors.rulebook import Rulebook

    table = session.campaign(campaign)
    found = session.character(table, character)
    notes = Notes(found.name)
    size = save_json(out, Export(found, Rulebook(session.client, table), notes).actor())
    if as_json:
        return print_json({"characterId": found.id, "file": out, "bytes": size, "notes": notes.listed})
    print_notes(notes.listed)
    return say(f"Saved {found.name} in {out}.")
