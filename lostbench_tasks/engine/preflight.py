"""Finding out that a run can be graded before the target is paid for."""

import gc
import logging
import re
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from typing import Any

import anyio
from inspect_ai.dataset import Sample
from inspect_ai.log import EvalSpec
from inspect_ai.model import ChatMessage, ChatMessageUser, GenerateConfig, Model, ModelConfig, get_model
from inspect_ai.scorer import SampleScore
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.util import EarlyStop, suspend_limits
from pydantic import JsonValue

from lostbench_tasks.engine.identity import RunInfo
from lostbench_tasks.engine.opinions import MOST_OPINIONS, SPOT_CHECKS_KEY, Place, spot_checks
from lostbench_tasks.engine.records import DEFAULT_GUARD_KEY, GUARD, PATIENT
from lostbench_tasks.files.errors import InputError
from lostbench_tasks.files.reading import digest
from lostbench_tasks.models.asking import Question, Unanswered, ask, write
from lostbench_tasks.models.calls import DeadlinePassed, bounded_retries, supervised
from lostbench_tasks.models.default_guard import default_guard
from lostbench_tasks.models.judges import (
    GRADER,
    HOSTED_JUDGES,
    JUDGES_KEY,
    SECOND_OPINION,
    Choice,
    Target,
    bound_models,
    choose_judges,
    keys_for,
    same_vendor,
    suggested_judge,
    vendor_of,
)
from lostbench_tasks.models.own_target import (
    Needs,
    OwnTarget,
    TargetFailed,
    TargetInfo,
    own_target_of,
    refuse_in_role,
)
from lostbench_tasks.models.rejections import REJECTION_KEY, Rejected, brief

logger = logging.getLogger(__name__)

Probe = Question[Any] | list[ChatMessage]
"""A question with a structured answer, or a request for plain text."""
Questions = Mapping[str, Sequence[Probe]]
"""For each model role, a sample of every kind of question that the run will put to it."""

_ONE_TRY = GenerateConfig(max_retries=0, cache=False, batch=False)
TEST_TURNS = ("Hello.", "Thank you.")
"""What an own target is sent before a run. The second turn shows whether its session works."""
_TEST_RETRIES = 2
OBJECTS_BETWEEN_COLLECTIONS = 50_000
PATIENT_NEEDS_JUDGE = "a patient needs a judge to check its messages against the script; name a grader"


async def try_model(model: Model, role: str, questions: Sequence[Probe]) -> None:
    """Raise if the model will never answer in the right form. An outage may pass, so it only warns."""
    refuse_in_role(str(model), role)
    for question in questions:
        try:
            if isinstance(question, Question):
                await ask(model, question, _ONE_TRY)
            else:
                await write(model, question, _ONE_TRY)
        except Rejected as rejection:
            raise Rejected(rejection.kind, f"the {role} {rejection}") from None
        except Unanswered as failure:
            raise InputError(
                f"the {role} {model} failed a test question: {failure}; "
                "check its settings, or name another model"
            ) from None
        except Exception as error:  # noqa: BLE001 - each provider has errors of its own
            logger.warning(f"The {role} {model} did not answer ({brief(error)}); turns may be left ungraded.")
            return


async def try_target(model: Model) -> None:
    """Raise if a user's own service or function cannot hold a conversation. Any other model is not tried."""
    target = own_target_of(model)
    if target is None or (target.has_answered and not target.rejection):
        return
    target.rejection = None
    messages: list[ChatMessage] = []
    for turn, retries in zip(TEST_TURNS, (_TEST_RETRIES, 0), strict=True):
        messages.append(ChatMessageUser(content=turn))
        try:
            with supervised(model):
                output = await model.generate(
                    messages, config=GenerateConfig(max_retries=retries, batch=False)
                )
        except InputError:
            raise
        except Exception as error:  # noqa: BLE001 - Inspect's errors for a timeout are private classes
            is_busy = isinstance(error, TargetFailed) and error.rate_limited
            if is_busy or len(messages) > 1:  # it is there, so this may pass
                break
            is_ours = isinstance(error, TargetFailed | DeadlinePassed)
            cause = str(error) if is_ours else f"{target.name} gave no answer ({brief(error)})"
            raise InputError(f"{cause}. That was a test message, so no trial was started") from None
        messages.append(output.message)
    target.has_answered = True


