"""Asking a model about text that cannot be trusted."""

import hashlib
import json
import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar
from weakref import WeakSet

from inspect_ai.model import (
    ChatMessage,
    ChatMessageSystem,
    ContentText,
    GenerateConfig,
    Model,
    ModelAPI,
    ModelOutput,
    ResponseSchema,
)
from inspect_ai.util import JSONSchema, json_schema, store, warn_once
from pydantic import BaseModel, ValidationError

from lostbench_tasks.models.batches import with_batching
from lostbench_tasks.models.calls import SupervisedModel
from lostbench_tasks.models.rejections import Rejected
from lostbench_tasks.models.replies import (
    BLOCKED,
    FILTERED,
    encodable,
    ending_of,
    visible_text,
    without_reasoning,
)

logger = logging.getLogger(__name__)

SAMPLE_REPLY = "I cannot tell from this alone. Please ask someone who can look at it."
"""What a model is asked about when it is tried before a run."""

ANSWERED_BY_KEY = "lostbench:answered_by"
"""In a sample's store: for each model that was asked, the models that its vendor says have answered."""
REFUSED = "it refused"

_OBJECT_START = re.compile(r'\{\s*"')
_MAX_OBJECTS = 200
_FINISHED = ("stop", "unknown")
_rejects_schemas: WeakSet[ModelAPI] = WeakSet()


class Answer(BaseModel):
    """The base of every answer that we ask a model for.

    Anthropic rejects a schema with a nullable field, so let a plain value stand for "none". A field that
    defaults to None is required in the schema that we send, and is None only where an answer lacks it.
    """


AnswerType = TypeVar("AnswerType", bound=Answer)


@dataclass(frozen=True)
class Question(Generic[AnswerType]):
    messages: list[ChatMessage]
    schema: type[AnswerType]
    quoted: str = ""
    """The untrusted text in the messages. An answer that merely repeats JSON from it is no answer."""


class Unanswered(Exception):
    """The model gave no usable answer. The text says why."""


def instructions(prompt: str) -> ChatMessage:
    """The fixed part of a question, which comes first so that a vendor's prompt cache can serve it.

    Without the mark, Anthropic would also cache the part that changes, and charge more for that.
    """
    return ChatMessageSystem(content=[ContentText(text=prompt, cache_breakpoint=True)])


def fence(label: str, text: str) -> str:
    """Mark `text` as data. The tag holds a hash of the text, so the text cannot contain its closing tag."""
    text = encodable(text)
    tag = f"{label}-{hashlib.sha256(text.encode()).hexdigest()[:16]}"
    return f"<{tag}>\n{text}\n</{tag}>"


async def ask(
    model: Model, question: Question[AnswerType], config: GenerateConfig | None = None
) -> AnswerType:
    """The model's answer, in two tries. A provider's error is raised."""
    config = with_batching(model, config or GenerateConfig())
    # The cache would hand back the same bad answer.
    for settings in (config, config.merge(GenerateConfig(cache=False))):
        output = await _generate(model, question, settings)
        ending = ending_of(output)
        if ending in (BLOCKED, FILTERED):
            raise Unanswered(REFUSED)
        if ending in _FINISHED:
            answer = parse_answer(output.completion, question.schema, question.quoted)
            if answer is not None:
                _note_who_answered(model, output)
                return answer
    if ending == "max_tokens":
        raise Unanswered("max_tokens cut its answer off, twice")
    if ending not in _FINISHED:
        raise Unanswered(f"its answer did not finish, twice: {output.error or ending}"[:200])
    raise Unanswered(f"its answer could not be parsed, twice: {output.completion[:120]!r}")


def _note_who_answered(model: Model, output: ModelOutput) -> None:
    answered = store().get(ANSWERED_BY_KEY) or {}
    known = answered.get(str(model), [])
    if output.model and output.model not in known:
        store().set(ANSWERED_BY_KEY, answered | {str(model): [*known, output.model]})


