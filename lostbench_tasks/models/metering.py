"""Where a budget meets each call of a run in batches: its worst case is set aside before it is sent."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from inspect_ai.model import ChatMessage, GenerateConfig, Model, ModelUsage

Settle = Callable[["ModelUsage | None"], None]
"""To be called once when the call has ended, with what it used, or with None if it failed."""
Reserve = Callable[["Model", "list[ChatMessage]", "GenerateConfig"], Awaitable[Settle]]

_reserve: ContextVar[Reserve | None] = ContextVar("reserve", default=None)


@contextmanager
def metered(reserve: Reserve | None) -> Iterator[None]:
    """Within this block, each call waits for `reserve`."""
    token = _reserve.set(reserve)
    try:
        yield
    finally:
        _reserve.reset(token)


def is_metered() -> bool:
    return _reserve.get() is not None


async def reserved(model: "Model", messages: "list[ChatMessage]", config: "GenerateConfig") -> Settle:
    """Wait until the budget has room for this call.

    Raises:
        Rejected: It never will have.
    """
    reserve = _reserve.get()
    assert reserve is not None
    return await reserve(model, messages, config)
