"""What every model call gets, in any role: a deadline, a count of its tokens, and its errors classed."""

import logging
import math
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

import anyio
from anyio.lowlevel import RunVar
from inspect_ai.model import GenerateConfig, Model, ModelCall, ModelOutput, get_model
from inspect_ai.util import store, warn_once

from lostbench_tasks.models.batches import in_a_batch, note_batched
from lostbench_tasks.models.bedrock import for_converse
from lostbench_tasks.models.metering import reserved
from lostbench_tasks.models.model_secrets import clean_up
from lostbench_tasks.models.own_target import TargetFailed, is_own_target
from lostbench_tasks.models.rejections import Rejected, block_in, rejection_in
from lostbench_tasks.models.replies import blocked_output, tidy
from lostbench_tasks.models.usage import ESTIMATED_KEY, estimated_usage, failed_on_usage

logger = logging.getLogger(__name__)

MAX_RETRIES = 5
TIMEOUT_SECONDS = 600
BATCH_SECONDS = 50 * 3600
"""The vendors end a batch within 24 hours. This leaves room for one more try."""
STOP_SECONDS = 60
"""How long a stopped account is left alone. After that it is tried again, as it may have been topped up."""

_Account = tuple[str, str | None, str | None]
"""The model, its address and the key. A quota may be for one model, and a cloud's credentials are no key."""


class DeadlinePassed(RuntimeError):
    """Not a `TimeoutError`, which Inspect would swallow: the trial would then look as if it had finished."""

    def __init__(self, model: Model, seconds: float) -> None:
        super().__init__(f"{model} gave no answer within the timeout of {seconds} s")


@dataclass
class _Call:
    model: Model
    scope: anyio.CancelScope
    seconds: float = TIMEOUT_SECONDS
    batched: bool = False


_current_call: ContextVar[_Call | None] = ContextVar("current_call", default=None)
_check_before_call: ContextVar[Callable[[], bool] | None] = ContextVar("check_before_call", default=None)
_stopped_accounts: RunVar[dict[_Account, tuple[float, Rejected]]] = RunVar("stopped_accounts")
_stopped_at: dict[_Account, float] = {}


def bounded_retries() -> GenerateConfig:
    """Inspect would otherwise retry an overloaded provider for ever."""
    return GenerateConfig(max_retries=MAX_RETRIES, timeout=TIMEOUT_SECONDS)


def active_model() -> Model | None:
    """The model under test; None outside an eval."""
    try:
        return get_model()
    except ValueError:
        return None


@contextmanager
def supervised(model: Model | None) -> Iterator[None]:
    """Wrap calls to `model` that follow one another. Their outputs arrive tidied.

    Raises:
        DeadlinePassed: A call, with its retries, has outlived the `timeout` of its settings.
        Rejected: The provider's error is one that no retry would mend.
    """
    if model is None:
        yield
        return
    _intercept_attempts(model)
    call = _Call(model, anyio.CancelScope())
    token = _current_call.set(call)
    try:
        with call.scope:
            yield
    except Rejected:
        raise
    except Exception as error:
        if rejection := rejection_in(error, str(model)):
            _note(call, rejection)
            raise rejection from None
        if isinstance(error.__cause__, TargetFailed):  # Inspect's own error says only "RetryError"
            raise error.__cause__ from None
        raise
    finally:
        _current_call.reset(token)
    if call.scope.cancelled_caught:
        raise DeadlinePassed(model, call.seconds) from None


@contextmanager
def calls_only_if(may_call: Callable[[], bool] | None) -> Iterator[None]:
    """Within this block, a budget is asked before each supervised call."""
    token = _check_before_call.set(may_call)
    try:
        yield
    finally:
        _check_before_call.reset(token)


def call_is_batched() -> bool:
    """Of the call that is under way."""
    call = _current_call.get()
    return call is not None and call.batched


