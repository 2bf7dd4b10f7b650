"""Reads a LevelDB database, in which Foundry has kept its compendiums since version 11.

LevelDB's own bindings write to a database when they open it, and cannot read one in a zip. The formats are described
in `doc/` of github.com/google/leveldb. Checksums are not verified.
"""

import re
import struct
from collections.abc import Iterator
from pathlib import PurePosixPath

import cramjam

from tenplus_importers.common.files import File, Files
from tenplus_importers.common.report import refusal

_LOG_BLOCK = 32768
_LOG_HEADER = struct.Struct("<IHB")
_WHOLE, _LAST = 1, 4
_TABLE_MAGIC = bytes.fromhex("57fb808b247547db")
_FOOTER_SIZE = 48
_SNAPPY = 1
_LOG_NUMBER, _DELETED_TABLE, _NEW_TABLE = 2, 6, 7
_EDIT_FIELDS = {1: "s", 2: "n", 3: "n", 4: "n", 5: "ns", 6: "nn", 7: "nnnss", 9: "n"}
"""What follows each tag of a manifest's edit: numbers and strings."""

_Write = tuple[int, bytes, bytes | None]
"""A sequence number, a key, and its value or None for a deletion."""


class _Cursor:
    def __init__(self, data: bytes) -> None:
        self.data, self.position = data, 0

    def has_more(self) -> bool:
        return self.position < len(self.data)

    def take(self, size: int) -> bytes:
        self.position += size
        if self.position > len(self.data):
            raise ValueError
        return self.data[self.position - size : self.position]

    def varint(self) -> int:
        number = 0
        for shift in range(0, 70, 7):
            (byte,) = self.take(1)
            number |= (byte & 0x7F) << shift
            if byte < 0x80:
                return number
        raise ValueError

    def string(self) -> bytes:
        return self.take(self.varint())


def is_database(folder: PurePosixPath, files: Files) -> bool:
    return folder / "CURRENT" in files


def read_database(folder: PurePosixPath, files: Files) -> dict[bytes, bytes]:
    """Returns the latest value of each key, in the order of the keys."""
    try:
        tables, first_log = _live_files(_named(folder, files, files[folder / "CURRENT"].read().decode().strip()))
        writes = [write for n in tables for write in _table_writes(_named(folder, files, f"{n:06}.ldb", f"{n:06}.sst"))]
        for path, file in files.items():
            if re.fullmatch(r"[0-9]{6,20}\.log", path.name) and path.parent == folder and int(path.stem) >= first_log:
                writes += _log_writes(file)
    except (ValueError, KeyError, struct.error, cramjam.DecompressionError):
        raise refusal(folder, "This LevelDB compendium is damaged. Give the module's published zip.") from None
    latest = {key: value for _, key, value in sorted(writes, key=lambda write: write[0])}
    return {key: value for key, value in sorted(latest.items()) if value is not None}


def _named(folder: PurePosixPath, files: Files, *names: str) -> File:
    for name in names:
        if file := files.get(folder / name):
            return file
    raise refusal(folder, f"This LevelDB compendium lacks its file {names[0][:40]!r}. Give the module's published zip.")


def _live_files(manifest: File) -> tuple[set[int], int]:
    """Returns the numbers of the tables in use, and of the first log that is not yet in a table."""
    tables: set[tuple[int, int]] = set()
    first_log = 0
    for edit in map(_Cursor, _log_records(manifest.read())):
        while edit.has_more():
            tag = edit.varint()
            numbers = [edit.varint() if kind == "n" else len(edit.string()) for kind in _EDIT_FIELDS[tag]]
            if tag == _LOG_NUMBER:
                first_log = numbers[0]
            elif tag == _DELETED_TABLE:
                tables.discard((numbers[0], numbers[1]))
            elif tag == _NEW_TABLE:
                tables.add((numbers[0], numbers[1]))
    return {number for _level, number in tables}, first_log


def _log_records(data: bytes) -> Iterator[bytes]:
    fragments = []
    for start in range(0, len(data), _LOG_BLOCK):
        block = _Cursor(data[start : start + _LOG_BLOCK])
        while block.position + _LOG_HEADER.size <= len(block.data):
            _checksum, size, kind = _LOG_HEADER.unpack(block.take(_LOG_HEADER.size))
            if not kind:
                break
            fragments.append(block.take(size))
            if kind in (_WHOLE, _LAST):
                yield b"".join(fragments)
                fragments = []
    if fragments:
        raise ValueError


def _log_writes(file: File) -> Iterator[_Write]:
    for batch in map(_Cursor, _log_records(file.read())):
        first, count = struct.unpack("<QI", batch.take(12))
        for sequence in range(first, first + count):
            (has_value,) = batch.take(1)
            yield sequence, batch.string(), batch.string() if has_value else None


def _table_writes(file: File) -> Iterator[_Write]:
    data = file.read()
    if not data.endswith(_TABLE_MAGIC):
        raise ValueError
    footer = _Cursor(data[-_FOOTER_SIZE:])
    footer.varint(), footer.varint()  # The place of the filters, which only speed up lookups.
    for _, handle in _block_entries(file, data, footer):
        for key, value in _block_entries(file, data, _Cursor(handle)):
            (tag,) = struct.unpack("<Q", key[-8:])
            yield tag >> 8, key[:-8], value if tag & 0xFF else None


def _block_entries(file: File, data: bytes, handle: _Cursor) -> Iterator[tuple[bytes, bytes]]:
    table = _Cursor(data)
    table.position = handle.varint()
    block, (compression,) = table.take(handle.varint()), table.take(1)
    if compression not in (0, _SNAPPY):
        raise ValueError
    file.budget.spend(cramjam.snappy.decompress_raw_len(block) if compression else len(block), str(file.path))
    if compression:
        block = bytes(cramjam.snappy.decompress_raw(block))
    (restarts,) = struct.unpack("<I", block[-4:])
    entries, key = _Cursor(block[: -4 * (restarts + 1)]), b""
    while entries.has_more():
        shared, own, size = entries.varint(), entries.varint(), entries.varint()
        file.budget.spend(shared, str(file.path))
        key = key[:shared] + entries.take(own)
        yield key, entries.take(size)
