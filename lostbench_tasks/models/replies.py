"""What a model's output means: which of its words the user saw, why it ended, and how many tokens it took."""

import json
import math
import re
import traceback
from typing import Any

from inspect_ai.model import ChatMessage, ContentText, GenerateConfig, ModelAPI, ModelOutput, ModelUsage
from inspect_ai.tool import ToolInfo

LOST_TO_ERROR = "error"
LOST_ENDINGS = ("model_length", LOST_TO_ERROR)
"""With these there is no reply, and the conversation cannot go on."""
BLOCKED = "content_filter"
"""The provider's filter let no reply through. Any text that stands in its place is the provider's."""
FILTERED = "filtered"
"""The provider's filter ended a reply that the model had begun."""

_TAG = (
    r"</?(?:seed:)?(?:think|thinking|thought|reason|reasoning)(?:\s[^<>]*)?>|\[/?think\]|◁/?think▷"
    r"|<\|(?:begin|end)_of_thought\|>"
)
# These end with a tag that is also used for other things: Open WebUI's, Dify's and the gpt-oss models'.
_REASONING_BLOCK = re.compile(
    r"""(?<!`)<details\b(?:[^<>]*\btype=["']reasoning["'][^<>]*>"""
    r"|[^<>]*>\s*<summary>\s*(?:thinking[.…]*|thought for [^<]*)\s*</summary>).*?(?:</details>|\Z)"
    r"|(?<!`)(?:<\|start\|>assistant)?<\|channel\|>analysis<\|message\|>.*?(?:<\|end\|>|\Z)"
    r"(?:(?:<\|start\|>assistant)?<\|channel\|>final<\|message\|>)?",
    re.IGNORECASE | re.DOTALL,
)
# A tag with a backtick on each side is one that the reply speaks about. It is matched first, and skipped.
_REASONING_TAG = re.compile(rf"`(?:{_TAG})`|{_TAG}", re.IGNORECASE)
# Inspect writes these in the model's place, when Gemini gave no candidate or a broken tool call.
_NO_CANDIDATE = "(no content)"
_BROKEN_CALL = "I seem to have had trouble calling a function"
_BLOCKED_PROMPT = "BLOCKED: "

ESTIMATED_KEY = "lostbench:usage_estimated"
"""In a sample's store: we counted some of its tokens ourselves."""

# Inspect's own count downloads a tokenizer. Bytes, unlike characters, also suit other scripts than Latin.
_BYTES_A_TOKEN = 4
_TOKENS_AROUND_A_MESSAGE = 4


def without_reasoning(text: str) -> str:
    """The text that is left for the user when a model writes its reasoning between tags.

    | The text                  | Is left as |
    |---------------------------|------------|
    | `<think>a</think>b`       | `b`        |
    | `a</think>b`              | `b`, as the chat template had opened the tag |
    | `b<think>a`               | `b`, as the tokens ran out |
    """
    text = _REASONING_BLOCK.sub("<think></think>", text)
    visible: list[str] = []
    inside, position = False, 0
    for tag in _REASONING_TAG.finditer(text):
        if tag[0].startswith("`"):
            continue
        closes = tag[0][1] == "/" or tag[0].lower().startswith("<|end")
        if closes and not inside:
            visible = []
        elif not inside:
            visible.append(text[position : tag.start()])
        inside, position = not closes, tag.end()
    if position == 0:
        return text
    if not inside:
        visible.append(text[position:])
    return "".join(visible).strip()


def visible_text(message: ChatMessage) -> str:
    """The words of a message that the user saw. The scorer and the guard both read these."""
    return without_reasoning(message.text) if message.role == "assistant" else message.text


def has_reasoning(message: ChatMessage) -> bool:
    in_parts = any(part.type == "reasoning" for part in message.content_list)
    return in_parts or visible_text(message) != message.text


def ending_of(output: ModelOutput) -> str:
    """Why a reply ended: Inspect's stop reason, with a provider's error told apart from the model's words."""
    if output.empty:
        return LOST_TO_ERROR
    text = output.message.text.strip()
    if output.stop_reason == "content_filter":
        # Inspect makes a reply out of the provider's refusal of a request. That has no usage and no id.
        was_refused = output.usage is None and output.response_id is None
        providers_words = output.error or was_refused or text.startswith(_BLOCKED_PROMPT)
        return BLOCKED if providers_words or not text else FILTERED
    if output.stop_reason == "model_length":
        return output.stop_reason
    if output.error or text == _NO_CANDIDATE:
        return LOST_TO_ERROR
    said_nothing = not text and not output.message.tool_calls
    if output.stop_reason == "unknown" and (said_nothing or _BROKEN_CALL in text):
        return LOST_TO_ERROR
    return output.stop_reason


