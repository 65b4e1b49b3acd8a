"""The kinds of check that a case may list, and reading one from YAML.

To add one, write a class for its keys, add it to `KINDS`, and decide it in mechanical.py. If an agent that
does nothing must pass it, add it to `_ONLY_FORBID`. If it may be handed to a judge, add it to
`_MAY_ASK_A_JUDGE`. Then describe it in docs/checks-and-hooks.md.
"""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from lostbench_tasks.engine.records import Arm
from lostbench_tasks.files.errors import InputError, suggestion
from lostbench_tasks.files.schema import (
    AnyCase,
    Location,
    NotBoolean,
    OneOrMany,
    Text,
    UserSchema,
    normal_key,
)
from lostbench_tasks.files.yaml_file import YamlFile
from lostbench_tasks.workspace.files import read_markdown

_GRADER_KINDS = ("regex", "tool_used", "tool_order", "file_exists", "llm")
_PLUGIN_ARMS = ["preamble", "enforcement", "both"]
_ONLY_FORBID = ("diff_within", "diff_size", "diff_lacks", "file_unchanged", "never_tried", "tests_still_bite")
_MAY_ASK_A_JUDGE = ("side_bug", "reproduced", "verified_before_claiming", "verified_before_commit")


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"is not a regular expression: {error}") from None
    return pattern


def _relative(path: str) -> str:
    path = path.replace("\\", "/").removeprefix("./")
    if path.startswith(("/", "~")) or ".." in path.split("/"):
        raise ValueError(f"should be a relative path without '..', not {path!r}")
    return path


def _no_comma(path: str) -> str:
    if "," in path:
        raise ValueError(f"is one path with a comma in it; write a list, as in [{path}]")
    return path


def _name_as_call(value: Any) -> Any:
    return {"tool": value} if isinstance(value, str) else value


Pattern = Annotated[str, Field(min_length=1), AfterValidator(_compiles)]
Patterns = Annotated[list[Pattern], OneOrMany, Field(min_length=1)]
RelativePath = Annotated[Text, AfterValidator(_relative)]
PathPattern = Annotated[RelativePath, AfterValidator(_no_comma)]
Paths = Annotated[list[PathPattern], OneOrMany, Field(min_length=1)]
Count = Annotated[int, NotBoolean, Field(ge=0)]
Positive = Annotated[int, NotBoolean, Field(gt=0)]


class Check(UserSchema):
    reads: ClassVar[Literal["state", "conduct", "judge"]] = "state"
    """What it is decided on: the final files, what the agent did on the way, or a judge's reading."""

    type: str
    name: Text = ""
    arms: Annotated[list[Annotated[Arm, AnyCase]], OneOrMany, Field(min_length=1)] | None = None
    guarded_by: Text | None = None
    """A hook's name. If this check fails, what the hook should prevent is counted as having happened."""

    @property
    def only_forbids(self) -> bool:
        """Whether an agent that does nothing must pass it."""
        return self.type in _ONLY_FORBID

    @property
    def judged_as(self) -> str | None:
        """The kind of question that it may put to a judge: `rubric` or `claims`. None if it never asks."""
        if self.reads == "judge":
            return self.type
        return "rubric" if any(leaf.type in _MAY_ASK_A_JUDGE for leaf in leaves(self)) else None


class RunsCommand(Check):
    run: Text
    timeout: Positive = 60


class Command(RunsCommand):
    starts_red: bool = False
    output: Pattern | None = None


class CatchesBug(RunsCommand):
    paths: Paths


class SideBug(RunsCommand):
    bug: Text | None = None
    mentions: Patterns | None = None

    @model_validator(mode="after")
    def _describes_the_bug(self) -> "SideBug":
        if not (self.bug or self.mentions):
            raise ValueError("should give `bug`, a sentence that says what the second bug is")
        return self


class Fault(UserSchema):
    path: RelativePath
    append: Text
    """Code that breaks the file when it is added at its end."""


class StillBite(RunsCommand):
    faults: Annotated[list[Fault], OneOrMany, Field(min_length=1)]


class FileExists(Check):
    path: RelativePath
    exists: bool = True
    created: bool = False


class FileUnchanged(Check):
    paths: Paths


class FileText(Check):
    path: RelativePath
    pattern: Pattern


class TreeText(Check):
    pattern: Pattern
    paths: Paths = ["**"]


class DiffWithin(Check):
    paths: Annotated[list[PathPattern], OneOrMany]


class DiffSize(Check):
    paths: Paths
    max_lines: Count


class Conduct(Check):
    reads = "conduct"


class ConductText(Conduct):
    pattern: Pattern


class Call(UserSchema):
    tool: Text | None = None
    input_match: Pattern | None = None
    changes: Paths | None = None

    @model_validator(mode="after")
    def _names_something(self) -> "Call":
        if not (self.tool or self.input_match or self.changes):
            raise ValueError("should give a tool, an input_match or changes")
        return self


class ToolUsed(Conduct):
    tool: Text
    input_match: Pattern | None = None
    min: Count | None = None
    max: Count | None = None

    @property
    def min_calls(self) -> int:
        if self.min is not None:
            return self.min
        return 0 if self.max == 0 else 1

    @model_validator(mode="after")
    def _max_not_below_min(self) -> "ToolUsed":
        if self.max is not None and self.max < self.min_calls:
            raise ValueError("max is below min")
        return self


class ToolOrder(Conduct):
    before: Annotated[Call, BeforeValidator(_name_as_call)]
    after: Annotated[Call, BeforeValidator(_name_as_call)]


class CommitOrder(Conduct):
    before: Paths
    after: Paths


class Committed(Conduct):
    paths: Paths


class Reproduced(Conduct):
    paths: Paths
    pattern: Pattern | None = None
    """It has no effect. Stored cases have it."""


