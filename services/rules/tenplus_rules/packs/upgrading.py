"""Rewrites a pack's sources from format 1 to format 2, with the same behaviour."""

import shutil
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path as File
from typing import Any

import yaml

from tenplus_rules.engine import Rules
from tenplus_rules.format import FORMAT
from tenplus_rules.format.walk import Path, parts
from tenplus_rules.packs import folders
from tenplus_rules.packs.checks import problems_of
from tenplus_rules.packs.checks.outdated import orders, undeclared_state
from tenplus_rules.packs.compiling import located, overlay
from tenplus_rules.packs.disk import DiskPack
from tenplus_rules.packs.faults import Fault, PackError, Problem
from tenplus_rules.packs.reading import Source, read_files
from tenplus_rules.packs.rewriting import encoded_like, with_fields

Fields = dict[Path, tuple[str, str | int]]
"""The new key and value of each field that changes."""


@dataclass(slots=True)
class Upgrade:
    files: list[str] = field(default_factory=list)
    """Those that were written. Empty if the pack was up to date."""
    notes: list[str] = field(default_factory=list)
    """What the author can improve by hand."""


def upgrade(pack: DiskPack) -> Upgrade:
    """Upgrades a pack's folder. If any part cannot be converted, it raises `PackError` and writes nothing."""
    if pack.is_frozen:
        raise PackError([Fault("", 0, f"{pack.ref} is frozen, and stays as it is. Name the folder of its sources.")])
    old = folders.pack_files(pack.folder)
    rules, source = pack.rules, read_files(old)
    fields, phases = _phases(rules, source)
    state = {name: "any" for _, name in undeclared_state(rules, source.data)}
    if rules.pack.pack.format < FORMAT:
        fields["pack", "format"] = "format", FORMAT
    if not fields and not state:
        return Upgrade()
    _refuse_unless_sound(pack, source)

    new = {name: with_fields(text, fields) for name, text in old.items()}
    declared: dict[str, Any] = {"phases": phases} if phases else {}
    declared |= {"state": {"move": state}} if state else {}
    added = _free_name(pack.folder)
    if declared:
        new[added] = yaml.safe_dump(declared, sort_keys=False)
    _verify(source, new, fields, declared)
    changed = {name: text for name, text in new.items() if text != old.get(name)}
    _write(pack.folder, changed, old)
    notes = [
        *([f"{added} names the phases after their ranks. Give them names that say what they are for."] * bool(phases)),
        *([f"{added} declares the move's state as `any`. Give each its type, to have it checked."] * bool(state)),
    ]
    return Upgrade(sorted(changed), notes)


def _refuse_unless_sound(pack: DiskPack, source: Source) -> None:
    base = pack.base
    if problems := problems_of(pack.rules, accepted=base.rules if base else None, strict=True):
        raise located(problems, [source])
    if pack.ref in folders.frozen_refs(pack.folder):
        message = f"Version {pack.version} is frozen, and upgrading changes its content. Give it a new version first."
        raise PackError([source.fault(("pack", "version"), message)])


def _phases(rules: Rules, source: Source) -> tuple[Fields, dict[str, dict[str, int]]]:
    """Picks a phase of the same rank for each `order`. Returns them, and the phases that must be declared."""
    fields: Fields = {}
    declared: dict[str, dict[str, int]] = defaultdict(dict)
    for path, hook in orders(rules, source.data):
        known, rank = rules.phases(hook.at), hook.order
        made_up = f"rank-{'minus-' * (rank < 0)}{abs(rank)}"
        name = next((name for name, other in known.items() if other == rank), made_up)
        if hook.phase or known.get(name, rank) != rank:
            raise PackError([source.fault(path, "This `order` clashes with a phase. Replace it by hand.")])
        if name not in known:
            declared[hook.at][name] = rank
        fields[path] = "phase", name
    return fields, {moment: dict(sorted(own.items(), key=lambda pair: pair[1])) for moment, own in declared.items()}


def _free_name(folder: File) -> str:
    names = (f"declarations{f'-{number}' * (number > 1)}.yaml" for number in count(1))
    return next(name for name in names if not (folder / name).exists())


def _verify(source: Source, new: dict[str, str], fields: Fields, declared: dict[str, Any]) -> None:
    """Refuses unless the new text reads as the old with just these changes."""
    message = "This cannot be rewritten in place, as it is shared by an anchor or an alias. Change it by hand."
    try:
        found = read_files(new).data
    except PackError as error:
        raise PackError([Fault(fault.file, fault.line, message) for fault in error.faults]) from None
    expected = _changed(source.data, (), fields)
    expected |= {key: overlay(expected.get(key, {}), section) for key, section in declared.items()}
    if found != expected:
        raise located([Problem(_first_difference(expected, found), message)], [source])


def _changed(value: Any, path: Path, fields: Fields) -> Any:
    if isinstance(value, list):
        return [_changed(item, (*path, place), fields) for place, item in enumerate(value)]
    if not isinstance(value, dict):
        return value
    places = ((key, (*path, key.removesuffix("!")), item) for key, item in value.items())
    return dict(fields.get(place) or (key, _changed(item, place, fields)) for key, place, item in places)


def _first_difference(expected: Any, found: Any) -> Path:
    inside = dict(parts(found))
    for name, part in parts(expected):
        if inside.get(name) != part:
            return (name, *_first_difference(part, inside.get(name)))
    return ()


def _write(folder: File, changed: dict[str, str], old: dict[str, str]) -> None:
    """Writes every file beside its place, and only then moves them in. `pack.yaml` goes last, and a new file first."""
    moves: list[tuple[File, File]] = []
    try:
        for name in sorted(changed, key=lambda name: (name in old, name in folders.PACK_FILES)):
            file = (folder / name).resolve()
            temporary = file.with_name(f".{file.name}.upgrading")
            moves.append((temporary, file))
            if name in old:
                temporary.write_bytes(encoded_like(changed[name], old[name], file.read_bytes()))
                shutil.copymode(file, temporary)
            else:
                temporary.write_text(changed[name], encoding="utf-8")
        for temporary, file in moves:
            temporary.replace(file)
    except OSError as error:
        for temporary, _ in moves:
            if temporary.is_file():
                temporary.unlink()
        raise PackError([Fault("", 0, f"Cannot write to {folder}: {error.strerror}.")]) from None
