"""Assets: the file's words on the shipped ones, and rules for the others."""

from tenplus_importers.common.draft import Node
from tenplus_importers.common.fields import FieldReader
from tenplus_importers.common.keys import slug
from tenplus_importers.common.report import refusal
from tenplus_importers.datasworn.markdown import text_of, written
from tenplus_importers.datasworn.moves import new_move, rewording
from tenplus_importers.datasworn.overlay import Overlay
from tenplus_importers.datasworn.packages import CLASSIC, Part
from tenplus_importers.datasworn.phrases import grade, has_rule, read_ability

_KINDS = {"companion": "companions", "combat-talent": "combat-talents", "ritual": "rituals", "path": "paths"}


def add_asset(part: Part, overlay: Overlay) -> None:
    if not (abilities := [each for _, each in part.fields.each("abilities")]):
        raise refusal(part.fields.where, f"The asset {part.name} has no `abilities`.")
    content = overlay.base["content"]
    kind = next((kind for kind in _KINDS.values() if part.key in content[kind]), None)
    if kind and part.package.id == CLASSIC:
        entries = _reworded(part, kind, abilities, overlay)
    else:
        entries = _NewAsset(part, overlay).entries(abilities)
    for (kind, id_), entry in entries.items():
        overlay.draft.section("assets", "content", kind)[id_] = entry


def _moves_in(part: Part, ability: FieldReader) -> list[Part]:
    return [part.package.part(each, (*part.path, key), part) for key, each in ability.each("moves")]


def _text(part: Part, ability: FieldReader | None, overlay: Overlay, *, is_asset: bool) -> str:
    lines = [text_of(part.fields, "requirement") * is_asset, text_of(ability, "text") if ability else ""]
    return overlay.credited("\n".join(filter(None, lines)), part, "assets" if is_asset else "abilities")


def _tracks(part: Part, overlay: Overlay) -> Node:
    tracks = {}
    for key, control in part.fields.each("controls"):
        if control.line("field_type") in ("condition_meter", "clock", "counter"):
            track = {"name": (control.line("label") or key).capitalize(), "start": control.number("value") or 0}
            maximum = control.number("max")
            tracks[overlay.track_key(key)] = track | ({"max": maximum, "style": "boxes"} if maximum else {})
    return tracks


def _reworded(part: Part, kind: str, abilities: list[FieldReader], overlay: Overlay) -> dict[tuple[str, str], Node]:
    content, notes = overlay.base["content"], overlay.notes.about(part.name)
    asset = content[kind][part.key]
    places = [
        ("abilities", id_)
        for id_, each in content["abilities"].items()
        if each.get("of", id_.split(".")[0]) == part.key
    ]
    if "choose-ability" not in asset.get("tags", ()):
        places.insert(0, (kind, part.key))
    for key, track in _tracks(part, overlay).items():
        if isinstance(maximum := asset.get("tracks", {}).get(key, {}).get("max"), int):
            notes.compare(f"Its maximum {key}", track.get("max"), maximum)
    if len(places) != len(abilities):
        notes.compare("The number of its abilities", len(abilities), len(places))
        return {}
    entries: dict[tuple[str, str], Node] = {}
    for (kind_, id_), ability in zip(places, abilities, strict=True):
        entry = entries[kind_, id_] = Node(text=_text(part, ability, overlay, is_asset=id_ == part.key))
        if len(moves := _moves_in(part, ability)) == 1 and (rule := content[kind_][id_].get("move")):
            entry["move"] = {key: value for key, value in rewording(moves[0], rule, overlay).items() if key != "name"}
    if (kind, part.key) not in entries:
        entries[kind, part.key] = {"text": _text(part, None, overlay, is_asset=True)}
    return entries


class _NewAsset:
    def __init__(self, part: Part, overlay: Overlay) -> None:
        self.part, self.overlay, self.notes = part, overlay, overlay.notes.about(part.name)
        self.tracks = _tracks(part, overlay)
        self.id = overlay.keys.new(part.name if slug(part.name) else part.key, slug(part.package.id))
        self._own_moves: list[str] = []

    def entries(self, abilities: list[FieldReader]) -> dict[tuple[str, str], Node]:
        part, fields = self.part, self.part.fields
        category = slug(fields.line("category") or fields.line("asset_type") or part.path[0])
        if not (kind := next((kind for word, kind in _KINDS.items() if word in category), "")):
            self.notes.changed(f"It is listed among the paths, as the game has no {category.replace('-', ' ')} assets.")
        first = abilities[0] if abilities[0].flag("enabled") else None
        asset: Node = {"name": part.name, "text": _text(part, first, self.overlay, is_asset=True)}
        asset |= self._rules(first, self.id, self._left_of_card()) | ({"tracks": self.tracks} if self.tracks else {})
        asset |= {} if first else {"tags": ["choose-ability"]}
        asset |= {"values": {"debilities": 1}} if fields.flag("count_as_impact") else {}
        entries = {(kind or "paths", self.id): asset}
        for place, ability in list(enumerate(abilities, 1))[bool(first) :]:
            name = text_of(ability, "name")[:200] or f"{part.name} {place}"
            id_ = self.overlay.keys.new(name if slug(name) else f"{self.id} {place}", self.id)
            text = _text(part, ability, self.overlay, is_asset=False)
            entries["abilities", id_] = {"name": name, "of": self.id, "text": text, **self._rules(ability, id_, [])}
        return entries

    def _left_of_card(self) -> list[str]:
        fields = self.part.fields
        left = [
            f"Keep its {each.line('label') or key}."
            for key, each in fields.each("controls")
            if self.overlay.track_key(key) not in self.tracks
        ]
        requirement = text_of(fields, "requirement")
        return left + [requirement] * (has_rule(requirement) or requirement.startswith("Once you"))

    def _rules(self, ability: FieldReader | None, id_: str, left: list[str]) -> Node:
        rules, acts = Node(), False
        if ability and (moves := _moves_in(self.part, ability)):
            keys = [id_] if len(moves) == 1 else [self.overlay.keys.new(each.key, id_) for each in moves]
            made = [new_move(each, self.overlay, frozenset(self.tracks if id_ == self.id else ())) for each in moves]
            made = [each | {"tags": ["asset"]} for each in made]
            left += [each["by-hand"] for each in made if "by-hand" in each]
            rules = {"move": made[0]} if len(made) == 1 else {"moves": dict(zip(keys, made, strict=True))}
            self._own_moves += [key for key, each in zip(keys, made, strict=True) if "roll" in each]
            acts = any("roll" in each or "steps" in each for each in made)
        elif ability:
            markdown = written(ability, "text")
            markdown = markdown.partition(": ")[2] if ": When you " in markdown[:60] else markdown
            reading = read_ability(markdown, self.overlay.moves, self._own_moves, self.notes)
            rules, acts = {"bonuses": reading.done} if reading.done else {}, bool(reading.done)
            left += reading.left
        acts |= id_ == self.id and (bool(self.tracks) or self.part.fields.flag("count_as_impact"))
        return rules | grade(left, self.notes, acts=acts)
