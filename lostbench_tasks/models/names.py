"""What a model's name tells of which model it is."""

import re

from pydantic_core import core_schema

AUTO = "auto"
"""Stands for a model that we pick."""

_DATE = r"20\d\d-?[01]\d-?[0-3]\d"
_HOST_PREFIX = re.compile(r"^([a-z-]+\.)+(?=[a-z])")  # as in Bedrock's us.anthropic.claude-…
_SNAPSHOT_SUFFIX = re.compile(rf"([-@]{_DATE})?(-v\d+:\d+|(?<=\d)-v1|-latest)?$")


class Seat(str):
    """A judge's name in a log. A model that is asked twice about one reply is numbered: `a/b`, `a/b#2`."""

    @property
    def model(self) -> str:
        return self.partition("#")[0]

    @property
    def is_first(self) -> bool:
        """No earlier seat has the same model."""
        return self == self.model

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> core_schema.CoreSchema:
        return core_schema.no_info_after_validator_function(cls, core_schema.str_schema())


def plain_name(model: str) -> str:
    """A model's name without its host, its date or its seat, so that it is known under any spelling."""
    name = _HOST_PREFIX.sub("", Seat(model).model.lower().rpartition("/")[2])
    return _SNAPSHOT_SUFFIX.sub("", name).replace(".", "-")


def is_dated(model: str) -> bool:
    """A vendor never changes the model behind a name such as `gpt-5.2-2025-12-11`."""
    return re.search(rf"(?<!\d){_DATE}(?!\d)", model) is not None