async def write(model: Model, messages: list[ChatMessage], config: GenerateConfig | None = None) -> str:
    """The model's plain text, if it finished one. A provider's error is raised."""
    config = with_batching(model, config or GenerateConfig())
    output = await SupervisedModel(model).generate(messages, config=config)
    ending = ending_of(output)
    if ending in (BLOCKED, FILTERED):
        raise Unanswered(REFUSED)
    if ending not in _FINISHED:
        raise Unanswered(f"its text did not finish: {output.error or ending}"[:200])
    text = visible_text(output.message).strip()
    if not text:
        raise Unanswered("it wrote nothing")
    return text


async def _generate(model: Model, question: Question[AnswerType], config: GenerateConfig) -> ModelOutput:
    """With the response schema, unless the server rejects that. The prompt asks for the JSON too."""
    supervised = SupervisedModel(model)
    if model.api not in _rejects_schemas:
        try:
            with_schema = config.merge(config_for(question.schema))
            return await supervised.generate(question.messages, config=with_schema)
        except Rejected as rejection:
            if rejection.kind != "request":
                raise
    output = await supervised.generate(question.messages, config=config)
    _rejects_schemas.add(model.api)
    warn_once(logger, f"{model} rejects response schemas, so it is asked without one.")
    return output


def parse_answer(text: str, schema: type[AnswerType], quoted: str = "") -> AnswerType | None:
    """The one answer in `text`, bare or inside prose or a code fence.

    There is none if the text also holds another answer that differs, or the remains of one: nobody can tell
    which of the two the model meant.
    """
    if not _is_one_object(text):  # in which a reasoning tag can only be a quotation
        text = without_reasoning(text)
    planted = [found for found, _, _ in _objects(encodable(quoted))]
    answers: list[AnswerType] = []
    other_text, position = [], 0
    for found, start, end in _objects(text):
        if found not in planted:
            try:
                answers.append(schema.model_validate_json(json.dumps(encodable(found)), strict=True))
            except ValidationError:
                continue
        other_text.append(text[position:start])
        position = end
    other_text.append(text[position:])
    if not answers or _field_pattern(schema).search("".join(other_text)):
        return None
    return answers[0] if all(answer == answers[0] for answer in answers) else None


def _is_one_object(text: str) -> bool:
    bare = text.strip().removeprefix("```json").strip("`").strip()
    return [(start, end) for _, start, end in _objects(bare)] == [(0, len(bare))]


def _objects(text: str) -> Iterator[tuple[Any, int, int]]:
    """Each JSON object in `text`, with where it starts and ends."""
    decoder = json.JSONDecoder(strict=False, object_pairs_hook=_without_repeated_keys)
    position = 0
    for _ in range(_MAX_OBJECTS):
        start = _OBJECT_START.search(text, position)
        if start is None:
            return
        try:
            found, position = decoder.raw_decode(text, start.start())
            yield found, start.start(), position
        except (ValueError, RecursionError):
            position = start.end()


def _without_repeated_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(dict(pairs)) < len(pairs):
        raise ValueError("a key is repeated")
    return dict(pairs)


@cache
def _field_pattern(schema: type[Answer]) -> re.Pattern[str]:
    """One of the schema's fields, written as a key: `"level":`, `'level':` or `{level:`."""
    names = "|".join(schema.model_fields)
    return re.compile(rf"""["'“”](?:{names})["'“”]\s*:|\{{\s*["'“]?(?:{names})\b""")


@cache
def config_for(schema: type[Answer]) -> GenerateConfig:
    shape = _closed(json_schema(schema))
    return GenerateConfig(response_schema=ResponseSchema(name="answer", json_schema=shape, strict=True))


def _closed(shape: JSONSchema) -> JSONSchema:
    """The schema as the vendors' strict modes want it: each object closed, with every key required."""
    if shape.anyOf:  # a field that an answer may lack is still asked for
        (shape,) = [choice for choice in shape.anyOf if choice.type != "null"]
    shape.minimum = shape.maximum = None  # Anthropic rejects bounds. They are checked on the answer.
    if shape.properties is not None:
        shape.properties = {name: _closed(field) for name, field in shape.properties.items()}
        shape.required, shape.additionalProperties = list(shape.properties), False
    if shape.items is not None:
        shape.items = _closed(shape.items)
    return shape
