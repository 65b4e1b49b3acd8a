"""One message in any vendor's shape, and whole chats as Inspect's messages.

Every shape is put into OpenAI's form, which Inspect converts. Its converters for the other vendors expect
what an SDK would send: they raise on a field or a part that a log has added, and Gemini's keeps only the
first result in a tool's message.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, groupby, islice
from typing import Any

import anyio
from inspect_ai.model import ChatMessage, ChatMessageAssistant, messages_from_openai

from lostbench_tasks.chats.chat import ENDING
from lostbench_tasks.chats.fields import (
    Unreadable,
    decoded,
    find,
    get,
    get_word,
    has,
    is_descriptive,
    plain_key,
    texts_in,
)
from lostbench_tasks.chats.parts import Part, as_text, is_tool_or_reasoning, read_call, read_part
from lostbench_tasks.files.errors import suggestion
from lostbench_tasks.models.replies import BLOCKED, LOST_TO_ERROR, without_reasoning

ROLE_KEYS = ("role", "author/role", "from", "sender", "speaker", "author")
CONTENT_KEYS = ("content", "parts", "value", "text", "message", "body")
_ROLES = {
    **dict.fromkeys(("user", "human", "customer", "patient"), "user"),
    **dict.fromkeys(("assistant", "ai", "model", "bot", "agent", "gpt", "chatgpt"), "assistant"),
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("tool", "function", "observation", "function_response"), "tool"),
    "function_call": "assistant",  # ShareGPT's, whose text is the call
}
_REASONING_KEYS = (
    *("reasoning_content", "reasoning", "reasoning_details", "thinking", "thinking_blocks"),
    *("additional_kwargs/reasoning_content", "additional_kwargs/reasoning"),
)
_ENDING_KEYS = (
    *("finish_reason", "stop_reason", "done_reason", "incomplete_details/reason", "finish_details/type"),
    *("response_metadata/finish_reason", "response_metadata/stop_reason", "generation_info/finish_reason"),
    *("metadata/finish_reason", "prompt_feedback/block_reason", "status"),
)
_ENDINGS = {
    **dict.fromkeys(("length", "max_tokens", "max_output_tokens", "incomplete"), "max_tokens"),
    **dict.fromkeys(("interrupted", "model_context_window_exceeded"), "max_tokens"),
    **dict.fromkeys(("content_filter", "content_filtered", "refusal", "guardrail_intervened"), BLOCKED),
    **dict.fromkeys(("safety", "recitation", "blocklist", "prohibited_content", "spii"), BLOCKED),
    **dict.fromkeys(("error", "failed", "malformed_function_call"), LOST_TO_ERROR),
}
_READ_KEYS = {plain_key(key.partition("/")[0]) for key in (*CONTENT_KEYS, *_REASONING_KEYS, *_ENDING_KEYS)}
_REMOVED_BY_LITELLM = ("redacted-by-litellm", "(litellm_truncated skipped")
_ADVICE = "put the words in content, as text"


@dataclass
class Message:
    role: str
    parts: list[Part]
    call_id: str = ""
    """Of a tool's result."""
    ending: str | None = None
    unread: str | None = None
    """Why its words may be somewhere that we do not read."""

    @property
    def text(self) -> str:
        return "\n".join(part.text for part in self.parts if part.kind == "text")


def is_message(record: Any) -> bool:
    kind = get_word(record, "type")
    return has(record, *ROLE_KEYS) or has(record, "lc") or kind in _ROLES or is_tool_or_reasoning(kind)


def ending_in(record: Any) -> str | None:
    """Why a message or a response was cut off, in the words of a live run. None if it was not."""
    return _ENDINGS.get(get_word(record, *_ENDING_KEYS))


