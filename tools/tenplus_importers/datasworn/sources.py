"""Who wrote each part, and under what licence."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass

from tenplus_importers.common.draft import MAX_PROSE, prose
from tenplus_importers.common.fields import FieldReader
from tenplus_importers.common.report import Notes

_CREATIVE_COMMONS = re.compile(r"creativecommons\.org/licenses/([a-z-]+)/([0-9.]+)")
_NO_LICENCE = "no licence given"
_MAX_FIELD = 300


@dataclass(frozen=True, slots=True)
class Source:
    title: str = ""
    authors: str = ""
    licence: str | None = None
    """Its address. Empty where the file says that there is none, and None where it does not say."""
    page: str = ""

    def over(self, outer: "Source") -> "Source":
        """Fills what this leaves unsaid from the collection or package around it."""
        licence = outer.licence if self.licence is None else self.licence
        return Source(self.title or outer.title, self.authors or outer.authors, licence, self.page)

    @property
    def licence_name(self) -> str:
        found = _CREATIVE_COMMONS.search(self.licence or "")
        return f"CC {found[1].upper()} {found[2]}" if found else self.licence or _NO_LICENCE

    @property
    def work(self) -> str:
        return (self.title or "An untitled work") + (f", by {self.authors}" if self.authors else "")

    def __str__(self) -> str:
        return f"From {self.work}{f', page {self.page}' if self.page else ''} ({self.licence_name})."


def read_source(fields: FieldReader) -> Source:
    names = (each.line("name" if isinstance(each.value, dict) else "") for _, each in fields.each("authors"))
    authors = ", ".join(filter(None, names))[:_MAX_FIELD]
    licence = fields.line("license").rstrip("/")[:_MAX_FIELD] if "license" in (fields.value or ()) else None
    return Source(fields.line("title")[:_MAX_FIELD], authors, licence, fields.line("page")[:10])


class Credits:
    """A tally of the imported parts, by work and licence."""

    def __init__(self) -> None:
        self._counts: dict[Source, Counter[str]] = defaultdict(Counter)

    def credited(self, text: str, source: Source, what: str, notes: Notes) -> str:
        """Counts a part, and returns its text with its source as the last line."""
        self._counts[Source(source.title, source.authors, source.licence or "")][what] += 1
        line = str(source)
        return f"{prose(text, notes, MAX_PROSE - len(line) - 1)}\n{line}".strip()

    def report(self, notes: Notes) -> None:
        for source in self._counts:
            notes.about("Licences").licence(self._line(source))

    def _line(self, source: Source) -> str:
        parts = ", ".join(f"{what} ({count})" for what, count in self._counts[source].items())
        terms = source.licence_name
        if source.licence and source.licence != terms:
            terms += f", {source.licence}" + (", not for commercial use" if "-NC" in terms else "")
        return f"{source.work}: {parts}. {terms.capitalize() if terms == _NO_LICENCE else terms}."

    def about(self, base_terms: str, notes: Notes) -> dict[str, str]:
        """The pack's `credits` and `terms`."""
        works = "; ".join(dict.fromkeys(source.work for source in self._counts))
        lines = ["Each imported part names its source and licence in its text.", *map(self._line, self._counts)]
        return {
            "credits": prose(f"Adapted from Datasworn files of: {works}.", notes),
            "terms": prose("\n".join([*lines, f"The pack that this one extends: {base_terms}"]), notes),
        }
