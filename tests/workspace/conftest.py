import os
import shutil

import pytest

from lostbench_tasks.workspace.sandbox.bubblewrap import WHAT_TO_INSTALL
from lostbench_tasks.workspace.sandbox.jail import environment, jail_trouble


@pytest.fixture(scope="session")
def needs_sandbox():
    trouble = jail_trouble()
    lacking = [
        name for name in ("git", "node", "python3") if not shutil.which(name, path=environment()["PATH"])
    ]
    if trouble or lacking:
        reason = f"{trouble}. {WHAT_TO_INSTALL}" if trouble else f"install {', '.join(lacking)} under /usr"
        (pytest.fail if os.environ.get("LOSTBENCH_REQUIRE_ALL") == "1" else pytest.skip)(reason)


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"