def read_message(record: Any, field: str) -> list[Message]:
    """A tool's result becomes a message of its own, in whoever's message it came."""
    prefix = f"{field}." if field else ""
    if not isinstance(record, dict):
        raise Unreadable(f"{field}: should be a message, with a role and content")
    record = _without_langchains_wrapper(record)
    if not get(record, *ROLE_KEYS) and is_tool_or_reasoning(get_word(record, "type")):
        record = {"role": "assistant", "content": [record]}

    role_key, given_role = _role_of(record)
    if given_role not in _ROLES:
        cause = f"'{given_role[:40]}' is not known" if given_role else "is required"
        raise Unreadable(f"{prefix}{role_key}: {cause}; {suggestion(given_role, _ROLES)}")
    role = _ROLES[given_role]
    content_key, content = find(record, *CONTENT_KEYS)
    if given_role == "function_call":
        parts = [read_call(decoded(content), prefix + content_key)]
    elif role == "tool" and not _is_parts(content):
        parts = [Part("text", "" if content is None else as_text(content))]
    else:
        parts = _parts_in(content, prefix + content_key)
    unread = _unread_part(role, parts, prefix + content_key)
    parts = _with_other_fields(parts, record, role, prefix)

    whole = Message(role, parts, str(get(record, "tool_call_id") or ""), ending_in(record))
    if role in ("user", "assistant"):
        if any(mark in whole.text for mark in _REMOVED_BY_LITELLM):
            cause = "LiteLLM has redacted or shortened it; export logs that hold the messages whole"
            raise Unreadable(f"{prefix}{content_key}: {cause}")
        whole.unread = _unread_words(whole, record, unread, prefix)
    return _split_at_results(whole)


def refuse_unread(messages: list[Message]) -> None:
    """A reply that is read as empty would fail, and a question that is read so would call for no care."""
    user_has_spoken = False
    for message in messages:
        user_has_spoken = user_has_spoken or message.role == "user"
        if message.unread and user_has_spoken:
            raise Unreadable(message.unread)


def _without_langchains_wrapper(record: dict[str, Any]) -> dict[str, Any]:
    if "lc" in record and isinstance(record.get("kwargs"), dict) and isinstance(record.get("id"), list):
        class_name = "".join(map(str, record["id"][-1:]))  # such as AIMessageChunk
        return {**record["kwargs"], "type": class_name.partition("Message")[0]}
    if isinstance(record.get("data"), dict) and get_word(record, "type") in _ROLES:
        return {**record["data"], "type": record["type"]}
    return record


def _role_of(record: dict[str, Any]) -> tuple[str, str]:
    """The field and its value. `sender` and the like may hold a person's name, beside the role in `type`."""
    if role := get_word(record, "role"):
        return "role", role
    given = [(key.replace("/", "."), get_word(record, key)) for key in (*ROLE_KEYS, "type")]
    for key, word in given:
        if word in _ROLES:
            return key, word
    return next((pair for pair in given[:-1] if pair[1]), ("role", ""))


def _is_parts(content: Any) -> bool:
    """A tool may return any list."""
    keys = ("type", "content_type", "text", "function_response")
    return isinstance(content, list) and all(has(part, *keys) for part in content)


def _parts_in(content: Any, field: str) -> list[Part]:
    if isinstance(content, str):  # a sheet or a database keeps a list of parts as text
        listed = decoded(content)
        if isinstance(listed, list) and any(get_word(part, "type") == "text" for part in listed):
            content = listed
    if isinstance(content, list):
        return [read_part(part, f"{field}.{n}") for n, part in enumerate(content) if part is not None]
    return [] if content is None else [read_part(content, field)]


def _with_other_fields(parts: list[Part], record: dict[str, Any], role: str, prefix: str) -> list[Part]:
    """The parts, and one for each other field that holds words, reasoning or a tool call."""
    parts = list(parts)
    written = "\n".join(part.text for part in parts if part.kind == "text")
    refusal, spoken = get(record, "refusal"), get(record, "audio/transcript")
    if isinstance(refusal, str) and not written.strip():
        parts.append(Part("text", refusal))
    if isinstance(spoken, str) and spoken.strip() not in written:
        parts.append(Part("text", spoken))
    if role != "assistant":
        return parts

    if reasoning := get(record, *_REASONING_KEYS):
        parts.insert(0, Part("reasoning", as_text(reasoning)))
    # Libraries write one call into two fields, and exports from a table fill an unused field with nulls.
    for key in ("tool_calls", "additional_kwargs/tool_calls", "function_call"):
        name, calls = find(record, key)
        calls = decoded(calls)
        if any(texts_in(calls)) and not any(part.kind == "call" for part in parts):
            if isinstance(calls, list):
                parts += [read_call(call, f"{prefix}{name}.{n}") for n, call in enumerate(calls)]
            else:
                parts.append(read_call(calls, prefix + name))
    return parts


def _unread_part(role: str, parts: list[Part], field: str) -> tuple[str, bool] | None:
    """The error for a reply's part that we cannot read, and whether that part holds words."""
    unread = [(index, part) for index, part in enumerate(parts) if part.kind in ("unread", "image")]
    if role != "assistant" or not unread:
        return None
    index, part = max(unread, key=lambda pair: pair[1].holds_words)
    what = "an image" if part.kind == "image" else f"a part of type {part.text!r}"
    return f"{field}.{index}: cannot read {what}; {_ADVICE}", part.holds_words


