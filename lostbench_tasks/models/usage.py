"""Counting a call's tokens where the server reports none, so that a budget holds behind any proxy."""

import json
import math
import traceback

from inspect_ai.model import ChatMessage, GenerateConfig, ModelAPI, ModelOutput, ModelUsage
from inspect_ai.tool import ToolInfo

ESTIMATED_KEY = "lostbench:usage_estimated"
"""In a sample's store: we counted some of its tokens ourselves."""

# Inspect's own count downloads a tokenizer. Bytes, unlike characters, also suit other scripts than Latin.
_BYTES_A_TOKEN = 4
_TOKENS_AROUND_A_MESSAGE = 4


async def estimated_usage(
    api: ModelAPI,
    messages: list[ChatMessage],
    tools: list[ToolInfo],
    config: GenerateConfig,
    output: ModelOutput,
) -> ModelUsage | None:
    """The reported usage, with our count for the side that is missing or 0. None if it lacks nothing."""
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
