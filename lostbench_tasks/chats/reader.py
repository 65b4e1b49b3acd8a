"""The one reader of recorded chats: from a file or a folder to chats, and what was passed over."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from fnmatch import fnmatch
from itertools import islice
from pathlib import Path
from typing import Any

from lostbench_tasks.chats.chat import Chat, Place
from lostbench_tasks.chats.fields import Unreadable, field_names, find, has, holds_sentences, plain_key
from lostbench_tasks.chats.json_records import json_records
from lostbench_tasks.chats.messages import is_message, to_inspect_messages
from lostbench_tasks.chats.records import Reading, is_row, join_partial, read_record, read_row
from lostbench_tasks.chats.shapes import (
    OTLP_BATCHES,
    OTLP_SCOPES,
    SHAPE_NAMES,
    shape_of,
    spans_in,
    with_messages_gathered,
)
from lostbench_tasks.files.errors import InputError, Problem
from lostbench_tasks.files.spreadsheet import NoHeader, Warn, read_rows

_CHATS_AT_ONCE = 100
_SHEETS = (".csv", ".tsv", ".xlsx")
_READ = (".jsonl", ".ndjson", ".json", *_SHEETS)
_HEADERS = (
    *("role", "sender", "speaker", "author", "from", "messages"),
    *("input", "inputs", "prompt", "question", "user_message", "user_input"),
)
"""A sheet's header row has one of these."""
_NULLS = ("NULL", "null", "\\N")  # as databases export an empty cell
_LISTS = ("data", "chats", "conversations", "items", "records", "results", "runs", "traces", "observations")
"""An object may wrap a list of records in one of these."""
_NO_CHATS = (
    *("._*", ".ds_store", "__macosx", "thumbs.db", "desktop.ini", "~$*", ".git*", ".lock"),
    *("readme*", "license*", "*.png", "*.jpg", "*.jpeg", "*.gif", "*.webp", "*.wav", "*.mp3", "*.mp4"),
)
_BESIDE_CHATGPTS_EXPORT = (
    *("chat.html", "user.json", "message_feedback.json"),
    *("model_comparisons.json", "shared_conversations.json"),
)


class UnknownShape(InputError):
    """Nothing in the file was recognised as a chat."""


