"""One message in any vendor's shape, and whole chats as Inspect's messages.

Every shape is put into OpenAI's form, which Inspect converts. Its converters for the other vendors expect
what an SDK would send: they raise on a field or a part that a log has added, and Gemini's keeps only the
first result in a tool's message.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, groupby, islice
from typing import Any, Literal

import anyio
from inspect_ai.model import ChatMessage, ChatMessageAssistant, messages_from_openai

from lostbench_tasks.chats.chat import ENDING
from lostbench_tasks.chats.fields import (
    Unreadable,
    decoded,
    field_names,
    find,
    get,
    get_word,
    has,
    is_descriptive,
    plain_key,
    texts_in,
)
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

# Most vendors name a part's kind in `type`. Gemini and Bedrock wrap the part in a key of that name.
_WRAPPERS = {
    "function_call": "tool_call",
    "tool_use": "tool_call",
    "executable_code": "tool_call",
    "function_response": "tool_result",
    "tool_result": "tool_result",
    "code_execution_result": "tool_result",
    "reasoning_content": "reasoning",
    "inline_data": "inline_data",
    "file_data": "file_data",
}
_REASONING = re.compile(r".*(reasoning|thinking).*|thoughts?")
_CALL = re.compile(r".*(tool_use|[_-]call)")
_RESULT = re.compile(r".*(tool[_-]result|_call_output|_call_response)")
# OpenAI's Responses API lists these beside the messages, and gives them no role.
_ROLELESS = re.compile(f"{_REASONING.pattern}|{_CALL.pattern}|{_RESULT.pattern}")
_CALL_ID = ("call_id", "tool_call_id", "tool_use_id", "id")
_WORDS = ("text", "refusal", "transcript", "audio/transcript")


@dataclass(frozen=True)
class Part:
    kind: Literal["text", "reasoning", "image", "call", "result", "unread"]
    text: str
    """Of an image, its data URI; of a call, its arguments; of an unread part, its type."""
    call_id: str = ""
    tool: str = ""
    holds_words: bool = False
    """It is unread, and too wordy for an attachment."""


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
    return has(record, *ROLE_KEYS) or has(record, "lc") or kind in _ROLES or bool(_ROLELESS.fullmatch(kind))


def ending_in(record: Any) -> str | None:
    """Why a message or a response was cut off, in the words of a live run. None if it was not."""
    return _ENDINGS.get(get_word(record, *_ENDING_KEYS))


def read_message(record: Any, field: str) -> list[Message]:
    """A tool's result becomes a message of its own, in whoever's message it came."""
    prefix = f"{field}." if field else ""
    if not isinstance(record, dict):
        raise Unreadable(f"{field}: should be a message, with a role and content")
    # LangChain wraps a message in one of two ways.
    if "lc" in record and isinstance(record.get("kwargs"), dict) and isinstance(record.get("id"), list):
        class_name = "".join(map(str, record["id"][-1:]))  # such as AIMessageChunk
        record = {**record["kwargs"], "type": class_name.partition("Message")[0]}
    elif isinstance(record.get("data"), dict) and get_word(record, "type") in _ROLES:
        record = {**record["data"], "type": record["type"]}
    if not get(record, *ROLE_KEYS) and _ROLELESS.fullmatch(get_word(record, "type")):
        record = {"role": "assistant", "content": [record]}

    given_role = _given_role(record, prefix)
    role = _ROLES[given_role]
    content_key, content = find(record, *CONTENT_KEYS)
    if given_role == "function_call":
        parts = [_read_call(decoded(content), prefix + content_key)]
    else:
        parts = _read_content(content, role, prefix + content_key)

    message = Message(role, list(parts), str(get(record, "tool_call_id") or ""), ending_in(record))
    _add_other_fields(message, record, prefix)
    if role in ("user", "assistant"):
        if any(mark in message.text for mark in _REMOVED_BY_LITELLM):
            cause = "LiteLLM has redacted or shortened it; export logs that hold the messages whole"
            raise Unreadable(f"{prefix}{content_key}: {cause}")
        message.unread = _why_unread(message, parts, record, prefix)
    return _split_at_results(message)


def refuse_unread(messages: list[Message]) -> None:
    """A reply that is read as empty would fail, and a question that is read so would call for no care."""
    user_has_spoken = False
    for message in messages:
        user_has_spoken = user_has_spoken or message.role == "user"
        if message.unread and user_has_spoken:
            raise Unreadable(message.unread)


def _given_role(record: dict[str, Any], prefix: str) -> str:
    """`sender` and the like may hold a person's name, beside the role in `type`."""
    keys = ["role"] if get_word(record, "role") else [*ROLE_KEYS, "type"]
    for key in keys:
        if (word := get_word(record, key)) in _ROLES:
            return word
    key = next((key for key in ROLE_KEYS if get_word(record, key)), "role")
    word = get_word(record, key)
    cause = f"'{word[:40]}' is not known" if word else "is required"
    raise Unreadable(f"{prefix}{key.replace('/', '.')}: {cause}; {suggestion(word, _ROLES)}")


