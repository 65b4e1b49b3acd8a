"""An .xlsx workbook as rows of text, with what the text alone would not show, such as merged cells."""

import io
import re
import warnings
import zipfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any
from xml.etree.ElementTree import Element, iterparse

from lostbench_tasks.files.errors import InputError, Problem
from lostbench_tasks.files.reading import MEGABYTE, read_bytes

_MAX_CELLS = 2_000_000
_MAX_COMPRESSION = 200  # times; ordinary workbooks reach about 20
_LAST_COLUMN = 16_384
_SETTINGS = "xl/workbook.xml"
_TRUE = ("1", "true")
_NO_SAVED_VALUE = "is a formula with no saved value; type its text, or recalculate and save it in Excel"


class Converted(str):
    """A date, a time or a formatted number. Its text is not what was typed: `1-2` became 2 January."""


@dataclass
class Worksheet:
    """One worksheet, or a CSV file. Rows and columns are counted from 1. A hidden worksheet has no rows."""

    path: Path
    title: str = ""
    of_sheet: str = ""
    """What follows the name of a row or a cell in a workbook of several worksheets, such as ` of 'April'`."""
    hidden: bool = False
    rows: list[list[str]] = field(default_factory=list)
    lines: dict[int, int] = field(default_factory=dict)
    """The line at which each row of a CSV file starts."""
    faults: dict[int, str] = field(default_factory=dict)
    """By row: why its values cannot be used."""
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    sorted_alone: int | None = None
    """The column that the last sort moved, if it moved no other."""

    def error(self, row: int, cause: str) -> InputError:
        return InputError(Problem(self.path, self.lines.get(row, row), cause))

    def add_fault(self, row: int, column: int, cause: str) -> None:
        self.faults.setdefault(row, f"cell {_column_letter(column)}{row}{self.of_sheet}: {cause}")

    def hidden_parts(self, rows: list[int]) -> list[str]:
        """The hidden columns that hold data in these rows, and the hidden ones among these rows."""
        parts = []
        width = max(map(len, self.rows))
        for column in sorted(self.hidden_columns):
            if column <= width and any(any(self.rows[row - 1][column - 1 : column]) for row in rows):
                parts.append(f"column {_column_letter(column)}")
        return parts + [f"row {row}" for row in rows if row in self.hidden_rows]


def _column_letter(column: int) -> str:
    from openpyxl.utils import get_column_letter

    return get_column_letter(min(column, _LAST_COLUMN))


def error_value(text: str) -> str:
    return f"is the error value {text}; type its text again, after an apostrophe if it starts with = + or -"


def read_workbook(path: Path, limit: int) -> list[Worksheet]:
    """Every worksheet. A formula gives the value that was last computed for it."""
    from openpyxl import load_workbook

    content = read_bytes(path, limit)
    limit = min(limit, max(10 * MEGABYTE, _MAX_COMPRESSION * len(content)))
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            # The sizes that a zip file declares can be trusted, as `zipfile` never unpacks more than that.
            unpacked = sum(member.file_size for member in archive.infolist())
            if unpacked > limit:
                cause = f"unpacks to {unpacked // MEGABYTE} MB, over its size limit of {limit // MEGABYTE} MB"
                raise InputError(Problem(path, None, cause))
            settings = archive.read(_SETTINGS) if _SETTINGS in archive.namelist() else b""
        # A program that cannot compute formulas asks Excel to do so. XlsxWriter saves 0 for them meanwhile.
        reader = _Reader(path, never_computed=bool(re.search(rb'fullCalcOnLoad="(1|true)"', settings)))
        with warnings.catch_warnings(action="ignore"):  # openpyxl warns of each feature that it passes over
            # Its other mode makes an object for each cell of a merged range, with no limit.
            sources = load_workbook(io.BytesIO(content), read_only=True, data_only=True).worksheets
            return [reader.read(source, is_alone=len(sources) == 1) for source in sources]
    except InputError:
        raise
    except Exception as error:  # noqa: BLE001 - zip, XML and openpyxl each have errors of their own
        cause = f"is not a readable .xlsx workbook ({str(error)[:100]}); save it again, with no password"
        raise InputError(Problem(path, None, cause)) from None


