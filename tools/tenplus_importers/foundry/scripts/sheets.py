"""Finds the sheet configuration that a module's scripts give to Foundry's PbtA system."""

import math
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

from tenplus_importers.common.files import Files
from tenplus_importers.common.parsing import parse_toml, read_text, within_limits
from tenplus_importers.common.report import Notes, refusal
from tenplus_importers.foundry.fields import Fields
from tenplus_importers.foundry.scripts.foundry import Foundry
from tenplus_importers.foundry.scripts.library import MISUSE
from tenplus_importers.foundry.scripts.statements import Scripts
from tenplus_importers.foundry.scripts.values import Meter, TooMuchWorkError, Unknown
from tenplus_schemas.errors import Code, TenplusError

SCRIPT_SUFFIXES = (".js", ".mjs")
INSTEAD = (
    "Give the sheet beside the module: as TOML, or as the JSON that `copy(game.pbta.sheetConfig)` gives in "
    "Foundry's console."
)
_HOOKS = ("init", "i18nInit", "setup", "pbtaSheetConfig", "ready")
_SHEET_CONFIG = re.compile(r"\bsheetConfig\b")
_MAX_LISTED = 5


@dataclass(slots=True)
class SheetScripts:
    files: Files
    entry_points: dict[str, bool]
    """The scripts that Foundry loads, and whether each is an ES module."""
    language: str
    words: dict[str, str]
    notes: Notes

    def _read(self, path: str) -> str | None:
        if not (file := self.files.get(PurePosixPath(path)) or self.files.get(PurePosixPath(f"{path}.js"))):
            return None
        try:
            return read_text(file)
        except TenplusError as error:
            if "is empty" not in error.message:
                self.notes.unreadable(error)
            return None

    def sheet(self) -> Fields | None:
        """Returns the sheet, or None if no script speaks of one."""
        named = [str(path) for path in self.files if path.suffix.lower() in SCRIPT_SUFFIXES]
        if not (candidates := [path for path in named if _SHEET_CONFIG.search(self._read(path) or "")]):
            return None
        where, meter = candidates[0], Meter()
        try:
            for assumed in (False, True):
                foundry = Foundry(self.language, self.words, meter)
                scripts = Scripts(self._read, foundry.names, meter, assumed=assumed)
                if config := self._find(scripts, foundry, candidates):
                    break
        except (TooMuchWorkError, RecursionError):
            raise refusal(where, f"The scripts do too much work to be read. {INSTEAD}", Code.LIMIT_EXCEEDED) from None
        if faults := [each for each in scripts.syntax_errors if not config or each.rpartition(",")[0] in candidates]:
            raise refusal(faults[0], f"This is not valid JavaScript. Is the file cut off? {INSTEAD}")
        if not config:
            given = foundry.pbta.get("sheetConfig")
            cause = f" It comes from {given.source}." if isinstance(given, Unknown) else ""
            raise refusal(where, f"The sheet cannot be read without running the script.{cause} {INSTEAD}")
        if isinstance(config, str):
            return Fields(parse_toml(config, where), where)
        for unknown, code in scripts.guesses:
            if re.search(r"\b(sheetConfig|actorTypes|attributes)\b", code):
                self.notes.by_hand(f"Check it: it depends on {unknown.source}, which was taken as {assumed}.")
        if keys := list(foundry.untranslated):
            listed = ", ".join(keys[:_MAX_LISTED]) + " and more" * (len(keys) > _MAX_LISTED)
            self.notes.changed(f"No language file has {listed}. Such labels are made from their keys.")
        return Fields(self._plain(within_limits(config, where), ""), where)

    def _find(self, scripts: Scripts, foundry: Foundry, candidates: list[str]) -> dict[str, Any] | str | None:
        for path, is_module in (self.entry_points or dict.fromkeys(candidates, True)).items():
            scripts.load(path, is_module=is_module)
        for hook in _HOOKS:
            if hook == "pbtaSheetConfig":
                foundry.untranslated.clear()
            elif hook == "ready" and _given(foundry):
                break
            for callback in foundry.hooks[hook][:]:
                with suppress(*MISUSE):
                    callback()
        # A helper may be given without the script that calls it.
        for path in candidates:
            for exported in list(scripts.load(path).values()):
                if callable(exported) and not _given(foundry):
                    with suppress(*MISUSE):
                        exported()
        return _given(foundry)

    def _plain(self, value: Any, path: str) -> Any:
        """Drops what is unknown, with a note, and translates the labels that are still keys."""
        if isinstance(value, Unknown):
            self.notes.left_out(f"`{path[1:]}` is {value.source}, which cannot be read without running it. {INSTEAD}")
        elif isinstance(value, dict):
            return {
                key: kept for key, each in value.items() if (kept := self._plain(each, f"{path}.{key}")) is not None
            }
        elif isinstance(value, list):
            return [self._plain(each, f"{path}.{index}") for index, each in enumerate(value)]
        elif isinstance(value, float):
            return None if not math.isfinite(value) else int(value) if value.is_integer() else value
        elif isinstance(value, str):
            return self.words.get(value, value) if "." in value else value
        return value if isinstance(value, int) else None


def _given(foundry: Foundry) -> dict[str, Any] | str | None:
    """The sheet that has been set so far: as an object, or as TOML in the system's setting."""
    setting = foundry.settings.get("pbta.sheetConfig")
    stored = setting if isinstance(setting, dict) else {}
    for config in (foundry.pbta.get("sheetConfig"), stored.get("computed")):
        if isinstance(config, dict) and isinstance(config.get("actorTypes"), dict):
            return config
    return toml if isinstance(toml := stored.get("tomlString"), str) else None
