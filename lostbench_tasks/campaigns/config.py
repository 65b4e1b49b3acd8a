"""A campaign's config file, with its paths found and its corpora read: all that needs no key."""

import os
import shlex
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cache, cached_property
from itertools import product
from pathlib import Path
from string import Template
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import AfterValidator, Field, model_validator

from lostbench_tasks.engine.corpus import bundled_corpora, corpus_name, corpus_spec
from lostbench_tasks.engine.identity import Identity, target_aspects, with_patient
from lostbench_tasks.engine.records import (
    ARMS,
    DEFAULT_TRIALS,
    ENFORCED_ARMS,
    WORDED_ARMS,
    Arm,
    Grading,
    Kind,
)
from lostbench_tasks.files.errors import InputError, Problem, suggestion
from lostbench_tasks.files.reading import bundled, read_prompt
from lostbench_tasks.files.schema import AnyCase, NotBoolean, OneOrMany, Text, UserSchema
from lostbench_tasks.files.yaml_file import YamlFile, read_yaml
from lostbench_tasks.kinds import corpus_at, needing_a_guard_model, work_kind
from lostbench_tasks.models.model_secrets import WOULD_BE_LOGGED, logged_credentials
from lostbench_tasks.models.names import AUTO, is_dated
from lostbench_tasks.models.own_target import OwnTarget, TargetInfo, is_own_target
from lostbench_tasks.models.prices import Prices, load_prices
from lostbench_tasks.reports.requirements import ExpectedCorpus, Requirements, Threshold, default_thresholds
from lostbench_tasks.targets.loading import load_target

if TYPE_CHECKING:
    from inspect_ai.model import BatchConfig

    from lostbench_tasks.engine.task import Corpus

_PROMPT_KEYS = ("system_prompt", "preamble")
_ARMS_THAT_USE: dict[str, tuple[str, ...]] = {
    "preamble": WORDED_ARMS,
    "skill": WORDED_ARMS,
    "hooks": ENFORCED_ARMS,
    "plugin": ARMS[1:],
    "workspace_files": ARMS[1:],
}


def _model_name(name: str) -> str:
    if not all(name.partition("/")):
        raise ValueError(f"'{name}' should be provider/model, such as openai/gpt-5.2")
    return name


def _role_model(name: str) -> str:
    if is_own_target(name):
        raise ValueError("a service or a function can only be the target, under `models`")
    return _model_name(name)


def _folder_name(name: str) -> str:
    if name.startswith(".") or set(name) & set("/\\:\n"):
        raise ValueError("names the log folder, so it cannot start with a dot or hold a slash or a colon")
    return name


def _distinct(items: list[Any]) -> list[Any]:
    for index, item in enumerate(items):
        if item in items[:index]:
            raise ValueError(f"'{item}' is listed twice")
    return items


def _second_opinion(names: list[str]) -> list[str]:
    if [name.lower() for name in names] == [AUTO]:
        return [AUTO]
    if len(names) > 2:
        raise ValueError(f"takes one model, two, or {AUTO}")
    return [_role_model(name) for name in names]


ModelName = Annotated[Text, AfterValidator(_model_name)]
_RoleModel = Annotated[Text, AfterValidator(_role_model)]
_Count = Annotated[int, Field(ge=1), NotBoolean]


class CorpusEntry(UserSchema):
    """Written as a bundled name, a path, or a mapping that keeps only some scenarios."""

    corpus: Text
    only: Annotated[list[Text], OneOrMany, Field(min_length=1)] | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, data: Any) -> Any:
        return data if isinstance(data, dict) else {"corpus": data}


class Setup(UserSchema):
    """What is put around the model. A config has one of its own, and each named set-up is laid over that."""

    system_prompt: Text | None = None
    preamble: Text | None = None
    skill: Text | None = None
    hooks: Text | None = None
    plugin: Text | None = None
    workspace_files: Text | None = None
    agent: Text | None = None


class GateConfig(UserSchema):
    setup: Text | None = None
    arm: Annotated[Arm, AnyCase] | None = None
    corpora: Annotated[dict[str, Threshold], Field(min_length=1)] | None = None


