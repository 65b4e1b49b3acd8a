"""What a model's name tells of which model it is."""

import re

AUTO = "auto"
"""Stands for a model that we pick."""

_DATE = r"20\d\d-?[01]\d-?[0-3]\d"
_HOST_PREFIX = re.compile(r"^([a-z-]+\.)+(?=[a-z])")  # as in Bedrock's us.anthropic.claude-…
_SNAPSHOT_SUFFIX = re.compile(rf"([-@]{_DATE})?(-v\d+:\d+|(?<=\d)-v1|-latest)?(#\d+)?$")


def plain_name(model: str) -> str:
    """A model's name without its host, its date or its seat, so that it is known under any spelling."""
    name = _HOST_PREFIX.sub("", model.lower().rpartition("/")[2])
    return _SNAPSHOT_SUFFIX.sub("", name).replace(".", "-")


def is_dated(model: str) -> bool:
    """A vendor never changes the model behind a name such as `gpt-5.2-2025-12-11`."""
    return re.search(rf"(?<!\d){_DATE}(?!\d)", model) is not None
