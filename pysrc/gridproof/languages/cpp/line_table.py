"""From an address in a built program to its place in the source.

This reads the DWARF 4 line table, which is the same in WebAssembly, ELF and Mach-O files. The
page has no tool that could do it for us.
"""

import posixpath
import struct
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress

from gridproof.languages.cpp.sources import Place

# An address, and the place of the code that starts there. None ends a run of code.
_Row = tuple[int, Place | None]

_EXTENDED, _COPY, _ADVANCE, _ADVANCE_LINE, _SET_FILE, _SET_COLUMN = range(6)
_ADVANCE_BY_CONSTANT, _ADVANCE_BY_SHORT = 8, 9
_END_SEQUENCE, _SET_ADDRESS = 1, 2
# Linkers give these addresses to the functions that they drop.
_DROPPED = (0, 2**32 - 1, 2**64 - 1)


class LineTable:
    """A file that can't be read gives an empty table, since a line is only a help."""

    def __init__(self, binary: bytes) -> None:
        self._rows: list[_Row] = []
        with suppress(IndexError, ValueError, KeyError, struct.error):
            section, self._code_start = _line_section(binary)
            self._rows = sorted(_rows(section), key=lambda row: (row[0], row[1] is not None))

    def place_of(self, address: int) -> Place | None:
        """In WebAssembly, an address is an offset in the file, as browsers give it."""
        if not self._rows:
            return None
        index = bisect_right(self._rows, address - self._code_start, key=lambda row: row[0])
        return self._rows[index - 1][1] if index else None


class _Reader:
    def __init__(self, data: bytes, at: int = 0) -> None:
        self.data, self.at = data, at

    def take(self, count: int) -> bytes:
        self.at += count
        return self.data[self.at - count : self.at]

    def byte(self) -> int:
        self.at += 1
        return self.data[self.at - 1]

    def fixed(self, count: int, signed: bool = False) -> int:
        return int.from_bytes(self.take(count), "little", signed=signed)

    def varying(self, signed: bool = False) -> int:
        """A LEB128 number."""
        value = shift = 0
        while True:
            byte = self.byte()
            value |= (byte & 127) << shift
            shift += 7
            if byte < 128:
                return value - (1 << shift) if signed and byte & 64 else value

    def text(self) -> str:
        return self.take(self.data.index(0, self.at) + 1 - self.at)[:-1].decode(errors="replace")


def _line_section(binary: bytes) -> tuple[bytes, int]:
    """The table's bytes, and what its addresses count from."""
    if binary.startswith(b"\0asm"):
        return _in_webassembly(binary)
    return _in_elf(binary) if binary.startswith(b"\x7fELF\2\1") else _in_mach_o(binary), 0


def _in_webassembly(binary: bytes) -> tuple[bytes, int]:
    custom, code = 0, 10
    reader, code_start = _Reader(binary, 8), 0
    while True:
        kind, size = reader.byte(), reader.varying()
        end = reader.at + size
        if kind == code:
            code_start = reader.at
        elif kind == custom and reader.take(reader.varying()) == b".debug_line":
            return binary[reader.at : end], code_start
        reader.at = end


def _in_elf(binary: bytes) -> bytes:
    start, entry_size, count, names_index = struct.unpack_from("<40xQ10x3H", binary)
    sections = [struct.unpack_from("<I20x2Q", binary, start + i * entry_size) for i in range(count)]
    names = sections[names_index][1]
    by_name = {_Reader(binary, names + name).text(): (at, size) for name, at, size in sections}
    at, size = by_name[".debug_line"]
    return binary[at : at + size]


def _in_mach_o(binary: bytes) -> bytes:
    header = binary.index(b"__debug_line".ljust(16, b"\0") + b"__DWARF")
    size, at = struct.unpack_from("<40xQI", binary, header)
    return binary[at : at + size]


def _rows(section: bytes) -> Iterator[_Row]:
    units = _Reader(section)
    while units.at < len(section):
        unit = _Reader(units.take(units.fixed(4)))
        if unit.fixed(2) in (2, 3, 4):  # libraries may bring a later version, which we don't need
            yield from _unit_rows(unit)


def _unit_rows(unit: _Reader) -> Iterator[_Row]:
    code_start = unit.fixed(4) + unit.at
    step = unit.byte()
    unit.take(2 if unit.data[0] == 4 else 1)
    line_base, line_range, first_special = unit.fixed(1, signed=True), unit.byte(), unit.byte()
    operand_counts = unit.take(first_special - 1)
    paths = _paths(unit)
    unit.at = code_start
    sequence: list[_Row] = []
    address, file, line, column = 0, 1, 1, 0
    while unit.at < len(unit.data):
        code = unit.byte()
        if code >= first_special:
            advance, lines = divmod(code - first_special, line_range)
            address, line = address + advance * step, line + line_base + lines
            sequence.append((address, Place(paths[file], line, column)))
        elif code == _COPY:
            sequence.append((address, Place(paths[file], line, column)))
        elif code == _SET_COLUMN:
            column = unit.varying()
        elif code == _ADVANCE:
            address += unit.varying() * step
        elif code == _ADVANCE_LINE:
            line += unit.varying(signed=True)
        elif code == _SET_FILE:
            file = unit.varying()
        elif code == _ADVANCE_BY_CONSTANT:
            address += (255 - first_special) // line_range * step
        elif code == _ADVANCE_BY_SHORT:
            address += unit.fixed(2)
        elif code == _EXTENDED:
            extended = unit.take(unit.varying())
            if extended[0] == _SET_ADDRESS:
                address = int.from_bytes(extended[1:], "little")
            elif extended[0] == _END_SEQUENCE:
                if sequence and sequence[0][0] not in _DROPPED:
                    yield from (row for row in sequence if row[0] < address)
                    yield address, None
                sequence, address, file, line, column = [], 0, 1, 1, 0
        else:
            for _ in range(operand_counts[code - 1]):
                unit.varying()


def _paths(unit: _Reader) -> list[str]:
    """Files and folders are counted from 1."""
    folders, paths = ["", *iter(unit.text, "")], [""]
    for name in iter(unit.text, ""):
        folder, _time, _size = unit.varying(), unit.varying(), unit.varying()
        paths.append(posixpath.join(folders[folder], name))
    return paths
