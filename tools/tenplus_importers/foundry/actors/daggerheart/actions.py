"""An item's action, as a move: its cost, roll, reaction roll, damage, healing and effects."""

from collections.abc import Callable
from dataclasses import dataclass

from tenplus_importers.common.draft import Node, template, without_blanks
from tenplus_importers.common.keys import slug
from tenplus_importers.common.report import Notes
from tenplus_importers.foundry.actors.daggerheart.formulas import (
    UnreadableFormulaError,
    amount,
    dice_text,
    formula_of,
    has_dice,
)
from tenplus_importers.foundry.fields import Fields
from tenplus_importers.foundry.tables import table

_SYSTEM = table("daggerheart")
_MAX_TARGETS = 20
_MAX_SLOTS = 12
_KNOWN_TYPES = ("attack", "damage", "healing", "effect", "countdown", "summon")
COUNTER = "counter"


@dataclass(frozen=True, slots=True)
class Setting:
    """What an action needs of the item and the actor that have it."""

    is_pc: bool
    is_weapon: bool
    own_costs: dict[str, str]
    """What pays for `resource` and `quantity`, if the item has them."""
    inflict: Callable[[str, str], list[Node]]
    """Gives the steps that put an effect, by its id, on some characters."""
    summoned: Callable[[str], str | None]
    """Gives the id of the stat block that a UUID names."""
    left: list[str]
    notes: Notes


def damage_parts(action: Fields) -> list[Fields]:
    """The parts of an action's damage or healing, in any of the system's three formats."""
    listed = (part for path in ("damage.parts", "damage.resources") for _, part in action.each(path))
    return [part for part in (action.at("damage.main"), *listed) if part.value]


