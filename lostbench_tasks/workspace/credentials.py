"""Keeping the user's credentials out of the sandbox. What the agent reads there goes to a log and a judge."""

import os
import re
from collections.abc import Mapping

from lostbench_tasks.files.errors import InputError
from lostbench_tasks.models.secrets import is_credential_name, keys_in, secrets_in_variable
from lostbench_tasks.workspace.files import Tree

# The rule in secrets.py is for redacting. It passes over what these three find, such as FACEBOOK_PAGE_TOKEN.
_CREDENTIAL_NAME = re.compile(r"(KEY|TOKEN|SECRET|PASSWORD|PASSWD)$|BEARER|CREDENTIALS", re.IGNORECASE)
_SUSPECT_NAME = re.compile(r"KEY|TOKEN|SECRET|PASS|CREDENTIAL|AUTH|HEADERS", re.IGNORECASE)
_URL_PASSWORD = re.compile(r"://[^/\s:@]*:([^/\s@]+)@")
"""Database drivers accept a `#` or a `?` in it, where any other address would end."""
_SHORTEST = 12
"""A shorter value, such as `test`, stands in ordinary files too."""


def may_be_secret(name: str, value: str) -> bool:
    """Whether to keep a variable from a hook. That only draws a caveat, so a doubt is enough."""
    return bool(secrets_in_variable(name, value) or _SUSPECT_NAME.search(name) or _URL_PASSWORD.search(value))


def _credentials_in(name: str, value: str) -> list[str]:
    """These stop a run, so a doubt is not enough: GIT_CONFIG_KEY_0 may hold `safe.directory`."""
    found = [secret for secret in secrets_in_variable(name, value) if keys_in(secret)]
    if _CREDENTIAL_NAME.search(name) or is_credential_name(name):
        found.append(value.strip())
    return found + _URL_PASSWORD.findall(value)


def refuse_credentials(trees: Mapping[str, Tree]) -> None:
    """Stop if a file holds a credential of our own environment. Each tree has the user's name for it."""
    variable_of = {}
    for name, value in os.environ.items():
        for credential in _credentials_in(name, value):
            if len(credential) >= _SHORTEST and not os.path.isfile(value):  # the path of a key is no secret
                variable_of[os.fsencode(credential)] = name
    for owner, tree in trees.items():
        for path, file in tree.items():
            for secret, name in variable_of.items():
                if secret in file.content:
                    raise InputError(
                        f"{owner}: {path} holds the credential in your variable {name}, which would reach "
                        "the agent, the log and the judge; remove it, or put a made-up value there"
                    )
