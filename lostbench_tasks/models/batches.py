"""Sending a campaign's calls through Inspect's batching, with its refusals and its lower price."""

import asyncio
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import anyio

from lostbench_tasks.models.rejections import Rejected, brief, rejection_in

if TYPE_CHECKING:
    from inspect_ai.model import BatchConfig, GenerateConfig, Model, ModelAPI, ModelUsage

BATCHED_KEY = "lostbench:batched"
"""In a sample's store: for each model, the part of the sample's usage that went through batches."""
MOST_AT_ONCE = 100_000
"""In place of any limit on connections or trials, as each such limit would add rounds that take hours."""

_PROVIDERS = ("openai", "anthropic", "google", "grok", "together")
_OTHER_HOSTS = ("azure", "bedrock", "vertex")
_FAILED_AT_GOOGLE = re.compile(r"Batch job \S+ ended in state JOB_STATE_FAILED")


@dataclass(frozen=True)
class Batching:
    """One for a whole run."""

    setting: "bool | int | BatchConfig"
    max_connections: int | None
    """For a model that cannot batch."""
    waiting: "dict[ModelAPI, set[anyio.CancelScope]]" = field(default_factory=dict)
    """For each provider that has been sent a batched call, the calls that are under way."""
    refusals: dict[str, Rejected] = field(default_factory=dict)
    """By model, why the vendor refused a whole batch. That model is sent no other."""

    def settings_for(self, model: str) -> dict[str, Any]:
        if can_batch(model):
            return {"batch": self.setting, "max_connections": MOST_AT_ONCE}
        return {"max_connections": self.max_connections}

    def refusals_not_in(self, said: list[str]) -> list[str]:
        """Those that no trial has recorded, as sentences."""
        lines = [refusal.message for refusal in self.refusals.values()]
        return [f"Calls were refused: {line}." for line in lines if line not in " ".join(said)]


_batching: ContextVar[Batching | None] = ContextVar("batching", default=None)


@contextmanager
def batching(chosen: Batching | None) -> Iterator[None]:
    """Within this block, the model roles' calls are batched."""
    token = _batching.set(chosen)
    try:
        yield
    except Exception as error:
        if refusal := _failure_to_send(error):
            raise refusal from None
        raise
    finally:
        _batching.reset(token)
        # An eval's end cancels the worker that sends a provider's batches. Inspect does not notice, and a
        # later eval with the same model would wait for it for ever. There is no public way to reset it.
        for provider in chosen.waiting if chosen else ():
            for name in [name for name in vars(provider) if name.endswith("_batcher")]:
                setattr(provider, name, None)


def can_batch(model: str) -> bool:
    """Whether Inspect batches for this model. It ignores the setting for others."""
    provider, _, name = model.partition("/")
    return provider in _PROVIDERS and name.partition("/")[0] not in _OTHER_HOSTS


def with_batching(model: "Model", config: "GenerateConfig") -> "GenerateConfig":
    """The settings of a call to a model role. Inspect does not hand `batch` down from the eval."""
    chosen = _batching.get()
    if chosen is None or config.batch is not None:
        return config
    return config.model_copy(update=chosen.settings_for(str(model)))


@contextmanager
def in_a_batch(model: "Model") -> Iterator[None]:
    """Around each batched call. It raises the cause, if the vendor refuses a batch for this model."""
    chosen, name = _batching.get(), str(model)
    if chosen is None:
        yield
        return
    if name not in chosen.refusals:
        _watch_batches(model)
        scope, waiting = anyio.CancelScope(), chosen.waiting.setdefault(model.api, set())
        waiting.add(scope)
        try:
            with scope:
                yield
                return
        except RuntimeError as error:  # how Inspect ends each call of a batch that has failed
            if _FAILED_AT_GOOGLE.match(str(error)):
                chosen.refusals[name] = _refused(name, str(error))
            if name not in chosen.refusals:
                raise
        finally:
            waiting.remove(scope)
    raise Rejected("batch", chosen.refusals[name].message) from None


def _watch_batches(model: "Model") -> None:
    """Step in between Inspect and the batch endpoints in OpenAI's or Anthropic's SDK."""
    client = getattr(model.api, "client", None)
    batches = getattr(getattr(client, "messages", client), "batches", None)
    if batches is None or hasattr(batches.create, "watches"):
        return
    name, send, poll = str(model), batches.create, batches.retrieve

    async def create(**named: Any) -> Any:
        """If this raised, Inspect would end the eval, and drop the conversations that wait for a judge."""
        try:
            return await send(**named)
        except Exception as error:
            chosen, rejection = _batching.get(), rejection_in(error, f"a batch for {name}")
            if chosen is None or rejection is None:
                raise
        chosen.refusals[name] = rejection
        for scope in chosen.waiting[model.api]:
            scope.cancel()
        await anyio.sleep_forever()  # the end of the work cancels this

    async def retrieve(*arguments: Any, **named: Any) -> Any:
        """OpenAI validates a batch after it has taken it, and Inspect drops the cause of a failure."""
        batch, chosen = await poll(*arguments, **named), _batching.get()
        if chosen and getattr(batch, "status", None) == "failed":
            errors = batch.errors.data if batch.errors else None
            cause = f"{errors[0].code}: {errors[0].message}" if errors else "it gave no cause"
            chosen.refusals[name] = _refused(name, cause)
        return batch

    create.watches = True  # type: ignore[attr-defined]
    batches.create, batches.retrieve = create, retrieve


def _refused(model: str, cause: str) -> Rejected:
    advice = "mend the cause and run again, or run without batches"
    return Rejected("batch", f"a batch for {model} was rejected: {advice} ({' '.join(cause.split())[:250]})")


@contextmanager
def ending_with_its_batches() -> Iterator[None]:
    """For work outside an eval. There, if a batch is refused, the calls queued behind it would never end."""
    errors: list[BaseException] = []
    with anyio.CancelScope() as scope:

        def on_error(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
            error = context.get("exception")
            if isinstance(error, RuntimeError) and error.__cause__:  # how Inspect wraps its worker's error
                errors.append(error.__cause__)
                scope.cancel()
            else:
                loop.default_exception_handler(context)

        if _batching.get():
            asyncio.get_running_loop().set_exception_handler(on_error)
        yield
    if errors:
        raise errors[0]


def _failure_to_send(error: BaseException) -> Rejected | None:
    """For any other error in sending a batch, Inspect ends all work with the SDK's error."""
    chosen = _batching.get()
    if chosen is None or type(error).__module__.partition(".")[0] not in _PROVIDERS:
        return None
    refusal = rejection_in(error, "a batch") or Rejected(
        "batch", f"a batch could not be sent: {brief(error)}"
    )
    chosen.refusals["a batch"] = refusal
    return refusal


def note_batched(model: str, usage: "ModelUsage") -> None:
    from inspect_ai.util import store

    noted = batched_usage(store().get(BATCHED_KEY))
    noted[model] = noted[model] + usage if model in noted else usage
    store().set(BATCHED_KEY, {name: used.model_dump(exclude_none=True) for name, used in noted.items()})


def batched_usage(stored: Mapping[str, Any] | None) -> "dict[str, ModelUsage]":
    from inspect_ai.model import ModelUsage

    return {model: ModelUsage.model_validate(used) for model, used in (stored or {}).items()}
