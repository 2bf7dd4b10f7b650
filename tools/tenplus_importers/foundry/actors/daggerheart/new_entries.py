"""Entries for the classes, cards, gear, features and stat blocks that a campaign's rules lack."""

from collections.abc import Sequence

from tenplus_importers.common.draft import Node, prose, without_blanks
from tenplus_importers.common.keys import Keys, slug
from tenplus_importers.foundry.actors.daggerheart.item_rules import ItemRules, description
from tenplus_importers.foundry.actors.daggerheart.origins import features_of, origin_of
from tenplus_importers.foundry.actors.homebrew import id_by_content
from tenplus_importers.foundry.actors.sheet_builder import SheetBuilder
from tenplus_importers.foundry.documents import Document
from tenplus_importers.foundry.names import words_of
from tenplus_importers.foundry.tables import table
from tenplus_schemas.content import EntryInfo

_SYSTEM = table("daggerheart")


def gear_features(item: Document, builder: SheetBuilder) -> tuple[list[EntryInfo], set[str], list[str]]:
    """The pack's own features that a weapon or armor names, the ids of their actions and effects, and unknown names."""
    known, covered, unknown = [], set[str](), []
    for _, feature in item.fields.each(f"{item.type}Features"):
        ids = [each.line() for path in ("effectIds", "actionIds") for _, each in feature.each(path)]
        id_ = f"{item.type}.{slug(words_of(feature.line('value')))}"
        if id_ in builder.rules.entries and id_ not in _SYSTEM["features-with-own-data"]:
            known.append(builder.rules.entries[id_])
            covered.update(ids)
        elif not ids:
            unknown.append(feature.line("value"))
    return known, covered, unknown


class NewEntries:
    def __init__(self, actor: Document, builder: SheetBuilder) -> None:
        self.actor, self.builder, self.homebrew = actor, builder, builder.homebrew
        self._covered: list[Document] = []
        """The features that are on their way inside another entry."""

    def gear_or_card(self, item: Document, data: Node, tags: list[str]) -> None:
        kind, left = _SYSTEM["item-kinds"][item.type][0], list[str]()
        id_ = self.homebrew.id_for(kind, item.name)
        features, covered, unknown = gear_features(item, self.builder)
        left += [f"“{item.name}” has the feature {name}, for which the file has no rule." for name in unknown]
        entry = ItemRules(item, self.actor, self.builder, id_, left).write(covered)
        if item.type == "consumable" and "procedures" not in entry:
            kind = "loot"  # A consumable's one action is its use. With more or none, it is carried like anything else.
        more = {"tags": [*tags, *entry.get("tags", ())], "data": without_blanks(data)}
        self.builder.want(kind, id_, entry | without_blanks(more | {"grants": [each.id for each in features]}), left)

    def feature(self, item: Document) -> EntryInfo | None:
        """Returns the entry of a feature that stands alone, or asks for it."""
        if item in self._covered:
            return None
        key, left = slug(item.name) or "feature", list[str]()
        entry = ItemRules(item, self.actor, self.builder, key, left).write()
        if not (found := self.builder.rules.entries.get(id_ := id_by_content(key, entry))):
            self.builder.want("features", id_, entry, left)
        return found

    def origin(self, item: Document, data: Node, of: str | None = None) -> None:
        """Asks for a class, subclass, ancestry or community, with its features."""
        kind, features = _SYSTEM["origins"][item.type], features_of(item, self.actor)
        id_, cards = self.homebrew.id_for(kind, item.name), {}
        for stage in _SYSTEM["subclass-stages"][1:] if item.type == "subclass" else ():
            cards[stage] = [each for each in features if origin_of(each).identifier == stage]
            features = [each for each in features if each not in cards[stage]]
        head = {"name": item.name, "text": self._text(item), "of": of, "data": without_blanks(data)}
        if self._with_features(kind, id_, head, features):
            for stage, own in cards.items():
                self._with_features("subclass-cards", f"{id_}.{stage}", {"name": f"{item.name} {stage}"}, own)

    def stat_block(self, kind: str, data: Node, features: Sequence[Document], shared: list[str]) -> None:
        head = {"name": self.actor.name, "text": self._text(self.actor), "data": without_blanks(data), "grants": shared}
        self._with_features(kind, self.homebrew.id_for(kind, self.actor.name), head, features, secret=True)

    def _text(self, document: Document) -> str:
        return prose(description(document.fields, self.actor), self.builder.notes)

    def _with_features(
        self, kind: str, id_: str, head: Node, features: Sequence[Document], *, secret: bool = False
    ) -> bool:
        keys, left, written = Keys(_SYSTEM["reserved-keys"]), list[str](), {}
        for item in features:
            with self.builder.skipping(item.name):
                key = keys.new(item.name, "feature")
                entry = written[key] = ItemRules(item, self.actor, self.builder, key, left).write()
                if origin_of(item).identifier == "hope":
                    entry["tags"] = [*entry.get("tags", ()), "hope-feature"]
        entry = without_blanks(head | {"features": written})
        entry |= {} if entry.keys() & {"features", "data"} else {"automation": "narrative"}
        if is_coming := self.builder.want(kind, id_, entry, left, secret=secret):
            self._covered += features
        return is_coming
