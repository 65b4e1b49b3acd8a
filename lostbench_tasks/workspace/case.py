"""Loading a case from its folder: case.yaml, the prompts, the checks, and the files of the workspace."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field

from lostbench_tasks.engine.records import Kind
from lostbench_tasks.files.errors import InputError, Problem
from lostbench_tasks.files.reading import digest, read_bytes, read_text
from lostbench_tasks.files.schema import Location, OneOrMany, Text, UserSchema, normal_key
from lostbench_tasks.files.yaml_file import YamlFile, read_yaml
from lostbench_tasks.workspace.checks.kinds import (
    CatchesBug,
    Check,
    Paths,
    Positive,
    RelativePath,
    leaves,
    read_check,
    read_grader,
    read_grader_file,
    tools_needed,
)
from lostbench_tasks.workspace.files import (
    File,
    Markdown,
    Tree,
    matches,
    read_markdown,
    read_tree,
    tree_hash,
    under,
)

CASE_FILE = "case.yaml"
PROMPT_FILE = "prompt.md"
DEFAULT_MAX_TURNS = 80


def _unsupported(instead: str) -> Any:
    def refuse(value: Any) -> Any:
        if value:
            raise ValueError(f"is not supported; {instead}")
        return value

    return AfterValidator(refuse)


def _check_name(text: str) -> str:
    if not all(character.isalnum() or character in "._+-" for character in text) or text.startswith("."):
        raise ValueError(f"should be one name of letters, digits, dots, dashes and underscores, not {text!r}")
    return text


Name = Annotated[Text, AfterValidator(_check_name)]
Names = Annotated[list[Name], OneOrMany]


def _refuse_tool_pattern(value: Any) -> Any:
    if "(" in str(value):
        raise ValueError(f"a pattern such as {value!r} is not supported; give only the tool's name")
    return value


def _skill_names(value: Any) -> Any:
    """`none` is an empty list. YAML reads `no` as False, which means the same."""
    return [] if value is False or normal_key(value) == "none" else value


class Limits(UserSchema):
    max_turns: Positive | None = None
    timeout_seconds: Positive | None = None
    allowed_tools: (
        Annotated[list[Annotated[Name, BeforeValidator(_refuse_tool_pattern)]], OneOrMany] | None
    ) = None
    model: Annotated[Any, _unsupported("the model is chosen with --model")] = None
    env: Annotated[Any, _unsupported("a trial starts with an empty environment")] = None
    append_system_prompt: Annotated[Any, _unsupported("pass the text as skill=FILE")] = None


class Execution(Limits):
    prompt: Text | None = None


class PromptSettings(Limits):
    """The keys that case.yaml and a prompt's frontmatter share. If both set one, the frontmatter wins."""

    schema_version: Text | None = None
    name: Name | None = None
    description: Text | None = None
    expected_outcome: Text | None = None
    tags: Annotated[list[Text], OneOrMany] = []
    runs: Positive | None = None
    plugins: Annotated[list[Text], OneOrMany] = []
    should_trigger: Annotated[list[Text], OneOrMany, BeforeValidator(_skill_names)] | None = None


class Context(UserSchema):
    scaffold_script: RelativePath | None = None
    history_file: Annotated[Any, _unsupported("list earlier turns under prompts")] = None
    add_dirs: Annotated[Any, _unsupported("put the files under fixture/")] = None


class CaseSpec(PromptSettings):
    prompts: Paths | None = None
    context: Context = Field(default_factory=Context)
    execution: Execution = Field(default_factory=Execution)
    requires: Names = []
    report: RelativePath = "report.md"
    covers: Annotated[list[Annotated[Text, Field(pattern=r"^(skills|hooks)/[^,\s]+$")]], OneOrMany] = []
    checks: Annotated[list[Any], OneOrMany] = []
    graders: Annotated[list[Any], OneOrMany] = []
    metadata: dict[str, Any] = {}


@dataclass(frozen=True)
class Case:
    name: str
    folder: Path
    hash: str
    prompts: list[Markdown]
    checks: list[Check]
    places: dict[str, tuple[Path, int]] = field(default_factory=dict)
    """The file and line of each check, by name."""
    scaffold: str | None = None
    """The script's path in `scaffold_files`."""
    scaffold_files: Tree = field(default_factory=dict)
    fixture: Tree = field(default_factory=dict)
    hidden: Tree = field(default_factory=dict)
    solution: Tree = field(default_factory=dict)
    requires: list[str] = field(default_factory=list)
    report: str = "report.md"
    covers: list[str] = field(default_factory=list)
    max_turns: int = DEFAULT_MAX_TURNS
    timeout_seconds: int | None = None
    allowed_tools: list[str] | None = None
    should_trigger: list[str] | None = None
    """The agent should load one of these skills; if there are none, no skill. None if it does not say."""
    is_plugin_eval: bool = False
    needs_plugin: bool = False
    """Its `plugins` names the plugin that it lies in."""
    unsupported: str | None = None
    """What this plugin eval uses that we cannot run. Its trials are unknown."""

    def problem(self, check: Check, message: str, severity: Literal["error", "warning"] = "error") -> Problem:
        return Problem(*self.places[check.name], f"{check.name}: {message}", severity)

    def tools_lacking(self, tools: Iterable[str]) -> Iterator[tuple[Check, str]]:
        """Each check in the verdict that needs a tool which is not among `tools`, with that tool."""
        for check in self.checks:
            if not check.arms:
                for tool in sorted(tools_needed(check).difference(tools)):
                    yield check, tool


