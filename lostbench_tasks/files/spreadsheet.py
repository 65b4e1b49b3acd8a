"""Reading CSV, XLSX and JSON Lines, and writing sheets that are safe to open and save in a spreadsheet."""

import csv
import io
import json
import logging
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from lostbench_tasks.files.errors import InputError, Problem
from lostbench_tasks.files.reading import MEGABYTE, read_text, without_controls
from lostbench_tasks.files.schema import normal_key
from lostbench_tasks.files.tables import listed, printable
from lostbench_tasks.files.workbook import Worksheet, cell_name, error_value, read_workbook

MAX_TABLE = 200 * MEGABYTE
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm")
UNREAD_SUFFIXES = (".xls", ".xlsb", ".ods", ".numbers")
ORDER_COLUMN = "order"
"""`write_sheet` numbers the rows in this column, so that a reader can tell whether they were sorted."""
_HEADER_WITHIN = 20  # lines
# A CSV holds an error value as text, in the language of the program that saved it. One line for each of:
# English, German, French, Spanish and Portuguese, Italian, Dutch and Polish, Russian, Greek, LibreOffice.
_ERROR_VALUE = re.compile(
    r"#(N/A|NAME\?|DIV/0!|(VALUE|REF|NUM|NULL|SPILL|CALC|FIELD|BLOCKED|CONNECT|BUSY|UNKNOWN|ERROR)!)"
    r"|#(NV|(WERT|BEZUG|ZAHL|ÜBERLAUF)!)"
    r"|#(NOM\?|(VALEUR|NOMBRE|NUL)!)"
    r"|#(N/D|¿NOMBRE\?|¡?(VALOR|REF|NUM|NÚM|NULO|DIV/0)!)"
    r"|#(NOME\?|(VALORE|RIF)!)"
    r"|#(N/B|N/D!|(NAAM|NAZWA)\?|(WAARDE|VERW|GETAL|DEEL/0|ARG|ADR|LICZBA|DZIEL/0)!)"
    r"|#(Н/Д|ИМЯ\?|(ЗНАЧ|ССЫЛКА|ДЕЛ/0|ЧИСЛО|ПУСТО)!)"
    r"|#(Δ/Υ|ΟΝΟΜΑ[?;]|(ΤΙΜΗ|ΑΝΑΦ|ΔΙΑΙΡ\.?/0|ΑΡΙΘ|ΚΕΝΟ)!)"
    r"|Err:5\d\d"
)
# A spreadsheet would run such a cell as a formula, so we put an apostrophe before it. Apostrophes that are
# there already match too, so that taking one off always gives the original text.
_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]|'*[\t\r]")
_NOT_IN_XML = re.compile(r"[\ud800-\udfff\ufffe\uffff]")
# Excel reads `_x0041_` as "A", unless the first underscore is written as `_x005F_`.
_EXCEL_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")
_CELL_CHARACTERS = 32_000  # a spreadsheet's cell holds 32,767

SheetRow = tuple[int, str, dict[str, Any]]
"""A row's line, its name for an error, and its values by lower-case column (`#5` if it has no name)."""
Warn = Callable[[Problem], None]


class NoHeader(InputError):
    """The file is a sheet of something else."""


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    page = io.StringIO()
    writer = csv.writer(page)
    for row in rows:
        writer.writerow([_escaped(cell) if isinstance(cell, str) else cell for cell in row])
    return page.getvalue()


def _escaped(cell: str) -> str:
    cell = without_controls(cell)  # first, or a control character could hide a formula behind it
    return f"'{cell}" if _needs_apostrophe(cell) else cell


def _needs_apostrophe(cell: str) -> bool:
    return bool(_FORMULA.match(cell) or _ERROR_VALUE.fullmatch(cell.lstrip("'").strip()))


def write_sheet(path: Path, rows: Sequence[dict[str, str]]) -> None:
    """Write a new sheet for a person to fill in: XLSX if its name says so, else CSV.

    Text that is too long for a cell, such as a `reply`, goes on in the columns `reply_continued_1`, and so
    on. `read_rows` joins them again.
    """
    suffix = path.suffix.lower()
    if suffix in (".xls", ".xlsm", ".ods", ".json", ".jsonl", ".ndjson"):
        raise InputError(Problem(path, None, f"cannot be written as {suffix}. Valid choices: .csv, .xlsx"))
    table = _table_of([row | {ORDER_COLUMN: str(number)} for number, row in enumerate(rows, start=1)])
    # Without the BOM, Excel reads a CSV in UTF-8 as Windows-1252.
    content = _xlsx_bytes(table) if suffix == ".xlsx" else csv_text(table).encode("utf-8-sig")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("xb") as file:
            file.write(content)
    except FileExistsError:
        raise InputError(Problem(path, None, "exists, and may hold labels; name another file")) from None


