"""The bundled table of default judges and of vendors."""

from functools import cache

from lostbench_tasks.files.reading import bundled
from lostbench_tasks.files.schema import UserSchema
from lostbench_tasks.files.yaml_file import read_yaml


class _DefaultJudges(UserSchema):
    models: list[str]
    keys: list[str]


class _Vendor(UserSchema):
    patterns: list[str]
    providers: list[str]


class JudgeTable(UserSchema):
    judges: list[_DefaultJudges]
    vendors: dict[str, _Vendor]


@cache
def judge_table() -> JudgeTable:
    return read_yaml(bundled("scorers", "judges.yaml")).validated(JudgeTable)


def listed_judges() -> list[str]:
    """Whether or not their keys are set."""
    return [model for listed in judge_table().judges for model in listed.models]