@dataclass
class _Reader:
    """Reads the worksheets of one workbook, which share the limit on cells."""

    path: Path
    never_computed: bool
    cells_read: int = 0

    def read(self, source: Any, is_alone: bool) -> Worksheet:
        of_sheet = "" if is_alone else f" of '{source.title}'"
        sheet = Worksheet(self.path, source.title, of_sheet, hidden=source.sheet_state != "visible")
        if sheet.hidden:
            return sheet
        source.reset_dimensions()  # some programs record a wrong size, which would hide rows
        for row, cells in enumerate(source.iter_rows(), start=1):
            self._count(len(cells) or 1)
            sheet.rows.append([_text_of(cell) for cell in cells])
            for cell in cells:
                if cell.data_type == "e":
                    sheet.add_fault(row, cell.column, error_value(cell.value))
        with source._get_source() as xml:  # openpyxl has no public way to a worksheet's XML
            self._read_layout(xml, sheet)
        return sheet

    def _count(self, cells: int) -> None:
        self.cells_read += cells
        if self.cells_read > _MAX_CELLS:
            raise InputError(Problem(self.path, None, f"is over the size limit of {_MAX_CELLS:,} cells"))

    def _read_layout(self, xml: IO[bytes], sheet: Worksheet) -> None:
        """What openpyxl leaves out when it streams a worksheet."""
        from openpyxl.utils import coordinate_to_tuple, range_boundaries

        row = 0
        for _, element in iterparse(xml):
            tag = element.tag.rpartition("}")[2]
            hidden = element.get("hidden") in _TRUE
            if tag == "row":
                row = int(element.get("r", row + 1))
                if hidden:
                    sheet.hidden_rows.add(row)
                for position, cell in enumerate(element, start=1):
                    if self._lacks_value(cell):
                        column = coordinate_to_tuple(cell.attrib["r"])[1] if "r" in cell.attrib else position
                        sheet.add_fault(row, column, _NO_SAVED_VALUE)
                element.clear()
            elif tag == "col" and hidden:
                columns = range(int(element.attrib["min"]), int(element.attrib["max"]) + 1)[:_LAST_COLUMN]
                self._count(len(columns))
                sheet.hidden_columns.update(columns)
            elif tag == "mergeCell":
                left, top, right, bottom = range_boundaries(element.attrib["ref"])
                self._spread(sheet, left or 1, top or 1, right or _LAST_COLUMN, bottom or len(sheet.rows))
            elif tag == "sortState":
                left, _, right, _ = range_boundaries(element.attrib["ref"])
                sheet.sorted_alone = left if left == right else None

    def _lacks_value(self, cell: Element) -> bool:
        if cell.find("{*}f") is None or cell.get("t") == "inlineStr":
            return False
        value = cell.findtext("{*}v")
        if self.never_computed and value in ("", "0"):
            return True
        return value is None or (value == "" and cell.get("t") != "str")  # a formula may give an empty text

    def _spread(self, sheet: Worksheet, left: int, top: int, right: int, bottom: int) -> None:
        """Give a merged cell's value once to each row that it spans, unless the row has nothing else."""
        spanned = sheet.rows[top - 1 : bottom]
        value = spanned[0][left - 1] if spanned and left <= len(spanned[0]) else ""
        for cells in spanned:
            self._count(max(left, len(cells)))
            cells += [""] * (left - len(cells))
            # LibreOffice keeps what the covered cells held, though nobody can see it.
            cells[left - 1 : right] = [""] * len(cells[left - 1 : right])
            if cells is spanned[0] or any(cells):
                cells[left - 1] = value


def _text_of(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str):
        return value.replace("_x000D_", "").replace("_x005F_", "_")
    is_plain_number = isinstance(value, int | float) and cell.number_format in ("General", "0", "@")
    if is_plain_number and abs(value) < 1e15:  # Excel keeps 15 digits
        return str(value)
    return Converted(value)
