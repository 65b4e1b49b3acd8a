"""Mending the histories that Inspect would send to Bedrock's Converse API in a form that it refuses."""

import json

from inspect_ai.model import ChatMessage, ChatMessageUser
from inspect_ai.tool import ToolInfo


def for_converse(messages: list[ChatMessage], tools: list[ToolInfo]) -> list[ChatMessage]:
    """A copy with no blank reply, and with tool calls as text if the request offers no tools."""
    sent: list[ChatMessage] = []
    for message in messages:
        if message.role == "tool" and not tools:
            result = message.error.message if message.error else message.text
            message = ChatMessageUser(content=f"[The tool {message.function} returned: {result}]")
        elif message.role == "assistant" and message.tool_calls and not tools:
            calls = [
                f"[I called {call.function}({json.dumps(call.arguments)})]" for call in message.tool_calls
            ]
            text = "\n".join([message.text, *calls]).strip()
            message = message.model_copy(update={"content": text, "tool_calls": None})
        elif message.role == "assistant" and not message.content:
            message = message.model_copy(update={"content": []})  # Inspect fills an empty list, but not ""
        sent.append(message)
    return sent
