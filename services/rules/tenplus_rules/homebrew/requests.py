"""The rules service's answers about homebrew."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tenplus_rules import catalogue
from tenplus_rules.engine import Rules
from tenplus_rules.homebrew.advice import advice_on
from tenplus_rules.homebrew.book import Book
from tenplus_rules.homebrew.checking import carried, checked
from tenplus_rules.homebrew.editing import Editor
from tenplus_rules.packs import custom
from tenplus_rules.packs.checks.typos import typos_of
from tenplus_rules.packs.custom import CustomEntry
from tenplus_rules.packs.faults import Problem
from tenplus_rules.packs.library import Library
from tenplus_rules.packs.uploads import Stack
from tenplus_schemas.errors import Code, Need, TenplusError
from tenplus_schemas.homebrew import Finding, HomebrewPack, HomebrewReport, HomebrewRequest
from tenplus_schemas.rules import CompiledPack, MigrationNote, RulesetPin


@dataclass(frozen=True)
class Edited:
    report: HomebrewReport
    old: Rules | None = None
    """None if this server no longer has them."""
    new: Rules | None = None
    """None, like `pack`, if there are errors."""
    pack: HomebrewPack | None = None
    saved: Sequence[CustomEntry] = ()
    notes: Sequence[MigrationNote] = ()


def _entries(pin: RulesetPin) -> list[CustomEntry]:
    """They are read from the caller's document, since the digest by which packs are cached covers only the rules."""
    if "/" not in pin.ref:
        return []
    if pin.document is None:
        raise TenplusError(Code.NOT_FOUND, "Send the pack's document.", "ruleset.document", need=Need.PACK)
    return custom.entries_in(pin.document)


def book_of(library: Library, pin: RulesetPin) -> Book:
    entries, stack = _entries(pin), library.stack(pin)
    return Book(custom.below(stack).rules, stack.rules, entries)


def edit(library: Library, request: HomebrewRequest) -> Edited:
    if request.to:
        if request.save or request.remove or request.restore:
            raise TenplusError(Code.INVALID_INPUT, "Give either `to` or edits.", "to")
        return _carry(library, request, request.to)
    entries, current = _entries(request.ruleset), library.stack(request.ruleset)
    base = custom.below(current)
    (editor := Editor(Book(base.rules, current.rules, entries))).apply(request)
    if editor.errors:
        return Edited(HomebrewReport(errors=editor.errors, warnings=editor.warnings))
    listed, stack = list(editor.book.own.values()), current
    if listed != entries:
        result = checked(request.namespace, base, current.rules, listed, current.rules)
        if result.stack is None:
            return Edited(HomebrewReport(errors=[_finding(editor, each) for each in result.errors]))
        stack = _kept(library, request, result.stack)
        editor.warnings += [_finding(editor, each) for each in result.warnings]
    saved = list(editor.saved.values())
    warnings = [*editor.warnings, *_warnings(editor, stack.rules)]
    report = HomebrewReport(entries=[editor.book.shown(each) for each in saved], warnings=warnings)
    return Edited(report, current.rules, stack.rules, _pack(stack, base, listed), saved)


def _carry(library: Library, request: HomebrewRequest, to: RulesetPin) -> Edited:
    entries, earlier, target = _entries(request.ruleset), _entries(to), library.stack(to)
    old = library.stack_if_served(request.ruleset)
    former = old.rules if old else None
    if custom.is_custom(target) or not entries:
        return Edited(HomebrewReport(), former, target.rules, _pack(target, custom.below(target), earlier))
    if old and custom.below(old).rules.digest == target.rules.digest:
        return Edited(HomebrewReport(), old.rules, old.rules, _pack(old, target, entries))
    stack, listed = carried(request.namespace, target, former, entries)
    stack = _kept(library, request, stack)
    notes = list(_notes(Book(target.rules, stack.rules, listed), entries))
    return Edited(HomebrewReport(), former, stack.rules, _pack(stack, target, listed), notes=notes)


def _kept(library: Library, request: HomebrewRequest, stack: Stack) -> Stack:
    """Caches a pack that is about to be played. Dry runs come at every pause in typing, and would crowd those out."""
    return library.remember(stack) if stack.layers and not request.dry_run else stack


def _notes(book: Book, before: Sequence[CustomEntry]) -> Iterator[MigrationNote]:
    for was in before:
        entry, path = book.own[was.identity], f"homebrew.{was.id}"
        if entry.problem and entry.data is not None:
            text = f"Your {entry.name} does not fit this ruleset, and is set aside until one fits it. {entry.problem}"
            yield MigrationNote(kind="NO_COUNTERPART", path=path, text=text)
        elif entry.identity in book.shipped:
            done = (
                "is back, since other rules need it"
                if entry.problem
                else "stays as you have it"
                if entry.data
                else "stays removed"
            )
            yield MigrationNote(kind="CHANGED", path=path, text=f"This ruleset's {book.name_of(entry)} {done}.")
        elif was.problem and not entry.problem:
            yield MigrationNote(kind="ADDED", path=path, text=f"Your {entry.name} fits this ruleset, and is back.")


def _pack(stack: Stack, base: Stack, entries: Sequence[CustomEntry]) -> HomebrewPack:
    pack = HomebrewPack(ruleset=catalogue.summary(stack.rules), document=stack.stored() if stack.layers else None)
    if any(entry.secret for entry in entries):
        public = custom.stack_of(base, stack.layers[-1]["pack"], [entry for entry in entries if not entry.secret])
        pack.public = CompiledPack(ruleset=catalogue.summary(public.rules), document=public.stored())
    return pack


def _finding(editor: Editor, problem: Problem) -> Finding:
    message, path = problem.message.removeprefix("Warning: "), problem.path
    for place, entry in editor.saved.items():
        if entry.holds(path):
            inside = ".".join(map(str, ("data", *path[len(entry.path) :])))
            return Finding(message=message, entry_id=entry.id, field=place if entry.values else f"{place}.{inside}")
    known = (editor.book.shipped | editor.book.own).values()
    other = next((entry for entry in known if entry.holds(path)), None)
    name = other.name if other else "Another rule"
    return Finding(message=f"{name} would no longer work. {message}", entry_id=other and other.id)


def _warnings(editor: Editor, rules: Rules) -> Iterator[Finding]:
    if written := [entry for entry in editor.saved.values() if entry.values is None]:
        typos = (typo for typo in typos_of(rules) if any(entry.holds(typo.path) for entry in written))
        yield from (_finding(editor, typo) for typo in typos)
    for place, entry in editor.saved.items():
        for message in advice_on(editor.book.base, rules, entry):
            yield Finding(message=message, entry_id=entry.id, field=place)
