"""Foundry's HTML as plain text, and back."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from html import escape
from html.parser import HTMLParser

from tenplus_importers.common.fields import one_line

_BREAKS = frozenset({"p", "div", "br", "hr", "ul", "ol", "li", "tr", "blockquote", "section", "dt", "dd"}).union(
    f"h{level}" for level in range(1, 7)
)
_UNSEEN = frozenset({"script", "style"})
_LINK = re.compile(r"@\w{1,40}\[([^\[\]]*)\](?:\{([^{}]*)\})?")
_INLINE_ROLL = re.compile(r"\[\[(?:/\w+ )?([^\[\]]*)\]\](?:\{([^{}]*)\})?")
_BULLET = re.compile(r"[•◦▪●]\s*")


@dataclass(frozen=True, slots=True)
class Block:
    text: str
    is_item: bool = False

    def __str__(self) -> str:
        return f"• {self.text}" if self.is_item else self.text


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.blocks: list[Block] = []
        self._text: list[str] = []
        self._in_item = self._unseen = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "input" and dict(attrs).get("type") in ("text", "number"):
            self._text.append(dict(attrs).get("value") or "")
        self._handle_tag(tag, opens=True)

    def handle_endtag(self, tag: str) -> None:
        self._handle_tag(tag, opens=False)

    def _handle_tag(self, tag: str, *, opens: bool) -> None:
        if tag in ("td", "th") or (self._in_item and tag in _BREAKS and tag not in ("ul", "ol", "li")):
            self._text.append(" ")
        elif tag in _BREAKS:
            self.end_block()
            self._in_item = opens and tag == "li"
        elif tag in _UNSEEN:
            self._unseen = opens

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self._text.append(data)

    def end_block(self) -> None:
        text = _LINK.sub(lambda link: link[2] or ("(link)" if "." in link[1] else link[1]), "".join(self._text))
        text = one_line(_INLINE_ROLL.sub(lambda roll: roll[2] or roll[1], text))
        bullet = _BULLET.match(text)
        if text := text[bullet.end() if bullet else 0 :]:
            self.blocks.append(Block(text, self._in_item or bool(bullet)))
        self._text = []


def blocks_of(html: str) -> list[Block]:
    """Splits HTML into paragraphs and list items of plain text. A link becomes its label."""
    reader = _Reader()
    reader.feed(html if "<" in html else html.replace("\n", "<br>"))
    reader.close()
    reader.end_block()
    return reader.blocks


def with_link_labels(html: str, names: Mapping[str, str]) -> str:
    """Gives each link that has no label the name of its document, as Foundry shows it. `names` is by id."""

    def labelled(link: re.Match[str]) -> str:
        name = None if link[2] else names.get(link[1].partition("#")[0].rpartition(".")[2])
        return f"{link[0].removesuffix('{}')}{{{escape(name)}}}" if name else link[0]

    return _LINK.sub(labelled, html)


def as_text(blocks: list[Block]) -> str:
    return "\n".join(map(str, blocks))


def as_html(text: str) -> str:
    return "".join(f"<p>{escape(line)}</p>" for line in text.splitlines())
