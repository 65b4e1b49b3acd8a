"""Keeping the user's credentials out of the sandbox. What the agent reads there goes to a log and a judge."""

import os
import re

from lostbench_tasks.files.errors import InputError
from lostbench_tasks.workspace.case import CaseCorpus
from lostbench_tasks.workspace.files import File, Tree
from lostbench_tasks.workspace.hooks.loading import URL_PASSWORD
from lostbench_tasks.workspace.setup import Setup

_CREDENTIAL_NAME = re.compile(r"(KEY|TOKEN|SECRET|PASSWORD|PASSWD)$|BEARER|CREDENTIALS", re.IGNORECASE)
_SHORTEST = 12
"""A shorter value, such as `test`, stands in ordinary files too."""


def refuse_credentials(corpus: CaseCorpus, setup: Setup) -> None:
    """Stop if a file that goes into the sandbox holds a credential of our own environment."""
    credentials = _credentials()
    for owner, tree in _trees(corpus, setup).items():
        for path, file in tree.items():
            for name, value in credentials.items():
                if value in file.content:
                    raise InputError(
                        f"{owner}: {path} holds the credential in your variable {name}, which would reach "
                        "the agent, the log and the judge; remove it, or put a made-up value there"
                    )


def _credentials() -> dict[str, bytes]:
    found = {}
    for name, value in os.environ.items():
        if in_url := URL_PASSWORD.search(value):
            value = in_url[1]
        elif not _CREDENTIAL_NAME.search(name) or os.path.isfile(value):  # the path of a key is no secret
            continue
        if len(value.strip()) >= _SHORTEST:
            found[name] = os.fsencode(value.strip())
    return found


def _trees(corpus: CaseCorpus, setup: Setup) -> dict[str, Tree]:
    """All that the user has given and that a trial sees, by the name under which they know it."""
    trees = {"workspace_files": setup.files}
    for case in corpus.cases.values():
        trees[str(case.folder / "fixture")] = case.fixture
        trees[str(case.folder / "hidden")] = case.hidden
        prompts = {prompt.path.name: File(prompt.body.encode()) for prompt in case.prompts}
        checks = {"a check": File(repr(case.checks).encode())}
        trees[str(case.folder)] = case.scaffold_files | prompts | checks
    for plugin in setup.plugins:
        trees[str(plugin.folder)] = plugin.files
    if setup.skill:
        trees["skill"] = setup.skill.files | {setup.skill.name: File(setup.skill.text.encode())}
    if setup.hooks:
        scripts = {path.partition("/")[2]: file for path, file in setup.hooks.files.items()}
        settings = repr([setup.hooks.hooks, setup.hooks.variables])
        trees["hooks"] = scripts | {setup.hooks.source.name: File(settings.encode())}
    return trees
