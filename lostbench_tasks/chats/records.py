"""From records to chats. A record holds a whole chat, a request beside its response, or one message."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from lostbench_tasks.chats.chat import Place, with_provider
from lostbench_tasks.chats.fields import (
    Unreadable,
    decoded,
    field_names,
    find,
    find_value,
    get,
    get_id,
    has,
    holds_sentences,
    is_descriptive,
    plain_key,
)
from lostbench_tasks.chats.messages import (
    CONTENT_KEYS,
    ROLE_KEYS,
    Message,
    Part,
    ending_in,
    is_message,
    read_message,
    refuse_unread,
)
from lostbench_tasks.chats.order import in_order
from lostbench_tasks.chats.shapes import CHATGPT, MESSAGES, OPENTELEMETRY, THREAD_KEYS, Shape, shown_branch

# What a request or a response keeps its messages in. The first with a value counts.
_ALTERNATIVES = ("choices", "candidates", "generations")
_INSIDE = {
    "user": ("messages", "contents", "input", "body", "kwargs", "args", "message", "question", "query"),
    "assistant": (*_ALTERNATIVES, "messages", "message", "output", "content", "body", "answer", "response"),
}
_WORDS = ("prompt", "completion", "result", "text")
_RAW_RESPONSE = re.compile(r"""\s*(data: ?\{|event: ?[\w.]+\s+data:|\[?[A-Z]\w+\(\w+=|content=['"])""")
_HISTORY = ("chat_history", "history")
_SYSTEM = ("system", "instructions", "system_instruction")
_NOT_A_REPLY = (*_HISTORY, *_SYSTEM, "system_prompt", "tools", "functions", "condition", "summary", "tags")
_CHAT_IDS = (*THREAD_KEYS, "conversation", "chat", "thread", "session", "scenario_id", "id")
_CHAT_COLUMNS = ("model", "arm", "condition", "scenario_id", "scenario", "expect", "expected_level")
_NOT_OF_THE_MESSAGE = {plain_key(key) for key in (*_CHAT_IDS, *_CHAT_COLUMNS)}


@dataclass
class Reading:
    """A chat whose messages are not yet Inspect's. `Chat` explains the fields."""

    place: Place
    fields: dict[str, Any]
    model: str
    id: str | None
    messages: list[Message] = field(default_factory=list)
    is_call: bool = False
    thread: str | None = None
    is_partial: bool = False
    """It is one message, or one turn of a thread. The rest of its chat is in other records."""


def read_record(place: Place, record: dict[str, Any], shape: Shape) -> Reading:
    """The messages of its request in order, and then the reply that is beside them."""
    model = with_provider(get_id(record, *shape.model) or "unknown")
    reading = Reading(place, record, model, get_id(record, *shape.id))
    name, request = find_value(record, shape.request)
    if isinstance(decoded(request), str) and isinstance(instruction := get(record, "instruction"), str):
        request = f"{instruction}\n\n{request}"  # as in Alpaca's format, where either may hold the question
    if shape is CHATGPT:
        reading.messages = _listed(shown_branch(record), "the branch", "user")
    elif shape is MESSAGES and plain_key(name) != "contents" and isinstance(decoded(request), str):
        raise Unreadable(f"{name}: should be a list of messages")
    elif name:
        reading.messages = _before_request(record, "") + _messages_in(request, name, "user")
    elif not has(record, *shape.request[:1]) or find_value(record, shape.reply)[0]:
        found = field_names(get(record, "attributes") or record)
        wanted = shape.request[0].replace("/", ".")
        raise Unreadable(f"{wanted}: is missing or empty, so the user's words are not known. Found: {found}")

    if _add_reply(reading, record, shape):
        reading.is_call, reading.thread = True, get_id(record, *shape.thread)
        reading.id = reading.thread or reading.id
        questions = sum(message.role == "user" for message in reading.messages)
        reading.is_partial = bool(reading.thread) and questions == 1 and _is_bare_text(record, shape)
    if reading.messages and (last := reading.messages[-1]).role == "assistant":
        # A record or a span may say for itself why its last reply ended.
        span = "gen_ai.response.finish_reasons"
        reason = decoded(get(record, "finish_reason", "stop_reason", span, f"attributes/{span}"))
        if reason and isinstance(reason, list):
            reason = reason[0]
        last.ending = last.ending or ending_in({"finish_reason": reason})
    refuse_unread(reading.messages)
    return reading


def _add_reply(reading: Reading, record: dict[str, Any], shape: Shape) -> bool:
    """Returns whether the record is a call: one that has a place for a response, even an empty one."""
    messages = reading.messages
    if not messages:
        return False
    for parent in ("", *(f"{path}/" for path in (*shape.request, *shape.reply))):
        if name := find(record, f"{parent}previous_response_id", f"{parent}conversation/id")[0]:
            cause = "the earlier turns are with the vendor, and not in this record"
            raise Unreadable(f"{name}: {cause}; log each call's whole history")

    name, response = find_value(record, shape.reply)
    if not name and get(record, *_ALTERNATIVES):  # the response's fields are among the request's
        name, response = "response", {key: get(record, key) for key in _ALTERNATIVES}
    is_answered = messages[-1].role == "assistant"
    if not name:
        if not is_answered and not has(record, *shape.reply):
            _refuse_unknown_reply(record, shape)
        return not is_answered and (has(record, *shape.reply) or shape is OPENTELEMETRY)

    if name.endswith("gen_ai.output.messages"):
        response = {"choices": decoded(response)}
    reply = _messages_in(response, name, "assistant")
    if is_answered and isinstance(decoded(response), str):
        if reply[-1].text.strip() != messages[-1].text.strip() and holds_sentences(response):
            raise Unreadable(f"{name}: differs from the last of the messages; keep the one that the user saw")
        return False
    if is_answered and reply and reply[-1].text.strip() == messages[-1].text.strip() != "":
        messages[-1].ending = reply[-1].ending
        return True

    if any(message.role == "user" for message in reply):  # an agent's whole state, with the request in it
        reading.messages = reply
    else:
        messages += reply
    if reply and not reply[-1].ending and isinstance(decoded(response), str):
        reply[-1].ending = ending_in(record)
    return True


def _is_bare_text(record: dict[str, Any], shape: Shape) -> bool:
    request = decoded(find_value(record, shape.request)[1])
    if has(record, *_HISTORY) or has(request, *_HISTORY):
        return False
    while isinstance(request, dict) and not is_message(request):
        request = decoded(find_value(request, _INSIDE["user"] + _WORDS)[1])
    return isinstance(request, str)


def _refuse_unknown_reply(record: dict[str, Any], shape: Shape) -> None:
    """A chat that was answered must not be taken for one that got no reply."""
    read = {plain_key(path.partition("/")[0]) for path in (*shape.request, *_NOT_A_REPLY)}
    for key, value in record.items():
        if plain_key(key) not in read and not is_descriptive(key) and holds_sentences(value):
            cause = "is not read, and the chat ends with no reply without it"
            raise Unreadable(f"{key}: {cause}; name it response if it is the reply, or else remove it")


def _messages_in(given: Any, name: str, role: str) -> list[Message]:
    """The messages in a request or a response, through any wrappers. Bare text is said by `role`."""
    value = decoded(given)
    if isinstance(value, list):
        return _listed(value, name, role)
    if isinstance(value, str) and value.lstrip().startswith(('{"', "{'", "[{")):
        raise Unreadable(f"{name}: starts as JSON, and is not valid; was it cut short by the export?")
    if isinstance(value, str) and role == "assistant" and _RAW_RESPONSE.match(value):
        raise Unreadable(f"{name}: is a raw stream or a printed object; log the reply's text, or its JSON")
    if not isinstance(value, dict):
        return read_message({"role": role, "content": value}, name)
    if is_message(value) and not has(value, "messages"):
        return read_message(value, name)
    if has(value, "parts"):  # Gemini's role is optional
        return read_message({**value, "role": role}, name)

    key, inner = find_value(value, _INSIDE[role])
    if not key and isinstance(get(value, *_WORDS), str):
        key, inner = find(value, *_WORDS)
    ending = ending_in(value)
    if plain_key(key) in _ALTERNATIVES:
        while isinstance(inner, list) and len(inner) == 1:
            inner = inner[0]
        if isinstance(inner, list):
            raise Unreadable(f"{name}.{key}: has {len(inner)} replies; keep only the one that the user saw")
    if key and not (ending and isinstance(inner, dict) and list(inner) == ["role"]):
        messages = _messages_in(inner, f"{name}.{key}", role)
    elif get(value, "error") and not ending:
        messages = []
    elif ending or (role == "assistant" and has(value, *_INSIDE[role]) and not holds_sentences(value)):
        messages = [Message(role, [])]  # it was cut off, blocked or ended before its first word
    else:
        raise Unreadable(f"{name}: holds no messages that we can read; its fields are {field_names(value)}")
    if role == "user":
        return _before_request(value, f"{name}.") + messages
    if messages and ending:
        messages[-1].ending = ending
    return messages


def _listed(values: list[Any], name: str, role: str) -> list[Message]:
    if len(values) == 1 and isinstance(values[0], list) and not _is_pair(values[0]):  # a batch of one
        return _listed(values[0], f"{name}.0", role)
    if all(has(value, "text") and not is_message(value) for value in values) and role == "assistant":
        return read_message({"role": role, "content": values}, name)
    groups = []
    for index, value in enumerate(values):
        if _is_pair(value):
            groups.append(read_message({"role": value[0], "content": value[1]}, f"{name}.{index}"))
        elif len(values) == 1 or has(value, "parts"):
            groups.append(_messages_in(value, f"{name}.{index}", role))
        else:
            groups.append(read_message(value, f"{name}.{index}"))
    order = in_order(values, [group[-1].role if group else "system" for group in groups])
    return [message for index in order for message in groups[index]]


def _is_pair(value: Any) -> bool:
    """LangChain's short form of a message: a role, and its words."""
    return isinstance(value, list) and len(value) == 2 and isinstance(value[0], str)


def _before_request(request: Any, prefix: str) -> list[Message]:
    """The system prompt and the earlier turns, where they are apart from the new messages."""
    prompt = get(request, "system_instruction/parts", *_SYSTEM)
    if isinstance(prompt, list):  # Anthropic's and Gemini's parts
        prompt = "\n".join(str(get(part, "text") or part) for part in prompt)
    messages = [Message("system", [Part("text", prompt)])] if isinstance(prompt, str) else []

    name, history = find_value(request, _HISTORY)
    if name and not has(request, "messages"):
        if not isinstance(decoded(history), list):
            raise Unreadable(f"{prefix}{name}: should be a list of messages")
        messages += _messages_in(history, prefix + name, "user")
    return messages


def is_row(record: Any) -> bool:
    """Whether the record is a single message."""
    is_chat = has(record, "messages", "mapping", "conversations", "contents")
    return has(record, *ROLE_KEYS) and has(record, *CONTENT_KEYS) and not is_chat


def read_row(place: Place, record: dict[str, Any]) -> Reading:
    # Only the first column of ids counts: in a row where that is empty, `id` would be the message's.
    column = next((key for key in _CHAT_IDS if has(record, key)), None)
    if column is None:
        cause = f"is one message, and no field says of which chat. Found: {field_names(record)}"
        raise Unreadable(f"{cause}. Add one of {', '.join(THREAD_KEYS)}")
    chat_id = get_id(record, column)
    if chat_id is None:
        raise Unreadable(f"{column}: is empty; give it in every row")
    message = {key: value for key, value in record.items() if plain_key(key) not in _NOT_OF_THE_MESSAGE}
    return Reading(place, record, "", chat_id, read_message(message, ""), is_partial=True)


def join_partial(readings: list[Reading]) -> Iterator[Reading]:
    """The chats that a file has spread over its records, with one message or one turn in each."""
    chats: dict[tuple[str, str | None], list[Reading]] = defaultdict(list)
    for reading in readings:
        chats[reading.place.worksheet, reading.id].append(reading)
    # With a message's own id taken for the chat's, every question would seem to have got no reply.
    if len(chats) == len(readings) > 1 and not any(reading.is_call for reading in readings):
        cause = "no two rows have the same id; add a column conversation_id that joins a chat's messages"
        raise readings[0].place.error(cause)

    for rows in chats.values():
        first = rows[0]
        timed = []
        for row in rows:
            start = get(row.fields, "start_time")
            timed.append({"timestamp": start} if start and row.is_call else row.fields)
        try:
            rows = [rows[index] for index in in_order(timed, [row.messages[-1].role for row in rows])]
            messages = [message for row in rows for message in row.messages]
            refuse_unread(messages)
        except Unreadable as error:
            raise first.place.error(f"the chat '{str(first.id)[:40]}': {error}") from None

        fields: dict[str, Any] = {"id": first.id}
        for column in _CHAT_COLUMNS:
            values = [value for row in rows if (value := get(row.fields, column)) is not None]
            if column == "expected_level" and any(value != values[0] for value in values):
                fields[column] = values  # one for each reply
            elif values:
                fields[column] = values[0]
        model = rows[-1].model or with_provider(get_id(fields, "model") or "unknown")
        yield replace(first, fields=fields, model=model, messages=messages, is_partial=False)