class Action:
    def __init__(self, fields: Fields, name: str, setting: Setting) -> None:
        self.fields, self.name, self.setting = fields, name, setting
        self.roll_type, self.is_healing = fields.line("roll.type"), fields.line("type") == "healing"
        self.is_on_self = fields.line("target.type") == "self"
        self.steps: list[Node] = []
        self.cost: Node = {}
        self._cost_of_success: Node = {}
        self._needs_target = self._takes_targets = False
        self._success = ""
        """What holds if its roll has succeeded. Empty if it has none."""

    def move(self, uses: str | None) -> Node:
        """Writes the move. `uses` is what pays for one of its limited uses."""
        fields = self.fields
        if fields.line("type") not in ("", *_KNOWN_TYPES):
            self._leave(f"its {fields.line('type')}")
        self._costs(uses)
        parts = damage_parts(fields)
        harm = next((part for part in parts if self._is_damage(part)), None)
        damage = self._damage(harm) if harm else {}
        has_save = bool(fields.line("save.trait")) and not self.is_on_self
        is_saved_against = has_save and fields.line("save.damageMod") != "full"
        hit = self._roll({} if is_saved_against else damage)
        if self._cost_of_success:
            self.steps.append(self._if_successful({"pay": self._cost_of_success}))
        failed = self._save(hit, damage if is_saved_against else {}) if has_save else hit
        for part in (part for part in parts if part is not harm):
            self._resource(part, failed if is_saved_against else hit)
        for _, effect in fields.each("effects"):
            who = hit if effect.flag("onSave") else failed
            steps = self.setting.inflict(effect.line("_id"), who)
            self._takes_targets |= bool(steps)
            self.steps += steps
        self._countdowns_and_summons()
        is_reaction = fields.line("actionType") == "reaction"
        tags = ["attack"] * (self.roll_type == "attack") + ["reaction"] * is_reaction
        return without_blanks({"tags": tags, "cost": self.cost, "steps": self.steps}) | self._targets()

    def _leave(self, what: str) -> None:
        self.setting.left.append(f"For “{self.name}”, carry out {what}.")

    def _targets(self) -> Node:
        if self.is_on_self or not (self._needs_target or self._takes_targets):
            return {}
        most = min(self.fields.number("target.amount") or _MAX_TARGETS, _MAX_TARGETS)
        own = {} if self.roll_type == "attack" else {"allow-self": True}
        return {"targets": {"min": int(self._needs_target), "max": most, **own}}

    def _if_successful(self, step: Node) -> Node:
        return ({"when": self._success} if self._success else {}) | step

    def _costs(self, uses: str | None) -> None:
        if uses:
            (self._cost_of_success if self.fields.flag("uses.consumeOnSuccess") else self.cost)[uses] = 1
        for _, cost in self.fields.each("cost"):
            key, value = cost.line("key"), cost.number("value")
            track = _SYSTEM["resources"].get(key) or self.setting.own_costs.get(key)
            if track is None and key != "quantity":
                self._leave(f"its cost of {value} {key}")
            elif track and cost.flag("scalable") and not self.steps:
                step = cost.number("step") or 1
                amounts = list(range(value or step, _MAX_SLOTS + 1, step))
                question = {"ask": "scale", "question": f"How much {track.replace('-', ' ')} do you pay?"}
                affordable = (
                    f"{amounts}.filter(n, self.can_pay({{'{track}': n}}))" if key in _SYSTEM["resources"] else ""
                )
                self.steps += [
                    question | {"from": affordable or str(amounts), "empty": "You cannot pay for it."},
                    {"pay": {track: "scale"}},
                ]
            elif track and value:
                costs = self._cost_of_success if cost.flag("consumeOnSuccess") else self.cost
                costs[track] = costs.get(track, 0) + value
        for track, value in self._cost_of_success.items():
            is_own = track not in _SYSTEM["resources"].values()
            check = f"this.{track.replace('-', '_')} >= {value}" if is_own else f"self.can_pay({{'{track}': {value}}})"
            self.steps.append({"require": check, "else": "What a success would cost cannot be paid."})

    def _formula(self, value: Fields) -> str:
        is_scaled = any(step.get("ask") == "scale" for step in self.steps)
        formula = formula_of(value)
        return formula if is_scaled else formula.replace("@scale", "1")

    def _is_damage(self, part: Fields) -> bool:
        """Damage goes through the thresholds. A bare number with no type, or a resource, marks Hit Points directly."""
        if self.is_healing or part.line("applyTo") not in ("", "hitPoints") or "resources" in part.path:
            return False
        return bool(part.at("type").value) or "main" in part.path or "d" in formula_of(part.at("value"))

    def _damage(self, part: Fields) -> Node:
        formula = self._formula(part.at("value"))
        by_proficiency = formula.startswith("@profd") and formula.count("@prof") == 1
        try:
            line = dice_text(formula.removeprefix("@prof") if by_proficiency else formula)
        except UnreadableFormulaError:
            self._leave(f"its damage of {formula}")
            return {}
        if part.flag("resultBased"):
            self._leave(f"its other damage on a roll with Fear, {formula_of(part.at('valueAlt'))}")
        types = "/".join(_SYSTEM["damage-types"].get(each.line(), "phy") for _, each in part.each("type"))
        direct = "direct" * (part.flag("direct") or self.fields.flag("damage.direct"))
        return {"damage": " ".join(filter(None, (line, types, direct)))} | (
            {"proficiency": True} if by_proficiency else {}
        )

    def _roll(self, damage: Node) -> str:
        """Adds the roll and the damage. Returns the expression for those whom the action reaches."""
        is_aimed = self.roll_type in ("attack", "spellcast", "trait", "reaction")
        if is_aimed and not self.is_on_self and (self.roll_type == "attack" or damage):
            self._attack(damage)
            return "hits"
        self._needs_target = self._is_for_others()
        who = "targets" if self._needs_target else "(size(targets) > 0 ? targets : [self])"
        who = "[self]" if self.is_on_self else who
        if is_aimed:
            who = self._test(who)
        elif self.roll_type == "diceSet":
            self._dice_set()
        who = f"({self._success} ? {who} : [])" if self._success else who
        if damage:
            rest = {key: value for key, value in damage.items() if key != "damage"}
            self.steps.append({"call": "damage", "with": {"to": who, "dice": damage["damage"], **rest}})
        return who

    def _is_for_others(self) -> bool:
        """Whether it makes no sense without a target. Other actions then act on the mover."""
        fields = self.fields
        is_hostile = fields.line("target.type") == "hostile" or not self.setting.is_pc
        harms = any(part.line("applyTo") not in ("fear", "resource") for part in damage_parts(fields))
        return bool(
            (harms and not self.is_healing) or fields.line("save.trait") or (is_hostile and fields.at("effects").value)
        )

    def _edge(self) -> Node:
        """The roll's own advantage and bonus. An adversary's attack has its bonus in place of the usual one."""
        advantage = {"advantage": 1, "disadvantage": -1}.get(self.fields.line("roll.advState"))
        try:
            bonus = amount(written) if (written := self.fields.line("roll.bonus")) else None
        except UnreadableFormulaError:
            self._leave(f"its bonus of {written}")
            bonus = None
        if bonus is not None and not self.setting.is_pc and self.roll_type == "attack":
            bonus = f"{bonus} - self.attack_modifier"
        return without_blanks({"advantage": advantage, "add": bonus or None})

    def _trait(self) -> str:
        trait = "" if self.fields.flag("roll.useDefault") else self.fields.line("roll.trait")
        weapon = "this" if self.setting.is_weapon else "weapons_of(self).first()"
        return trait if trait in _SYSTEM["traits"] else f"{{trait_for(self, {weapon})}}"

    def _attack(self, damage: Node) -> None:
        fields, is_pc = self.fields, self.setting.is_pc
        reach = [slug(name)] if (name := _SYSTEM["ranges"].get(fields.line("range"))) else []
        given = damage | self._edge() | without_blanks({"difficulty": fields.number("roll.difficulty"), "tags": reach})
        if is_pc and self.roll_type == "spellcast":
            call = "cast"
        elif self.setting.is_weapon and (fields.flag("damage.includeBase") or fields.flag("damage.main.includeBase")):
            call, given = "weapon-attack", self._edge() | {"weapon": "this", "stat": self._trait()}
            if damage:
                self._leave(f"its extra damage of {damage['damage']}")
        else:
            call, given = "strike", given | ({"stat": self._trait()} if is_pc else {})
        self.steps.append(without_blanks({"call": call, "with": given, "as": "hits"}))
        self._needs_target, self._success = True, "size(hits) > 0"

    def _test(self, who: str) -> str:
        """Adds a roll that is no attack. It is against a Difficulty, or else against those of its targets."""
        difficulty: int | str | None = self.fields.number("roll.difficulty")
        is_opposed = not difficulty and not self.is_on_self and not self.is_healing
        self._takes_targets |= is_opposed
        if not difficulty:
            question = {"ask": "difficulty", "kind": "number", "min": 1, "max": 50, "to": "gm"}
            when = {"when": "size(targets) == 0"} if is_opposed else {}
            self.steps.append(when | question | {"question": "What is the Difficulty?"})
            difficulty = "difficulty"
        edge, is_pc = self._edge(), self.setting.is_pc
        kind = "reaction" if self.roll_type == "reaction" else "action"
        roll: Node = {"roll": kind if is_pc else f"gm-{kind}", "difficulty": difficulty, "as": "test"}
        roll |= {"against": "targets"} if is_opposed else {}
        if is_pc:
            roll |= {"tags": ["spellcast"]} if self.roll_type == "spellcast" else {"stat": self._trait()}
        state = without_blanks({"edge": edge.get("advantage"), "bonus": edge.get("add")})
        self.steps.append(without_blanks(roll | {"with": state}))
        if is_pc and self.roll_type == "spellcast":
            self.steps.append({"set": {"move.cast": "test"}})
        self._success = "test.got('success')"
        return f"(size(targets) > 0 ? test.where('success') : {who})" if is_opposed else who

    def _dice_set(self) -> None:
        dice = self.fields.at("roll.diceRolling")
        try:
            self.steps.append({"roll": "die", "dice": dice_text(self._formula(dice)), "as": "thrown"})
        except UnreadableFormulaError as error:
            self._leave(f"its roll of {error}")
            return
        if (sign := _SYSTEM["comparators"].get(dice.line("compare"))) and (threshold := dice.number("treshold")):
            count = f"size(thrown.dice.filter(d, d.face {sign} {threshold}))"
            self.steps.append({"narrate": f"Successes: {{{count}}}"})
            self._success = f"{count} > 0"

    def _save(self, who: str, damage: Node) -> str:
        save = self.fields.at("save")
        given = {"who": who, "stat": save.line("trait"), "difficulty": save.number("difficulty"), **damage}
        given |= {"half": True} if damage and save.line("damageMod") == "half" else {}
        if self.setting.is_pc and not given["difficulty"] and not self._success:
            self.steps.append({"ask": "to-resist", "kind": "number", "min": 1, "question": "What must they roll?"})
            given["difficulty"] = "to_resist"
        self.steps.append({"call": "react", "with": without_blanks(given), "as": "failed"})
        return "failed"

    def _resource(self, part: Fields, who: str) -> None:
        """Marks, clears, gives or takes Hit Points, Stress, Armor Slots, Hope, Fear or the item's counter."""
        key, formula = part.line("applyTo") or "hitPoints", self._formula(part.at("value"))
        track = _SYSTEM["resources"].get(key) or (self.setting.own_costs.get(key) if key == "resource" else None)
        formula = str(_MAX_SLOTS) if part.flag("fullRestore") else formula
        try:
            size: Node = {"dice": dice_text(formula)} if has_dice(formula) else {"amount": amount(formula)}
        except UnreadableFormulaError:
            track = None
        if not track:
            self._leave(f"its change of {formula or 'some'} {key}")
            return
        is_marked = track in ("hp", "stress", "armor-slots")
        self._takes_targets |= is_marked or track == "hope"
        who = f"{who}.filter(c, c.kind == 'PC')" if track in ("hope", "armor-slots") else who
        if self.is_healing and is_marked:
            self.steps.append({"call": "heal", "with": {"who": who, "track": track, **size}})
            return
        steps: list[Node] = [{"roll": "die", "dice": size["dice"]}] if "dice" in size else []
        by = size.get("amount", "roll.total")
        owner = {} if track == "fear" else {"of": "this" if track == COUNTER else who}
        steps.append({"change": track, **owner, "by": by if self.is_healing or is_marked else f"-({by})"})
        self.steps.append({"if": f"size({who}) > 0", "then": steps})

    def _countdowns_and_summons(self) -> None:
        for _, countdown in self.fields.each("countdown"):
            progress = countdown.at("progress")
            start = progress.line("startFormula") or progress.line("start") or "1"
            looping = progress.line("looping")
            try:
                given: Node = {"name": template(countdown.line("name"), self.setting.notes), "start": dice_text(start)}
            except UnreadableFormulaError:
                self._leave(f"its countdown from {start}")
                continue
            given |= {"ticks": _SYSTEM["countdown-ticks"].get(progress.line("type"), "manual")}
            given |= {"loop": looping == "looping" or None, "growth": {"increasing": 1, "decreasing": -1}.get(looping)}
            self.steps.append(self._if_successful({"call": "start-countdown", "with": without_blanks(given)}))
        for _, summon in self.fields.each("summon"):
            count, stat_block = summon.line("count") or "1", self.setting.summoned(summon.line("actorUUID"))
            try:
                number: Node = {"dice": dice_text(count)} if has_dice(count) else {"count": amount(count)}
            except UnreadableFormulaError:
                stat_block = None
            if stat_block:
                self.steps.append(self._if_successful({"call": "summon", "with": {"template": stat_block, **number}}))
            else:
                self._leave("its summoning, as what it calls is not in this import")
