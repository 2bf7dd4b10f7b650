"""The packs that this service can serve: those on disk, and the uploads that it has seen lately."""

import logging
import threading
from collections.abc import Collection, Iterable
from pathlib import Path

from cachetools import LRUCache

from tenplus_rules.engine import Rules
from tenplus_rules.packs import custom, folders, uploads
from tenplus_rules.packs.disk import DiskPack
from tenplus_rules.packs.faults import Fault, PackError
from tenplus_rules.packs.uploads import Stack
from tenplus_schemas.content import RulesetSummary
from tenplus_schemas.errors import Code, Need, TenplusError
from tenplus_schemas.rules import CompileRequest, RulesetPin
from tenplus_schemas.text import plain, quoted, suggest

SHIPPED = Path(__file__).parent.parent / "content"
UPLOAD_CACHE_BYTES = 64 * 2**20
# Estimates of the memory that an upload takes. Each has indexes of its own, over the pack beneath it too.
_BYTES_PER_UPLOAD, _BYTES_PER_NODE, _BYTES_PER_CHARACTER = 100_000, 200, 30

_log = logging.getLogger(__name__)


def _is_shipped(pack: DiskPack) -> bool:
    return pack.folder.parent == SHIPPED


def _precedence(pack: DiskPack) -> tuple[str, bool, list[int]]:
    """An id means its newest version, and the operator's before a shipped one: they may have had the name first."""
    version = [-int(part) for part in f"{pack.version}.0.0".split(".")[:3] if part.isdecimal()]
    return pack.id, _is_shipped(pack), version


