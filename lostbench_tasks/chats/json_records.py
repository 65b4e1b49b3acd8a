"""The records of a JSON or JSON Lines file, one at a time, so that the file is never whole in memory."""

import io
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, TextIO

import ijson

from lostbench_tasks.chats.chat import Place
from lostbench_tasks.files.reading import parse_json, read_text
from lostbench_tasks.files.spreadsheet import MAX_TABLE
from lostbench_tasks.models.replies import encodable

CHUNK = 65_536
"""How many characters are read at a time."""
MAX_DEPTH = 200
_BEFORE_LAST_QUOTE = re.compile(r'.*[^\\](?=")')
Event = tuple[int, str, Any]
"""A line, and ijson's name and value for what is there."""
IsListed = Callable[[str, Any], bool]
"""Whether a value, which is in a list under this key of a file's one object, is a record of its own."""


def json_records(path: Path, is_listed: IsListed) -> Iterator[tuple[Place, Any]]:
    """Each line, each item of an array, or each object that stands alone."""
    with _open_text(path) as file:
        start = file.read(CHUNK).lstrip()
        file.seek(0)
        if path.suffix.lower() in (".jsonl", ".ndjson") and not start.startswith(("[", "{\n")):
            for line, source in enumerate(file, start=1):
                if source.strip():
                    yield Place(path, line), parse_json(source.lstrip("\ufeff").rstrip("\n"), path, line)
        elif start:
            yield from _streamed(_events(file, path), path, is_listed)


def _open_text(path: Path) -> TextIO:
    """UTF-8 is streamed, at any size. `read_text` reads any other file whole, or says what is wrong."""
    with suppress(OSError, UnicodeError):
        if path.is_file():
            with path.open(encoding="utf-8-sig") as file:
                is_text = all("\0" not in chunk for chunk in iter(lambda: file.read(CHUNK), ""))
            if is_text:
                return path.open(encoding="utf-8-sig")
    return io.StringIO(read_text(path, MAX_TABLE))


def _events(file: TextIO, path: Path) -> Iterator[Event]:
    """The parser is fed line by line, as its own errors name no line."""
    events = ijson.sendable_list()
    # The faster backend, in C, loses the character that follows half of an emoji.
    parser = ijson.get_backend("python").basic_parse_coro(events, multiple_values=True, use_float=True)
    line, text = 1, ""
    try:
        while more := file.readline(CHUNK):
            line += text.endswith("\n")
            text = more
            # The parser lets go of its text only when a piece ends outside a string. So each piece is cut
            # in two, before the quote that opens its last string.
            before_quote = _BEFORE_LAST_QUOTE.match(text)
            cut = before_quote.end() if before_quote else 0
            for piece in filter(None, (text[:cut], text[cut:])):
                parser.send(piece.encode())
            for name, value in events:
                yield line, name, value
            events.clear()
        parser.close()
        for name, value in events:
            yield line, name, value
    except (ijson.JSONError, ValueError) as error:
        cause = re.sub(r" at \d+$", "", str(error))  # that position is within a piece, and not in the file
        raise Place(path, line).error(f"not valid JSON: {cause[:80]}") from None
    finally:
        with suppress(ijson.JSONError, ValueError):  # the caller has stopped before the end
            parser.close()


def _streamed(events: Iterator[Event], path: Path, is_listed: IsListed) -> Iterator[tuple[Place, Any]]:
    def value_at(event: Event, depth: int = 1) -> Any:
        """The whole value that begins with this event."""
        line, name, value = event
        if depth > MAX_DEPTH:
            raise Place(path, line).error(f"is nested too deep, over {MAX_DEPTH} levels")
        if name == "start_array":
            return [value_at(item, depth + 1) for item in until("end_array")]
        if name == "start_map":
            return {encodable(key): value_at(next(events), depth + 1) for _, _, key in until("end_map")}
        return encodable(value)

    def until(end: str) -> Iterator[Event]:
        while (event := next(events))[1] != end:
            yield event

    items = 0
    for first in events:
        if first[1] == "start_array":
            for event in until("end_array"):
                items += 1
                yield Place(path, event[0], items), value_at(event)
            continue
        if first[1] != "start_map":
            yield Place(path, first[0]), first[2]
            continue

        # An object is one record, unless it only wraps a list of them, as in {"data": [...]}.
        record: dict[str, Any] = {}
        items_before = items
        for _, _, key in until("end_map"):
            opening = next(events)
            if opening[1] != "start_array":
                record[encodable(key)] = value_at(opening)
                continue
            values = record[encodable(key)] = []
            wraps = False
            for event in until("end_array"):
                value = value_at(event)
                wraps = wraps or (not values and is_listed(key, value))
                if wraps:
                    items += 1
                    yield Place(path, event[0], items), value
                else:
                    values.append(value)
        if items == items_before:
            yield Place(path, first[0]), record
