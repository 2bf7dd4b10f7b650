"""Foundry's names and keys, as words and for comparing."""

import re

from tenplus_schemas.names import fold, spelling


def words_of(identifier: str) -> str:
    """Splits camelCase into words: `heroName` becomes `hero Name`."""
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", " ", identifier)


def match_key(name: str) -> str:
    """Normalises a name for matching: `The Fighter` equals `fighter`, and `Hack & Slash` equals `hack-and-slash`."""
    return spelling(re.sub(r"^the[ _-]", "", fold(name.replace("&", " and "))))


def system_key(name: str) -> str:
    """Cleans a key as Foundry's PbtA system does: `raw_power` becomes `rawpower`, and `coração` becomes `corao`."""
    return re.sub(r"[^a-z0-9]", "", name.lower())