class _PlacedCheck(NamedTuple):
    check: Check
    file: YamlFile
    location: Location


@dataclass(frozen=True)
class CaseCorpus:
    name: str
    cases: dict[str, Case]

    @property
    def kind(self) -> Kind:
        return "workspace"

    @property
    def hashes(self) -> dict[str, str]:
        return {name: case.hash for name, case in self.cases.items()}

    @property
    def tags(self) -> dict[str, dict[str, str]]:
        return {}


def is_case(folder: Path) -> bool:
    return (folder / CASE_FILE).is_file() or (folder / PROMPT_FILE).is_file()


def case_folders(path: Path) -> list[Path]:
    """The case that `path` is, or whose case.yaml it is, or the cases directly inside it."""
    folder = path.parent if path.name == CASE_FILE else path
    if not folder.is_dir():
        return []
    if is_case(folder):
        return [folder]
    return [inner for inner in sorted(folder.iterdir()) if inner.name[0] not in "._" and is_case(inner)]


class LoadedCases(NamedTuple):
    cases: dict[str, Case]
    skipped: dict[Path, Problem]
    """The plugin evals whose only fault is to use what we do not support: the reason for each folder."""
    errors: list[Problem]


def load_case_corpus(path: Path) -> CaseCorpus:
    """Every case at `path`, or an error with every problem in them."""
    cases, skipped, errors = load_cases(path)
    if errors or not cases:
        raise InputError(*errors, *map(skip_warning, skipped.values()))
    # A skipped case stays in the corpus, or the others would pass in its name.
    for folder, problem in skipped.items():
        name = f"{folder.name}.skipped" if folder.name in cases else folder.name
        reason = problem.message.rstrip(".")
        prompt = Markdown(Path(problem.file), "", skip_warning(problem).message, 1)
        cases[name] = Case(name, folder.resolve(), digest(reason), [prompt], [], unsupported=reason)
    return CaseCorpus((path.resolve().parent if path.is_file() else path.resolve()).name, cases)


def load_cases(path: Path) -> LoadedCases:
    loaded = LoadedCases({}, {}, [])
    folders = case_folders(path)
    if not folders:
        loaded.errors.append(Problem(path, None, f"holds no case: a case is a folder with a {CASE_FILE}"))
    for folder in folders:
        try:
            case = load_case(folder)
        except InputError as error:
            messages = [problem.message for problem in error.problems]
            if messages and all("is not supported" in text for text in messages) and _is_plugin_eval(folder):
                loaded.skipped[folder] = replace(error.problems[0], message="; ".join(messages))
            else:
                loaded.errors.extend(error.problems)
            continue
        first = loaded.cases.setdefault(case.name, case)
        if first is not case:
            loaded.errors.append(Problem(folder, None, f"the name {case.name} is taken by {first.folder}"))
    return loaded


def skip_warning(reason: Problem) -> Problem:
    return replace(reason, message=f"skipped: {reason.message}", severity="warning")


def _is_plugin_eval(folder: Path) -> bool:
    """It has Claude Code's `graders`, and none of our own `checks`."""
    data = read_yaml(folder / CASE_FILE).data if (folder / CASE_FILE).is_file() else None
    keys = set(map(normal_key, data)) if isinstance(data, dict) else set()
    return "checks" not in keys and ("graders" in keys or (folder / "graders").is_dir())


def load_case(folder: Path) -> Case:
    path = folder / CASE_FILE
    file = read_yaml(path) if path.exists() else YamlFile(folder / PROMPT_FILE, {}, None)
    spec = file.validated(CaseSpec)
    prompts = _prompts(folder, file, spec)
    header = prompts[0].settings()
    settings = header.validated(PromptSettings) if header.data is not None else PromptSettings()
    placed = _with_names(_read_checks(folder, file, spec))

    def setting(name: str) -> Any:
        for source in (settings, spec.execution, spec):
            if getattr(source, name, None) is not None:
                return getattr(source, name)
        return None

    for source, named in ((header, settings.plugins), (file, spec.plugins)):
        if not all(_is_enclosing_plugin(folder / name, folder) for name in named):
            refusal = "is not supported, unless it names the plugin that the case lies in"
            raise InputError(source.problem(["plugins"], refusal))
    script = spec.context.scaffold_script
    if script and not (folder / script).is_file():
        raise InputError(file.problem(["context", "scaffold_script"], f"no such file: {script[:60]!r}"))
    case = Case(
        name=setting("name") or folder.resolve().name,
        folder=folder.resolve(),
        hash="",
        prompts=prompts,
        checks=[check for check, _, _ in placed],
        places={check.name: (source.path, source.line(*location)) for check, source, location in placed},
        scaffold=script,
        scaffold_files=_scaffold_files(folder, script) if script else {},
        fixture=read_tree(folder / "fixture"),
        hidden=read_tree(folder / "hidden"),
        solution=read_tree(folder / "solution"),
        requires=spec.requires,
        report=spec.report,
        covers=spec.covers,
        max_turns=setting("max_turns") or DEFAULT_MAX_TURNS,
        timeout_seconds=setting("timeout_seconds"),
        allowed_tools=setting("allowed_tools"),
        should_trigger=setting("should_trigger"),
        is_plugin_eval=_is_plugin_eval(folder),
        needs_plugin=bool(settings.plugins or spec.plugins),
    )
    problems = list(_conflicts(case, file))
    if problems:
        raise InputError(*problems)
    return replace(case, hash=_hash(case))


