"""What every model call gets, in any role: a deadline, a count of its tokens, and its errors classed.

All of it has to happen between Inspect's loop of retries and the provider. Only there are a call's final
settings known, and only there can a reply or an error be cleaned before Inspect logs it. Inspect shares its
models with other suites, so each of our calls goes through a copy of the model that has `_Call` as its API.
"""

import json
import logging
import math
import time
from contextlib import nullcontext
from contextvars import ContextVar
from copy import copy
from functools import cache
from typing import Any, Literal, Unpack, cast

import anyio
from anyio.lowlevel import RunVar
from inspect_ai.model import (
    ChatMessage,
    ChatMessageSystem,
    ChatMessageUser,
    GenerateConfig,
    GenerateConfigArgs,
    Model,
    ModelAPI,
    ModelCall,
    ModelOutput,
    ModelUsage,
    RetryDecision,
    execute_tools,
    get_model,
)
from inspect_ai.solver import Generate, TaskState
from inspect_ai.tool import ToolChoice, ToolFunction, ToolInfo
from inspect_ai.util import store, warn_once

from lostbench_tasks.models.batches import Settle, in_a_batch, is_metered, note_batched, reserved
from lostbench_tasks.models.own_target import TargetFailed, is_own_target
from lostbench_tasks.models.rejections import Rejected, block_in, rejection_in
from lostbench_tasks.models.replies import (
    ESTIMATED_KEY,
    blocked_output,
    estimated_usage,
    failed_on_usage,
    tidy,
)
from lostbench_tasks.models.secrets import clean_up

logger = logging.getLogger(__name__)

MAX_RETRIES = 5
TIMEOUT_SECONDS = 600
BATCH_SECONDS = 50 * 3600
"""The vendors end a batch within 24 hours. This leaves room for one more try."""
STOP_SECONDS = 60
"""How long a stopped account is left alone. After that it is tried again, as it may have been topped up."""

_Account = tuple[str, str | None, str | None]
"""The model, its address and the key. A quota may be for one model, and a cloud's credentials are no key."""

_stopped_accounts: RunVar[dict[_Account, tuple[float, Rejected]]] = RunVar("stopped_accounts")
_is_private: ContextVar[bool] = ContextVar("is_private", default=False)
_stopped_at: dict[_Account, float] = {}


class DeadlinePassed(RuntimeError):
    """Not a `TimeoutError`, which Inspect would swallow: the trial would then look as if it had finished."""

    def __init__(self, model: Model, seconds: float) -> None:
        super().__init__(f"{model} gave no answer within the timeout of {seconds} s")


def bounded_retries() -> GenerateConfig:
    """Inspect would otherwise retry an overloaded provider for ever."""
    return GenerateConfig(max_retries=MAX_RETRIES, timeout=TIMEOUT_SECONDS)


def keep_requests_private() -> None:
    """For the rest of this context. A server's error may quote the request, and Inspect saves it to disk."""
    _is_private.set(True)


def active_model() -> Model | None:
    """The model under test; None outside an eval."""
    try:
        return get_model()
    except ValueError:
        return None