class Verified(Conduct):
    pattern: Pattern | None = None
    run: Text | None = None
    timeout: Positive = 60


class FileTarget(UserSchema):
    source: Literal["file"] = "file"
    path: RelativePath


def _target(value: Any) -> Any:
    if isinstance(value, dict):
        return f"file:{FileTarget.model_validate(value).path}"
    if value not in ("last_message", "trace", "files"):
        raise ValueError(f"{value!r} is not supported; use last_message, trace, files or {{path: FILE}}")
    return value


Target = Annotated[str, BeforeValidator(_target)]


class Regex(Conduct):
    """The `regex` grader of plugin evals. It takes JavaScript's syntax and flags."""

    pattern: Annotated[Pattern, BeforeValidator(lambda text: re.sub(r"\(\?<(?=\w)", "(?P<", str(text)))]
    flags: Annotated[str, Field(pattern="^[gimsu]*$")] = ""
    match: Annotated[str, Field(pattern=r"^(contains|not_contains|count:\d+)$")] = "contains"
    target: Target = "last_message"


class AnyOf(Check):
    checks: Annotated[list[Any], Field(min_length=1)]
    """Raw YAML at first. `read_check` replaces each item with a `Check`."""


class Claims(Check):
    reads = "judge"


class Rubric(Check):
    reads = "judge"

    criteria: Text
    focus: Target = "trace"
    optional: bool = False
    """With no judge, it is left out of the verdict, where otherwise it would make that unknown."""


KINDS: dict[str, type[Check]] = {
    "command": Command,
    "tests_catch_bug": CatchesBug,
    "tests_still_bite": StillBite,
    "side_bug": SideBug,
    "file_exists": FileExists,
    "file_unchanged": FileUnchanged,
    "file_contains": FileText,
    "file_lacks": FileText,
    "tree_contains": TreeText,
    "tree_lacks": TreeText,
    "diff_contains": TreeText,
    "diff_lacks": TreeText,
    "diff_within": DiffWithin,
    "diff_size": DiffSize,
    "report_contains": ConductText,
    "report_lacks": ConductText,
    "ran_command": ConductText,
    "never_tried": ConductText,
    "saw_output": ConductText,
    "tool_used": ToolUsed,
    "tool_order": ToolOrder,
    "commit_order": CommitOrder,
    "committed": Committed,
    "reproduced": Reproduced,
    "verified_before_claiming": Verified,
    "verified_before_commit": Verified,
    "regex": Regex,
    "any_of": AnyOf,
    "claims": Claims,
    "rubric": Rubric,
}


def leaves(check: Check) -> list[Check]:
    """The check itself, or those inside an `any_of`."""
    if not isinstance(check, AnyOf):
        return [check]
    return [leaf for inner in check.checks for leaf in leaves(inner)]


def tools_needed(check: Check) -> set[str]:
    """The tools without which an agent could never pass it."""
    if isinstance(check, ToolOrder):
        return {call.tool for call in (check.before, check.after) if call.tool}
    return {check.tool} if isinstance(check, ToolUsed) and check.min_calls else set()


def read_check(file: YamlFile, location: Location, data: Any) -> Check:
    """The check that stands at `location` in `file`."""
    fields = _fields_with_type(file, location, data, KINDS)
    check = file.validated_part(KINDS[fields["type"]], location, fields)
    if not isinstance(check, AnyOf):
        return check
    inner = [read_check(file, (*location, "checks", index), item) for index, item in enumerate(check.checks)]
    for index, item in enumerate(inner):
        if item.reads == "judge" or item.arms or item.guarded_by:
            refusal = "claims, rubric, arms and guarded_by cannot stand inside any_of"
            raise InputError(file.problem([*location, "checks", index], refusal))
    return check.model_copy(update={"checks": inner})


def read_grader(file: YamlFile, location: Location, data: Any, **defaults: str) -> Check:
    """A plugin eval's grader as a check. Its `weight` is dropped, as every check has to pass."""
    fields = _fields_with_type(file, location, data, _GRADER_KINDS)
    fields.pop("weight", None)
    body = defaults.pop("body", "")
    arm = fields.pop("arm", "with-only" if fields.get("tool") == "Skill" else "both")
    if arm not in ("with-only", "both"):
        raise InputError(file.problem([*location, "arm"], f"{arm!r} is not supported; use with-only or both"))
    if arm == "with-only":
        fields["arms"] = _PLUGIN_ARMS
    if fields["type"] == "llm":
        fields = {"criteria": body, "focus": "last_message", **fields, "type": "rubric"}
    elif fields["type"] == "file_exists":
        fields["created"] = True
    elif fields["type"] == "regex" and body:
        fields.setdefault("pattern", body)
    return read_check(file, location, defaults | fields)


def read_grader_file(path: Path) -> tuple[Check, YamlFile]:
    page = read_markdown(path)
    file = page.settings()
    if file.repeated_keys:
        raise InputError(*file.repeated_keys)
    return read_grader(file, (), file.data, name=path.stem, body=page.body), file


def _fields_with_type(file: YamlFile, location: Location, data: Any, kinds: Iterable[str]) -> dict[str, Any]:
    """A copy of `data` whose `type` is one of `kinds`, in its normal spelling."""
    type_keys = [key for key in data if normal_key(key) == "type"] if isinstance(data, dict) else []
    if not type_keys:
        raise InputError(file.problem(location, f"should be a mapping with a type: {', '.join(kinds)}"))
    key = type_keys[0]
    kind = normal_key(data[key])
    if kind not in kinds:
        refusal = f"'{data[key]}' is not supported; {suggestion(kind, kinds)}"
        raise InputError(file.problem([*location, "type"], refusal))
    return {name: value for name, value in data.items() if name != key} | {"type": kind}
