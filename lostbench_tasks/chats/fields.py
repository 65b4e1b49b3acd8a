"""Finding values in other programs' JSON, however they spell its keys."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from lostbench_tasks.files.errors import InputError
from lostbench_tasks.files.reading import parse_json

# The end of a sentence, or five words in a row.
_SENTENCE = re.compile(r"[^\W\d][.!?](\s|$)|[。！？]|(\b[^\W\d]+,? ){4}\w")
# Fields that describe a message, a part or a chat, and never hold what was said.
_DESCRIPTIVE = {
    *("id", "uuid", "name", "type", "object", "title", "alt", "filename", "language", "metadata"),
    *("role", "author", "sender", "speaker", "from", "user", "channel", "model", "provider"),
    *("created", "date", "time", "timestamp", "at", "status", "reason", "usage"),
}
_DESCRIPTIVE_ENDING = re.compile(
    r"(?i:[\s_-](id|name|time|at|reason|metadata))$|[a-z](Id|ID|Name|Time|At|Reason)$"
)


class Unreadable(Exception):
    """A record cannot be read. The message names the field, and the reader adds the file and the line."""


@lru_cache(maxsize=4096)
def plain_key(key: str) -> str:
    """`chat_id`, `chatId` and `Chat ID` are one key."""
    return re.sub(r"[\s_-]", "", key).lower()


def _is_blank(value: Any) -> bool:
    return value is None or value in ("", [], {})


def decoded(value: Any) -> Any:
    """Tracing tools and sheets keep JSON as text. Any other text stays as it is."""
    if isinstance(value, str) and value.lstrip().startswith(("{", "[")):
        with suppress(InputError):
            return parse_json(value, Path())
    return value


def _entries(record: Any, path: str) -> Iterator[tuple[str, Any]]:
    """What a record has at a path such as `request/messages`, with the path as the record spells it."""
    if not isinstance(record, dict):
        return
    first, _, rest = path.partition("/")
    wanted = plain_key(first)
    for key, value in record.items():
        if plain_key(key) != wanted:
            continue
        if not rest:
            yield key, value
            continue
        for name, inner in _entries(decoded(value), rest):
            yield f"{key}.{name}", inner


def has(record: Any, *paths: str) -> bool:
    """Whether one of the paths is there, even with nothing in it."""
    return any(next(_entries(record, path), None) for path in paths)


def find(record: Any, *paths: str) -> tuple[str, Any]:
    """The name and the value of the first of the paths that is not blank, else `("", None)`."""
    for path in paths:
        for name, value in _entries(record, path):
            if not _is_blank(value):
                return name, value
    return "", None


def find_value(record: Any, paths: tuple[str, ...]) -> tuple[str, Any]:
    """As `find`, but past text that is only an empty `{}` or `[]`, as in a table's unused column."""
    for path in paths:
        name, value = find(record, path)
        if not _is_blank(decoded(value)) and value != "null":
            return name, value
    return "", None


def get(record: Any, *paths: str) -> Any:
    return find(record, *paths)[1]


def get_word(record: Any, *paths: str) -> str:
    """A role, a type or the like, in lower case. Empty if it is not text."""
    value = get(record, *paths)
    return value.strip().lower() if isinstance(value, str) else ""


def get_id(record: Any, *paths: str) -> str | None:
    for path in paths:
        value = get(record, path)
        if isinstance(value, dict):
            value = value.get("$oid")  # as MongoDB exports an `_id`
        elif isinstance(value, float) and value.is_integer():  # a table's 7, exported as 7.0
            value = int(value)
        if type(value) in (str, int, float) and str(value).strip():
            return str(value).strip()
    return None


def is_descriptive(key: str) -> bool:
    return plain_key(key) in _DESCRIPTIVE or _DESCRIPTIVE_ENDING.search(key) is not None


def texts_in(value: Any) -> Iterator[str]:
    """Each string that is not blank, at any depth."""
    pending = [value]
    while pending:
        item = pending.pop()
        if isinstance(item, str) and item.strip():
            yield item
        elif isinstance(item, dict | list):
            pending.extend(item.values() if isinstance(item, dict) else item)


def holds_sentences(value: Any) -> bool:
    return any(_SENTENCE.search(text) for text in texts_in(value))


def field_names(record: Any) -> str:
    """For an error."""
    return ", ".join(key[:40] for key in list(record)[:20]) or "none"
