"""`tenplus pack push` and `pull`, and `tenplus campaign ruleset`: between a pack's folder and a campaign."""

import json
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Annotated

import typer

from tenplus_cli.display.output import count, hint, print_json, say
from tenplus_cli.errors import refuse
from tenplus_cli.flags import AsJson, CampaignFlag, DryRun
from tenplus_cli.session import Session, online

if TYPE_CHECKING:
    from tenplus_schemas.content import RulesetSummary

pack_app = typer.Typer()
campaign_app = typer.Typer()

_NOTES = ("readme", "license", "licence", "notice", "credits")
"""Files beside `pack.yaml` that travel with a pack."""


def _ref(pack: "RulesetSummary") -> str:
    return f"{pack.id}@{pack.version}"


def _short(ref: str) -> str:
    """An upload's name without its campaign."""
    return ref.rpartition("/")[2]


def _upload_named(packs: "list[RulesetSummary]", typed: str) -> "RulesetSummary | None":
    wanted = _short(typed.strip().lower())
    return next((each for each in reversed(packs) if wanted in (_short(each.id), _short(_ref(each)))), None)


def _switch(session: Session, campaign_id: str, ref: str, *, dry_run: bool, as_json: bool) -> None:
    from tenplus_cli.display.homebrew import show_effects

    table = session.client.get_campaign(campaign_id)
    change = session.writer.change_ruleset(campaign_id, ref, dry_run=dry_run)
    if as_json:
        return print_json(change)
    show_effects(table, change)
    return say(f"{table.name} {'would play' if dry_run else 'now plays'} by {_short(ref)}.")


@campaign_app.command()
@online
def ruleset(
    session: Session,
    ruleset: Annotated[str, typer.Argument(help="A pack of the server or an upload, as id or id@version.")],
    dry_run: DryRun = False,
    campaign: CampaignFlag = None,
    as_json: AsJson = False,
) -> None:
    """Move a campaign to another version or pack. Its sheets and homebrew carry over."""
    campaign_id = session.campaign_id(campaign)
    upload = _upload_named(session.client.list_packs(campaign_id), ruleset)
    is_shipped = any(ruleset.strip().lower() in (each.id, _ref(each)) for each in session.client.list_rulesets())
    _switch(
        session, campaign_id, _ref(upload) if upload and not is_shipped else ruleset, dry_run=dry_run, as_json=as_json
    )


def _files_in(folder: Path) -> dict[str, str]:
    from tenplus_rules.packs import folders

    if not folders.pack_file(folder):
        raise refuse(f"{folder} has no pack.yaml. Start a pack with `tenplus pack new`.")
    notes = sorted(path.name for path in folder.iterdir() if path.stem.lower() in _NOTES and path.is_file())
    return folders.pack_files(folder) | folders.example_files(folder) | {n: folders.read_text(folder, n) for n in notes}


def _print_warnings(folder: Path) -> None:
    from tenplus_rules.packs.authoring import open_pack
    from tenplus_schemas.errors import TenplusError

    try:
        warnings = open_pack(str(folder.resolve())).warnings()
    except TenplusError:  # It extends a pack that only the server has.
        return
    for warning in warnings:
        hint(str(warning))


def _push(session: Session, campaign_id: str, folder: Path, *, dry_run: bool, as_json: bool) -> None:
    """The server does the check, since it has the pack that this one extends."""
    from tenplus_rules.packs.compiling import about_of
    from tenplus_rules.packs.folders import is_source
    from tenplus_rules.packs.reading import read_files

    files, client = _files_in(folder), session.client
    extends = about_of(read_files({name: text for name, text in files.items() if is_source(name)})).extends
    is_shipped = not extends or any(extends == _ref(each) for each in client.list_rulesets())
    base = None if is_shipped else _upload_named(client.list_packs(campaign_id), extends or "")
    pack = client.upload_pack(campaign_id, files, base=_ref(base) if base else None, raise_version=True)
    _print_warnings(folder)
    hint(f"Checked and uploaded {_short(_ref(pack))}.")
    _switch(session, campaign_id, _ref(pack), dry_run=dry_run, as_json=as_json)


def _watch(session: Session, campaign_id: str, folder: Path, *, dry_run: bool, as_json: bool) -> None:
    from watchfiles import watch

    from tenplus_schemas.errors import Code, TenplusError

    pushed = None
    # It also yields after each quiet second, which gives the first push and the retries.
    for _ in watch(folder, yield_on_timeout=True, rust_timeout=1000):
        contents = _contents(folder)
        if contents == pushed:
            continue
        try:
            _push(session, campaign_id, folder, dry_run=dry_run, as_json=as_json)
        except TenplusError as error:
            if error.code in (Code.UNAUTHENTICATED, Code.FORBIDDEN):
                raise
            for line in error.message.split("\n"):
                hint(line)
            if error.code is Code.UNAVAILABLE:
                continue
        pushed = contents
        hint(f"Watching {folder}. Press Ctrl+C to stop.")