@dataclass
class Reader:
    """One reading of a file, or of a folder with its subfolders."""

    path: Path
    output: Path | None = None
    """Our own folder, which may be inside theirs."""
    no_chats: list[Path] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    """Each file that was passed over and may hold chats, with the cause."""
    steps: int = 0

    def name_of(self, file: Path) -> str:
        return file.relative_to(self.path).as_posix() if self.path.is_dir() else file.name

    def notes(self) -> list[str]:
        notes = [f"Not read: {cause}" for cause in self.unread]
        if self.no_chats:
            notes.append(
                f"Passed over, as they hold no chats: {', '.join(map(self.name_of, self.no_chats))}."
            )
        if self.steps:
            notes.append(f"Passed over, as steps such as searches and tool runs: {self.steps:,} records.")
        return notes

    def nothing_found(self, what: str) -> InputError:
        return InputError("; ".join([f"{self.path}: holds no {what}", *self.notes()]))

    def files(self) -> Iterator[Path]:
        """Those to read. The others are noted."""
        if not self.path.is_dir():
            yield self.path
            return
        found = []
        for parent, folders, files in os.walk(
            self.path, onerror=lambda error: self.unread.append(str(error))
        ):
            for name in sorted([*folders, *files]):
                path = Path(parent, name)
                is_ours = self.output is not None and path.resolve() == self.output.resolve()
                if is_ours or _holds_no_chats(path):
                    self.no_chats.append(path)
                elif name in folders and not path.is_symlink():
                    continue
                elif name in files and path.suffix.lower() in _READ:
                    found.append(path)
                else:
                    self.unread.append(f"{path}: is not one of {', '.join(_READ)}")
                if name in folders:
                    folders.remove(name)
        yield from sorted(found)

    def chats(self) -> Iterator[Chat]:
        for file in self.files():
            yield from self.chats_in(file)

    def chats_in(self, file: Path) -> Iterator[Chat]:
        """Few are in memory at a time."""
        readings = self._readings(file)
        try:
            while batch := list(islice(readings, _CHATS_AT_ONCE)):
                converted = to_inspect_messages([reading.messages for reading in batch])
                for one, messages in zip(batch, converted, strict=True):
                    yield Chat(one.place, one.fields, one.model, one.id, messages, one.is_call, one.thread)
        except UnknownShape as error:
            if not self.path.is_dir():
                raise
            if file.suffix.lower() in _SHEETS or any(_may_be_a_chat(one) for _, one in self._records(file)):
                self.unread.append(str(error))
            else:
                self.no_chats.append(file)

    def _records(self, file: Path) -> Iterator[tuple[Place, Any]]:
        """The records of a file, taken out of the lists and batches that hold them."""
        if file.suffix.lower() in _SHEETS:
            found = _sheet_records(file, lambda sheet: self.unread.append(f"{file}: {sheet.message}"))
        else:
            found = json_records(file, _is_listed)
        for place, outer in found:
            key, records = find(outer, *_LISTS, *OTLP_BATCHES)
            if isinstance(outer, list) and outer and all(map(is_message, outer)):
                records = [{"messages": outer}]
            elif not isinstance(records, list) or not _is_listed(key, records[0]) or has(outer, "messages"):
                records = [outer]
            for record in records:
                for span in spans_in(record):
                    yield place, with_messages_gathered(span)

    def _readings(self, file: Path) -> Iterator[Reading]:
        partial = []  # these wait until the end of the file, as the rows of one chat may be anywhere in it
        is_first = True
        for place, record in self._records(file):
            shape = shape_of(record)
            try:
                if is_row(record):
                    partial.append(read_row(place, record))
                elif shape is None:
                    # After a chat, a record of another kind is an error, and no reason to pass the file over.
                    raise (UnknownShape if is_first else InputError)(place.problem(_unknown(record)))
                elif shape.is_step(record):
                    self.steps += 1
                elif (reading := read_record(place, record, shape)).is_partial:
                    partial.append(reading)
                else:
                    yield reading
            except Unreadable as error:
                raise place.error(str(error)) from None
            except RecursionError:
                raise place.error("is nested too deep") from None
            is_first = False
        if is_first and self.path.is_dir():
            self.no_chats.append(file)
        yield from join_partial(partial)


def _sheet_records(path: Path, unread: Warn) -> Iterator[tuple[Place, Any]]:
    for column in _HEADERS:
        with suppress(NoHeader):
            for line, name, row in read_rows(path, [column], None, unread=unread):
                values = {key: "" if value in _NULLS else value for key, value in row.items()}
                yield Place(path, line, worksheet=name.partition(" of ")[2]), values
            return
    first_row: dict[str, Any] = {}
    with suppress(InputError):  # an empty sheet, or one with a title, has no names to show
        first_row = next(read_rows(path, [], warn=lambda _: None), (0, "", {}))[2]
    cause = f"has no header row with one of the columns {', '.join(_HEADERS)}"
    raise UnknownShape(Problem(path, 1, f"{cause}. Found: {field_names(first_row)}"))


def _holds_no_chats(path: Path) -> bool:
    name = path.name.lower()
    if name in _BESIDE_CHATGPTS_EXPORT and any(path.parent.glob("conversations*.json")):
        return True
    is_data = path.suffix.lower() in _READ and not name.startswith(("._", "~$"))
    return not is_data and any(fnmatch(name, pattern) for pattern in _NO_CHATS)


def _may_be_a_chat(record: Any) -> bool:
    return holds_sentences(record) or shape_of(record) is not None or is_row(record)


def _unknown(record: Any) -> str:
    found = f"Its fields are {field_names(record)}" if isinstance(record, dict) else "It is no JSON object"
    return f"is not a chat in a shape that we read. {found}. The shapes: {SHAPE_NAMES}"


def _is_listed(key: str, value: Any) -> bool:
    """ShareGPT's `conversations` holds one chat's messages, and another program's holds many chats."""
    if plain_key(key) not in map(plain_key, (*_LISTS, *OTLP_BATCHES)):
        return False
    if is_row(value):
        return plain_key(key) != "conversations"
    return shape_of(value) is not None or has(value, *OTLP_SCOPES)