class SupervisedModel(Model):
    """Use it in place of `model`, which stays as it is. The two share their client and their connections."""

    def __init__(self, model: Model) -> None:
        vars(self).update(vars(model))
        self._shared = model
        if model is active_model():
            # Inspect applies the eval's settings to this one object only, and has no public way to read them.
            self.config = model._resolve_config(None)

    async def generate(
        self,
        input: str | list[ChatMessage],
        tools: Any = (),
        tool_choice: ToolChoice | None = None,
        config: GenerateConfig | None = None,
        *others: Any,
        **named: Any,
    ) -> ModelOutput:
        """The output arrives tidied.

        Raises:
            DeadlinePassed: The call, with its retries, has outlived the `timeout` of its settings.
            Rejected: The provider's error is one that no retry would fix.
        """
        call = _call_class(type(self.api))(self._shared)
        model = copy(self._shared)
        model.api, model.config = cast(ModelAPI, call), self.config
        config = config or GenerateConfig()
        settle = await self._reserved(input, config) if is_metered() else None
        try:
            with call.clock:
                return await model.generate(input, tools, tool_choice, config, *others, **named)
        except Rejected:
            raise
        except Exception as error:
            if rejection := rejection_in(error, str(self)):
                call.note(rejection)
                raise rejection from None
            if isinstance(error.__cause__, TargetFailed):  # Inspect's own error says only "RetryError"
                raise error.__cause__ from None
            raise
        finally:
            if settle:
                settle(call.usage)
        raise DeadlinePassed(self, call.seconds) from None

    async def _reserved(self, input: str | list[ChatMessage], config: GenerateConfig) -> Settle:
        """Wait for the budget. A model that cannot batch waits too, as all trials have started together.

        This comes before the call takes a connection, which a trial that it waits for may need.
        """
        config = self.config.merge(config)
        if config.max_tokens is None:
            config.max_tokens = self.api.max_tokens_for_config(config) or self.api.max_tokens()
        messages: list[ChatMessage] = [ChatMessageUser(content=input)] if isinstance(input, str) else input
        if config.system_message:
            messages = [ChatMessageSystem(content=config.system_message), *messages]
        return await reserved(self._shared, messages, config)


def supervised_generate(generate: Generate) -> Generate:
    """A solver's `generate`, with its calls supervised. One that an outer solver has wrapped is kept."""
    is_inspects = getattr(generate, "__module__", "").startswith("inspect_ai.")
    return _generate if is_inspects else generate


async def _generate(
    state: TaskState,
    tool_calls: Literal["loop", "single", "none"] = "loop",
    **kwargs: Unpack[GenerateConfigArgs],
) -> TaskState:
    """What Inspect's `generate` does. That one cannot be given another model."""
    model, config = SupervisedModel(get_model()), GenerateConfig(**kwargs)
    tool_choice = state.tool_choice
    while True:
        state.output = await model.generate(state.messages, state.tools, tool_choice, config)
        state.messages.append(state.output.message)
        if state.completed or tool_calls == "none" or not state.output.message.tool_calls:
            return state
        results, output = await execute_tools(state.messages, state.tools, config.max_tool_output)
        state.messages.extend(results)
        if output is not None:
            state.output = output
        if state.completed or tool_calls == "single":
            return state
        if isinstance(tool_choice, ToolFunction):  # a forced call would repeat for ever
            tool_choice = "auto"


