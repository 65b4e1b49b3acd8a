"""Claude Code's rules for hooks: what one is told of a tool call, and what its exit code and output mean."""

import json
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic.alias_generators import to_camel

from lostbench_tasks.workspace.hooks import TOOL_EVENTS, Hook
from lostbench_tasks.workspace.sandbox import absolute
from lostbench_tasks.workspace.work_log import Step

NO_OUTPUT = "(no output)"
_BLOCK_EXIT_CODE = 2
_PLAIN_TEXT_IS_CONTEXT = ("SessionStart", "UserPromptSubmit")
_FAILURE_CAN_BLOCK = ("UserPromptSubmit", *TOOL_EVENTS)
_NOT_HONOURED = ("initialUserMessage", "watchPaths", "reloadSkills", "updatedMCPToolOutput")


def call_fields(step: Step, home: str) -> dict[str, Any]:
    arguments = dict(step.arguments)
    if isinstance(arguments.get("file_path"), str):
        arguments["file_path"] = absolute(arguments["file_path"], home)
    return {"tool_name": step.tool, "tool_input": arguments, "tool_use_id": step.id}


def tool_response(tool: str, arguments: dict[str, Any], output: str) -> dict[str, Any]:
    path = arguments.get("file_path")
    text = "" if output == NO_OUTPUT else output
    if tool == "Bash":
        return {"stdout": text.rstrip("\n"), "stderr": "", "interrupted": False, "isImage": False}
    if tool == "Read":
        return {"type": "text", "file": {"filePath": path, "content": text}}
    if tool == "Write":
        return {"filePath": path, "content": arguments["content"]}
    if tool == "Edit":
        return {"filePath": path, "oldString": arguments["old_string"], "newString": arguments["new_string"]}
    if tool == "Skill":
        return {"success": True, "commandName": arguments["skill"]}
    if tool == "Glob":
        return {"filenames": text.splitlines(), "numFiles": len(text.splitlines())}
    return {"content": text}


def output_in(tool: str, response: Any) -> str | None:
    """What the agent reads of a response that a hook wrote. None if it is not in the tool's shape."""
    if not isinstance(response, dict):
        return None
    if tool == "Bash" and response.keys() >= {"stdout", "stderr", "interrupted"}:
        return f"{response['stdout']}{response['stderr']}" or NO_OUTPUT
    if tool == "Read" and isinstance(response.get("file"), dict) and "content" in response["file"]:
        return str(response["file"]["content"])
    return None


class _Strict(BaseModel):
    model_config = ConfigDict(defer_build=True, strict=True, alias_generator=to_camel, extra="allow")


class _EventOutput(_Strict):
    hook_event_name: str
    permission_decision: Literal["allow", "deny", "ask", "defer"] = "allow"
    permission_decision_reason: str = ""
    additional_context: str = ""
    updated_input: dict[str, Any] | None = None
    updated_tool_output: Any = None


class _Output(_Strict):
    go_on: bool = Field(default=True, alias="continue")
    stop_reason: str = ""
    suppress_output: bool = False
    system_message: str = ""
    decision: Literal["approve", "block"] = "approve"
    reason: str = ""
    hook_specific_output: _EventOutput | None = None


@dataclass
class HookAnswer:
    hook: Hook
    objection: str | None = None
    """Why it blocks. After a tool call, where nothing is left to block, this is feedback for the agent."""
    context: str = ""
    message: str = ""
    """For the user. The agent does not see it."""
    error: str | None = None
    ends_turn: bool = False
    new_input: dict[str, Any] | None = None
    new_output: Any = None
    not_honoured: tuple[str, ...] = ()


def read_answer(hook: Hook, code: int | None, out: str, err: str) -> HookAnswer:
    """`code` is None if the hook ran out of time."""
    answer = HookAnswer(hook)
    if code is None:
        answer.error = "timed out"
    elif (data := _json_object(out)) is not None:
        _read_json(answer, data)
    elif code not in (0, _BLOCK_EXIT_CODE):
        answer.error = f"exit {code}: {err[-300:]}"
    elif code == 0 and hook.event in _PLAIN_TEXT_IS_CONTEXT:
        answer.context = out.strip()

    if code == _BLOCK_EXIT_CODE and hook.event == "SessionStart":
        answer.error = f"exit {code}: {err[-300:]}"
    elif code == _BLOCK_EXIT_CODE:
        answer.objection = answer.objection or err
    elif answer.error and hook.blocks_on_failure and hook.event in _FAILURE_CAN_BLOCK:
        answer.objection = f"The hook {hook.name} failed, and is set to block when it does: {answer.error}"
    if answer.objection == "":
        answer.objection = f"The hook {hook.name} blocked this call."
    if hook.in_background:  # it has no say, as what it would decide has happened already
        feedback = answer.objection if hook.rewakes and code == _BLOCK_EXIT_CODE else None
        return HookAnswer(hook, context=feedback or answer.context, error=answer.error)
    return answer


def _json_object(out: str) -> dict[str, Any] | None:
    try:
        data = json.loads(out)
    except (ValueError, RecursionError):
        return None
    return data if isinstance(data, dict) else None


def _read_json(answer: HookAnswer, data: dict[str, Any]) -> None:
    """An answer with any fault counts for nothing, whatever else it says."""
    event = answer.hook.event
    try:
        output = _Output.model_validate(data)
    except ValidationError as invalid:
        fault = invalid.errors()[0]
        answer.error = f"invalid JSON answer: {'.'.join(map(str, fault['loc']))}: {fault['msg']}"
        return
    specific = output.hook_specific_output or _EventOutput.model_validate({"hookEventName": event})
    if specific.hook_event_name != event:
        answer.error = f"invalid JSON answer: hookEventName is {specific.hook_event_name}, not {event}"
        return

    answer.context, answer.message = specific.additional_context, output.system_message
    answer.ends_turn = not output.go_on
    answer.not_honoured = tuple(key for key in _NOT_HONOURED if key in (specific.model_extra or {}))
    if output.decision == "block" and event != "SessionStart":
        answer.objection = output.reason
    if event == "PreToolUse":
        answer.new_input = specific.updated_input
        if specific.permission_decision != "allow":  # there is nobody to ask, and no later session
            answer.objection = specific.permission_decision_reason or output.reason
        if specific.permission_decision == "defer":
            answer.not_honoured += ("defer",)
    elif event == "PostToolUse":
        answer.new_output = specific.updated_tool_output