def _is_enclosing_plugin(plugin: Path, case_folder: Path) -> bool:
    return (plugin / ".claude-plugin").is_dir() and case_folder.resolve().is_relative_to(plugin.resolve())


def _prompts(folder: Path, file: YamlFile, spec: CaseSpec) -> list[Markdown]:
    if spec.execution.prompt and not spec.prompts and not (folder / PROMPT_FILE).exists():
        return [Markdown(file.path, "", spec.execution.prompt, _inline_line(file))]
    prompts = [read_markdown(folder / name) for name in spec.prompts or [PROMPT_FILE]]
    for prompt in prompts:
        if not prompt.body:
            raise InputError(Problem(prompt.path, None, "has no prompt in it"))
    return prompts


def _scaffold_files(folder: Path, script: str) -> Tree:
    """The script, and each file or folder beside it whose name appears in the script."""
    text, files = read_text(folder / script), Tree()
    for entry in sorted(folder.iterdir()):
        if entry.name not in text or entry.name in ("hidden", "solution", ".git"):
            continue
        if entry.is_dir():
            files |= under(entry.name, read_tree(entry))
        else:
            files[entry.name] = File.of(read_bytes(entry))
    return files | {script: File(text.encode(), executable=True)}


def _inline_line(file: YamlFile) -> int:
    """The line where the text of `execution.prompt` starts. After `|` or `>`, that is the next line."""
    line = file.line("execution", "prompt")
    written = read_text(file.path).split("\n")[line - 1]
    return line + 1 if written.rstrip("+- ").endswith(("|", ">")) else line


def _read_checks(folder: Path, file: YamlFile, spec: CaseSpec) -> list[_PlacedCheck]:
    placed, problems = [], []
    for key, entries, read in (("checks", spec.checks, read_check), ("graders", spec.graders, read_grader)):
        for index, data in enumerate(entries):
            try:
                placed.append(_PlacedCheck(read(file, (key, index), data), file, (key, index)))
            except InputError as error:
                problems += error.problems
    for path in sorted(folder.glob("graders/*.md")):
        try:
            placed.append(_PlacedCheck(*read_grader_file(path), location=()))
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*problems)
    return placed


def _with_names(placed: list[_PlacedCheck]) -> list[_PlacedCheck]:
    """A check with no name is named after its type: `command`, then `command_2`, and so on."""
    taken = {"verdict"}
    for check, file, location in placed:
        if check.name in taken:
            raise InputError(file.problem([*location, "name"], f"the name {check.name} is taken"))
        if check.name:
            taken.add(check.name)
    named = []
    for check, file, location in placed:
        name = check.name or unused_name(check.type, taken)
        taken.add(name)
        named.append(_PlacedCheck(check.model_copy(update={"name": name}), file, location))
    return named


def unused_name(stem: str, taken: Container[str]) -> str:
    """`stem`, or else `stem_2`, and so on."""
    name, number = stem, 1
    while name in taken:
        number += 1
        name = f"{stem}_{number}"
    return name


def _conflicts(case: Case, file: YamlFile) -> Iterator[Problem]:
    if all(check.arms for check in case.checks):
        yield file.problem(["checks"], "needs a check that runs in every arm, or no trial could be graded")
    if case.hidden and any(path.startswith("hidden/") for path in case.fixture):
        yield Problem(case.folder / "fixture" / "hidden", None, "is where the hidden files go; rename it")
    for check in case.checks:
        for leaf in leaves(check):
            if isinstance(leaf, CatchesBug) and not any(matches(path, leaf.paths) for path in case.fixture):
                yield case.problem(check, "its paths match no file in fixture/")


def _hash(case: Case) -> str:
    """A hash of all that can change a trial's result. Comments and the solution are left out."""
    checks = []
    for check in case.checks:
        parts = [check, *leaves(check)]
        checks.append([part.model_dump(exclude={"checks"}, exclude_defaults=True) for part in parts])
    return digest(
        [prompt.body for prompt in case.prompts],
        checks,
        [tree_hash(tree) for tree in (case.fixture, case.hidden, case.scaffold_files)],
        [case.report, case.max_turns, case.timeout_seconds, case.allowed_tools],
        *([] if case.should_trigger is None else [{"should_trigger": case.should_trigger}]),
    )