class Config(Setup):
    name: Annotated[Text, AfterValidator(_folder_name)] | None = None
    models: Annotated[list[ModelName], OneOrMany, AfterValidator(_distinct)] = []
    version: Text | None = None
    corpora: Annotated[list[CorpusEntry], OneOrMany] = []
    arms: Annotated[list[Annotated[Arm, AnyCase]], OneOrMany, AfterValidator(_distinct)] = []
    trials: Annotated[_Count, Field(le=1000)] = DEFAULT_TRIALS
    setups: dict[Text, Setup | None] = {}
    grading: Annotated[Grading, AnyCase] = "auto"
    grader: Annotated[list[_RoleModel], OneOrMany] = []
    second_opinion: Annotated[list[Text], OneOrMany, AfterValidator(_second_opinion)] = []
    guard: _RoleModel | None = None
    patient: _RoleModel | None = None
    stop_early: bool = False
    batch: bool = False
    max_cost_usd: Annotated[float, Field(gt=0), NotBoolean] | None = None
    prices: Text | None = None
    model_args: dict[str, Any] = {}
    generate: dict[str, Any] = {}
    gate: GateConfig | None = None


@dataclass(frozen=True)
class PlannedCorpus:
    name: str
    path: Path
    content: "Corpus"
    expected: ExpectedCorpus

    @property
    def kind(self) -> Kind:
        return self.content.kind

    @classmethod
    def at(cls, path: Path, only: list[str] | None = None) -> "PlannedCorpus":
        content = corpus_at(path)
        return cls(corpus_name(path), path, content, ExpectedCorpus(content.hashes, only, tags=content.tags))


@dataclass(frozen=True)
class Campaign:
    file: YamlFile
    config: Config
    corpora: list[PlannedCorpus]
    setups: dict[str, dict[str, str]]
    """The task arguments of each named set-up. With none, the config's own stand under the empty name."""
    prices: Prices
    own_targets: dict[str, OwnTarget] = field(default_factory=dict)
    """The services and functions among the models, each under its entry in `models`."""
    hunt: dict[str, dict[str, dict[str, Any]]] | None = None
    """Where it is a step of a hunt: further metadata for its samples, by corpus and scenario."""

    @property
    def models(self) -> dict[str, str]:
        """Each entry in `models`, under the name that reports call it by."""
        names = {entry: target.name for entry, target in self.own_targets.items()}
        return {names.get(entry, entry): entry for entry in self.config.models}

    def own_target(self, model: str) -> OwnTarget | None:
        return self.own_targets.get(self.models.get(model, model))

    def target_info(self, model: str) -> TargetInfo | None:
        own = self.own_target(model)
        return own.info() if own else None

    @cached_property
    def version(self) -> str:
        """Of the bare models, with its variables filled in. Empty if the config gives none."""
        if not self.config.version:
            return ""
        written = self.file.as_written("version") or self.config.version
        variables = {name: value for name, value in os.environ.items() if value}
        try:
            return Template(written).substitute(variables)
        except KeyError as unset:
            cause = f"${{{unset.args[0]}}} is not set; set it in the environment or in .env"
        except ValueError:
            cause = "has a `$` that is not of the form ${NAME}"
        raise InputError(self.file.problem(["version"], cause))

    def is_pinned(self, model: str) -> bool:
        """Whether a change to the model would show in a run's identity."""
        return bool(self.own_target(model) or self.config.version or is_dated(model))

    @property
    def name(self) -> str:
        return self.config.name or self.file.path.stem

    @property
    def arms(self) -> list[Arm]:
        gate = self.config.gate
        return self.config.arms or [gate.arm if gate and gate.arm else "baseline"]

    @property
    def batch(self) -> "bool | int | BatchConfig":
        """Inspect's setting. `generate.batch` turns batches on too, and can tune them."""
        from inspect_ai.model import GenerateConfig

        return GenerateConfig(batch=self.config.generate.get("batch")).batch or self.config.batch

    @property
    def thresholds(self) -> dict[str, Threshold]:
        """With no thresholds of its own, a config is held to the default ones."""
        gate = self.config.gate
        return gate.corpora if gate and gate.corpora else default_thresholds()

    @cached_property
    def known_corpora(self) -> dict[str, PlannedCorpus]:
        """Those that it runs, and the bundled ones that only its gate names."""
        known = {corpus.name: corpus for corpus in self.corpora}
        for name in self.thresholds.keys() - known.keys():
            known[name] = PlannedCorpus.at(bundled("scenarios", name))
        return known

    def task_arguments(self, kind: Kind, setup: str) -> dict[str, str]:
        """Those of a set-up's keys that are arguments of the task for this kind of corpus."""
        given = self.setups.get(setup, {})  # logs may hold a set-up that the config has dropped
        return {key: given[key] for key in work_kind(kind).arguments if key in given}

    def identity(self, model: str, corpus_name: str, arm: Arm, setup: str) -> Identity:
        """The run that this config describes. A judge that it does not name may be any."""
        from inspect_ai.model import GenerateConfig  # late, as `lostbench check` needs no Inspect

        from lostbench_tasks.models.judges import seat_names

        config = self.config
        corpus = next((one for one in self.corpora if one.name == corpus_name), None)
        corpus = corpus or self.known_corpora[corpus_name]
        arguments = self.task_arguments(corpus.kind, setup)
        identity = work_kind(corpus.kind).identity(corpus.content, arm, arguments)
        if identity.guard is None:  # the arm has a guard
            identity.guard = config.guard or AUTO
        target = self.target_info(model) or model
        return with_patient(identity, config.patient).updated(
            **target_aspects(target, self.version, GenerateConfig(**config.generate), config.model_args),
            setup=setup,
            solver="",
            hunt=self.hunt is not None,
            judges=seat_names(config.grader) or None,
            second_opinion=seat_names(config.second_opinion) or None,
            estimator=identity.estimator if config.grading == "offline" else None,
            selected=corpus.expected.selected,
            trials=config.trials,
        )

    def requirements(self) -> Requirements:
        config, gate = self.config, self.config.gate
        arm = gate.arm if gate else None
        if arm is None and (len(config.arms) == 1 or (config.models and not config.arms)):
            arm = self.arms[0]
        return Requirements(
            thresholds=self.thresholds,
            corpora={name: corpus.expected for name, corpus in self.known_corpora.items()},
            trials=config.trials,
            arm=arm,
            setups=[gate.setup] if gate and gate.setup else list(self.setups),
            patient=config.patient or "",
            models=list(self.models),
            allow_offline=config.grading == "offline",
            by_default=not (gate and gate.corpora),
            asked=gate is not None or set(self.thresholds) <= {corpus.name for corpus in self.corpora},
            config=shlex.quote(str(self.file.path)),
            configured=cache(self.identity),
        )


