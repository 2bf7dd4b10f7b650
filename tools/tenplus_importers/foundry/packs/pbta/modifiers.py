"""What changes a PbtA roll: conditions with a modifier in their label, stat toggles, advantage, and the cap."""

import re
from collections.abc import Mapping, Sequence

from tenplus_importers.common.draft import Draft, Node, template
from tenplus_importers.common.fields import whole_number
from tenplus_importers.common.keys import slug
from tenplus_importers.common.report import Notes
from tenplus_importers.foundry.fields import Fields
from tenplus_importers.foundry.packs.formulas import with_extra_die
from tenplus_importers.foundry.packs.pbta.checklists import Box, Checklist
from tenplus_importers.foundry.packs.pbta.sheet import Sheet
from tenplus_schemas.text import plain

_MODIFIER = re.compile(r"(?<![\w-])([-+]) ?([0-9]{1,2})\b([^()]*)")
_FILLER = frozenset({"to", "on", "a", "an", "the", "your", "roll", "rolls", "ongoing"})
_MODES = {"adv": "advantage", "dis": "disadvantage"}
_NO_CAP = 1000


def apply_condition(box: Box, stats: Mapping[str, str], moves: Sequence[Mapping[str, str]], notes: Notes) -> None:
    """Turns a label's modifier into a bonus: automatic if it names `stats` or one group's `moves`, and else claimed."""
    label = plain(box.label)
    found = _MODIFIER.findall(label)
    if len(found) != 1 or len(re.findall(r"[0-9]+", label)) != 1 or "forward" in label.lower():
        notes.by_hand(f"“{box.label}” is not one lasting modifier, such as -2. Apply it yourself.")
        return
    sign, amount, scope = found[0]
    bonus: Node = {"rolls": ["move"], "add": int(sign + amount)}
    phrases = [set(slug(each).split("-")) - _FILLER for each in re.split(r",|/|&| or | and ", scope) if slug(each)]
    group = next((each for each in moves if _named(phrases, each)), {})
    of_stats, of_moves = _named(phrases, stats), _named(phrases, group)
    if phrases in ([{"all"}], [{"all", "moves"}]) or scope.strip().lower() == "ongoing":
        pass
    elif of_stats:
        bonus["when"] = f"roll.stat in {of_stats}"
    elif of_moves:
        bonus["moves"] = of_moves
        notes.changed(f"“{box.label}” applies by itself to: {', '.join(group[key] for key in of_moves)}.")
    else:
        bonus["claim"] = template(box.label, notes)
        notes.changed(f"“{box.label}” names no stat or move of the pack, so the player claims it when it applies.")
    del box.entry["by-hand"]
    box.entry["bonuses"] = [bonus]


def _named(phrases: list[set[str]], names: Mapping[str, str]) -> list[str]:
    """Returns the key that each phrase names, or nothing unless every phrase names exactly one."""
    fitting = [[key for key in names if words and _has_words(names[key], words)] for words in phrases]
    return list(dict.fromkeys(keys[0] for keys in fitting)) if all(len(keys) == 1 for keys in fitting) else []


def _has_words(name: str, words: set[str]) -> bool:
    return all(re.search(rf"\b{word}(s|ing)?\b", slug(name)) for word in words)


def add_toggles(toggle: Fields, sheet: Sheet) -> None:
    """Adds a sheet's stat toggle, as one condition for each stat."""
    is_table = isinstance(toggle.value, dict)
    label, modifier = (toggle.line("label"), toggle.line("modifier").lower()) if is_table else (toggle.line(), "")
    if not (label and sheet.game.stat_names):
        return
    amount = whole_number(modifier or 0)
    effect = {_MODES[modifier]: 1} if modifier in _MODES else {"add": amount} if amount else {}
    if not effect and amount is None:
        raise toggle.invalid("modifier", 'a number, "adv" or "dis"')
    toggles = Checklist(sheet, "toggles", label, section="conditions")
    for key, name in sheet.game.stat_names.items():
        bonus = {"rolls": ["move"], "when": f"roll.stat == '{key}'"} | effect
        rule: Node = {"bonuses": [bonus]} if effect else {"automation": "narrative"}
        entry = {"name": f"{label}: {name}"[:200], "tags": ["toggle", key]} | rule
        toggles.entries[sheet.ids.new(f"{key} {label}", sheet.of)] = entry
    toggles.write()


def add_roll_rules(config: Fields, dice: str, draft: Draft, notes: Notes) -> None:
    rules = draft.section("rolling", "rules")
    for mode, other, keep in (("advantage", "disadvantage", "kh"), ("disadvantage", "advantage", "kl")):
        if not (pool := with_extra_die(dice, keep)):
            notes.left_out(f"Advantage and disadvantage: {dice} already keeps some of its dice.")
            break
        applies = f"roll.{mode} > 0 && roll.{other} == 0 && !roll.is('own-dice')"
        claim = {"rolls": ["move"], mode: 1, "when": "!roll.is('own-dice')", "claim": f"The GM gives you {mode}."}
        rules[mode] = {
            "name": mode.capitalize(),
            "bonuses": [claim, {"rolls": ["move"], "phase": "last", "when": applies, "base": pool}],
        }
    minimum, maximum = config.number("minMod"), config.number("maxMod")
    if minimum is not None or maximum is not None:
        bounds = f"{-_NO_CAP if minimum is None else minimum}, {_NO_CAP if maximum is None else maximum}"
        capped = f"clamp(roll.total - roll.natural, {bounds}) - (roll.total - roll.natural)"
        draft.section("rolling", "phases")["before-roll"] = {"cap": 200}
        rules["modifier-cap"] = {
            "name": "Modifier cap",
            "bonuses": [{"rolls": ["move"], "phase": "cap", "add": capped}],
        }


def add_stat_extras(config: Fields, sheet: Sheet) -> None:
    """Adds the token, the clocks and the shifting that a configuration may give its stats."""
    game, token, shifting = sheet.game, config.at("statToken"), config.at("statShifting")
    if not game.stat_names:
        return
    if token.value:
        given = token if isinstance(token.value, dict) else Fields({"max": token.take()}, token.where, token.path)
        track = {"name": "Token", "start": given.number("default"), "min": given.number("min")}
        sheet.add_track("token", sheet.keys.new("token", "own"), track | {"max": given.number("max") or 1})
        game.roll_types["token"] = {"roll": {"type": "move", "add": {"Token": game.numbers["token"]}}}
    if boxes := config.number("statClock"):
        for key in sheet.stats_with_clocks or game.stat_names:
            track = {"name": f"{game.stat_names[key]} clock", "max": boxes, "style": "clock"}
            sheet.add_track(f"{key}.steps", sheet.keys.new(f"{key}-clock", "own"), track)
    if shifting.value and len(game.stat_names) > 1:
        given = shifting if isinstance(shifting.value, dict) else Fields({"on": shifting.take()}, shifting.where)
        step, stats = abs(given.number("value") or 1), game.stat_question()["from"]
        inputs = {
            "up": {"question": "Which goes up?", "from": stats},
            "down": {"question": "Which goes down?", "from": f"[{', '.join(stats)}].filter(s, s != up)"},
        }
        steps = [{"change": "{up}", "by": step}, {"change": "{down}", "by": -step}]
        move = {"trigger": "One stat goes up, and another down.", "inputs": inputs, "steps": steps}
        sheet.add_move(given.line("label") or "Shift Stats", move)
        sheet.stat_nouns += filter(None, [(given.line("labels.stat") or given.line("stat")).lower()])