class Library:
    def __init__(
        self,
        roots: Iterable[Path] = (SHIPPED,),
        games: Collection[str] | None = None,
        cache_bytes: int = UPLOAD_CACHE_BYTES,
    ) -> None:
        """`games` are the ids of the shipped games to offer, by default all."""
        self.rejected: dict[Path, PackError] = {}
        """The folders whose pack.yaml is unreadable, or gives an id that is taken or not allowed."""
        self._faulty: dict[DiskPack, PackError] = {}
        self._uploads = LRUCache[str, tuple[Stack, int]](cache_bytes, getsizeof=lambda sized: sized[1])
        """Each upload with its size, by digest."""
        self._lock = threading.Lock()
        shipped: dict[str, DiskPack] = {}
        own: dict[str, DiskPack] = {}
        for folder in (folder for root in roots for folder in folders.packs_in(root)):
            found = shipped if folder.parent == SHIPPED else own
            for ref in folders.frozen_refs(folder):
                found.setdefault(ref, DiskPack(self, folder, ref))
            try:
                sources = DiskPack(self, folder)
                _check_name(sources, found.setdefault(sources.ref, sources) if "/" not in sources.id else sources)
            except PackError as error:
                self.rejected[folder] = error
        self.on_disk = sorted((shipped | own).values(), key=_precedence)
        """Every pack that has a name to itself. A frozen version replaces sources of the same version."""
        self._hidden = {ref: pack for ref, pack in shipped.items() if ref in own}
        """The shipped packs whose id and version the operator has taken. Only their digest finds them."""
        self._withheld = set[DiskPack]() if games is None else _not_among(games, shipped.values())

    def offered(self, ref: str) -> DiskPack:
        """Finds a pack for whoever has only its name. A table that pins its digest plays on, offered or not."""
        if (pack := self.find(ref)) in self._withheld:
            raise TenplusError(Code.NOT_FOUND, f"This server does not offer {pack.id}.", "ruleset")
        return pack

    def find(self, ref: str) -> DiskPack:
        id_, _, version = (part.strip() for part in plain(ref).lower().partition("@"))
        for pack in self.on_disk:
            if pack.id == id_ and version in ("", pack.version):
                return pack
        if error := next((error for folder, error in self.rejected.items() if folder.name == id_), None):
            raise _not_served(id_, error)
        known = (pack.ref if version else pack.id for pack in self.on_disk if pack not in self._withheld)
        raise TenplusError(Code.NOT_FOUND, f"There is no ruleset {quoted(ref)}.{suggest(ref, known)}", "ruleset")

    def get(self, ref: str) -> Rules:
        return self._rules_of(self.find(ref))

    def _rules_of(self, pack: DiskPack) -> Rules:
        if pack not in self._faulty:
            try:
                return pack.rules
            except PackError as error:
                self._mark_faulty(pack, error)
        raise _not_served(pack.ref, self._faulty[pack])

    def summary(self, ref: str) -> RulesetSummary:
        pack = self.offered(ref)
        if pack not in self._faulty:
            try:
                return pack.summary
            except PackError as error:
                self._mark_faulty(pack, error)
        raise _not_served(pack.ref, self._faulty[pack])

    def summaries(self) -> list[RulesetSummary]:
        """Summarises every pack that is offered, except the faulty ones."""
        for pack in self.on_disk:
            try:
                self.summary(pack.ref)
            except TenplusError:
                continue
        return [pack.summary for pack in self._listed()]

    @property
    def is_summarised(self) -> bool:
        return all(pack.summarised for pack in self._listed())

    def _listed(self) -> list[DiskPack]:
        return [pack for pack in self.on_disk if pack not in self._faulty and pack not in self._withheld]

    def _mark_faulty(self, pack: DiskPack, error: PackError) -> None:
        self._faulty[pack] = error
        _log.error("The pack %s in %s is not served:\n%s", pack.ref, pack.folder, error.message)

    def check_folder(self, root: Path) -> None:
        """Checks the sources in one folder in full, logs what is wrong, and stops serving the faulty packs."""
        own = folders.packs_in(root)
        if not own:
            _log.warning("There is no pack in %s. A pack is a folder with a pack.yaml.", root)
        for folder, error in self.rejected.items():
            _log.error("The pack in %s is not served:\n%s", folder, error.message)
        shipped_ids = {pack.id for pack in (*self.on_disk, *self._hidden.values()) if _is_shipped(pack)}
        for id_ in sorted(shipped_ids & {pack.id for pack in self.on_disk if pack.folder in own}):
            _log.warning("A shipped game is also called %s. On this server, that name means the pack in %s.", id_, root)
        for pack in self.on_disk:
            try:
                if pack.folder in own and not pack.is_frozen:
                    pack.checked()
            except PackError as error:
                self._mark_faulty(pack, error)

    def if_loaded(self, pin: RulesetPin) -> Rules | None:
        """Does what `pinned` does if that needs no reading or compiling, and otherwise returns None."""
        if "/" in pin.ref:
            return self.pinned(pin) if pin.document is None or self._cached(pin) else None
        pack = self._find_pinned(pin)
        return self.pinned(pin) if pack.loaded or pack in self._faulty else None

    def pinned(self, pin: RulesetPin) -> Rules:
        return self.stack(pin).rules

    def stack(self, pin: RulesetPin) -> Stack:
        if "/" not in pin.ref:
            return Stack(rules := self._from_disk(pin), rules)
        if known := self._cached(pin):
            return known
        if pin.document is None:
            raise TenplusError(Code.NOT_FOUND, "Send the pack's document.", "ruleset.document", need=Need.PACK)
        stack = uploads.from_stored(pin.document, self._from_disk)
        if not _is_named_by(pin, stack.rules) or pin.digest not in (None, stack.rules.digest):
            message = f"This document is {stack.rules.ref} with the digest {stack.rules.digest}, not what was pinned."
            raise TenplusError(Code.CONFLICT, message, "ruleset.digest")
        return self.remember(stack)

    def stack_if_served(self, pin: RulesetPin) -> Stack | None:
        """None for a pack that has been withdrawn or altered. Its table must still be able to leave it."""
        try:
            return self.stack(pin)
        except TenplusError as error:
            if error.need or pin.digest is None:
                raise
            return None

    def _get_offered(self, ref: str) -> Rules:
        return self.get(self.offered(ref).ref)

    def _find_pinned(self, pin: RulesetPin) -> DiskPack:
        pack = self.find(pin.ref)
        hidden = self._hidden.get(pack.ref)
        return hidden if hidden and pin.digest == hidden.summary.digest else pack

    def _from_disk(self, pin: RulesetPin) -> Rules:
        rules = self._rules_of(self._find_pinned(pin)) if pin.digest else self._get_offered(pin.ref)
        if pin.digest not in (None, rules.digest):
            message = f"This server's {rules.ref} is not the content that was pinned. Change the ruleset to play on."
            raise TenplusError(Code.CONFLICT, message, "ruleset.digest")
        return rules

    def _cached(self, pin: RulesetPin) -> Stack | None:
        """Looks up a cached upload. It goes by digest, as two users can give their packs the same name."""
        with self._lock:
            known = self._uploads.get(pin.digest or "")
        return known[0] if known and _is_named_by(pin, known[0].rules) else None

    def remember(self, stack: Stack) -> Stack:
        characters = sum(map(len, stack.stored()["layers"]))
        size = _BYTES_PER_UPLOAD + _BYTES_PER_NODE * len(stack.rules.nodes) + _BYTES_PER_CHARACTER * characters
        with self._lock:
            self._uploads.setdefault(stack.rules.digest, (stack, min(size, int(self._uploads.maxsize))))
        return stack

    def compile(self, request: CompileRequest) -> Stack:
        if bool(request.files) == bool(request.moves):
            raise TenplusError(Code.INVALID_INPUT, "Give either `files` or `moves`.", "files")
        base = self.stack(request.base) if request.base else None
        if request.files:
            stack = uploads.from_files(request.namespace, request.files, base, self._get_offered, request.taken)
            return self.remember(stack)
        if base is None:
            raise TenplusError(Code.INVALID_INPUT, "Name the pack to add these moves to.", "base")
        return self.remember(custom.with_moves(request.namespace, request.moves, base))


def _not_among(games: Collection[str], shipped: Collection[DiskPack]) -> set[DiskPack]:
    ids = dict.fromkeys(pack.id for pack in shipped)
    for id_ in games:
        if id_ not in ids:
            raise TenplusError(Code.INVALID_INPUT, f"No shipped game is called {quoted(id_)}.{suggest(id_, ids)}")
    return {pack for pack in shipped if pack.id not in games}


def _is_named_by(pin: RulesetPin, rules: Rules) -> bool:
    return pin.ref in (rules.ref, rules.pack.pack.id)


def _check_name(sources: DiskPack, first: DiskPack) -> None:
    if "/" in sources.id:
        raise PackError([Fault("pack.yaml", 1, "Only an uploaded pack has a `/` in its id.")])
    if first.folder != sources.folder:
        message = f"{first.ref} is already the pack in {first.folder.name}. Give this one its own id or version."
        raise PackError([Fault("pack.yaml", 1, message)])


def _not_served(ref: str, error: PackError) -> TenplusError:
    return TenplusError(Code.NOT_FOUND, f"The ruleset {ref} is faulty, and not served:\n{error.message}", "ruleset")