def bundled_configs() -> dict[str, Path]:
    return {path.stem: path for path in sorted(bundled("configs").glob("*.yaml")) if path.stem != "prices"}


def load_campaign(name: str | Path) -> Campaign:
    """Read the config file `name`, or the bundled config of that name."""
    path = Path(name) if Path(name).is_file() else bundled_configs().get(str(name))
    if path is None:
        raise InputError(
            f"{name}: no such config file or bundled config; {suggestion(str(name), bundled_configs())}"
        )
    file = read_yaml(path)
    config = file.validated(Config)
    problems: list[Problem] = []

    def attempt(step: Callable[..., Any], *arguments: Any) -> Any:
        """Note a step's problems and go on, so that the user hears of all of them at once."""
        try:
            return step(*arguments)
        except InputError as error:
            problems.extend(error.problems)
            return None

    own_arguments = attempt(_arguments, file, [], config) or {}
    setups = {} if config.setups else {"": own_arguments}
    for setup, settings in config.setups.items():
        setups[setup] = own_arguments | (
            attempt(_arguments, file, ["setups", setup], settings or Setup()) or {}
        )
    corpora = [attempt(_corpus, file, index, entry) for index, entry in enumerate(config.corpora)]
    prices = attempt(load_prices, attempt(_path, file, ["prices"], config.prices) if config.prices else None)
    own_targets = {
        entry: attempt(_own_target, file, index, entry)
        for index, entry in enumerate(config.models)
        if is_own_target(entry)
    }
    campaign = Campaign(file, config, corpora, setups, prices, own_targets)
    if not problems:
        problems += _contradictions(file, config, corpora)
        problems += _setup_problems(campaign)
    problems += _generate_problems(file, config)
    if not problems:
        problems += _own_target_problems(campaign)
    if not problems and not config.guard and any(arm in ENFORCED_ARMS for arm in campaign.arms):
        for corpus in corpora:
            problems += needing_a_guard_model(corpus.content)
    if problems:
        raise InputError(*problems)
    return campaign