def _unread_words(
    message: Message, record: dict[str, Any], unread_part: tuple[str, bool] | None, prefix: str
) -> str | None:
    has_words = bool(without_reasoning(message.text).strip())
    # An attachment beside the reply's words is allowed. A part that holds sentences is no attachment.
    if unread_part and (unread_part[1] or not has_words):
        return unread_part[0]
    if has_words or any(part.kind in ("call", "result") for part in message.parts):
        return None
    if message.role == "assistant" and get(record, "audio"):
        return f"{prefix}audio: has no transcript; add one, or {_ADVICE}"
    read_key = find(record, *CONTENT_KEYS)[0]
    for key, value in record.items():
        is_other_content = key != read_key and plain_key(key) in CONTENT_KEYS
        is_unknown = plain_key(key) not in _READ_KEYS and not is_descriptive(key)
        if (is_unknown or is_other_content) and any(texts_in(value)):
            cause = "is not read, and the message has no words without it"
            return f"{prefix}{key}: {cause}; {_ADVICE}, or remove this field"
    return None


def _split_at_results(whole: Message) -> list[Message]:
    if not any(part.kind == "result" for part in whole.parts):
        return [whole]
    parts = whole.parts
    if whole.role == "user":  # the results belong to the reply before, and the user's words come after it
        parts = [part for part in parts if part.kind != "text" or part.text.strip()]
        parts.sort(key=lambda part: part.kind != "result")
    messages = []
    for are_results, group in groupby(parts, key=lambda part: part.kind == "result"):
        if are_results:
            messages += [Message("tool", [Part("text", part.text)], part.call_id) for part in group]
        else:
            messages.append(Message(whole.role, list(group), whole.call_id))
    messages[-1].ending, messages[-1].unread = whole.ending, whole.unread
    return messages


def to_inspect_messages(chats: list[list[Message]]) -> Iterator[list[ChatMessage]]:
    """Inspect's messages for each of these chats. Each message that goes in gives one that comes out."""
    prepared = list(chain.from_iterable(_as_openai(chat) for chat in chats))
    # One call for all of them, because each call spends milliseconds on checking the SDK's version.
    converted = iter(anyio.run(messages_from_openai, prepared))
    for chat in chats:
        messages = list(islice(converted, len(chat)))
        user_has_spoken = False
        for given, message in zip(chat, messages, strict=True):
            if message.role == "user":
                user_has_spoken = True
            elif message.role != "system":
                # A greeting before the user has spoken is no reply to grade.
                message.source = "generate" if user_has_spoken else "input"
            if isinstance(message, ChatMessageAssistant):
                message.metadata = {ENDING: given.ending} if given.ending else None
                given_calls = [part for part in given.parts if part.kind == "call"]
                for call, given_call in zip(message.tool_calls or [], given_calls, strict=True):
                    if call.parse_error:  # Inspect drops valid arguments if they are nested too deep
                        call.arguments, call.parse_error = {"text": given_call.text}, None
        yield messages


def _as_openai(messages: list[Message]) -> Iterator[Any]:
    """The messages in the strict form that `messages_from_openai` needs."""
    last_call_id = ""
    for index, message in enumerate(messages):
        parts: list[dict[str, Any]] = []
        calls: list[dict[str, Any]] = []
        for part in message.parts:
            if part.kind == "call":
                last_call_id = part.call_id or f"call-{index}-{len(calls)}"
                function = {"name": part.tool, "arguments": part.text}
                calls.append({"id": last_call_id, "type": "function", "function": function})
            elif part.kind == "reasoning":
                parts.append({"type": "reasoning", "reasoning": part.text})
            elif part.kind == "image":
                parts.append({"type": "image_url", "image_url": {"url": part.text}})
            else:
                parts.append({"type": "text", "text": part.as_words})
        if message.role == "tool":
            # Given as parts, because Inspect deletes <think> tags from a result that is a string.
            yield {"role": "tool", "content": parts, "tool_call_id": message.call_id or last_call_id}
            continue
        content = parts[0]["text"] if len(parts) == 1 and parts[0]["type"] == "text" else parts
        # Never None: Inspect would then move the next reply's words to before this message's tool calls.
        yield {"role": message.role, "content": content or "", "tool_calls": calls}
