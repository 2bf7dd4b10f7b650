"""Gathering a campaign's seeds, draws and rolls, from a server or from an archive."""

import json
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import Any

from tenplus_cli.audit.checking import Evidence
from tenplus_cli.errors import refuse
from tenplus_client import Client
from tenplus_client.files import read_text_file
from tenplus_schemas.campaign.log import Draw, Seed
from tenplus_schemas.play import Roll
from tenplus_schemas.text import quoted

Advance = Callable[[int, int | None], None]


def from_server(client: Client, campaign_id: str, advance: Advance) -> Evidence:
    """Collects a campaign's dice from a server, ignoring draws that are made while it reads."""
    seeds = client.list_seeds(campaign_id)
    campaign = client.get_campaign(campaign_id)
    events = []
    for event in client.list_events(campaign_id, before=campaign.version + 1):
        events.append((event.sequence, event.draws, event.play))
        advance(event.sequence, campaign.version)
    drawn_meanwhile = range(_drawn(seeds), _drawn(client.list_seeds(campaign_id)))

    evidence = Evidence(seeds, whole=campaign.viewer.role == "GM")
    for sequence, draws, play in events:
        evidence.draws += [(sequence, draw) for draw in draws if draw.number not in drawn_meanwhile]
        if play:
            for roll in play.rolls:
                roll.dice = [die for die in roll.dice if die.draw is None or die.draw not in drawn_meanwhile]
            evidence.rolls[play.id] = play.rolls
    return evidence


def _drawn(seeds: list[Seed]) -> int:
    return sum(seed.draws for seed in seeds)


def from_archive(file: Path, advance: Advance) -> Evidence:
    content = read_text_file(file)
    reader = BytesIO(content)
    lines = ((number, line) for number, line in enumerate(reader, 1) if line.strip())
    header = _check_header(file, next(lines, (1, b""))[1])
    evidence = Evidence([], whole=True)
    for seen, (number, line) in enumerate(lines, 2):
        advance(reader.tell(), len(content))
        try:
            ((kind, record),) = json.loads(line).items()
            if kind == "end":
                if record["lines"] != seen or next(lines, None):
                    raise refuse(f"Lines were added to {file}, or taken out.")
                return _with_seeds_in_order(evidence, header)
            _take(evidence, kind, record)
        except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError):
            raise refuse(f"Line {number} of {file} is cut off or damaged.") from None
    raise refuse(f"{file} is cut off. Export it again.")


def _check_header(file: Path, line: bytes) -> dict[str, Any]:
    try:
        header = json.loads(line)
    except (ValueError, RecursionError):
        header = None
    if not isinstance(header, dict) or header.get("format") != "tenplus-campaign":
        raise refuse(f"{file} does not begin as a campaign's export does.")
    if (version := header.get("formatVersion")) != 1:
        raise refuse(f"{file} has the formatVersion {quoted(version)}, and this Tenplus reads only the number 1.")
    return header


def _take(evidence: Evidence, kind: str, record: dict[str, Any]) -> None:
    if kind == "seed":
        # An archive states only where a seed's draws end.
        evidence.seeds.append(
            Seed.model_validate(record | {"firstDraw": 0, "draws": record["nextDraw"]}, extra="ignore")
        )
    elif kind == "play":
        evidence.rolls[str(record["id"])] = [Roll.model_validate(roll, extra="ignore") for roll in record["rolls"]]
    elif kind == "event":
        draws = (Draw.model_validate(draw, extra="ignore") for draw in record["draws"])
        evidence.draws += [(int(record["sequence"]), draw) for draw in draws]


def _with_seeds_in_order(evidence: Evidence, header: dict[str, Any]) -> Evidence:
    evidence.seeds.sort(key=lambda seed: seed.number)
    first_draw = 0
    for seed in evidence.seeds:
        seed.first_draw, seed.draws = first_draw, seed.draws - first_draw
        first_draw += seed.draws
    if first_draw != header["campaign"]["draws"]:
        raise refuse("The archive's seeds do not account for all of its campaign's draws.")
    return evidence
