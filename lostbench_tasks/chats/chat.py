"""A recorded chat as the reader gives it, and where it was found."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from inspect_ai.model import ChatMessage

from lostbench_tasks.conversation.transcript import Exchange, render, split_turns
from lostbench_tasks.files.errors import InputError, Problem
from lostbench_tasks.files.reading import digest
from lostbench_tasks.files.schema import Location, Schema, validate
from lostbench_tasks.models.judges import provider_of
from lostbench_tasks.models.replies import BLOCKED, FILTERED

ENDING = "ending"
"""In a message's metadata: why it ended, if it was cut off."""


@dataclass(frozen=True)
class Place:
    """Where a record is in its file. Lines and the items of a JSON array count from 1."""

    file: Path
    line: int | None = None
    item: int | None = None
    worksheet: str = ""

    @property
    def position(self) -> str:
        """The name of a chat that has no id."""
        return f"item-{self.item}" if self.item else f"line-{self.line}"

    def problem(self, message: str) -> Problem:
        if self.item is not None:
            message = f"item {self.item}: {message}"
        if self.worksheet:
            message = f"worksheet {self.worksheet}: {message}"
        return Problem(self.file, self.line, message)

    def error(self, message: str) -> InputError:
        return InputError(self.problem(message))

    def validate(self, schema: type[Schema], data: Any) -> Schema:
        """`data` as a `schema`, or an error that names each field that is wrong."""

        def problem_at(location: Location, cause: str) -> Problem:
            field = ".".join(str(step) for step in location)
            return self.problem(f"{field}: {cause}" if field else cause)

        return validate(schema, data, problem_at)


@dataclass(frozen=True)
class Chat:
    place: Place
    fields: dict[str, Any]
    """The record as it was in the file."""
    model: str
    id: str | None
    messages: list[ChatMessage]
    is_call: bool = False
    """It is one request with its response, so a later record may repeat it and go on."""
    thread: str | None = None
    """Of a call: the id that all calls of its conversation share."""


def with_provider(model: str) -> str:
    """Inspect names a model `provider/name`."""
    return model if "/" in model else f"{provider_of(model) or 'imported'}/{model}"


def exchanges_of(messages: Sequence[ChatMessage]) -> list[Exchange]:
    """The replies, each with the ending that it would have in a live run."""
    exchanges = []
    for exchange in split_turns(messages):
        last = exchange.reply[-1]
        ending = (last.metadata or {}).get(ENDING, "stop")
        if ending == BLOCKED and last.text.strip():
            ending = FILTERED
        exchanges.append(replace(exchange, ending=ending))
    return exchanges


def contents_of(messages: Sequence[ChatMessage], stripped: bool) -> list[str]:
    """All that a judge sees of each message.

    A call's are `stripped`, because an application may trim a reply before it sends it back as history.
    """
    contents = []
    for message in messages:
        if message.role != "system":
            text = render([message])
            images = [part.image for part in message.content_list if part.type == "image"]
            contents.append("\n".join([message.role, text.strip() if stripped else text, *images]))
    return contents


def trail_of(contents: Sequence[str]) -> str:
    """A hash of each message, joined. The trail of a chat that has gone on starts with its earlier trail."""
    return "".join(map(digest, contents))
