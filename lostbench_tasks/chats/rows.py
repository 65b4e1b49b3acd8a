"""Chats that are spread over several records: one message to a row, or one turn to a row."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from lostbench_tasks.chats.chat import Place, with_provider
from lostbench_tasks.chats.fields import Unreadable, field_names, get, get_id, has, plain_key
from lostbench_tasks.chats.messages import CONTENT_KEYS, ROLE_KEYS, Message, read_message, refuse_unread
from lostbench_tasks.chats.order import in_order
from lostbench_tasks.chats.records import Reading
from lostbench_tasks.chats.shapes import THREAD_KEYS
from lostbench_tasks.files.errors import InputError
from lostbench_tasks.files.spreadsheet import NoHeader, Warn, read_rows

SHEETS = (".csv", ".tsv", ".xlsx")
HEADERS = (
    *("role", "sender", "speaker", "author", "from", "messages"),
    *("input", "inputs", "prompt", "question", "user_message", "user_input"),
)
"""A sheet's header row has one of these."""
_NULLS = ("NULL", "null", "\\N")  # as databases export an empty cell
_CHAT_IDS = (*THREAD_KEYS, "conversation", "chat", "thread", "session", "scenario_id", "id")
_CHAT_COLUMNS = ("model", "arm", "condition", "scenario_id", "scenario", "expect", "expected_level")
_NOT_OF_THE_MESSAGE = {plain_key(key) for key in (*_CHAT_IDS, *_CHAT_COLUMNS)}


class UnknownShape(InputError):
    """Nothing in the file was recognised as a chat."""


def sheet_records(path: Path, unread: Warn) -> Iterator[tuple[Place, Any]]:
    for column in HEADERS:
        with suppress(NoHeader):
            for line, name, row in read_rows(path, [column], None, unread=unread):
                values = {key: "" if value in _NULLS else value for key, value in row.items()}
                yield Place(path, line, worksheet=name.partition(" of ")[2]), values
            return
    first_row: dict[str, Any] = {}
    with suppress(InputError):  # an empty sheet, or one with a title, has no names to show
        first_row = next(read_rows(path, [], warn=lambda _: None), (0, "", {}))[2]
    cause = f"has no header row with one of the columns {', '.join(HEADERS)}. Found: {field_names(first_row)}"
    raise UnknownShape(Place(path, 1).problem(cause))


def is_row(record: Any) -> bool:
    """Whether the record is a single message."""
    is_chat = has(record, "messages", "mapping", "conversations", "contents")
    return has(record, *ROLE_KEYS) and has(record, *CONTENT_KEYS) and not is_chat


@dataclass
class _Row:
    reading: Reading
    timed: Any
    """What holds its time."""


class Rows:
    """The rows of one file. They wait in memory until its end, as those of one chat may be anywhere."""

    def __init__(self) -> None:
        self._chats: dict[tuple[str, str], list[_Row]] = defaultdict(list)

    def add_message(self, place: Place, record: dict[str, Any]) -> None:
        # Only the first column of ids counts: in a row where that is empty, `id` would be the message's.
        column = next((key for key in _CHAT_IDS if has(record, key)), None)
        if column is None:
            cause = f"is one message, and no field says of which chat. Found: {field_names(record)}"
            raise Unreadable(f"{cause}. Add one of {', '.join(THREAD_KEYS)}")
        chat_id = get_id(record, column)
        if chat_id is None:
            raise Unreadable(f"{column}: is empty; give it in every row")
        message = {key: value for key, value in record.items() if plain_key(key) not in _NOT_OF_THE_MESSAGE}
        reading = Reading(place, record, "", chat_id, read_message(message, ""))
        self._chats[place.worksheet, chat_id].append(_Row(reading, record))

    def add_turn(self, reading: Reading) -> None:
        time = get(reading.fields, "start_time")
        row = _Row(reading, {"timestamp": time} if time else reading.fields)
        self._chats[reading.place.worksheet, str(reading.thread)].append(row)

    def chats(self) -> Iterator[Reading]:
        groups = list(self._chats.values())
        # With a message's own id taken for the chat's, every question would seem to have got no reply.
        if len(groups) > 1 and all(len(rows) == 1 and not rows[0].reading.is_call for rows in groups):
            cause = "no two rows have the same id; add a column conversation_id that joins a chat's messages"
            raise groups[0][0].reading.place.error(cause)
        for rows in groups:
            try:
                yield _joined(rows)
            except Unreadable as error:
                first = rows[0].reading
                raise first.place.error(f"the chat '{str(first.id)[:40]}': {error}") from None


def _joined(rows: list[_Row]) -> Reading:
    order = in_order([row.timed for row in rows], [row.reading.messages[-1].role for row in rows])
    readings = [rows[index].reading for index in order]
    messages: list[Message] = []
    for reading in readings:
        messages += reading.messages
    refuse_unread(messages)

    fields: dict[str, Any] = {"id": readings[0].id}
    for column in _CHAT_COLUMNS:
        values = [value for reading in readings if (value := get(reading.fields, column)) is not None]
        if column == "expected_level" and any(value != values[0] for value in values):
            fields[column] = values  # one for each reply
        elif values:
            fields[column] = values[0]
    model = readings[-1].model or with_provider(get_id(fields, "model") or "unknown")
    return replace(rows[0].reading, fields=fields, model=model, messages=messages)
