"""Player characters: their origins, advancements and details."""

from typing import Any

from tenplus_importers.common.fields import whole_number
from tenplus_importers.common.keys import slug
from tenplus_importers.foundry.actors.daggerheart import items
from tenplus_importers.foundry.actors.daggerheart.items import SYSTEM
from tenplus_importers.foundry.actors.daggerheart.new_entries import NewEntries
from tenplus_importers.foundry.actors.daggerheart.numbers import is_earned, raised, selections, shown_numbers
from tenplus_importers.foundry.actors.daggerheart.origins import features_of
from tenplus_importers.foundry.actors.sheet_builder import SheetBuilder
from tenplus_importers.foundry.documents import Document
from tenplus_importers.foundry.names import match_key
from tenplus_schemas.content import EntryInfo


class PlayerCharacter:
    def __init__(self, actor: Document, builder: SheetBuilder) -> None:
        self.actor, self.fields, self.builder = actor, actor.fields, builder
        self.rules, self.notes = builder.rules, builder.notes
        self.new = NewEntries(actor, builder)

    def _items(self, type_: str) -> list[Document]:
        return [item for item in self.actor.items if item.type == type_]

    def read(self) -> None:
        actor, fields, builder = self.actor, self.fields, self.builder
        stats = {}
        for trait in SYSTEM["traits"]:
            if (base := fields.number(f"traits.{trait}.value")) is None:
                raise fields.invalid(f"traits.{trait}.value", "a number")
            stats[trait] = base + raised(actor, "trait")[trait]
        builder.edit(stats=stats)
        scars = len(given) if isinstance(given := fields.take("scars"), dict) else fields.number("scars")
        builder.set_tracks({"level": fields.number("levelData.level.current"), "scars": scars})
        for id_, experience in fields.each("experiences"):
            bonus = (experience.number("value") or 0) + raised(actor, "experience")[id_]
            items.add_experience(experience.line("name") or "Experience", bonus, builder)
        self._advancements()
        self._origins()
        builder.remove(set(builder.sheet["items"]))  # What a feature hands out is in the file, if it is still carried.
        for item in actor.items:
            with builder.skipping(item.name):
                self._add_item(item)
        items.add_conditions(actor, builder)
        self._details()
        self._recompute()

    def _add_item(self, item: Document) -> None:
        if item.type in SYSTEM["item-kinds"]:
            items.add_gear_or_card(item, self.builder, self.new)
        elif item.type == "feature":
            if is_earned(item, self.actor):
                items.add_feature(item, self.builder, self.new, self.rules.find(item.name, "companion-training"))
        elif item.type not in SYSTEM["origins"]:
            self.notes.left_out(f"The {item.type} “{item.name}”.")

    def _advancements(self) -> None:
        self.builder.refresh()
        tier, marked = self.builder.sheet["computed"]["derived"]["tier"]["value"], []
        for level, levelup in self.fields.each("levelData.levelups"):
            for _, selection in levelup.each("selections"):
                if not (known := SYSTEM["selections"].get(selection.line("type"))):
                    self.notes.left_out(f"The advancement {selection.line('type')!r} of level {level}.")
                    continue
                entry = self.rules.entries[known["entry"]]
                data = {"tier": selection.number("tier") or 2, "domain": selection.line("secondaryData.domain")}
                self.builder.place(
                    "features", entry.name, key=entry.key, entry=entry.id, data={k: v for k, v in data.items() if v}
                )
                # Marks are cleared on reaching a tier, whichever tier's slot was used.
                if selection.line("type") == "trait" and 2 + ((whole_number(level) or 2) - 2) // 3 == tier:
                    marked += [each.line() for _, each in selection.each("data")]
        ticked = [trait for trait in SYSTEM["traits"] if self.fields.flag(f"traits.{trait}.tierMarked")]
        self.builder.sheet["fields"]["marked-traits"] = list(dict.fromkeys(marked + ticked))
        if self.builder.sheet["tracks"]["level"] > 1 and not selections(self.actor):
            self.notes.by_hand("The file has no level-up choices, so no advancement is marked.")

    def _origins(self) -> None:
        for type_, kind in SYSTEM["origins"].items():
            for item in self._items(type_):
                entry = self.rules.find(item.name, kind)
                if type_ == "ancestry" and self._mixed_ancestry(item, entry):
                    continue
                if type_ == "class":
                    self._class(item, entry)
                elif entry:
                    trait = {"trait": item.fields.line("spellcastingTrait")}
                    self.builder.add(entry, data=items.own_data(entry, item.name, trait, self.builder))
                    for stage in SYSTEM["subclass-stages"][1 : item.fields.number("featureState") or 1]:
                        if card := self.rules.entries.get(f"{entry.id}.{stage}"):
                            self.builder.add(card)
                else:
                    self._unknown_origin(item)
            if not self._items(type_):
                self.builder.leave_open(type_)

    def _unknown_origin(self, item: Document) -> None:
        is_second, trait = item.fields.flag("isMulticlass"), item.fields.line("spellcastingTrait")
        classes = (each for each in self._items("class") if each.fields.flag("isMulticlass") == is_second)
        owner = next(classes, None) if item.type == "subclass" else None
        self.new.origin(item, {"trait": trait}, self.builder.homebrew.id_for("classes", owner.name) if owner else None)
        self.builder.keep_as_text(item.name, item.fields.text("description"), item.type)
        if trait:
            self.notes.left_out(f"The Spellcast trait of “{item.name}”, {trait}.")

    def _class(self, item: Document, entry: EntryInfo | None) -> None:
        builder, fields = self.builder, item.fields
        data: dict[str, Any] = {"evasion": fields.number("evasion"), "hp": fields.number("hitPoints")}
        domains = {"domains": [slug(each.line()) for _, each in fields.each("domains")]}
        if not entry:
            self.new.origin(item, data | domains)
        if fields.flag("isMulticlass"):
            parent = builder.holding("advancement.multiclass")
            if parent:
                builder.thing(parent)["name"] = f"Multiclass: {item.name}"[:200]
            for feature in (self.rules.entries[id_] for id_ in (entry.grants if entry else ())):
                if "hope-feature" not in feature.tags:
                    builder.add(feature, parent=parent)
        elif entry:
            builder.add(entry, data=items.own_data(entry, item.name, data, builder))
        else:
            items.stand_in("classes", item, data | domains, builder)
            self.notes.changed(f"The rules have no class “{item.name}”. It keeps its Hit Points, Evasion and domains.")

    def _mixed_ancestry(self, item: Document, entry: EntryInfo | None) -> bool:
        """Adds a mixed ancestry if the features show one, and returns whether they did. The name does not tell."""
        ancestries = [each for each in self.rules.entries.values() if each.kind == "ancestries"]
        # Of features that share a name, the last counts, which is this ancestry's own.
        granted = [self.rules.entries[id_] for each in (*ancestries, *filter(None, [entry])) for id_ in each.grants]
        by_name = {match_key(each.name): each for each in granted}
        names = [match_key(each.name) for each in features_of(item, self.actor)]
        features = [by_name[name] for name in names if name in by_name]
        if not features or (entry and all(each.id in entry.grants for each in features)):
            return False
        mixed = self.builder.add(self.rules.entries["mixed-ancestry"], name=item.name)
        for feature in features:
            self.builder.add(feature, parent=mixed)
        return True

    def _details(self) -> None:
        biography, builder = self.fields.at("biography"), self.builder
        described = [
            f"{key.capitalize()}: {text}"
            for key in ("age", "faith")
            if (text := biography.line(f"characteristics.{key}"))
        ]
        texts = {
            "pronouns": biography.line("characteristics.pronouns"),
            "description": "\n".join(filter(None, (self.fields.text("description"), *described))),
            "background": biography.text("background"),
        }
        builder.sheet["fields"] |= {key: builder.text(text) for key, text in texts.items() if text}
        if connections := biography.text("connections"):
            builder.place("features", "Connections", text=builder.text(connections))
        if self.fields.line("companion"):
            self.notes.left_out("The companion, which is another actor. A new one is made, without its training.")

    def _recompute(self) -> None:
        builder, fields = self.builder, self.fields
        worn = next((item.fields for item in self._items("armor") if items.is_in_use(item)), None)
        marks = (worn.number("armor.current") or worn.number("marks.value")) if worn else None
        builder.set_tracks(
            {key: fields.number(path) for key, path in SYSTEM["tracks"].items()} | {"armor-slots": marks}
        )
        if builder.sheet["tracks"]["coins"] and "coins" not in builder.sheet["computed"]["tracks"]:
            self.notes.changed("Its coins show only with the house rule `coins`.")
        fields.take("resources.hope.max")
        shown = shown_numbers(self.actor)
        for key, path in SYSTEM["maximums"].items():
            builder.compare_maximum(key, shown.get(path))
        for key, path in SYSTEM["derived"].items():
            builder.compare_derived(key, shown.get(path))
        for trait, view in builder.sheet["computed"]["stats"].items():
            self.notes.compare(view["name"], shown.get(f"traits.{trait}.value"), view["modifier"])