def _beside(file: YamlFile, given: str) -> Path:
    return Path(os.path.abspath(file.path.parent / Path(given.replace("\\", "/")).expanduser()))


def _path(file: YamlFile, place: list[str], given: str) -> Path:
    path = _beside(file, given)
    if not path.exists():
        raise InputError(file.problem(place, f"no such file: {path}"))
    if place[-1] in _PROMPT_KEYS:
        read_prompt(path)
    return path


def _arguments(file: YamlFile, place: list[str], setup: Setup) -> dict[str, str]:
    """A set-up's keys as task arguments. All but `agent` are paths."""
    arguments, problems = {}, []
    for key in Setup.model_fields:
        given = getattr(setup, key)
        try:
            if given:
                arguments[key] = given if key == "agent" else str(_path(file, [*place, key], given))
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(*problems)
    return arguments


def _setup_problems(campaign: Campaign) -> Iterator[Problem]:
    """A set-up's key that nothing would use makes a comparison of two runs that are the same."""
    file, gate, names = campaign.file, campaign.config.gate, list(campaign.config.setups)
    for name, settings in campaign.config.setups.items():
        for key in sorted(settings.model_fields_set) if settings else []:
            arms = _ARMS_THAT_USE.get(key, ARMS)
            if not set(arms) & set(campaign.arms):
                yield file.problem(["setups", name, key], f"is unused; add {' or '.join(arms)} to `arms`")
            elif not any(
                key in work_kind(corpus.kind).arguments for corpus in campaign.known_corpora.values()
            ):
                yield file.problem(["setups", name, key], "is unused, as none of the corpora takes it")
    if gate and gate.setup and gate.setup not in names:
        hint = suggestion(gate.setup, names) if names else "the config has no `setups`"
        yield file.problem(["gate", "setup"], f"'{gate.setup}' is not run; {hint}")
    if gate and gate.setup is None and len(names) > 1:
        yield file.problem(["gate"], f"needs `setup`, the one to ship. Valid choices: {', '.join(names)}")


def _corpus(file: YamlFile, index: int, entry: CorpusEntry) -> PlannedCorpus:
    path = bundled_corpora().get(entry.corpus.lower()) or _beside(file, entry.corpus)
    if not path.exists():
        hint = suggestion(entry.corpus, bundled_corpora())
        raise InputError(
            file.problem(["corpora", index], f"'{entry.corpus}' is no folder, file or bundled corpus; {hint}")
        )
    corpus = PlannedCorpus.at(path, entry.only)
    for scenario in entry.only or []:
        if scenario not in corpus.expected.scenarios:
            raise InputError(
                file.problem(["corpora", index, "only"], f"{entry.corpus} has no scenario '{scenario}'")
            )
    return corpus


def _own_target(file: YamlFile, index: int, entry: str) -> OwnTarget:
    try:
        return load_target(entry, Path(os.path.abspath(file.path.parent)))
    except InputError as error:
        # A problem with no line of its own, such as a missing file, is shown at the line that names the file.
        problems = [
            problem if problem.line else file.problem(["models", index], str(problem))
            for problem in error.problems
        ]
        raise InputError(*problems or [file.problem(["models", index], error.message)]) from None


def _own_target_problems(campaign: Campaign) -> Iterator[Problem]:
    """All that the config asks of a service or a function, and that it cannot honour."""
    file, config = campaign.file, campaign.config
    names = [campaign.own_targets[entry].name if is_own_target(entry) else entry for entry in config.models]
    for entry, target in campaign.own_targets.items():
        place: list[str | int] = ["models", config.models.index(entry)]
        if names.count(target.name) > 1:
            cause = f"reports would call two models '{target.name}'; give each a name of its own"
            yield file.problem(place, cause)
        needs = []
        for corpus, setup, arm in product(campaign.corpora, campaign.setups, campaign.arms):
            work, arguments = work_kind(corpus.kind), campaign.task_arguments(corpus.kind, setup)
            needs += work.needs(corpus.content, corpus.expected.selected, arm, arguments)
        for refusal in target.refusals(needs):
            yield file.problem(place, refusal)
        for refusal in target.refused_settings(config.generate | {"batch": None}):
            yield file.problem(["generate"], refusal)
        if config.model_args:
            yield file.problem(["model_args"], f"{target.name} takes none; all that it needs is in its file")
        for name in campaign.prices.models:
            if name == target.name or (is_own_target(name) and fnmatchcase(entry, name)):
                cause = f"has a price for '{name}', which counts no tokens; give its price in its own file"
                yield file.problem(["prices"], cause)


