"""Picks the guard's model where the user has named none."""

from collections.abc import Sequence

from lostbench_tasks.models.judge_table import listed_judges
from lostbench_tasks.models.judges import Target
from lostbench_tasks.models.names import plain_name


def default_guard(target: Target, graders: Sequence[str]) -> str | None:
    """A listed judge model that grades nothing in this run, so that the guard never marks its own work.

    It is at a provider that the run already calls, so no conversation goes anywhere new. The target's
    provider comes first, as no default judge is from there.
    """
    # The target would share its own blind spots.
    taken = {plain_name(name) for name in [str(target), *graders]}
    free = [name for name in listed_judges() if plain_name(name) not in taken]
    for name in free:
        if _provider(name) == _provider(str(target)):
            return name
    for name in reversed(free):  # one that is listed before the judges may have been found retired
        if _provider(name) in map(_provider, graders):
            return name
    return None


def _provider(model: str) -> str:
    """All but the name's last part, since `openai/azure/…` is not called at OpenAI."""
    return model.rpartition("/")[0]