def _table_of(rows: Sequence[dict[str, str]]) -> list[list[str]]:
    """The header, and then the rows."""
    header: list[str] = []
    body: list[list[str]] = [[] for _ in rows]
    for column in rows[0]:
        texts = [_cells_for(row[column]) for row in rows]
        width = max(map(len, texts))
        header += [column, *(f"{column}_continued_{number}" for number in range(1, width))]
        for line, cells in zip(body, texts, strict=True):
            line += cells + [""] * (width - len(cells))
    return [header, *body]


def _cells_for(text: str) -> list[str]:
    text = _NOT_IN_XML.sub("\ufffd", without_controls(text)).replace("\r\n", "\n").replace("\r", "\n")
    size = _CELL_CHARACTERS
    if max(text, default="") > "\uffff" or _EXCEL_ESCAPE.search(text):
        size //= 2  # an emoji counts as two characters, and escaping can double the length
    # Where it can, a cell ends so that the next starts with no space, which a reader of CSV would drop.
    return re.findall(rf".{{1,{size}}}(?=\S|\Z)|.{{1,{size}}}", text, re.DOTALL) or [""]


def _xlsx_bytes(table: list[list[str]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.freeze_panes = "A2"
    wrapped = Alignment(wrap_text=True, vertical="top")
    for column, texts in enumerate(zip(*table, strict=True), start=1):
        sheet.column_dimensions[get_column_letter(column)].width = max(15, min(70, max(map(len, texts)) // 2))
        for row, text in enumerate(texts, start=1):
            cell = sheet.cell(row, column, _EXCEL_ESCAPE.sub("_x005F_", text) or None)
            cell.alignment = wrapped
            if text:
                cell.data_type = "s"  # text, even if it looks like a formula or an error code
            if _needs_apostrophe(text):
                cell.quotePrefix = True  # and still text after someone has edited the cell
        sheet.cell(1, column).font = Font(bold=True)
    content = io.BytesIO()
    workbook.save(content)
    return content.getvalue()


@cache
def log_once(problem: Problem) -> None:
    """A run loads its corpus several times. Both Inspect and our own commands show what is logged."""
    logging.getLogger(__name__).warning(printable(str(problem)))


def read_rows(
    path: Path,
    required: Sequence[str],
    optional: Sequence[str] | None = (),
    *,
    is_data: Callable[[dict[str, str]], bool] = lambda values: False,
    warn: Warn = log_once,
    unread: Warn | None = None,
) -> Iterator[SheetRow]:
    """Each row that is not blank.

    Args:
        path: A workbook, a CSV file or JSON Lines.
        required: The columns by which the header is found.
        optional: The other columns that are read, and so must not be there twice. None is all of them.
        is_data: Tells a row of data from a title, above the header. Sorting can move the header down.
        warn: Is told of the worksheets that are not read, and of hidden rows and columns, which are.
        unread: Is told of those worksheets in its place.
    """
    suffix = path.suffix.lower()
    table = _Table(path, required, optional, is_data)
    if suffix in UNREAD_SUFFIXES:
        cause = f"a {suffix} file cannot be read; save it as .xlsx, and use that in its place"
        raise InputError(Problem(path, None, cause))
    if suffix in WORKBOOK_SUFFIXES:
        yield from _workbook_rows(table, warn, unread or warn)
        return
    text = read_text(path, MAX_TABLE)
    if suffix in (".jsonl", ".ndjson", ".json") or text.lstrip().startswith("{"):
        for line, record in json_lines(text, path):
            yield line, f"row {line}", {normal_key(key): value for key, value in record.items()}
    else:
        yield from _csv_rows(table, text)


def lost_letters(path: Path, text: str) -> str | None:
    """The cause, if this text of a CSV was lost: Excel saves `?` for a letter that its encoding lacks."""
    has_lost_words = re.search(r"\?\?[ ,.]+\?\?|(?<![\w?])\?{5}", text)
    # Lost emoji leave a few such marks too, but the words around them still serve.
    is_mostly_lost = has_lost_words and text.count("?") > sum(map(str.isalpha, text))
    if is_mostly_lost and path.suffix.lower() in (".csv", ".tsv"):
        return "has question marks in place of letters, as Excel's plain CSV does; save the original as .xlsx"
    return None


def json_lines(text: str, path: Path) -> Iterator[tuple[int, dict[str, Any]]]:
    for line, source in enumerate(text.split("\n"), start=1):
        if source.strip():
            record = parse_json(source.lstrip("\ufeff"), path, line)
            if not isinstance(record, dict):
                raise InputError(Problem(path, line, "should be one JSON object on each line"))
            yield line, record


def parse_json(text: str, path: Path, first_line: int = 1) -> Any:
    """The value in `text`, with U+FFFD in place of each lone surrogate.

    JSON can spell half of an emoji, and text that holds one cannot be written as UTF-8.
    """
    try:
        value = json.loads(text)
        if "\\ud" in text or "\\uD" in text:
            # Parsing has joined the whole pairs, so each surrogate that is left stands alone.
            unescaped = json.dumps(value, ensure_ascii=False)
            value = json.loads(re.sub(r"[\ud800-\udfff]", "\ufffd", unescaped))
        return value
    except json.JSONDecodeError as error:
        problem = Problem(path, first_line + error.lineno - 1, f"not valid JSON: {error.msg}")
    except (RecursionError, ValueError):
        problem = Problem(path, first_line, "is nested too deep, or holds too long a number")
    raise InputError(problem)


@dataclass(frozen=True)
class _Table:
    """The table that a caller of `read_rows` is looking for."""

    path: Path
    required: Sequence[str]
    optional: Sequence[str] | None
    is_data: Callable[[dict[str, str]], bool]

    def header_in(self, cells: list[str], line: int) -> list[str] | None:
        """The names of the columns, if this row is the header."""
        columns = [normal_key(cell.lstrip("\ufeff")) for cell in cells]
        if not set(self.required) <= set(columns):
            return None
        for name in filter(None, columns if self.optional is None else [*self.required, *self.optional]):
            if columns.count(name) > 1:
                raise self.error(line, f"{name}: repeated column")
        return columns

    def error(self, line: int, cause: str) -> InputError:
        return InputError(Problem(self.path, line, cause))

    def no_header(self, hint: str = "") -> NoHeader:
        cause = f"has no header row with the columns {' and '.join(self.required)}{hint}"
        return NoHeader(Problem(self.path, 1, cause))


def _csv_rows(table: _Table, text: str) -> Iterator[SheetRow]:
    csv.field_size_limit(MAX_TABLE)
    header_line, delimiter, columns = _find_header(table, text)
    *above, _, body = f"{text}\n".split("\n", header_line)
    spaces = delimiter != "\t"
    # A title may have a stray quote, so only the lines below the header are held to the format.
    upper = csv.reader(io.StringIO("\n".join(above)), delimiter=delimiter, skipinitialspace=spaces)
    line, header_row = 1, 1
    for cells in upper:
        if table.is_data(_by_column(columns, cells)):
            yield _csv_row(table, columns, cells, line, header_row, delimiter)
        line, header_row = upper.line_num + 1, header_row + 1
    header_row += header_line - line  # an empty last line above the header is a row too

    lower = csv.reader(io.StringIO(body), delimiter=delimiter, skipinitialspace=spaces, strict=True)
    line = header_line + 1
    try:
        for number, cells in enumerate(lower, start=header_row + 1):
            if _holds_data(cells, columns):
                yield _csv_row(table, columns, cells, line, number, delimiter)
            line = header_line + lower.line_num + 1
    except csv.Error as error:
        raise table.error(line, f"not valid CSV ({error}); check the quotes in this row") from None


def _find_header(table: _Table, text: str) -> tuple[int, str, list[str]]:
    """The header's line, and the delimiter that splits it. Title rows may stand above it."""
    for line, source in enumerate(text.split("\n", _HEADER_WITHIN)[:_HEADER_WITHIN], start=1):
        for delimiter in ",;\t|":
            cells = next(csv.reader([source], delimiter=delimiter, skipinitialspace=True), [])
            if columns := table.header_in(cells, line):
                return line, delimiter, columns
    raise table.no_header()


def _csv_row(
    table: _Table, columns: list[str], cells: list[str], line: int, number: int, delimiter: str
) -> SheetRow:
    if any(cell.strip() for cell in cells[len(columns) :]):
        cause = f"has more cells than the header; is a '{delimiter}' in it not quoted?"
        raise table.error(line, f"row {number}: {cause}")
    for column, cell in enumerate(cells, start=1):
        if _ERROR_VALUE.fullmatch(cell.strip()):
            raise table.error(line, f"cell {cell_name(number, column)}: {error_value(cell.strip())}")
    return line, f"row {number}", _by_column(columns, [_unescaped(cell) for cell in cells])


def _unescaped(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _needs_apostrophe(cell[1:]) else cell


def _workbook_rows(table: _Table, warn: Warn, unread: Warn) -> list[SheetRow]:
    """The rows of every visible worksheet that has the header."""
    worksheets = read_workbook(table.path, MAX_TABLE)
    rows: list[SheetRow] = []
    remarks: list[tuple[Warn, str]] = []
    has_header = False
    for sheet in worksheets:
        of_sheet = f" of '{sheet.title}'" if len(worksheets) > 1 else ""
        if sheet.hidden:
            remarks.append((unread, f"the worksheet '{sheet.title}' is hidden, so it is not read"))
        elif header := _worksheet_header(table, sheet):
            has_header = True
            found = _worksheet_rows(table, sheet, *header, of_sheet)
            if hidden := _hidden_parts(sheet, [number for number, _, _ in found]):
                remarks.append(
                    (warn, f"these hidden parts{of_sheet} are read like the rest: {listed(hidden)}")
                )
            rows += found
        elif any(map(any, sheet.rows)):
            remark = f"the worksheet '{sheet.title}' is not read, as it does not have the header"
            remarks.append((unread, remark))
    if not has_header:
        hidden = [f"'{sheet.title}'" for sheet in worksheets if sheet.hidden]
        raise table.no_header(f"; hidden worksheets are not read: {listed(hidden)}" if hidden else "")
    for tell, remark in remarks:
        tell(Problem(table.path, None, remark, "warning"))
    return rows


def _worksheet_header(table: _Table, sheet: Worksheet) -> tuple[int, list[str]] | None:
    """The header's row, and its columns."""
    for number, cells in enumerate(sheet.rows, start=1):
        if columns := table.header_in(cells, number):
            return number, columns
    if table.optional is None:  # every cell is to be read, so a near miss must not be skipped
        for number, cells in enumerate(sheet.rows[:_HEADER_WITHIN], start=1):
            lacking = set(table.required) - {normal_key(cell) for cell in cells}
            if len(lacking) < len(table.required) and sum(map(bool, cells)) > len(table.required):
                cause = f"looks like a header, but lacks {min(lacking)}"
                raise table.error(number, f"row {number} of '{sheet.title}': {cause}")
    return None


def _worksheet_rows(
    table: _Table, sheet: Worksheet, header_row: int, columns: list[str], of_sheet: str
) -> list[SheetRow]:
    if sheet.sorted_alone and any(columns[sheet.sorted_alone - 1 : sheet.sorted_alone]):
        cause = "was sorted alone, so its values are in the wrong rows; go back to a copy from before that"
        raise table.error(header_row, f"column '{columns[sheet.sorted_alone - 1]}'{of_sheet}: {cause}")
    rows: list[SheetRow] = []
    for number, cells in enumerate(sheet.rows, start=1):
        values = _by_column(columns, cells)
        if number < header_row and not table.is_data(values):
            continue
        if number in sheet.faults:
            cell, cause = sheet.faults[number]
            raise table.error(number, f"cell {cell}{of_sheet}: {cause}")
        if number != header_row and _holds_data(cells, columns):
            rows.append((number, f"row {number}{of_sheet}", values))
    return rows


def _hidden_parts(sheet: Worksheet, row_numbers: list[int]) -> list[str]:
    """The hidden columns and rows that hold data."""
    parts = []
    width = max(map(len, sheet.rows))
    for column in sorted(sheet.hidden_columns & set(range(1, width + 1))):
        if any(any(sheet.rows[number - 1][column - 1 : column]) for number in row_numbers):
            parts.append(f"column {cell_name(1, column)[:-1]}")
    return parts + [f"row {number}" for number in row_numbers if number in sheet.hidden_rows]


def _holds_data(cells: list[str], columns: list[str]) -> bool:
    """The row is not blank, and does not repeat the header."""
    return any(cell.strip() for cell in cells) and [normal_key(cell) for cell in cells] != columns


def _by_column(columns: list[str], cells: list[str]) -> dict[str, str]:
    """A row's values, with each text that `write_sheet` spread over several cells joined again."""
    values = {}
    for index, cell in enumerate(cells):
        values[columns[index] if index < len(columns) and columns[index] else f"#{index + 1}"] = cell
    for column in columns:
        number = 1
        while column in values and f"{column}_continued_{number}" in values:
            values[column] += values.pop(f"{column}_continued_{number}")
            number += 1
    return values