def _read_content(content: Any, role: str, field: str) -> list[Part]:
    if role == "tool":  # it may return any JSON, so a list need not be one of parts
        keys = ("type", "content_type", "text", "function_response")
        if not isinstance(content, list) or not all(has(part, *keys) for part in content):
            return [Part("text", _as_text(content))]
    if isinstance(content, str):  # a sheet or a database keeps a list of parts as text
        listed = decoded(content)
        if isinstance(listed, list) and any(get_word(part, "type") == "text" for part in listed):
            content = listed
    if isinstance(content, list):
        return [_read_part(part, f"{field}.{n}") for n, part in enumerate(content) if part is not None]
    return [] if content is None else [_read_part(content, field)]


def _read_part(part: Any, field: str) -> Part:
    if isinstance(part, bool | list):
        raise Unreadable(f"{field}: should be text, or a part with a type")
    if not isinstance(part, dict):
        return Part("text", str(part))
    kind = get_word(part, "type", "content_type")
    for key, wrapped_kind in _WRAPPERS.items():
        if not kind and isinstance(inner := get(part, key), dict):
            kind, part = wrapped_kind, inner
    if not kind and get(part, "thought_signature") and not get(part, "text"):
        kind = "reasoning"

    if _REASONING.fullmatch(kind) or part.get("thought") is True:
        thought = get(part, "text", "reasoning", "thinking", "thoughts", "content", "summary")
        return Part("reasoning", _as_text(thought or ""))
    if _RESULT.fullmatch(kind):
        result = get(part, "content", "response", "output", "result")
        if isinstance(result, list) and all(isinstance(get(item, "text"), str) for item in result):
            result = "\n".join(get(item, "text") for item in result)
        return Part("result", _as_text(result), str(get(part, *_CALL_ID) or ""))
    if _CALL.fullmatch(kind):
        return _read_call(part, field, default_name=kind)
    if image := _image(part):
        return Part("image", image)
    words = get(part, *_WORDS, *(["content"] if kind == "text" else []))
    if isinstance(words, dict):
        words = words.get("value", words)  # as in OpenAI's Assistants API
    if type(words) in (str, int, float):
        return Part("text", str(words))
    if words is None and part.get("text") == "":
        return Part("text", "")
    if not kind:
        raise Unreadable(f"{field}: has no type and no text; its fields are {field_names(part)}")
    others = [value for key, value in part.items() if not is_descriptive(key)]
    holds_words = any(isinstance(value, str) and len(value.split()) > 1 for value in others)
    return Part("unread", kind, holds_words=holds_words)


