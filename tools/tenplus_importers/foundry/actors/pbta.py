"""Actors of the PbtA system, in a campaign of a game that `tenplus pack import` made."""

from collections.abc import Iterator

from tenplus_importers.common.keys import slug
from tenplus_importers.common.report import refusal
from tenplus_importers.foundry.actors.sheet_builder import SheetBuilder
from tenplus_importers.foundry.documents import Document
from tenplus_importers.foundry.fields import Fields
from tenplus_importers.foundry.names import match_key, system_key, words_of
from tenplus_importers.foundry.packs.pbta.advancement import ADVANCES
from tenplus_importers.foundry.packs.pbta.checklists import WRITE_IN, read_option
from tenplus_importers.foundry.tables import table
from tenplus_schemas.content import EntryInfo, SheetInfo, SheetTypeInfo, ValueInfo

_SYSTEM = table("pbta")
_RESOURCES = {"forward": "modifiers", "ongoing": "modifiers", "hold": "holds"}


def read_actor(actor: Document, builder: SheetBuilder) -> None:
    _Actor(actor, builder).read()
    actor.fields.report_unread(builder.notes, _SYSTEM["actor-layout"])
    actor.report_extras(builder.notes, ("pbta",))


def _spellings(written: str, label: str = "") -> list[str]:
    """The keys that the pack's importer may have made of one of Foundry's, as `system_key` cleans them."""
    keys = [system_key(slug(words_of(written))), system_key(written)]
    return [prefix + key for key in filter(None, keys) for prefix in ("", "own", "stat")] + [match_key(label)]


def _ticks(option: Fields) -> int:
    boxes = [each.flag("value") for _, each in option.each("values")]
    return sum(boxes) or int(option.flag("value"))