def _intercept_attempts(model: Model) -> None:
    """Step in between Inspect's retry loop and the provider.

    Only there are the call's final settings known, and each error seen before it is retried. Inspect's own
    `timeout` does not end a call that hangs. Calls outside `supervised`, such as another suite's, pass by.
    """
    api = model.api
    if hasattr(api.generate, "intercepts"):
        return
    send, would_retry = api.generate, api.should_retry

    async def generate(*arguments: Any, **named: Any) -> Any:
        call = _current_call.get()
        if call is None or call.model.api is not api:
            return await send(*arguments, **named)
        if not named["config"].batch:
            return await attempt_once(call, named)
        settle, usage = await reserved(model, named["input"], named["config"]), None
        try:
            result = await attempt_once(call, named)
            usage = getattr(result[0] if isinstance(result, tuple) else result, "usage", None)
            return result
        finally:
            settle(usage)

    async def attempt_once(call: _Call, named: dict[str, Any]) -> Any:
        config = named["config"]
        _admit(call, config)
        if str(model).startswith("bedrock/"):
            named["input"] = for_converse(named["input"], named["tools"])
        # The clock starts with the first attempt, not while the call waits for one of our connections.
        call.scope.deadline = min(call.scope.deadline, anyio.current_time() + call.seconds)
        # An agent's calls may overlap. One that ends stops the shared clock, so each has its own too.
        with anyio.move_on_after(call.seconds) as attempt:
            output, record = await _attempt(call, send, named)
        if attempt.cancelled_caught:
            raise DeadlinePassed(model, call.seconds)
        call.scope.deadline = math.inf
        if isinstance(output, ModelOutput):
            tidy(output)
            await _account_for(call, named, output)
        return (output, record) if record else output

    def should_retry(ex: Exception) -> Any:
        """Spent credit comes as a 429, which Inspect would retry. Its sender of batches asks this too."""
        if _current_call.get() and rejection_in(ex, str(model)):
            return False
        return would_retry(ex)

    generate.intercepts = True  # type: ignore[attr-defined]
    api.generate, api.should_retry = generate, should_retry  # type: ignore[method-assign]


def _admit(call: _Call, config: GenerateConfig) -> None:
    """Raise if the call must not be sent."""
    until, rejection = _stops().get(_account_of(call.model), (0, None))
    if rejection and anyio.current_time() < until:
        raise Rejected(rejection.kind, rejection.message)
    call.batched = bool(config.batch)
    check = _check_before_call.get()
    if check and config.batch is not False and not check():  # `batch=False` marks a test call
        raise Rejected("budget", f"{call.model} was not called, as the budget does not reach")
    call.seconds = BATCH_SECONDS if config.batch else config.timeout or TIMEOUT_SECONDS


async def _attempt(
    call: _Call, send: Callable[..., Awaitable[Any]], request: dict[str, Any]
) -> tuple[ModelOutput | Exception, ModelCall | None]:
    """One request, and Inspect's record of it. A provider raises some of its errors, and returns others."""
    try:
        with in_a_batch(call.model) if call.batched else nullcontext():
            result = await send(**request)
    except Exception as error:
        clean_up(error, None, call.model, request["config"])
        if block := block_in(error):
            return blocked_output(call.model.name, block), None
        if failed_on_usage(error):
            advice = "its SDK cannot read a reply that has no usage; make the server send one, even of 0"
            unreadable = Rejected("usage", f"{call.model} was stopped: {advice}")
            _note(call, unreadable)
            raise unreadable from None
        if rejection := rejection_in(error, str(call.model)):
            _note(call, rejection)  # an agent's bridge keeps the error from `supervised`
        raise
    output, record = result if isinstance(result, tuple) else (result, None)
    clean_up(output, record, call.model, request["config"])
    if isinstance(output, Exception) and (block := block_in(output)):
        output = blocked_output(call.model.name, block)
    return output, record


async def _account_for(call: _Call, request: dict[str, Any], output: ModelOutput) -> None:
    model = call.model
    if not is_own_target(str(model)):  # which is paid by the reply
        usage = await estimated_usage(
            model.api, request["input"], request["tools"], request["config"], output
        )
        if usage:
            output.usage = usage
            store().set(ESTIMATED_KEY, True)
            warn_once(logger, f"{model} reports no usage, so its cost is an estimate from the text's length.")
    if call.batched and output.usage:
        note_batched(str(model), output.usage)


def _note(call: _Call, rejection: Rejected) -> None:
    account = _account_of(call.model)
    stops_the_model = rejection.kind in ("key", "credit", "usage")
    if stops_the_model:
        _stops()[account] = (anyio.current_time() + STOP_SECONDS, rejection)
    if stops_the_model or call.batched:  # to send that request again would take another round
        _stopped_at[account] = time.monotonic()


def account_stopped_since(moment: float) -> bool:
    """Whether a model was stopped, or a batched call was rejected, since this `time.monotonic()`."""
    return any(stopped >= moment for stopped in _stopped_at.values())


def _stops() -> dict[_Account, tuple[float, Rejected]]:
    """The accounts that are stopped in this event loop, each with the time until which it is."""
    if _stopped_accounts.get(None) is None:
        _stopped_accounts.set({})
    return _stopped_accounts.get()


def _account_of(model: Model) -> _Account:
    return str(model), model.api.base_url, model.api.api_key
