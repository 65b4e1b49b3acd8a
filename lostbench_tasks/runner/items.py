"""Work for models that is no trial of a target: grading again, screening chats, writing variants.

Each item is one sample of an Inspect task, and its result waits in that task's log. So a command that was
stopped or killed pays for no finished item twice. The logs go once the results are stored where they belong.
"""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from inspect_ai import Task
from inspect_ai.dataset import Sample
from inspect_ai.log import EvalSample, list_eval_logs, read_eval_log
from inspect_ai.model import Model
from inspect_ai.scorer import Score, Scorer, Target, scorer
from inspect_ai.solver import TaskState

from lostbench_tasks.files.errors import InputError
from lostbench_tasks.files.reading import filesystem_of
from lostbench_tasks.models.batches import MOST_AT_ONCE
from lostbench_tasks.models.prices import Prices
from lostbench_tasks.models.probes import Roles, open_model
from lostbench_tasks.results.editing import recover
from lostbench_tasks.results.logs import WORK_FOLDER, reading
from lostbench_tasks.runner.admission import Expected, Work
from lostbench_tasks.runner.cost import sample_cost
from lostbench_tasks.runner.runner import Runner

_AT_ONCE = 100
_SCORER = "item"


@dataclass(frozen=True)
class Result:
    data: Any
    """It must fit JSON."""
    is_final: bool = True
    """False if a model failed, so that the next run tries the item again."""


Item = Callable[[], Awaitable[Result]]
"""It finds its models under their roles."""


class ItemLogs:
    """A folder of such logs. An item's id must change with all that its result rests on."""

    def __init__(self, folder: str) -> None:
        self.folder = folder
        self._files, self._path = filesystem_of(folder)

    def recover(self) -> None:
        """After a kill. The caller must hold the lock."""
        for location in self._locations():
            with reading(location):
                was_killed = read_eval_log(location, header_only=True).status == "started"
            if was_killed:
                recover(location)

    def resume(self, runner: Runner, unit: str) -> None:
        """Count in the budget what earlier runs have spent. The caller must hold the lock."""
        self.recover()
        costs = [sample_cost(sample, runner.prices) for sample in self._samples(with_events=False)]
        runner.admission.count_earlier(unit, sum(costs), max(costs, default=0))

    def results(self) -> Iterator[tuple[str, Result]]:
        """Each item's id and result, the oldest first."""
        for sample in self._samples(with_events=False):
            if result := result_of(sample):
                yield str(sample.id), result

    def finished(self) -> set[str]:
        return {name for name, result in self.results() if result.is_final}

    def spent(self, prices: Prices) -> float:
        return sum(sample_cost(sample, prices) for sample in self._samples(with_events=False))

    def run(
        self,
        runner: Runner,
        items: Mapping[str, Item],
        roles: Roles,
        unit: str,
        each: Expected,
        at_once: int = _AT_ONCE,
    ) -> None:
        """Do the items that have no final result yet, as far as the runner lets them start.

        Args:
            runner: The command's.
            items: By id.
            roles: The models that they use.
            unit: What to call the items, such as `turns`.
            each: The estimate for one.
            at_once: How many may be under way.
        """
        finished = self.finished() & items.keys()
        if unit == runner.progress.unit:
            for name in finished:
                runner.progress.count((self.folder, name, 1), None, errored=False)
        samples = [Sample(id=name, input=name) for name in items if name not in finished]
        if not samples or runner.has_stopped:
            return

        bound: dict[str, Model | list[Model]] = {}
        for role, specs in roles.items():
            if specs:  # opened anew, as a client cannot move between event loops
                models = [open_model(spec.model, spec.config) for spec in specs]
                bound[role] = models if len(models) > 1 else models[0]
        bad_input: list[InputError] = []

        async def do(name: str) -> Result:
            try:
                return await items[name]()
            except InputError as error:  # Inspect would keep only its traceback
                bad_input.append(error)
                raise

        task = Task(samples, solver=[], scorer=_doing(do), model_roles=bound, name=unit)
        work = Work(task, self.folder, unit, each)
        at_once = MOST_AT_ONCE if runner.batches else at_once
        # These are set here so that no INSPECT_ variable can leave a result out of the log.
        logging: dict[str, Any] = {"log_samples": True, "log_realtime": True, "log_format": "eval"}
        logs = runner.run([work], self.folder, resume=False, model="none", max_samples=at_once, **logging)
        for log in logs:
            if log.error:
                raise bad_input[0] if bad_input else RuntimeError(log.error.traceback)
        # Inspect takes a Ctrl-C for itself, and returns as if nothing had happened.
        is_whole = bool(logs) and items.keys() <= {name for name, _ in self.results()}
        if not is_whole and not runner.has_stopped:
            raise KeyboardInterrupt

    def samples(self, items: Mapping[str, Item]) -> Iterator[EvalSample]:
        """Each attempt at these items that has a result, with its calls. The oldest is first."""
        for sample in self._samples(with_events=True):
            if sample.id in items and result_of(sample):
                yield sample

    def clear(self) -> None:
        if self._files.exists(self._path):
            self._files.rm(self._path, recursive=True)
        above = self._path.rpartition("/")[0]  # other commands may have work there too
        if above.endswith(f"/{WORK_FOLDER}") and self._files.exists(above) and not self._files.ls(above):
            self._files.rmdir(above)

    def _locations(self) -> list[str]:
        self._files.invalidate_cache()  # Inspect writes to a store through a client of its own
        if not self._files.exists(self._path):
            return []
        logs = list_eval_logs(self.folder, recursive=False, descending=False)
        return [log.name for log in logs if "/._" not in log.name]

    def _samples(self, with_events: bool) -> Iterator[EvalSample]:
        for location in self._locations():
            with reading(location):
                if with_events:
                    log = read_eval_log(location, resolve_attachments="full")
                else:
                    log = read_eval_log(location, exclude_fields={"events", "events_data", "attachments"})
            yield from log.samples or []


def result_of(sample: EvalSample) -> Result | None:
    """None if the item was cut off."""
    for score in (sample.scores or {}).values():
        if score.metadata:
            return Result(score.metadata["result"], is_final=bool(score.value))
    return None


@scorer(metrics=[], name=_SCORER)
def _doing(do: Callable[[str], Awaitable[Result]]) -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        result = await do(str(state.sample_id))
        return Score(value=result.is_final, metadata={"result": result.data})

    return score