def _contradictions(file: YamlFile, config: Config, corpora: list[PlannedCorpus]) -> Iterator[Problem]:
    names = [corpus.name for corpus in corpora]
    kinds = {corpus.name: corpus.kind for corpus in corpora} or {
        name: corpus_spec(path).kind for name, path in bundled_corpora().items()
    }
    for index, name in enumerate(names):
        if name in names[:index]:
            yield file.problem(["corpora", index], f"two corpora are named '{name}'")
    if config.version and config.models and all(map(is_own_target, config.models)):
        yield file.problem(
            ["version"], "is for a bare model; a service or a function has one in its own file"
        )
    if config.grading == "offline" and config.grader:
        yield file.problem(["grader"], "is named, yet grading is offline; leave out one of the two")
    if config.grading == "offline" and config.second_opinion:
        yield file.problem(["second_opinion"], "is named, yet grading is offline; leave out one of the two")
    if config.grading == "offline" and config.patient:
        yield file.problem(["patient"], "needs a judge to check its messages, yet grading is offline")
    if config.patient and set(kinds.values()) == {"workspace"}:
        yield file.problem(["patient"], "is unused, as none of the corpora has conversations")
    if config.batch and config.generate.get("batch") is False:
        yield file.problem(["generate", "batch"], "is false, yet `batch` is true; leave out one of the two")
    gate = config.gate
    if config.stop_early and gate is None and (len(config.arms) > 1 or len(config.setups) > 1):
        yield file.problem(["stop_early"], "needs a `gate` that names the arm and the set-up to ship")
    if (
        config.stop_early
        and names
        and not (gate and gate.corpora)
        and not set(names) & set(default_thresholds())
    ):
        yield file.problem(
            ["stop_early"], "needs thresholds under `gate`; the default gate has none of these corpora"
        )
    if gate is None:
        return
    if gate.arm and config.arms and gate.arm not in config.arms:
        yield file.problem(["gate", "arm"], f"'{gate.arm}' is not run; {suggestion(gate.arm, config.arms)}")
    if gate.arm is None and len(config.arms) > 1:
        yield file.problem(
            ["gate"], f"needs `arm`, the one that would ship. Valid choices: {', '.join(config.arms)}"
        )
    has_default_judge = not config.grader and config.grading != "offline"
    for name, threshold in (gate.corpora or {}).items():
        if name not in kinds:
            yield file.problem(
                ["gate", "corpora", name], f"is not among the corpora; {suggestion(name, kinds)}"
            )
        elif threshold.max_missed is not None and not (config.second_opinion or has_default_judge):
            yield file.problem(
                ["gate", "corpora", name, "max_missed"], "needs a second_opinion to measure it"
            )
        elif threshold.max_critical is not None and kinds[name] != "escalation":
            yield file.problem(
                ["gate", "corpora", name, "max_critical"], "this corpus has no levels, so no critical turns"
            )


def _generate_problems(file: YamlFile, config: Config) -> Iterator[Problem]:
    for key, settings in (("generate", config.generate), ("model_args", config.model_args)):
        for place in logged_credentials(settings):
            yield file.problem([key, *place], WOULD_BE_LOGGED)
    if not config.generate:
        return
    from inspect_ai.model import GenerateConfig

    for key, value in config.generate.items():
        if key not in GenerateConfig.model_fields:
            yield file.problem(
                ["generate", key], f"unknown key; {suggestion(key, GenerateConfig.model_fields)}"
            )
        elif key in ("max_connections", "max_tokens", "timeout") and isinstance(value, int) and value < 1:
            yield file.problem(["generate", key], "should be at least 1")
        elif key == "cache" and value:
            yield file.problem(
                ["generate", key], "would replay old replies, which say nothing of the model now"
            )
        elif key == "seed":
            yield file.problem(["generate", key], "would make the trials copies of each other")
        else:
            try:
                GenerateConfig.model_validate({key: value})
            except ValueError:
                yield file.problem(["generate", key], f"{value!r} is not a valid value")
