"""A pack's files in memory, which are checked and then written atomically."""

import json
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from tenplus_importers.common.report import Notes, refusal
from tenplus_rules.engine import Rules
from tenplus_rules.packs.authoring import SCHEMA_FILE
from tenplus_rules.packs.disk import DiskPack
from tenplus_rules.packs.faults import PackError
from tenplus_rules.packs.library import SHIPPED, Library
from tenplus_rules.packs.schema import json_schema

Node = dict[str, Any]
MAX_PROSE = 4000
_MAX_INLINE_LENGTH = 90


def prose(text: str, notes: Notes, maximum: int = MAX_PROSE) -> str:
    if len(text) > maximum:
        notes.left_out(
            f"The end of a text longer than {maximum} characters, from “{text[maximum - 1 : maximum + 40]}”."
        )
        return text[: maximum - 1] + "…"
    return text


def template(text: str, notes: Notes) -> str:
    """Escapes braces, for fields in which they would hold an expression."""
    braces = min(text.count("{") + text.count("}"), MAX_PROSE // 2)
    return prose(text, notes, MAX_PROSE - braces).replace("{", "{{").replace("}", "}}")


def literal(text: str) -> str:
    """The expression that gives this text."""
    return json.dumps(text, ensure_ascii=False)


def without_blanks(node: Node) -> Node:
    return {key: value for key, value in node.items() if value not in (None, "", [], {})}


@dataclass(slots=True)
class Draft:
    files: dict[str, Node] = field(default_factory=dict)

    def section(self, file: str, *path: str) -> Node:
        node = self.files.setdefault(file, {})
        for key in path:
            node = node.setdefault(key, {})
        return node

    def write(self, folder: Path) -> Rules:
        target = folder.resolve()
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=target.parent, prefix=".tenplus-") as scratch:
                unfinished = Path(scratch) / target.name
                unfinished.mkdir()
                for name, sections in self.files.items():
                    (unfinished / f"{name}.yaml").write_text(_as_yaml(sections), encoding="utf-8")
                (unfinished / SCHEMA_FILE).write_text(json.dumps(json_schema(), indent=2) + "\n", encoding="utf-8")
                rules = DiskPack(Library([SHIPPED]), unfinished).checked()
                unfinished.rename(target)  # It replaces an empty folder, and no other.
        except OSError as error:
            raise refusal(folder, f"It cannot be written: {error.strerror}.") from None
        except PackError as error:
            faults = " ".join(fault.message for fault in error.faults[:3])
            raise refusal(folder, f"Nothing was written, as these files make a faulty pack. {faults}") from None
        return rules


class _Dumper(yaml.SafeDumper):
    """Writes as the shipped packs are written: short and flat things on one line, and paragraphs as blocks."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, str):
            # The pack's reader takes curly quotes and a Unicode minus, if bare, for a slip of the keyboard.
            style = '"' if "```" in data else "|" if "\n" in data else None if data[:1].isalnum() else '"'
            return self.represent_scalar("tag:yaml.org,2002:str", data, style)
        node = super().represent_data(data)
        if isinstance(node, yaml.CollectionNode):
            inside = data.values() if isinstance(data, dict) else data
            is_flat = not any(isinstance(each, dict) or "\n" in str(each) or "[{" in str(each) for each in inside)
            node.flow_style = is_flat and len(str(data)) < _MAX_INLINE_LENGTH
        return node


def _as_yaml(sections: Node) -> str:
    parts = (
        yaml.dump({name: section}, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=116)
        for name, section in sections.items()
        if section
    )
    return f"# yaml-language-server: $schema={SCHEMA_FILE}\n" + "\n".join(parts)