def _contents(folder: Path) -> dict[str, str] | str:
    """What a push would send, or why it cannot be read. An editor's scratch files are no change."""
    from tenplus_schemas.errors import TenplusError

    try:
        return _files_in(folder)
    except TenplusError as error:
        return error.message


@pack_app.command()
@online
def push(
    session: Session,
    folder: Annotated[Path, typer.Argument(help="A pack's folder.", exists=True, file_okay=False)],
    watch: Annotated[bool, typer.Option("--watch", help="Push again whenever a file is saved.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Upload it, but only say what a switch would do.")] = False,
    campaign: CampaignFlag = None,
    as_json: AsJson = False,
) -> None:
    """Check a pack, upload it to a campaign and switch to it. Its version is raised for you."""
    session.refuse_key("A push")
    campaign_id = session.campaign_id(campaign)
    if watch:
        with suppress(KeyboardInterrupt):
            _watch(session, campaign_id, folder, dry_run=dry_run, as_json=as_json)
    else:
        _push(session, campaign_id, folder, dry_run=dry_run, as_json=as_json)


def _files_of(session: Session, campaign_id: str, pack: "RulesetSummary") -> dict[str, str]:
    import yaml

    if files := session.client.get_pack_files(campaign_id, pack.digest).files:
        return files
    hint("Only this pack's content is stored, so it comes as one file, without comments.")
    layer = json.loads(session.client.get_pack(campaign_id, pack.digest).document["layers"][-1])
    layer["pack"] = {"format": 1, "name": pack.name} | layer["pack"] | {"id": _short(pack.id)}
    layer.get("homebrew", {}).pop("secret", None)
    return {"pack.yaml": yaml.safe_dump(layer, sort_keys=False, allow_unicode=True)}


def _place(folder: Path, name: str) -> Path:
    path = PurePosixPath(name.replace("\\", "/"))
    if not (place := folder / path).resolve().is_relative_to(folder.resolve()):
        raise refuse(f"This pack has a file outside its folder, {name!r}. Nothing was written.")
    return place


@pack_app.command()
@online
def pull(
    session: Session,
    folder: Annotated[Path | None, typer.Argument(help="Where to write it. By default, a folder of its id.")] = None,
    pack: Annotated[
        str | None, typer.Option(help="An upload, as id or id@version. By default, the one in play.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Overwrite files that differ.")] = False,
    campaign: CampaignFlag = None,
    as_json: AsJson = False,
) -> None:
    """Write a campaign's uploaded pack to a folder, with its files as they were written."""
    table = session.campaign(campaign)
    packs = session.client.list_packs(table.id)
    found = _upload_named(packs, pack) if pack else _in_play(packs, table.ruleset_digest)
    if found is None:
        uploads = ", ".join(dict.fromkeys(_short(each.id) for each in packs)) or "none"
        lack = f"has no upload {pack!r}" if pack else "plays by no upload. Name one with --pack"
        raise refuse(f"{table.name} {lack}. It has: {uploads}.")
    folder = folder or Path(_short(found.id))
    files = {_place(folder, name): text for name, text in _files_of(session, table.id, found).items()}
    _write(files, force=force)
    if as_json:
        return print_json({"ruleset": found, "files": [str(path) for path in files]})
    return say(f"Wrote {_short(_ref(found))} to {folder}: {count(len(files), 'file')}.")


def _in_play(packs: "list[RulesetSummary]", digest: str) -> "RulesetSummary | None":
    """The upload in play, or the one under its custom entries."""
    from tenplus_schemas.homebrew import CUSTOM_SUFFIX

    top = next((each for each in packs if each.digest == digest), None)
    if top and top.id.endswith(CUSTOM_SUFFIX):
        return next((each for each in packs if _ref(each) == top.extends), top)
    return top


def _write(files: dict[Path, str], *, force: bool) -> None:
    from tenplus_schemas.decoding import decode_text

    try:
        changed = {
            path: text for path, text in files.items() if not path.exists() or decode_text(path.read_bytes()) != text
        }
        if not force and (differing := [str(path) for path in changed if path.exists()]):
            raise refuse(f"This would overwrite {', '.join(differing)}. Add --force to do that.")
        for path, text in changed.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
    except OSError as error:
        raise refuse(f"{error.filename} could not be written: {error.strerror}.") from None