class _Actor:
    def __init__(self, actor: Document, builder: SheetBuilder) -> None:
        self.actor, self.builder, self.notes = actor, builder, builder.notes
        self.of, self.info = self._sheet()
        self.playbook: str | None = None
        self.tracks: dict[str, int | None] = {}
        self.values: dict[str, object] = {}

    def _sheet(self) -> tuple[str, SheetInfo | SheetTypeInfo]:
        ruleset, usual = self.builder.rules.ruleset, {"character": "pc", "npc": "npc"}.get(self.actor.type)
        if usual:
            return usual, next(each for each in ruleset.sheets if each.of == usual)
        written = self.actor.fields.line("customType") or self.actor.type
        spellings = _spellings(written.rpartition(".")[2])
        if not (own := next((each for each in ruleset.sheet_types if system_key(each.key) in spellings), None)):
            raise refusal(self.actor.where, f"The campaign's rules have no sheets of the type {written!r}.")
        self.builder.sheet["type"] = own.key
        return own.key, own

    def _value(self, kind: str, written: str, label: str = "") -> ValueInfo | None:
        values = [each for each in self.info.values if each.kind == kind]
        known = {match_key(each.name): each for each in values} | {system_key(each.key): each for each in values}
        return next((known[key] for key in _spellings(written, label) if key and key in known), None)

    def read(self) -> None:
        builder, fields = self.builder, self.actor.fields
        self._playbook()
        stats = self._stats()
        for group in (*_SYSTEM["attribute-groups"], "details"):
            for written, attribute in fields.each(group):
                self._attribute(written, attribute)
        for item in self.actor.items:
            if item.type != "playbook":
                self._item(item)
        for key, section in _RESOURCES.items():
            if value := fields.number(f"resources.{key}.value"):
                lasting = {"duration": key.upper()} if section == "modifiers" else {}
                builder.place(section, key.capitalize(), entry=key, value=value, **lasting)
        if (advances := fields.number("advancements")) and self._value("track", ADVANCES):
            self.tracks[ADVANCES] = advances
        builder.edit(stats=stats, fields=self.values)
        builder.set_tracks(self.tracks)

    def _stats(self) -> dict[str, int]:
        stats, unknown = {}, []
        for written, stat in self.actor.fields.each("stats"):
            if found := self._value("stat", written, stat.line("label")):
                stats[found.key] = stat.number("value") or 0
                self._stat_extras(found.key, stat)
            elif token := self._value("track", written):
                self.tracks[token.key] = stat.number("value")
            else:
                unknown.append(stat.line("label") or written)
        if len(unknown) > len(stats):
            campaign = self.builder.rules.campaign
            plays = f"{campaign.name} plays {campaign.ruleset_ref}"
            raise refusal(self.actor.where, f"It is of another game: {plays}, which has no {', '.join(unknown)}.")
        for name in unknown:
            self.notes.left_out(f"The stat {name}, which the rules lack.")
        return stats

    def _stat_extras(self, key: str, stat: Fields) -> None:
        if clock := self._value("track", f"{key}-clock"):
            self.tracks[clock.key] = stat.number("steps.value")
        if stat.at("toggle").flag():
            if toggle := next((each for each in self._entries("toggles") if key in each.tags), None):
                self._place(toggle)
            else:
                self.notes.left_out(f"The toggle of {key}, which the rules lack.")

    def _entries(self, written: str) -> list[EntryInfo]:
        """The entries of this sheet's kind for one of Foundry's keys."""
        spellings = _spellings(words_of(written) if self.of == "pc" else f"{self.of} {words_of(written)}")
        return [each for each in self.builder.rules.entries.values() if system_key(each.kind) in spellings]

    def _place(self, entry: EntryInfo, **values: object) -> None:
        """Puts an entry on the sheet without what gaining it does, as the file's numbers have that already."""
        id_ = self.builder.place(self.builder.rules.sections[entry.kind], entry.name, entry=entry.id, **values)
        self.builder.thing(id_)["key"] = entry.key

    def _playbook(self) -> None:
        stored = self.actor.fields.at("playbook")
        names = [each.name for each in self.actor.items if each.type == "playbook"]
        names += [stored.line("name"), stored.line("slug")] if isinstance(stored.value, dict) else [stored.line()]
        if isinstance(self.actor.fields.at("details.playbook").value, str):
            names.append(self.actor.fields.line("details.playbook"))
        known = {match_key(each.name): each for each in self._entries("playbooks")}
        if entry := next((known[key] for name in names if (key := match_key(name)) in known), None):
            self.playbook = entry.id
            self._place(entry)
        elif name := next(filter(None, names), None):
            text = next((each.fields.text("description") for each in self.actor.items if each.type == "playbook"), "")
            self.builder.keep_as_text(name, text, "playbook")
        elif known:
            self.notes.by_hand("The file has no playbook. Add one to the sheet.")

    def _attribute(self, written: str, attribute: Fields) -> None:
        is_table = isinstance(attribute.value, dict)
        label, value = (attribute.line("label"), attribute.at("value")) if is_table else ("", attribute)
        if is_table and attribute.at("options").value and attribute.line("type") != "ListOne":
            self._checklist(written, label, attribute)
        elif track := self._value("track", written) or (
            not self._value("field", written) and self._value("track", "", label)
        ):
            self.tracks[track.key] = value.number()
            if is_table and (limit := self._value("field", f"max-{track.key}")):
                self.values[limit.key] = attribute.number("max") or 0
            for side in ("negative", "positive") if is_table else ():
                if boxes := self._value("track", f"{track.key}-{side}"):
                    self.tracks[boxes.key] = attribute.number(f"{side}.value")
        elif field := self._value("field", written, label):
            self._field(field, attribute, value)

    def _field(self, field: ValueInfo, attribute: Fields, value: Fields) -> None:
        if isinstance(field.default, bool):
            self.values[field.key] = value.flag()
        elif value is not attribute and attribute.at("options").value:
            options = dict(attribute.each("options"))
            attribute.take("options")
            self.values[field.key] = read_option(options[value.line()]).label if value.line() in options else ""
        elif text := value.text():
            self.values[field.key] = self.builder.text(text)

    def _checklist(self, written: str, label: str, attribute: Fields) -> None:
        options = [each for _, each in attribute.each("options") if isinstance(each.value, dict)]
        if track := self._value("track", written):
            self.tracks[track.key] = sum(map(_ticks, options))
            return
        entries = sorted(self._entries(written), key=lambda each: each.of == self.playbook)
        known = {match_key(words): each for each in entries for words in (each.text.partition("\n")[0], each.name)}
        lines = []
        for option in options:
            said, ticks, own = read_option(option).label, _ticks(option), option.at("userLabel")
            if WRITE_IN.fullmatch(said):
                lines += [own.line() + " ✓" * ticks] if isinstance(own.value, str) and own.line() else []
            elif ticks and (entry := known.get(match_key(said))):
                for _ in range(ticks):
                    self._place(entry)
            elif ticks and said:
                self.builder.keep_as_text(said, label, "option")
        if lines and (field := self._value("field", written)):
            self.values[field.key] = self.builder.text("\n".join(lines))

    def _known(self, item: Document) -> Iterator[EntryInfo]:
        rules, is_move = self.builder.rules, item.type in ("move", "npcMove")
        kinds = [
            kind
            for kind, section in rules.sections.items()
            if ("moves" in kind) == is_move and (section == "items") == (item.type == "equipment")
        ]
        named = rules.named(item.name, kinds)
        yield from (each for each in named if each.of and each.of == self.playbook)
        yield from (each for each in named if each.kind.startswith("npc-") == (self.of == "npc"))

    def _item(self, item: Document) -> None:
        fields, builder, entry = item.fields, self.builder, next(self._known(item), None)
        common = {match_key(move.name) for move in builder.rules.ruleset.moves if not move.entry_id}
        if item.type == "equipment":
            quantity, uses = fields.number("quantity"), fields.number("uses") or None
            counts = {"quantity": 1 if quantity is None else max(quantity, 1), "uses": uses}
            if entry:
                self._place(entry, **counts)
            else:
                text = builder.text("\n".join(filter(None, (fields.text("description"), ", ".join(fields.tags())))))
                builder.place("items", item.name, text=text, **counts)
        elif entry and not (entry.of != self.playbook and match_key(item.name) in common):
            self._place(entry)
        elif item.type != "move" or match_key(item.name) not in common:
            results = (
                f"{each.line('label') or key}: {text}"
                for key, each in fields.each("moveResults")
                if (text := each.text("value"))
            )
            text = "\n".join(filter(None, (fields.text("description"), *results)))
            builder.keep_as_text(
                item.name, text, "move" if item.type == "npcMove" else slug(item.type.rpartition(".")[2]) or "item"
            )
