"""The files in folders and zips, read within limits. Nothing is ever unpacked to disk."""

import os
import posixpath
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from tenplus_importers.common.report import refusal
from tenplus_schemas.errors import Code

MAX_BYTES = 32 * 2**20
MAX_TOTAL_BYTES = 256 * 2**20
MAX_FILES = 50_000
_SKIPPED_FOLDERS = ("node_modules", "__MACOSX")


@dataclass(slots=True)
class Budget:
    """How many more bytes an import may read or decompress."""

    left: int = MAX_TOTAL_BYTES

    def spend(self, size: int, name: str) -> None:
        self.left -= size
        if self.left < 0:
            raise refusal(name, f"An import reads at most {MAX_TOTAL_BYTES // 2**20} MiB.", Code.LIMIT_EXCEEDED)


@dataclass(frozen=True, slots=True)
class File:
    path: PurePosixPath
    """As messages name it. A file in a zip is under the zip's own path."""
    open: Callable[[], IO[bytes]]
    budget: Budget

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()

    def read(self) -> bytes:
        self.budget.spend(0, str(self.path))
        try:
            with self.open() as stream:
                raw = stream.read(MAX_BYTES + 1)
        except OSError as error:
            raise refusal(self.path, f"It cannot be read: {error.strerror or error}.") from None
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError):
            raise refusal(self.path, "It is damaged. Download the zip again.") from None
        self.budget.spend(len(raw), str(self.path))
        if len(raw) > MAX_BYTES:
            raise refusal(self.path, f"A file is limited to {MAX_BYTES // 2**20} MiB.", Code.LIMIT_EXCEEDED)
        return raw


Files = dict[PurePosixPath, File]


def list_files(given: Path, budget: Budget, opened: ExitStack) -> Files:
    """Lists a file, or those in a folder or zip. A zip stays open as long as `opened` does."""
    files: Files = {}
    if given.is_dir():
        found = _in_folder(given)
    elif given.suffix.lower() == ".zip":
        found = _in_zip(given, opened)
    else:
        found = iter([(given.as_posix(), partial(_open, given))])
    for name, open_ in found:
        path = PurePosixPath(posixpath.normpath(name))
        files[path] = File(path, open_, budget)
        if len(files) > MAX_FILES:
            raise refusal(given, f"A folder or zip is limited to {MAX_FILES} files.", Code.LIMIT_EXCEEDED)
    return dict(sorted(files.items()))


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _is_skipped(name: str) -> bool:
    return name.startswith(".") or name in _SKIPPED_FOLDERS


def _in_folder(folder: Path) -> Iterator[tuple[str, Callable[[], IO[bytes]]]]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not _is_skipped(name)]
        for name in names:
            if not _is_skipped(name) and (path := Path(parent, name)).is_file():
                yield path.as_posix(), partial(_open, path)


def _in_zip(path: Path, opened: ExitStack) -> Iterator[tuple[str, Callable[[], IO[bytes]]]]:
    try:
        archive = opened.enter_context(zipfile.ZipFile(path))
    except OSError as error:
        raise refusal(path, f"It cannot be read: {error.strerror}.") from None
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise refusal(path, "This is not a whole zip. Download it again.") from None
    for member in archive.infolist():
        parts = [part for part in member.filename.replace("\\", "/").split("/") if part not in ("", ".")]
        if member.is_dir() or not parts or any(map(_is_skipped, parts)):
            continue
        # Python bounds the output of no other compression.
        if member.flag_bits & 1 or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise refusal(path, "It has a password or an unusual compression. Unpack it, and give the folder.")
        yield "/".join([path.as_posix(), *parts]), partial(archive.open, member)
