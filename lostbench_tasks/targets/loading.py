"""From a model's name to the own target that it stands for."""

import os
from pathlib import Path

from lostbench_tasks.files.errors import InputError
from lostbench_tasks.models.own_target import OwnTarget
from lostbench_tasks.targets.function import Function
from lostbench_tasks.targets.service import Service


def load_target(model: str, folder: Path) -> OwnTarget:
    """Read the file of `service/FILE` or `python/FILE:FUNCTION`. A relative path starts at `folder`."""
    provider, _, given = model.partition("/")
    if provider == "service":
        return Service(_path(given, folder))
    file, _, function = given.rpartition(":")
    if not file or not function.isidentifier():
        raise InputError(f"'{model}' should be python/FILE:FUNCTION, such as python/bot.py:reply")
    return Function(_path(file, folder), function, folder)


def _path(given: str, folder: Path) -> Path:
    return Path(os.path.abspath(folder / Path(given.replace("\\", "/")).expanduser()))
