"""A tool call and its result, in the shapes that Claude Code's hooks expect."""

from typing import Any

from lostbench_tasks.workspace.sandbox import absolute
from lostbench_tasks.workspace.work_log import Step

NO_OUTPUT = "(no output)"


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