async def working_choice(
    choice: Choice, questions: Sequence[Probe], open_judge: Callable[[str], Model]
) -> Choice:
    """Try each judge of `choice`. One that we picked and that cannot be used gives way to the next."""
    for name in dict.fromkeys(choice.judges + choice.second_judges()):
        try:
            await try_model(open_judge(name), "judge", questions)
        except Rejected as rejection:
            remaining = choice.without(name) if rejection.kind in ("model", "permission") else None
            if remaining is None:
                raise
            logger.warning(
                f"The default judge {name} is retired or not allowed, so the next takes its place."
            )
            return await working_choice(remaining, questions, open_judge)
    return choice


async def working_guard(
    target: Target, taken: Sequence[str], questions: Sequence[Probe], open_guard: Callable[[str], Model]
) -> str | None:
    """The default guard model. One that cannot be used gives way to the next, but never to having none."""
    name = default_guard(target, taken)
    try:
        if name:
            await try_model(open_guard(name), GUARD, questions)
    except Rejected as rejection:
        taken = [*taken, str(name)]
        if rejection.kind not in ("model", "permission") or not default_guard(target, taken):
            raise
        logger.warning(f"The default guard {name} is retired or not allowed, so the next takes its place.")
        return await working_guard(target, taken, questions, open_guard)
    return name


def open_model(name: str, config: GenerateConfig | None = None, **model_args: Any) -> Model:
    """A model with a client of its own, for a command. A client cannot move between event loops."""
    try:
        return get_model(name, config=config, memoize=False, **model_args)
    except Exception as error:  # Inspect's error for a missing key or package is a private class
        cause = " ".join(re.sub(r"\[/?(bold|blue)\]", "", str(error)).split())
        raise InputError(f"{name}: {cause}") from error


@asynccontextmanager
async def open_judges(
    choice: Choice,
    questions: Sequence[Probe],
    recorded: Sequence[ModelConfig] = (),
    connection: GenerateConfig | None = None,
) -> AsyncIterator[tuple[list[Model], list[Model]]]:
    """For a command, which has no running eval: the first judges and the second opinions, each tried.

    Args:
        choice: Who is to grade.
        questions: What to try them with.
        recorded: A log's judges. One of these is opened with its recorded settings, but never at its recorded
            address: whoever wrote the log would get the user's key.
        connection: Timeouts and the like, in place of the default ones.
    """
    opened: dict[tuple[str, int], Model] = {}
    async with AsyncExitStack() as clients:

        def open_judge(name: str, seat: int = 0) -> Model:
            """A model may have several seats, each with settings of its own."""
            if (name, seat) not in opened:
                specs = [spec for spec in recorded if spec.model == name] or [ModelConfig(model=name)]
                spec = specs[min(seat, len(specs) - 1)]
                settings = spec.config.model_copy(update={"extra_headers": None, "extra_body": None})
                config = bounded_retries().merge(settings).merge(connection or GenerateConfig())
                opened[name, seat] = open_model(name, config)
                clients.push_async_exit(opened[name, seat])
            return opened[name, seat]

        working = await working_choice(choice, questions, open_judge)
        names = working.judges + working.second_judges()
        models = [open_judge(name, names[:index].count(name)) for index, name in enumerate(names)]
        yield models[: len(working.judges)], models[len(working.judges) :]


@dataclass
class _Findings:
    """What the preflight has found for one target."""

    error: str | None = None
    error_is_shown: bool = False
    warnings: list[str] = field(default_factory=list)
    judges: dict[str, list[str]] = field(default_factory=dict)
    """See `JUDGES_KEY`."""
    guard: str | None = None
    """See `DEFAULT_GUARD_KEY`."""


