"""The shapes of record that we read, as data: where each keeps its messages, its reply and its ids.

A path such as `request/messages` leads through objects, and through JSON that is kept as text. The letter
case of a key does not matter, nor how its words are joined.

ChatGPT's trees and OpenTelemetry's encodings need more than paths. What makes them plain is at the end.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from lostbench_tasks.chats.fields import Unreadable, decoded, get, get_word, has

THREAD_KEYS = ("conversation_id", "chat_id", "thread_id", "session_id")
_ID_KEYS = (*THREAD_KEYS[:3], "id", "uuid", "session_id", "trace_id", "request_id", "scenario_id", "scenario")
OTLP_BATCHES = ("resource_spans", "resource_logs")
OTLP_SCOPES = ("scope_spans", "scope_logs")
# OpenLLMetry's names, and OpenInference's.
_FLATTENED = {
    **dict.fromkeys(("gen_ai.prompt", "llm.input_messages"), "gen_ai.input.messages"),
    **dict.fromkeys(("gen_ai.completion", "llm.output_messages"), "gen_ai.output.messages"),
}
_FLAT_KEY = re.compile(rf"({'|'.join(map(re.escape, _FLATTENED))})(\.\d{{1,6}}\..+)")
_WRAPPER = re.compile(r"(?<=\d)\.(message|message_content|tool_call)(?=\.)")


def _under(parent: str, keys: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(f"{parent}/{key}" for key in keys)


@dataclass(frozen=True)
class Shape:
    name: str
    marks: tuple[str, ...]
    """A record that has one of these paths is of this shape. In the others, the first with a value counts."""
    request: tuple[str, ...]
    reply: tuple[str, ...] = (
        *("response", "response_body", "output", "outputs", "completion", "reply", "answer"),
        *("bot_response", "assistant_response", "ai_response", "bot_message", "assistant_message"),
    )
    thread: tuple[str, ...] = (*THREAD_KEYS, *_under("metadata", THREAD_KEYS))
    """The id that all calls of one conversation share."""
    id: tuple[str, ...] = (*_ID_KEYS, *_under("metadata", _ID_KEYS))
    model: tuple[str, ...] = ("model", "request/model", "input/model", "response/model", "output/model")
    is_step: Callable[[Any], bool] = lambda record: False
    """The record is a step inside the application, such as a search, and no chat."""


def _is_litellm_step(record: Any) -> bool:
    kinds = "embedding|rerank|moderation|image|speech|transcription|search|mcp"
    return re.search(kinds, get_word(record, "call_type")) is not None


def _is_langsmith_step(record: Any) -> bool:
    kind = get_word(record, "run_type")
    return kind != "llm" and (kind != "chain" or bool(get(record, "parent_run_id")))


def _is_langfuse_step(record: Any) -> bool:
    """A trace has no type. Of its observations, a generation and the root may hold the chat."""
    kind = get_word(record, "type")
    if kind in ("", "generation"):
        return False
    is_root = kind in ("span", "chain", "agent") and not get(record, "parent_observation_id")
    return not (is_root and get(record, "input"))


def _is_other_span(record: Any) -> bool:
    """A model's call is never passed over, even if it was logged without its messages or in another way."""
    attributes = decoded(get(record, "attributes")) or record
    operation = get_word(attributes, "gen_ai.operation.name", "llm.request.type")
    if operation in ("chat", "generate_content", "text_completion"):
        return False
    if operation in ("embedding", "embeddings", "rerank", "execute_tool") or not isinstance(attributes, dict):
        return True
    keys = r"gen_ai\.(input|prompt|system$)|llm\.(input_messages|prompts)|ai\.prompt"
    return not any(re.match(keys, str(key)) for key in attributes)


def _attribute(*names: str) -> tuple[str, ...]:
    return (*_under("attributes", names), *names)


CHATGPT = Shape("ChatGPT's export", ("mapping",), request=("mapping",), model=("default_model_slug", "model"))
OPENTELEMETRY = Shape(
    "OpenTelemetry GenAI",
    marks=("gen_ai.input.messages", "attributes"),
    request=_attribute("gen_ai.input.messages", "gen_ai.prompt"),
    reply=_attribute("gen_ai.output.messages", "gen_ai.completion"),
    thread=_attribute("gen_ai.conversation.id", "session.id", "traceloop.association.properties.session_id"),
    id=("trace_id", "context/trace_id", "id"),
    model=_attribute("gen_ai.request.model", "gen_ai.response.model", "llm.model_name"),
    is_step=lambda record: has(record, "trace_id", "context/trace_id") and _is_other_span(record),
)
_REQUESTS = ("request", "request_body", "input", "inputs", "prompt", "question", "user_message", "user_input")
_PAIR = Shape("a request beside its response", _REQUESTS, request=_REQUESTS)
_MESSAGE_LISTS = (
    *("messages", "contents", "conversations", "conversation", "chat_messages"),
    *("chat/messages", "body/messages"),
)
MESSAGES = Shape("OpenAI, Anthropic, Gemini or ShareGPT messages", _MESSAGE_LISTS, request=_MESSAGE_LISTS)
SHAPES = (
    CHATGPT,
    Shape(
        "LiteLLM",
        marks=("call_type",),
        request=("messages", "proxy_server_request"),
        # Its `session_id` and `trace_id` can change with each call.
        thread=_under("metadata/requester_metadata", THREAD_KEYS) + THREAD_KEYS[:3],
        is_step=_is_litellm_step,
    ),
    Shape(
        "LangSmith",
        marks=("run_type",),
        request=("inputs",),
        thread=_under("extra/metadata", THREAD_KEYS),  # a run's own `session_id` is its project's
        model=("extra/metadata/ls_model_name", "extra/invocation_params/model", "inputs/model", "model"),
        is_step=_is_langsmith_step,
    ),
    MESSAGES,
    Shape(
        "Langfuse",
        marks=("parent_observation_id", "provided_model_name"),
        request=("input",),
        id=("trace_id", "id"),
        model=("provided_model_name", "model"),
        is_step=_is_langfuse_step,
    ),
    _PAIR,
    OPENTELEMETRY,
)
SHAPE_NAMES = "; ".join([*(shape.name for shape in SHAPES), "one message to a row, with a role and content"])


