"""The numbers and words of a sheet, worked out from what is stored and from its things' rules."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, cast

from tenplus_rules.dice import notation
from tenplus_rules.expressions.evaluate import evaluate, render
from tenplus_rules.expressions.library import number, shown
from tenplus_rules.expressions.syntax import ExpressionError
from tenplus_rules.format.tracks import BaseTrack
from tenplus_schemas import sheet
from tenplus_schemas.base import MAX_NUMBER

if TYPE_CHECKING:
    from tenplus_rules.engine.state.characters import Character

_IN_PROGRESS = object()


def value(character: "Character", key: str) -> Any:
    """A stat's modifier, or a track, derived value, formula or field. One that only other sheets have is blank."""
    kind = character.rules.kinds.get(key)
    if kind == "track":
        stored = character.sheet["tracks"].get(key)
        return _starting_value(character, key) if stored is None else stored
    if kind is not None:
        return _cached(character, key, _CALCULATIONS[kind], key)
    for other in character.world.rules.sheets.values():
        if key in other.format.fields:
            return other.format.fields[key].default
        if key in other.kinds:
            return "0" if other.kinds[key] == "formula" else 0
    raise ExpressionError(f"no sheet has {key!r}")


def score(character: "Character", key: str) -> int:
    if key not in character.rules.format.stats:
        return 0
    return number(_cached(character, f"score.{key}", _score, key))


def maximum(character: "Character", key: str) -> int | None:
    rule = character.rules.format.tracks.get(key)
    if rule is None or rule.max is None:
        return None
    highest: int = _cached(character, f"max.{key}", _maximum, key)
    return highest


def within_bounds(character: "Character", track: str, wanted: int) -> int:
    highest = maximum(character, track)
    return max(character.rules.format.tracks[track].min, min(wanted, MAX_NUMBER if highest is None else highest))


def _cached(character: "Character", name: str, calculate: Callable[["Character", str], Any], key: str) -> Any:
    known = character.cache
    if name not in known:
        known[name] = _IN_PROGRESS
        try:
            known[name] = calculate(character, key)
        except BaseException:
            known.pop(name, None)
            raise
    elif known[name] is _IN_PROGRESS:
        raise ExpressionError(f"{name!r} depends on itself")
    return known[name]


def _adjusted(character: "Character", key: str, base: Any) -> Any:
    """Applies features to a base value: first those that replace it, then those that add to it."""
    index = character.world.rules.value_rules.get(key)
    if not (index and (rules := character.rules_from(index))):
        return base
    set_to, added = [], []
    for thing, rule in rules:
        scope = thing.scope()
        if evaluate(rule.when, scope):
            set_to += [] if rule.set is None else [evaluate(rule.set, scope)]
            added += [] if rule.add is None else [evaluate(rule.add, scope)]
    if type(base) is int:
        return max(map(number, set_to), default=base) + sum(map(number, added))
    result = set_to[-1] if set_to else base
    if isinstance(result, list):
        return result + [item for more in added for item in (more if isinstance(more, list) else [more])]
    return "+".join(map(shown, (result, *added))) if added else result


def _score(character: "Character", key: str) -> Any:
    return _adjusted(character, f"score.{key}", character.sheet["stats"].get(key, character.rules.format.scores.start))


def _maximum(character: "Character", key: str) -> int:
    rule = character.rules.format.tracks[key]
    base = rule.max if type(rule.max) is int else evaluate(rule.max, character.scope())
    highest = number(_adjusted(character, f"max.{key}", base))
    return max(rule.min, highest if rule.cap is None else min(highest, rule.cap))


def _starting_value(character: "Character", key: str) -> int:
    rule = character.rules.format.tracks[key]
    return (maximum(character, key) or 0) if rule.full else rule.start


def _modifier(character: "Character", key: str) -> int:
    base = score(character, key)
    if modifier := character.rules.format.scores.modifier:
        scope = character.scope()
        scope.variables["score"] = base
        base = evaluate(modifier, scope)
    return number(_adjusted(character, key, base))


def _derived(character: "Character", key: str) -> int:
    rule, scope = character.rules.format.derived[key], character.scope()
    result = number(_adjusted(character, key, number(evaluate(rule.value, scope))))
    result = result if rule.max is None else min(result, number(evaluate(rule.max, scope)))
    return result if rule.min is None else max(result, number(evaluate(rule.min, scope)))


def _formula(character: "Character", key: str) -> str:
    return shown(_adjusted(character, key, render(character.rules.format.formulas[key].dice, character.scope()))) or "0"


def _field(character: "Character", key: str) -> Any:
    return _adjusted(character, key, character.sheet["fields"].get(key, character.rules.format.fields[key].default))


_CALCULATIONS: dict[str, Callable[["Character", str], Any]] = {
    "stat": _modifier,
    "derived": _derived,
    "formula": _formula,
    "field": _field,
}


def track_view(rule: BaseTrack, highest: int | None) -> sheet.TrackView:
    """What a client needs to draw a track."""
    view = sheet.TrackView(name=rule.name)
    if rule.min < 0:
        view["min"] = rule.min
    if highest is not None:
        view["max"] = highest
    if rule.marked:
        view["marked"] = True
    if rule.style:
        view["style"] = cast(sheet.TrackStyle, rule.style.upper())
    if rule.style == "clock":
        view["clock"] = True
    elif rule.style == "ticks":
        view["ticksPerBox"] = rule.ticks_per_box
    return view


def compute(character: "Character") -> sheet.Computed:
    """What clients show of a sheet, and what players are shown in its place if secret things change that."""
    computed = _shown_values(character)
    if secret_ids := sheet.secret_ids(character.sheet):
        record = character.record.replace(sheet=sheet.without(character.sheet, secret_ids))
        open_values = _shown_values(type(character)(character.world, record))
        for key, view in open_values["tracks"].items():
            if "max" in view:
                view["max"] = max(view["max"], value(character, key))
        if open_values != computed:
            computed["open"] = open_values
    return computed


def _shown_values(character: "Character") -> sheet.Computed:
    format, scope = character.rules.format, character.scope()
    computed = sheet.Computed(stats={}, tracks={}, derived={}, formulas={}, fields={}, listens=False)
    for key, name in format.stats.items():
        computed["stats"][key] = {"name": name, "modifier": value(character, key)}
        if format.scores.modifier is not None:
            computed["stats"][key]["score"] = score(character, key)
    for key, track in format.tracks.items():
        if evaluate(track.shown, scope):
            view = computed["tracks"][key] = track_view(track, maximum(character, key))
            if track.clock:
                view["clock"] = True
            if track.health:
                view["health"] = True
    for key, derived in format.derived.items():
        if evaluate(derived.shown, scope):
            computed["derived"][key] = {"name": derived.name, "value": value(character, key)}
    for key, formula in format.formulas.items():
        if evaluate(formula.shown, scope):
            line = notation.parse(value(character, key), character.world.rules.pack.damage_words)
            computed["formulas"][key] = {"name": formula.name, "notation": str(line)}
    for key, field in format.fields.items():
        if evaluate(field.shown, scope) and (text := shown(value(character, key))):
            computed["fields"][key] = {"name": field.name, "text": text}
    listening = character.world.rules.listening
    computed["listens"] = character.status == "ACTIVE" and not listening.isdisjoint(character.index.by_entry)
    if format.shared:
        computed["shared"] = True
    return computed
