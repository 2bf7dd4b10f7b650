"""A sheet's result ranges, as the outcomes of a roll."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise
from math import inf

from tenplus_importers.common.draft import Node, prose
from tenplus_importers.common.keys import Keys
from tenplus_importers.common.report import Notes, refusal
from tenplus_importers.foundry.fields import Fields
from tenplus_importers.foundry.names import words_of
from tenplus_importers.foundry.packs.game import Result
from tenplus_schemas.text import plain

_RANGE = re.compile(r"(-?[0-9]{1,4})(?:(\+)|(-)(-?[0-9]{1,4})?)?")
_NO_RESULT = "no-result"


@dataclass(frozen=True, slots=True)
class _Range:
    written: str
    label: str
    low: float
    high: float


def _read(key: str, result: Fields, notes: Notes) -> _Range | None:
    label, written = prose(result.line("label"), notes) or key, plain(result.line("range")).replace(" ", "")
    start, end = result.number("start"), result.number("end")
    if not written and (start, end) != (None, None):
        return _Range(key, label, -inf if start is None else start, inf if end is None else end)
    if written.lower() in ("", "false"):
        notes.left_out(f"The result “{label}” has no range, so no roll gives it.")
        return None
    if not (found := _RANGE.fullmatch(written)) or int(found[4] or found[1]) < int(found[1]):
        raise result.invalid("range", 'like "6-", "7-9" or "10+", or false')
    first = int(found[1])
    low, high = -inf if found[3] and not found[4] else first, inf if found[2] else int(found[4] or first)
    return _Range(key, label, low, high)


def read_results(config: Fields, notes: Notes) -> tuple[Node, dict[str, Result]]:
    """The outcomes, best first, and the results by the names that the moves use."""
    ranges = [found for key, result in config.each("rollResults") if (found := _read(key, result, notes))]
    if not ranges:
        raise refusal(config.where, "It has no `[rollResults]` with a range. Is it a whole PbtA sheet configuration?")
    ranges.sort(key=lambda each: (each.low, each.high), reverse=True)
    if (highest := max(ranges, key=lambda each: each.high)).high < inf:
        notes.changed(f"No result is above {highest.high}. Higher totals count as “{highest.label}” too.")
        ranges[ranges.index(highest)] = replace(highest, high=inf)
    if (lowest := ranges[-1]).low > -inf:
        notes.changed(f"No result is below {lowest.low}. Lower totals count as “{lowest.label}” too.")
        ranges[-1] = replace(lowest, low=-inf)
    has_gap = False
    for place, (upper, lower) in enumerate(pairwise(ranges), 1):
        if (reach := max(each.high for each in ranges[place:])) + 1 < upper.low:
            has_gap = True
            notes.changed(f"Totals from {reach + 1} to {upper.low - 1} are in no range, and give “No result”.")
        elif lower.high >= upper.low:
            notes.changed(f"“{upper.label}” and “{lower.label}” overlap. Where both fit, the first counts.")

    keys, outcomes, names = Keys([_NO_RESULT]), {}, {}
    for each in ranges:
        bounds = [f"total >= {each.low}"] * (each.low > -inf) + [f"total <= {each.high}"] * (each.high < inf)
        key = keys.new(words_of(each.written), "result")
        names[each.written] = Result(key, each.low, each.high)
        is_the_rest = not bounds or (each is ranges[-1] and not has_gap)
        outcomes[key] = {"name": each.label} | ({} if is_the_rest else {"when": " && ".join(bounds)})
    return outcomes | ({_NO_RESULT: {"name": "No result"}} if has_gap else {}), names
