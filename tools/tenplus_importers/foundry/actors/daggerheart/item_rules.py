"""One item's actions, effects and counter, as an entry in the pack format."""

import re
from collections.abc import Collection

from tenplus_importers.common.draft import Node, prose, template, without_blanks
from tenplus_importers.common.keys import Keys, slug
from tenplus_importers.foundry.actors.daggerheart.actions import COUNTER, Action, Setting
from tenplus_importers.foundry.actors.daggerheart.effects import EffectRules, changes_of, is_situational
from tenplus_importers.foundry.actors.daggerheart.formulas import UnreadableFormulaError, amount
from tenplus_importers.foundry.actors.homebrew import id_by_content
from tenplus_importers.foundry.actors.sheet_builder import SheetBuilder
from tenplus_importers.foundry.documents import Document
from tenplus_importers.foundry.fields import Fields
from tenplus_importers.foundry.markup import as_text, blocks_of
from tenplus_importers.foundry.tables import table

_SYSTEM = table("daggerheart")
_LOOKUP = re.compile(r"@Lookup\[@([\w.]{1,80})\]")
_RULE = re.compile(
    r"[0-9]|\b(hope|fear|stress|hp|hit points?|rolls?|damage|(dis)?advantage|armor|spotlight|mark|spend|clear)\b", re.I
)
_THE_REST = "Its actions and effects work as Foundry has them. When they apply, and the rest of its text, is for you."


def description(fields: Fields, actor: Document) -> str:
    """An item's or action's text, with the values that it looks up on its actor."""

    def looked_up(found: re.Match[str]) -> str:
        value = actor.envelope.value
        for key in found[1].split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return str(value) if isinstance(value, str | int) else ""

    is_written = fields.line("description")
    return as_text(blocks_of(_LOOKUP.sub(looked_up, str(fields.take("description"))))) if is_written else ""


def uses_track(place: int) -> str:
    """The track for the uses of an item's action, where they cannot be the item's own."""
    return f"uses-{place + 1}"