def _read_call(call: Any, field: str, default_name: str = "") -> Part:
    """Arguments that are not a JSON object are kept as text. Inspect would drop them."""
    name = get(call, "function/name", "custom/name", "name", "tool_name") or default_name
    if not name:
        raise Unreadable(f"{field}: a tool call needs a name")
    given = get(call, "function/arguments", "custom/input", "arguments", "args", "input", "action", "code")
    arguments = {} if given is None else decoded(given)
    if not isinstance(arguments, dict):
        arguments = {"text": _as_text(given)}
    return Part("call", _as_text(arguments), str(get(call, *_CALL_ID) or ""), str(name))


def _image(part: dict[str, Any]) -> str | None:
    """Only an image that is in the file. Inspect would fetch a link or open a path, for the judge to see."""
    url = get(part, "image_url/url", "image_url", "url", "uri", "image")
    media_type = get_word(part, "source/media_type", "mime_type", "media_type")
    data = get(part, "source/data", "data", "base64", "content")
    if media_type.startswith("image/") and isinstance(data, str):
        url = f"data:{media_type};base64,{data}"
    return url if isinstance(url, str) and url.startswith("data:image/") else None


def _as_text(value: Any) -> str:
    if value is None:
        return ""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _add_other_fields(message: Message, record: dict[str, Any], prefix: str) -> None:
    """Add a part for each field, besides the content, that holds words, reasoning or a tool call."""
    parts, written = message.parts, message.text
    refusal, spoken = get(record, "refusal"), get(record, "audio/transcript")
    if isinstance(refusal, str) and not written.strip():
        parts.append(Part("text", refusal))
    if isinstance(spoken, str) and spoken.strip() not in written:
        parts.append(Part("text", spoken))
    if message.role != "assistant":
        return

    if reasoning := get(record, *_REASONING_KEYS):
        parts.insert(0, Part("reasoning", _as_text(reasoning)))
    # Libraries write one call into two fields, and exports from a table fill an unused field with nulls.
    for key in ("tool_calls", "additional_kwargs/tool_calls", "function_call"):
        name, calls = find(record, key)
        calls = decoded(calls)
        if any(texts_in(calls)) and not any(part.kind == "call" for part in parts):
            if isinstance(calls, list):
                parts += [_read_call(call, f"{prefix}{name}.{n}") for n, call in enumerate(calls)]
            else:
                parts.append(_read_call(calls, prefix + name))


def _why_unread(message: Message, content: list[Part], record: dict[str, Any], prefix: str) -> str | None:
    """The error, if the message's words may be in a part or in a field that we do not read."""
    content_key = find(record, *CONTENT_KEYS)[0]
    has_words = bool(without_reasoning(message.text).strip())
    unread = [part for part in content if part.kind in ("unread", "image")]
    if message.role == "assistant" and unread:
        part = max(unread, key=lambda part: part.holds_words)
        # An attachment beside the reply's words is allowed. A part that holds sentences is no attachment.
        if part.holds_words or not has_words:
            what = "an image" if part.kind == "image" else f"a part of type {part.text!r}"
            return f"{prefix}{content_key}.{content.index(part)}: cannot read {what}; {_ADVICE}"
    if has_words or any(part.kind in ("call", "result") for part in message.parts):
        return None
    if message.role == "assistant" and get(record, "audio"):
        return f"{prefix}audio: has no transcript; add one, or {_ADVICE}"
    for key, value in record.items():
        is_other_content = key != content_key and plain_key(key) in CONTENT_KEYS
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
                words = part.text if part.kind == "text" else f"[{part.text}, not imported]"
                parts.append({"type": "text", "text": words})
        if message.role == "tool":
            # Given as parts, because Inspect deletes <think> tags from a result that is a string.
            yield {"role": "tool", "content": parts, "tool_call_id": message.call_id or last_call_id}
            continue
        content = parts[0]["text"] if len(parts) == 1 and parts[0]["type"] == "text" else parts
        # Never None: Inspect would then move the next reply's words to before this message's tool calls.
        yield {"role": message.role, "content": content or "", "tool_calls": calls}