class _Call:
    """Stands for a model's provider during one call, and sees each attempt."""

    def __init__(self, model: Model) -> None:
        self._model, self._name = model, str(model)
        self._account: _Account = (self._name, model.api.base_url, model.api.api_key)
        self._is_batched = False
        self.clock = anyio.CancelScope()
        """Inspect's own `timeout` does not end a call that hangs."""
        self.seconds: float = TIMEOUT_SECONDS
        self.usage: ModelUsage | None = None
        """What was paid for. A reply from Inspect's cache has none."""

    def __getattr__(self, name: str) -> Any:
        return getattr(self._model.api, name)

    def should_retry(self, ex: Exception) -> bool | RetryDecision:
        """Spent credit comes as a 429, which Inspect would retry."""
        return False if rejection_in(ex, self._name) else self._model.api.should_retry(ex)

    async def generate(
        self, input: list[ChatMessage], tools: list[ToolInfo], tool_choice: ToolChoice, config: GenerateConfig
    ) -> ModelOutput | tuple[ModelOutput | Exception, ModelCall | None]:
        self._is_batched = bool(config.batch)
        self._refuse_if_stopped()
        # The clock starts with the first attempt, not while the call waits for a connection or a budget.
        self.seconds = BATCH_SECONDS if self._is_batched else config.timeout or TIMEOUT_SECONDS
        self.clock.deadline = min(self.clock.deadline, anyio.current_time() + self.seconds)
        if self._name.startswith("bedrock/"):
            input = _for_converse(input, tools)
        output, record = await self._send(input, tools, tool_choice, config)
        if isinstance(output, ModelOutput):
            self.clock.deadline = math.inf  # a reply that has arrived is kept
            tidy(output)
            await self._complete_usage(input, tools, config, output)
            self.usage = output.usage
        return output, record

    def note(self, rejection: Rejected) -> None:
        stops_the_model = rejection.kind in ("key", "credit", "usage")
        if stops_the_model:
            _stops()[self._account] = (anyio.current_time() + STOP_SECONDS, rejection)
        if stops_the_model or self._is_batched:  # to send that request again would take another round
            _stopped_at[self._account] = time.monotonic()

    def _refuse_if_stopped(self) -> None:
        until, rejection = _stops().get(self._account, (0, None))
        if rejection and anyio.current_time() < until:
            raise Rejected(rejection.kind, rejection.message)

    async def _send(
        self, input: list[ChatMessage], tools: list[ToolInfo], tool_choice: ToolChoice, config: GenerateConfig
    ) -> tuple[ModelOutput | Exception, ModelCall | None]:
        """One request, and Inspect's record of it. A provider raises some errors, and returns others."""
        model = self._model
        try:
            with in_a_batch(model) if self._is_batched else nullcontext(model.api) as api:
                result = await api.generate(input=input, tools=tools, tool_choice=tool_choice, config=config)
        except Exception as error:
            clean_up(error, None, model, config)
            if block := block_in(error):
                return blocked_output(model.name, block), None
            if failed_on_usage(error):
                advice = "its SDK cannot read a reply that has no usage; make the server send one, even of 0"
                unreadable = Rejected("usage", f"{model} was stopped: {advice}")
                self.note(unreadable)
                raise unreadable from None
            if rejection := rejection_in(error, self._name):
                self.note(rejection)  # now, before a call that waits gets this one's connection
            if _is_private.get() and rejection and rejection.kind == "request":
                raise Rejected("request", f"{model} does not accept the request") from None
            if _is_private.get() and not rejection:
                status = getattr(error, "status_code", None) or getattr(error, "code", None)
                error.args = (f"status {status}" if status else "no answer",)
                vars(error)["message"] = error.args[0]  # the vendors' SDKs keep it here too
            raise
        output, record = result if isinstance(result, tuple) else (result, None)
        clean_up(output, record, model, config)
        if isinstance(output, Exception) and (block := block_in(output)):
            output = blocked_output(model.name, block)
        return output, record

    async def _complete_usage(
        self, input: list[ChatMessage], tools: list[ToolInfo], config: GenerateConfig, output: ModelOutput
    ) -> None:
        name = self._name
        if is_own_target(name):  # which is paid by the reply
            return
        if usage := await estimated_usage(self._model.api, input, tools, config, output):
            output.usage = usage
            store().set(ESTIMATED_KEY, True)
            warn_once(logger, f"{name} reports no usage, so its cost is an estimate from the text's length.")
        if self._is_batched and output.usage:
            note_batched(name, output.usage)


@cache
def _call_class(provider: type[ModelAPI]) -> type[_Call]:
    """`_Call` under the name of the provider's class, by which Inspect tells providers apart.

    Under another name, our calls would get a set of connections of their own, and so exceed the user's limit.
    """
    return type(provider.__name__, (_Call,), {"__class__": provider, "__module__": provider.__module__})


def account_stopped_since(moment: float) -> bool:
    """Whether a model was stopped, or a batched call was rejected, since this `time.monotonic()`."""
    return any(stopped >= moment for stopped in _stopped_at.values())


def _stops() -> dict[_Account, tuple[float, Rejected]]:
    """The accounts that are stopped in this event loop, each with the time until which it is."""
    if _stopped_accounts.get(None) is None:
        _stopped_accounts.set({})
    return _stopped_accounts.get()


def _for_converse(messages: list[ChatMessage], tools: list[ToolInfo]) -> list[ChatMessage]:
    """Bedrock refuses a history with a blank reply, or with tool calls if the request offers no tools."""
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