def shape_of(record: Any) -> Shape | None:
    shape = next((shape for shape in SHAPES if has(record, *shape.marks)), None)
    # Any file of settings may have an `input` or a `prompt`.
    if shape is _PAIR and not has(record, *shape.reply) and isinstance(decoded(get(record, *_REQUESTS)), str):
        return None
    return shape


def shown_branch(record: dict[str, Any]) -> list[dict[str, Any]]:
    """The messages that a user of ChatGPT saw last. The export has a branch for each edit and each retry."""
    nodes = get(record, "mapping")
    if not isinstance(nodes, dict):
        raise Unreadable("mapping: should hold the messages by their ids")
    name = get(record, "current_node")
    if name is None:
        parents = {str(get(node, "parent")) for node in nodes.values()}
        leaves = [name for name in nodes if name not in parents]
        if len(leaves) != 1:
            raise Unreadable("current_node: is required, to tell which branch the user saw")
        name = leaves[0]

    branch: dict[str, Any] = {}
    while name is not None:
        if str(name) not in nodes or name in branch:
            raise Unreadable(f"mapping: the branch is broken at '{str(name)[:40]}'")
        branch[name] = get(nodes[str(name)], "message")
        name = get(nodes[str(name)], "parent")

    shown = []
    for message in reversed(branch.values()):
        is_hidden = get(message, "metadata/is_visually_hidden_from_conversation")
        kind = get_word(message, "content/content_type")
        if message and not is_hidden and kind not in ("user_editable_context", "model_editable_context"):
            shown.append(_chatgpt_message(message))
    return shown


def _chatgpt_message(message: dict[str, Any]) -> dict[str, Any]:
    """Without its time, since the tree gives the order."""
    role, content = get_word(message, "author/role"), get(message, "content")
    parts = get(content, "parts") or [content]
    recipient = get_word(message, "recipient")
    if get_word(message, "channel") == "analysis":
        parts = [{"type": "reasoning", "text": parts}]
    elif role == "assistant" and recipient not in ("", "all"):  # these words went to a tool
        parts = [{"type": "tool_call", "name": recipient, "arguments": get(content, "text") or parts[0]}]
    elif role == "tool":
        parts = get(content, "text", "result") or "\n".join(part for part in parts if isinstance(part, str))
    elif not get(content, "parts", "text") and get_word(content, "content_type") == "text":
        parts = []
    return {"role": role, "content": parts, "finish_details": get(message, "metadata/finish_details")}


def spans_in(record: Any) -> Iterator[Any]:
    """Each span or log record in a resource of OTLP JSON, as plain JSON. Any other record is itself."""
    scopes = get(record, *OTLP_SCOPES)
    if not isinstance(scopes, list):
        yield record
        return
    for scope in scopes:
        for span in get(scope, "spans", "log_records") or []:
            attributes = _otlp_mapping(get(span, "attributes"))
            for event in get(span, "events") or []:
                attributes = _otlp_mapping(get(event, "attributes")) | attributes
            yield {"trace_id": get(span, "trace_id"), "attributes": attributes, "body": get(span, "body")}


def with_messages_gathered(span: Any) -> Any:
    """Attributes such as `gen_ai.prompt.0.role` become lists of messages, under today's names."""
    attributes = decoded(get(span, "attributes")) or span
    if not isinstance(attributes, dict):
        return span
    flat = {}
    for key, value in attributes.items():
        if match := _FLAT_KEY.fullmatch(key):
            path = _WRAPPER.sub("", match[2]).replace(".contents.", ".parts.")
            flat[_FLATTENED[match[1]], *path.split(".")[1:10]] = value
    if not flat:
        return span
    gathered = _nested(flat) | attributes
    return gathered if attributes is span else span | {"attributes": gathered}


def _nested(flat: dict[tuple[str, ...], Any]) -> Any:
    """Values by their paths, as objects and lists."""
    if () in flat:
        return flat[()]
    groups: dict[str, dict[tuple[str, ...], Any]] = {}
    for path, value in flat.items():
        groups.setdefault(path[0], {})[path[1:]] = value
    if all(re.fullmatch(r"\d{1,6}", key) for key in groups):
        return [_nested(groups[key]) for key in sorted(groups, key=int)]
    return {key: _nested(group) for key, group in groups.items()}


def _otlp_mapping(pairs: Any) -> dict[str, Any]:
    return {str(get(pair, "key")): _otlp_value(get(pair, "value")) for pair in pairs or []}


def _otlp_value(wrapped: Any) -> Any:
    """OTLP wraps each value in its type."""
    if get(wrapped, "array_value"):
        return [_otlp_value(item) for item in get(wrapped, "array_value/values") or []]
    if get(wrapped, "kvlist_value"):
        return _otlp_mapping(get(wrapped, "kvlist_value/values"))
    return get(wrapped, "string_value", "bool_value", "int_value", "double_value", "bytes_value")
