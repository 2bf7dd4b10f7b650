"""The store of characters for one request."""

import hashlib

from tenplus_rules.engine.ruleset.index import Rules
from tenplus_rules.engine.ruleset.settings import read_settings
from tenplus_rules.engine.state.characters import TABLE_ID, Character, kind_of
from tenplus_rules.engine.state.host import ExpressionHost
from tenplus_rules.engine.state.meter import Meter
from tenplus_rules.engine.state.secrecy import Secrecy
from tenplus_schemas import rules as wire
from tenplus_schemas.errors import Code, Need, TenplusError
from tenplus_schemas.text import echoed

_THE_TABLE = wire.Character.model_construct(id=TABLE_ID, name="The table")


def always_listens(record: wire.Character) -> bool:
    """Whether its rules may react to a play that does not name it."""
    return record.kind == "PC" or record.sheet["computed"]["listens"]


class World:
    """The characters at the table, each loaded on first use, with the meter and the host that their rules run on."""

    def __init__(self, rules: Rules, table: wire.Table, nonce: str = "") -> None:
        self.rules, self.complete, self.nonce, self._sent = rules, table.complete, nonce, table
        self.records = {record.id: record for record in table.characters}
        if len(self.records) < len(table.characters):
            raise TenplusError(Code.INVALID_INPUT, "Two characters have the same id.", "table.characters")
        self.settings = read_settings(rules.pack, table.settings)
        self.locks = {lock: play for play in table.waiting for lock in play.locks}
        """The other waiting plays, by the locks that they hold."""
        self.loaded: dict[str, Character] = {}
        self._table_record = _THE_TABLE.replace(sheet=table.sheet)
        self._listeners: tuple[int, list[Character]] | None = None
        """Cached, with the number of loaded characters for which it holds."""
        self.unsettled: dict[Character, None] = {}
        self.claims: dict[str, str] = {}
        """What the mover has claimed, each with the id of the character whose rule it is."""
        self.meter, self.secrecy = Meter(len(self.records)), Secrecy()
        self.host = ExpressionHost(self)
        self.writes = self._ids_made = 0

    def close(self) -> None:
        """Breaks its reference cycles. Not leaving them to the garbage collector saves a tenth of a move."""
        for character in self.loaded.values():
            vars(character).clear()
        vars(self).clear()

    def rewind(self) -> None:
        """Undoes every change, for the next dry run. Characters keep the caches that still hold."""
        self.meter.refill()
        for character in [each for each in self.loaded.values() if each.changed] if self.writes else ():
            if character.is_new:
                del self.loaded[character.id], self.records[character.id]
                self.forget_listeners()
            else:
                character.rewind()
        self.unsettled, self.claims, self.writes = {}, {}, 0

    def new_id(self, *parts: str) -> bytes:
        self._ids_made += 1
        return hashlib.blake2b(repr((self.nonce, self._ids_made, parts)).encode(), digest_size=16).digest()

    def restart_ids(self, nonce: str) -> None:
        self.nonce, self._ids_made = nonce, 0

    def as_table(self) -> wire.Table:
        """The table as it now stands. Changed sheets must have had their `computed` renewed."""
        changed = {id_: character.sheet for id_, character in self.loaded.items() if character.changed}
        characters = [
            record.replace(sheet=changed[id_]) if id_ in changed else record for id_, record in self.records.items()
        ]
        return self._sent.replace(characters=characters, sheet=self.table.sheet)

    def admit(self, record: wire.Character) -> Character:
        self.records[record.id] = record
        character = self.loaded[record.id] = Character(self, record, is_new=True)
        character.write()
        return character

    @property
    def table(self) -> Character:
        if TABLE_ID not in self.loaded:
            self.loaded[TABLE_ID] = Character(self, self._table_record)
        return self.loaded[TABLE_ID]

    def find(self, id_: str | None) -> Character | None:
        if id_ in self.loaded:
            return self.loaded[id_]
        if id_ is None:
            return None
        if id_ == TABLE_ID:
            return self.table
        if id_ not in self.records:
            self.need_everybody()
            return None
        character = self.loaded[id_] = Character(self, self.records[id_])
        return character

    def named(self, id_: str, field_name: str, *, sees_hidden: bool = True) -> Character:
        """The character that a request names in `field_name`, or `NOT_FOUND`."""
        if (character := self.find(id_)) and (sees_hidden or character.record.visibility != "HIDDEN"):
            return character
        raise TenplusError(
            Code.NOT_FOUND, "There is no such character at this table.", field_name, record_id=echoed(id_)
        )

    def shows_fallen(self, record: wire.Character, *, sees_all: bool) -> bool:
        """Whether a character is not `ACTIVE`, as far as a player may know, or a reader who `sees_all`."""
        sheet = self.loaded[record.id].sheet if record.id in self.loaded else record.sheet
        return sheet["status"] != "ACTIVE" and (sees_all or record.visibility == "FULL" or self._sent.status_shown)

    def need_everybody(self) -> None:
        if not self.complete:
            message = "This play needs characters that the table lacks. Send them all, with `complete` set."
            raise TenplusError(Code.INVALID_INPUT, message, "table.characters", need=Need.ALL_CHARACTERS)

    def present(self, kind: str | None = None) -> list[Character]:
        """The characters that were sent, which need not be all NPCs."""
        records = self.records.items()
        ids = [id_ for id_, record in records if (kind is None or kind == kind_of(record)) and not record.archived]
        self.meter.spend(len(self.records) // 8)
        return [character for id_ in ids if (character := self.find(id_))]

    def listeners(self) -> list[Character]:
        """The characters who have a rule that might react to what others do."""
        if self._listeners is None or self._listeners[0] != len(self.loaded):
            ids = [
                id_
                for id_, record in self.records.items()
                if id_ in self.loaded or always_listens(record)
                if not record.archived
            ]
            self.meter.spend(len(self.records) // 8)
            near = [*(character for id_ in ids if (character := self.find(id_))), self.table]
            heeding = [character for character in near if not self.rules.outward.isdisjoint(character.mentions)]
            self._listeners = len(self.loaded), heeding
        return self._listeners[1]

    def forget_listeners(self) -> None:
        self._listeners = None