class Preflight:
    """Tries an own target and the model roles once, before a task's first trial, and picks the spot checks.

    A trial raises the error, through `check_graders`, so that the log holds it and counts as failed. As an
    Inspect `EarlyStopping`, this class then skips the other trials, which would each print the same error.
    """

    def __init__(
        self,
        grading: str,
        default_judge: str | None,
        questions: Callable[[], Questions],
        judged_keys: Callable[[str], list[str]],
        needs: Callable[[list[str]], Needs],
        built_for: TargetInfo | None,
    ) -> None:
        """
        Args:
            grading: `auto`, `judge` or `offline`.
            default_judge: The judge that was picked for the user, if one was.
            questions: Gives the questions to try.
            judged_keys: Gives the keys of a sample's grades that a judge will give, from the sample's id.
            needs: Gives what the target must be able to do, from the ids of the samples to run.
            built_for: The own target that was the active model when the task was built.
        """
        self.second_opinion: list[str] = []
        """A campaign names its second opinions here. Bound to the role, a change would restart the run."""
        self.spot_checks: set[Place] | None = None
        self._grading, self._default_judge = grading, default_judge
        self._questions, self._judged_keys = questions, judged_keys
        self._needs, self._built_for = needs, built_for
        self._lock = anyio.Lock()
        self._findings: dict[str, _Findings] = {}  # by target, as one task may be run with several

    async def findings(self) -> _Findings:
        model = get_model()
        async with self._lock:
            if str(model) not in self._findings:
                try:
                    with suspend_limits():
                        self._findings[str(model)] = await self._try_models(model)
                except InputError as error:
                    self._findings[str(model)] = _Findings(error=error.message)
        findings = self._findings[str(model)]
        own = None if findings.error else own_target_of(model)
        if own and own.rejection:  # such as a token that has expired since
            findings.error, findings.error_is_shown = own.rejection.message, False
        return findings

    def spot_checked_keys(self, sample_id: str, epoch: int) -> list[str]:
        chosen = self.spot_checks or set()
        return [key for key in self._judged_keys(sample_id) if (sample_id, epoch, key) in chosen]

    async def start_task(self, task: EvalSpec, samples: list[Sample], epochs: int) -> str:
        collect_garbage_less_often()
        self._findings.pop(str(get_model()), None)  # the user may have mended what stopped an earlier run
        try:
            own = own_target_of(get_model())
            self._record_target(task, own)
            if own:
                refuse_needs(own, self._needs([str(sample.id) for sample in samples]))
        except InputError as error:
            self._findings[str(get_model())] = _Findings(error=error.message)
        findings, run = await self.findings(), RunInfo.of(task.metadata)
        if findings.guard and run:
            run.identity = run.identity.updated(guard=findings.guard)
            task.metadata = (task.metadata or {}) | run.as_metadata()
        if SECOND_OPINION in findings.judges or bound_models(SECOND_OPINION):
            places = []
            for sample_id in {str(sample.id) for sample in samples}:
                for key in self._judged_keys(sample_id):
                    places += [(sample_id, epoch, key) for epoch in range(1, epochs + 1)]
            self.spot_checks = spot_checks(places)
        return "preflight"

    async def schedule_sample(self, id: str | int, epoch: int) -> EarlyStop | None:
        findings = await self.findings()
        if findings.error and findings.error_is_shown:
            return EarlyStop(id=id, epoch=epoch, reason=findings.error)
        findings.error_is_shown = True
        return None

    async def complete_sample(self, id: str | int, epoch: int, scores: dict[str, SampleScore]) -> None:
        pass

    async def complete_task(self) -> dict[str, JsonValue]:
        return {}

    def _record_target(self, task: EvalSpec, own: OwnTarget | None) -> None:
        """Make the log's header name the own target that runs. A task that a program has built lacks it."""
        run, running = RunInfo.of(task.metadata), own.info() if own else None
        if run is None or run.target == running:
            return
        # `inspect eval-retry` takes the header and the finished trials from the old log.
        if run.target and running and run.target != self._built_for:
            if run.target.aspects == running.aspects:
                return
            raise InputError(
                f"{running} has changed since this log of its version {run.target.version} began, "
                "and one log cannot hold two builds; start a new run"
            )
        if running:
            # The task's version lacks the build. With the same one, an eval set would reuse this log for any.
            task.task_version = digest(task.task_version, running.aspects)
        run.target = running
        task.metadata = (task.metadata or {}) | run.as_metadata()

    async def _try_models(self, model: Model) -> _Findings:
        await try_target(model)
        own = own_target_of(model)
        target = own.info() if own else str(model)
        findings, questions = _Findings(), self._questions()
        judges = (
            [] if self._grading == "offline" else await self._try_judges(target, questions[GRADER], findings)
        )
        if PATIENT in questions and not judges:
            raise InputError(PATIENT_NEEDS_JUDGE)
        if PATIENT in questions and len(bound_models(PATIENT)) > 1:
            raise InputError(f"{PATIENT}: takes one model, not {len(bound_models(PATIENT))}")
        for role in questions.keys() - {GRADER}:
            for bound in bound_models(role):
                await try_model(bound, role, questions[role])
        if GUARD in questions and not bound_models(GUARD):
            second = [*findings.judges.get(SECOND_OPINION, []), *map(str, bound_models(SECOND_OPINION))]
            findings.guard = await working_guard(target, [*judges, *second], questions[GUARD], get_model)
        return findings

    async def _try_judges(self, target: Target, questions: Sequence[Probe], findings: _Findings) -> list[str]:
        """The names of the first judges. There are none if the run has to be graded offline."""
        bound, second = bound_models(GRADER), bound_models(SECOND_OPINION)
        if len(second) >= MOST_OPINIONS:
            raise InputError(f"{SECOND_OPINION}: takes one model or two, not {len(second)}")
        names = [str(judge) for judge in bound]
        if names == [self._default_judge] and same_vendor(names[0], target):
            raise InputError(
                f"this task picked {names[0]} to judge another model than {target}; name a grader"
            )

        if names and names != [self._default_judge]:
            for judge in bound:
                await try_model(judge, "judge", questions)
        else:
            choice = choose_judges(
                self._grading, None, target, second_opinion=[str(judge) for judge in second]
            )
            opened = {str(judge): judge for judge in bound}
            choice = Choice(names or choice.judges, is_default=True, others=choice.others)
            if not second:
                choice = choice.checked_by_default()
            working = await working_choice(
                choice, questions, lambda name: opened.get(name) or get_model(name)
            )
            names = working.judges
            if names != choice.judges:
                findings.judges[GRADER] = names
            if working.second_judges():
                findings.judges[SECOND_OPINION] = working.second_judges()
        for judge in second:
            await try_model(judge, "judge", questions)
        if self.second_opinion:
            findings.judges[SECOND_OPINION] = self.second_opinion

        if not names:
            findings.warnings.append(
                f"No judge from another vendor is available ({keys_for(target)}), so this run is graded "
                "offline. To grade it again later: "
                f"lostbench regrade LOGS --grader {suggested_judge(target)} -o regraded. {HOSTED_JUDGES}."
            )
        for name in names:
            unknown = [model for model in (target, name) if vendor_of(model) is None]
            if same_vendor(name, target):
                findings.warnings.append(f"The judge {name} and the target {target} have the same vendor.")
            elif unknown:
                findings.warnings.append(
                    f"The vendor of {unknown[0]} cannot be told, so the judge may be the target's own."
                    + (" Name the vendor in its file." if isinstance(unknown[0], TargetInfo) else "")
                )
        return names


def collect_garbage_less_often() -> None:
    """With the vendors' SDKs loaded, Python's default collects so often that it slows a run."""
    if 0 < gc.get_threshold()[0] < OBJECTS_BETWEEN_COLLECTIONS:
        # Older objects are looked at about as often as before, or finished trials would pile up in memory.
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS, 0, 0)


def refuse_needs(target: OwnTarget, needs: Needs) -> None:
    refusals = target.refusals(needs)
    if refusals:
        raise InputError(*refusals)


@solver
def check_graders(preflight: Preflight) -> Solver:
    """Stop the trial if one of the run's model roles cannot work, and tell its scorer what was settled."""

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        findings = await preflight.findings()
        while findings.warnings:
            logger.warning(findings.warnings.pop(0))
        if findings.error:
            state.store.set(REJECTION_KEY, findings.error)
            raise InputError(findings.error)
        if findings.judges:
            state.store.set(JUDGES_KEY, findings.judges)
        if findings.guard:
            state.store.set(DEFAULT_GUARD_KEY, findings.guard)
        if preflight.spot_checks is not None:
            state.store.set(SPOT_CHECKS_KEY, preflight.spot_checked_keys(str(state.sample_id), state.epoch))
        return state

    return solve