class ItemRules:
    def __init__(self, item: Document, actor: Document, builder: SheetBuilder, key: str, left: list[str]) -> None:
        self.item, self.actor, self.builder, self.key, self.notes = item, actor, builder, key, builder.notes
        self.entry: Node = {}
        self._all_left, self._left, self._keys = left, list[str](), Keys([key])
        self._effects = {each.line("_id") or place: each for place, each in item.envelope.each("effects")}

    def write(self, skipped: Collection[str] = ()) -> Node:
        """Writes the entry, but for the `skipped` actions and effects, which the pack's own features stand for."""
        item, text = self.item, description(self.item.fields, self.actor)
        self._counter()
        actions = [(place, each) for place, (id_, each) in enumerate(item.fields.each("actions")) if id_ not in skipped]
        moves = dict(self._move(each, place, is_alone=len(actions) == 1) for place, each in actions)
        moves = {key: move for key, move in moves.items() if "cost" in move or "steps" in move}
        inflicted = {each.line("_id") for _, action in actions for _, each in action.each("effects")}
        passive = EffectRules(self.entry, self._left, self.notes, self._only_if())
        for id_, effect in self._effects.items():
            if id_ in skipped or not effect.flag("transfer") or (id_ in inflicted and is_situational(effect)):
                continue
            if not is_situational(effect):
                passive.add(effect)
            elif changes_of(effect):
                moves |= self._switch(effect)
        self._place(moves)
        self._all_left.extend(self._left)
        return without_blanks({"name": item.name, "text": prose(text, self.notes), **self.entry, **self._grade(text)})

    def _only_if(self) -> str:
        needed, domain = self.item.fields.number("domainTouched"), slug(self.item.fields.line("domain"))
        return f"cards_of(self, '{domain}') >= {needed}" if needed else ""

    def _grade(self, text: str) -> Node:
        """Foundry's data holds no trigger and often only part of a rule, so what has a rule's words is `partial`."""
        left = list(self._left)
        if _RULE.search(text):
            left.append(_THE_REST if self.entry else "All of it. Foundry has it only as text.")
        if left:
            return {"by-hand": template(" ".join(dict.fromkeys(left)), self.notes)}
        return {} if self.entry or self.item.type in ("weapon", "armor") else {"automation": "narrative"}

    def _place(self, moves: dict[str, Node]) -> None:
        if self.item.type == "consumable" and len(moves) == 1:
            (move,) = moves.values()
            price = [{"pay": move["cost"]}] if "cost" in move else []
            self.entry["procedures"] = {"use": [*price, *move.get("steps", ())]}
        elif list(moves) == [self.key]:
            self.entry["move"] = moves[self.key]
        elif moves:
            self.entry["moves"] = moves

    def _track(self, key: str, name: str, most: str, recovery: str, *, is_full: bool) -> bool:
        try:
            limit = {"max": amount(most)} if most else {}
        except UnreadableFormulaError:
            self._left.append(f"Keep count of “{name}”, up to {most}.")
            return False
        track = {"name": name, **limit} | ({"full": True} if is_full and limit else {})
        self.entry.setdefault("tracks", {})[key] = track
        if (moment := _SYSTEM["recoveries"].get(recovery)) and (limit or not is_full):
            reset = {"change": key, "of": "this", "to": limit["max"] if is_full else 0}
            self.entry.setdefault("hooks", []).append({"at": moment, "steps": [reset]})
        return True

    def _counter(self) -> None:
        resource = self.item.fields.at("resource")
        if resource.value and resource.line("type") == "diceValue":
            self._left.append(f"Roll and keep the dice of “{self.item.name}”.")
        elif resource.value:
            is_full = resource.line("progression") == "decreasing"
            self._track(COUNTER, "Tokens", resource.line("max"), resource.line("recovery"), is_full=is_full)

    def _uses(self, action: Fields, place: int, name: str) -> str | None:
        """Returns what pays for a use of the action, if those are limited."""
        if (most := action.line("uses.max")) in ("", "0"):
            return None
        recovery = action.line("uses.recovery")
        if place == 0 and most.isdecimal() and recovery in _SYSTEM["recoveries"]:
            self.entry |= {"uses": int(most), "refresh": [_SYSTEM["recoveries"][recovery]]}
            return "uses"
        return (
            uses_track(place)
            if self._track(uses_track(place), f"Uses of {name}", most, recovery, is_full=True)
            else None
        )

    def _move(self, action: Fields, place: int, *, is_alone: bool) -> tuple[str, Node]:
        item, own_name = self.item, action.line("name")
        name = item.name if is_alone or own_name in ("", item.name) else f"{item.name}: {own_name}"[:200]
        own_costs = {"resource": COUNTER} if COUNTER in self.entry.get("tracks", ()) else {}
        if item.type == "loot" or (item.type == "consumable" and not is_alone):
            own_costs["quantity"] = "quantity"
        is_pc = self.builder.kind == "PC"
        setting = Setting(
            is_pc, item.type == "weapon", own_costs, self._inflict, self._summoned, self._left, self.notes
        )
        move = Action(action, name, setting).move(self._uses(action, place, own_name or item.name))
        text = description(action, self.actor) or description(item.fields, self.actor)
        words = {
            "name": name,
            "trigger": f"{'You use' if is_pc else 'It uses'} {name}.",
            "text": prose(text, self.notes),
        }
        return self.key if is_alone else self._keys.new(name, self.key), without_blanks(words) | move

    def _summoned(self, uuid: str) -> str | None:
        actor = self.builder.homebrew.actors.get(uuid.rpartition(".")[2])
        return self.builder.homebrew.id_for("adversaries", actor.name) if actor and actor.type == "adversary" else None

    def _condition(self, effect: Fields) -> str:
        """Asks for the entry of an effect that is put on somebody, and returns its id."""
        name, left = effect.line("name")[:200] or self.item.name, list[str]()
        rules: Node = {}
        EffectRules(rules, left, self.notes).add(effect)
        rules |= without_blanks({"grants": self._statuses(effect)})
        text = prose(description(effect, self.actor) or f"From {self.item.name}.", self.notes)
        entry = {"name": name, "text": text, "stack": "replace", **rules}
        if left or _RULE.search(text):
            entry["by-hand"] = template(" ".join(left) or "What its text says beyond its numbers.", self.notes)
        elif not rules:
            entry["automation"] = "narrative"
        self._left += left
        id_ = id_by_content(slug(name) or "effect", entry)
        self.builder.want("conditions", id_, entry, [])
        return id_

    def _statuses(self, effect: Fields) -> list[str]:
        found = (self.builder.rules.entries.get(slug(each.line())) for _, each in effect.each("statuses"))
        return [entry.id for entry in found if entry and entry.kind == "conditions"]

    def _inflict(self, id_: str, who: str) -> list[Node]:
        if not (effect := self._effects.get(id_)):
            return []
        statuses, lasts = self._statuses(effect), effect.line("system.duration.type")
        is_plain = statuses and not changes_of(effect)
        how = {"until": _SYSTEM["durations"].get(lasts), "data": {"temporary": True} if lasts == "temporary" else None}
        entries = statuses if is_plain else [self._condition(effect)]
        steps: list[Node] = [without_blanks({"grant": entry, "to": "one", **how}) for entry in entries]
        if lasts == "act" and self.builder.kind != "PC":  # What an adversary puts on itself must outlast this move.
            own = [step | {"until": ["spotlight", "scene-end"]} for step in steps]
            steps = [{"if": "one == self", "then": own, "else": steps}]
        return [{"each": "one", "in": who, "steps": steps}]

    def _switch(self, effect: Fields) -> dict[str, Node]:
        """The move that turns on and off an effect whose time only the table can tell."""
        id_, name = self._condition(effect), f"Switch {effect.line('name') or self.item.name}"[:200]
        step = {"if": f"self.has('{id_}')", "then": [{"remove": f"self.every('{id_}')"}]}
        step |= {"else": [{"grant": id_, "parent": "this"}]}
        self._left.append(f"Use “{name}” when it starts or stops applying.")
        move = {
            "name": name,
            "trigger": "It starts or stops applying.",
            "tags": ["upkeep", "reaction"],
            "steps": [step],
        }
        return {self._keys.new(name, "switch"): move}
