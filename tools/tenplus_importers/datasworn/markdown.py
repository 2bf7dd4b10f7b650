"""Datasworn's Markdown as plain text, and the ids that it refers to."""

import re

from tenplus_importers.common.fields import FieldReader, one_line

LINK = re.compile(r"\[([^\[\]]*)\]\(([^()\s]*)\)")
MACRO = re.compile(r"\{\{\w+[>:]([^{}]*)\}\}")
_EMPHASIS = re.compile(r"(?<!\w)(\*\*|__|\*|_)(?=\S)([^\n]{1,1000}?)(?<=\S)\1(?!\w)")
_BULLET = re.compile(r"^[*+-] ")
_HEADING = re.compile(r"^(#+|>) ")
_OLD_ID = re.compile(r"^([^/]+)/(?:collections/)?(?:oracles|moves|assets|npcs|atlas|site_themes|site_domains)/")


def written(fields: FieldReader, *paths: str) -> str:
    """The Markdown at the first of these paths that has any."""
    for path in paths:
        if fields.line(path):
            return str(fields.take(path))
    return ""


def lines_of(markdown: str) -> list[str]:
    """The paragraphs and list items, without emphasis or embedded tables. Links stay."""
    lines = (_BULLET.sub("• ", _HEADING.sub("", one_line(line))) for line in MACRO.sub("", markdown).splitlines())
    return [_EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", line)) for line in lines if line]


def unlinked(text: str) -> str:
    return LINK.sub(r"\1", text)


def text_of(fields: FieldReader, *paths: str) -> str:
    return unlinked("\n".join(lines_of(written(fields, *paths))))


def address(id_: str) -> str:
    """An id as `package/path`, which is alike in every version of the format."""
    bare = re.sub(r"^(datasworn|id):", "", id_.strip())
    return bare.partition(":")[2] if ":" in bare else _OLD_ID.sub(r"\1/", bare)


def addresses(fields: FieldReader) -> list[str]:
    """Reads a field that has one id in older versions, and a list in newer ones."""
    given = [each for _, each in fields.each()] if isinstance(fields.value, list) else [fields]
    return [address(each.line()) for each in given if each.value]
