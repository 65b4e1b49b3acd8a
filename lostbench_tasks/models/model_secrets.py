"""The credentials of a vendor's model. One in a setting that Inspect would log is refused.

A server may still repeat one, as gateways do in their errors. So what comes back is cleaned as it arrives,
before Inspect, a judge or a report can see it.
"""

import os
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from anyio.lowlevel import RunVar
from pydantic import BaseModel

from lostbench_tasks.files.schema import Location
from lostbench_tasks.models.secrets import (
    Redactor,
    could_be_advice,
    credentials_in_url,
    is_credential_name,
    is_secret_name,
    keys_in,
    secrets_in_environment,
)

if TYPE_CHECKING:
    from inspect_ai.model import GenerateConfig, Model, ModelCall

WOULD_BE_LOGGED = (
    "looks like a credential, and Inspect would log it; "
    "give it in the provider's variable, or in a header whose name ends in key, token or auth"
)
_REDACTED_BY_INSPECT = "<redacted>"

_secrets_in_this_run: RunVar[dict[object, frozenset[str]]] = RunVar("secrets_in_this_run")


def logged_credentials(settings: Mapping[str, Any]) -> dict[Location, str]:
    """Those in a model's arguments or generation settings that Inspect does not redact, by their place."""
    found = {}
    for place, value in _texts_in(settings, ()):
        if _is_credential(place, value) and _REDACTED_BY_INSPECT not in value:
            found[place] = value
    if not found:
        return found
    from inspect_ai.model import ModelConfig  # late, as `lostbench check` needs no Inspect

    model = ModelConfig(model="", base_url=settings.get("base_url"), args=dict(settings)).model_dump(
        mode="json"
    )
    logged = model["args"] | {"base_url": model["base_url"]}
    return {place: value for place, value in _texts_in(logged, ()) if found.get(place) == value}


def _is_credential(place: Location, value: str) -> bool:
    *outer, name = (step for step in place if isinstance(step, str))
    if is_credential_name(name) or credentials_in_url(value) or "connection_string" in name:
        return True
    if outer and outer[-1].endswith("_query"):
        return bool(credentials_in_url(f"https://host?{name}={value}"))
    return is_secret_name(name) and not could_be_advice(value)


def without_credentials(settings: dict[str, Any]) -> dict[str, Any]:
    """For showing the settings of a log that another program has written."""
    secrets = list(logged_credentials(settings).values())
    return _cleaned(settings, Redactor(secrets)) if secrets else settings


def clean_up(result: object, record: "ModelCall | None", model: "Model", config: "GenerateConfig") -> None:
    """Remove the credentials from a provider's output or error, and from its record of the call, in place."""
    # Looking for the parts of a secret is slow. So a reply is searched for them only if it has a whole one.
    reply = None if getattr(result, "error", None) else getattr(result, "completion", None)
    if reply is None or any(secret in reply for secret in _known_secrets(model, config)):
        _cleaned([result, record], _redactor(_secrets_of(model, config)))


def _known_secrets(model: "Model", config: "GenerateConfig") -> frozenset[str]:
    """They are looked up once in a run, as that takes longer than all else that we do with a reply."""
    known = _secrets_in_this_run.get(None)
    if known is None:
        known = {}
        _secrets_in_this_run.set(known)
    settings = (model.api, model.api.api_key, str(config.extra_headers))
    if settings not in known:
        known[settings] = _secrets_of(model, config)
    return known[settings]


def _secrets_of(model: "Model", config: "GenerateConfig") -> frozenset[str]:
    settings = {
        "arguments": model.model_args,
        "api_key": model.api.api_key,
        "address": model.api.base_url,
        "headers": config.extra_headers,
    }
    secrets = set(secrets_in_environment(os.environ))
    for place, value in _texts_in(settings, ()):
        secrets.update(credentials_in_url(value))
        if _is_credential(place, value) or is_secret_name(str(place[-1])):
            secrets.update([value, *keys_in(value)])
    return frozenset(secret for secret in secrets if not could_be_advice(secret))


@lru_cache(maxsize=16)
def _redactor(secrets: frozenset[str]) -> Redactor:
    return Redactor(secrets)


def _texts_in(value: Any, place: Location) -> Iterator[tuple[Location, str]]:
    if isinstance(value, str):
        yield place, value
    elif isinstance(value, Mapping):
        for key, item in value.items():
            yield from _texts_in(item, (*place, str(key)))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _texts_in(item, (*place, index))


def _cleaned(value: Any, redactor: Redactor) -> Any:
    if isinstance(value, str):
        return redactor.reply(value)
    if isinstance(value, dict):
        return {key: _cleaned(item, redactor) for key, item in value.items()}
    if type(value) in (list, tuple):
        return type(value)(_cleaned(item, redactor) for item in value)
    if isinstance(value, BaseException):
        value.args = _cleaned(value.args, redactor)
        _cleaned(value.__cause__ or value.__context__, redactor)
    if isinstance(value, BaseException | BaseModel):
        vars(value).update(_cleaned(vars(value), redactor))
    return value