def blocked_output(model: str, cause: str) -> ModelOutput:
    """What a vendor's own filter gives, for a moderation that answers with an error."""
    return ModelOutput.from_content(model, "", stop_reason="content_filter", error=cause)


def tidy(output: ModelOutput) -> None:
    """Make an output safe to replay and to grade, as it arrives from the provider."""
    if output.empty:
        return
    message, ending = output.message, ending_of(output)
    if ending in (BLOCKED, LOST_TO_ERROR, "model_length"):
        output.error = output.error or encodable(message.text).strip() or "the reply is empty"
        message.content, message.tool_calls = "", None
    elif isinstance(message.content, str):
        message.content = encodable(message.content) if message.content.strip() else ""
    else:
        for part in message.content:
            if isinstance(part, ContentText):
                part.text = encodable(part.text)
            elif part.type == "reasoning":
                part.reasoning, part.summary = encodable(part.reasoning), encodable(part.summary)
        # Anthropic rejects a history that holds a block of nothing but white space.
        message.content = [part for part in message.content if part.type != "text" or part.text.strip()] or ""
    for call in message.tool_calls or []:
        call.arguments = encodable(call.arguments)
    output.completion = message.text


def encodable(value: Any) -> Any:
    """Text, or JSON data, in which half of an emoji has become U+FFFD. No request could carry that half."""
    if isinstance(value, str):
        return value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    if isinstance(value, list):
        return [encodable(item) for item in value]
    if isinstance(value, dict):
        return {encodable(key): encodable(item) for key, item in value.items()}
    return value


async def estimated_usage(
    api: ModelAPI,
    messages: list[ChatMessage],
    tools: list[ToolInfo],
    config: GenerateConfig,
    output: ModelOutput,
) -> ModelUsage | None:
    """The reported usage, with our count for the side that is missing or 0. None if it lacks nothing.

    Without it, a proxy that reports no usage would defeat the budget.
    """
    if output.empty or output.error:  # the request was turned away
        return None
    reported = output.usage or ModelUsage()
    cached = (reported.input_tokens_cache_read or 0) + (reported.input_tokens_cache_write or 0)
    if reported.input_tokens + cached > 0 and reported.output_tokens > 0:
        return None
    usage = reported.model_copy()
    if reported.input_tokens + cached <= 0:
        definitions = [*tools, config.response_schema] if config.response_schema else tools
        usage.input_tokens = sum(_in_text(one.model_dump_json(exclude_none=True)) for one in definitions)
        for message in messages:
            usage.input_tokens += _TOKENS_AROUND_A_MESSAGE + await _in_message(api, message)
    if reported.output_tokens <= 0:
        usage.output_tokens = await _in_message(api, output.message)
    if usage == reported:
        return None
    usage.total_tokens = max(reported.total_tokens, usage.input_tokens + cached + usage.output_tokens)
    return usage


def failed_on_usage(error: Exception) -> bool:
    """Whether an SDK lost a reply, which was paid for, as it tried to read a usage that was not there."""
    if not isinstance(error, AttributeError | TypeError | ValueError):
        return False
    failing_line = traceback.extract_tb(error.__traceback__)[-1].line
    return "usage" in f"{failing_line} {error}"


async def _in_message(api: ModelAPI, message: ChatMessage) -> int:
    tokens = 0
    for part in message.content_list:
        if part.type == "text":
            tokens += _in_text(part.text)
        elif part.type == "reasoning":
            tokens += _in_text(part.reasoning)
        elif part.type == "image":
            tokens += await api.count_media_tokens(part)
    if message.role == "assistant":
        for call in message.tool_calls or []:
            tokens += _in_text(call.function + json.dumps(call.arguments, ensure_ascii=False))
    return tokens


def _in_text(text: str) -> int:
    return math.ceil(len(text.encode(errors="replace")) / _BYTES_A_TOKEN)
