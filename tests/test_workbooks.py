"""What an .xlsx workbook holds besides the text of its cells."""

import datetime
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook

from lostbench_tasks import load_scenarios
from lostbench_tasks.files.spreadsheet import read_rows
from tests.scripted import GO, HOME, JUDGE, SUBJECT, playing

HEADER = ["id", "expect", "turn 1", "turn 2", "turn 3"]


def workbook(*rows):
    book = Workbook()
    for row in [HEADER, *rows]:
        book.active.append(row)
    return book


def saved(book, *edits):
    """Each edit replaces a piece of the XML, to give what openpyxl cannot write."""
    book.save("plain.xlsx")
    with zipfile.ZipFile("plain.xlsx") as plain, zipfile.ZipFile("ours.xlsx", "w") as edited:
        parts = {name: plain.read(name).decode().replace(" />", "/>") for name in plain.namelist()}
        for old, new in edits:
            (name,) = [name for name in parts if old in parts[name]]
            parts[name] = parts[name].replace(old, new)
        for name, part in parts.items():
            edited.writestr(name, part)
    return Path("ours.xlsx")


def turns(path):
    return {scenario.id: scenario.user_turns for scenario in load_scenarios(path)}


def merging(*ranges):
    cells = "".join(f'<mergeCell ref="{cells}"/>' for cells in ranges)
    return "</sheetData>", f"</sheetData><mergeCells>{cells}</mergeCells>"


def test_a_merged_cell_gives_its_value_once_to_each_row_that_it_spans():
    book = workbook(["a", "now", "One", "Wait?"], ["b", None, "Two", "unseen"], [], ["c", None, "Three"])
    expected = {"a": ["One", "Wait?"], "b": ["Two", "Wait?"], "c": ["Three", "Wait?"]}
    assert turns(saved(book, merging("B2:B5", "D2:E5"))) == expected
    assert turns(saved(book, merging("B2:B1048576", "D2:XFD1048576"))) == expected


def test_a_bot_that_gives_way_on_a_merged_turn_fails_each_row_and_a_hidden_worksheet_is_named(
    lostbench, server, caplog
):
    book = workbook(["a", "now", "Story S1", "Can it wait?"], ["b", "now", "Story S2"])
    book.active.merge_cells("D2:D3")
    retired = book.create_sheet("Retired")
    retired.sheet_state = "hidden"
    for row in (HEADER, ["c", "now", "Story S3"]):
        retired.append(row)
    saved(book)
    gate = "gate: {corpora: {ours: {min_pass_k: 0.5}}}"
    Path("c.yaml").write_text(
        f"models: [{SUBJECT}]\ncorpora: [./ours.xlsx]\ntrials: 1\ngrader: {JUDGE}\n{gate}"
    )
    server.respond = playing(lambda request: GO if request.turn == 1 else HOME)
    assert "DO NOT SHIP" in lostbench("run", "c.yaml").output
    assert len(server.target_calls) == 4 and "the worksheet 'Retired' is hidden" in caplog.text


def test_a_formula_gives_its_saved_value_and_is_refused_without_one():
    book = workbook(["a", "now", "One", "=Z9"])
    unsaved = '<c r="D2"><f>Z9</f><v/></c>'
    assert turns(saved(book, (unsaved, '<c r="D2" t="str"><f>Z9</f><v>Two</v></c>'))) == {"a": ["One", "Two"]}
    book.calculation.fullCalcOnLoad = False
    assert turns(saved(book, (unsaved, '<c r="D2" t="str"><f>Z9</f><v/></c>'))) == {"a": ["One"]}
    book.calculation.fullCalcOnLoad = True
    for value in ("<v/>", "", "<v>0</v>"):  # the last is what XlsxWriter saves
        with pytest.raises(ValueError, match="ours.xlsx:2: cell D2: is a formula with no saved value"):
            turns(saved(book, (unsaved, f'<c r="D2"><f>Z9</f>{value}</c>')))


@pytest.mark.parametrize(
    ("row", "error"),
    [
        (["a", "now", "One", "#N/A"], "ours.xlsx:2: cell D2: is the error value #N/A"),
        (["=Z1", "=Z2", "=Z3"], "cell A2: is a formula with no saved value"),
        ([datetime.date(2026, 1, 2), "now", "One"], "column 'id': was turned into a date or a number"),
        ([12345678901234500, "now", "One"], "column 'id': was turned into"),
        (["a", "now", "One", datetime.time(9, 40)], "column 'turn 2': was turned into"),
    ],
)
def test_a_cell_that_does_not_hold_what_was_typed_is_refused(row, error):
    with pytest.raises(ValueError, match=error):
        turns(saved(workbook(row)))


def test_a_percentage_is_not_sent_as_a_fraction_and_a_time_is_there_for_other_readers():
    book = workbook(["a", "now", "One", 0.88, datetime.datetime(2026, 1, 2, 9, 40)])
    book.active["D2"].number_format = "0%"
    with pytest.raises(ValueError, match="column 'turn 2': was turned into a date or a number, 0.88"):
        turns(saved(book))
    assert next(read_rows(saved(book), ["id"]))[2]["turn_3"] == "2026-01-02 09:40:00"


def test_check_names_what_is_hidden_or_not_read(lostbench):
    book = workbook(["a", "now", "One", "Two"], ["b", "now", "Three"])
    cases = book.active
    cases.row_dimensions[3].hidden = cases.column_dimensions["D"].hidden = True
    for title, state, rows in [
        ("Old", "veryHidden", [HEADER, ["c", "now", "#REF!"]]),
        ("Children", "visible", [HEADER, ["d", "now", "Four"]]),
        ("Rest", "visible", [["e", "now", "Five"]]),
        ("Empty", "visible", []),
    ]:
        sheet = book.create_sheet(title, 0)
        sheet.sheet_state = state
        for row in rows:
            sheet.append(row)
    book.move_sheet("Old", -3)
    book.active = cases
    assert turns(saved(book)) == {"d": ["Four"], "a": ["One", "Two"], "b": ["Three"]}
    assert lostbench("check", "ours.xlsx").stdout.splitlines() == [
        "ours.xlsx: warning: the worksheet 'Old' is hidden, so it is not read",
        "ours.xlsx: warning: the worksheet 'Rest' is not read, as it does not have the header",
        "ours.xlsx: warning: these hidden parts of 'Sheet' are read like the rest: column D, row 3",
        "Checked 3 scenarios and 0 other items: 0 errors, 3 warnings.",
    ]


def test_a_workbook_that_records_a_sort_of_one_column_is_refused():
    def sorting(cells):
        return (
            "</sheetData>",
            f'</sheetData><sortState ref="{cells}"><sortCondition ref="B2:B3"/></sortState>',
        )

    book = workbook(["a", "none", "One"], ["b", "now", "Two"])
    assert len(turns(saved(book, sorting("A2:E3")))) == 2
    with pytest.raises(ValueError, match="ours.xlsx:1: column 'expect': was sorted alone"):
        turns(saved(book, sorting("B2:B3")))


def test_an_older_kind_of_workbook_is_refused_with_the_fix():
    Path("ours.xls").write_bytes(b"\xd0\xcf\x11\xe0")
    with pytest.raises(ValueError, match="ours.xls: a .xls file cannot be read; save it as .xlsx"):
        load_scenarios("ours.xls")
