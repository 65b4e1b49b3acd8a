"""Telling what is a secret, and keeping it out of all that is logged, printed or sent to a judge.

A credential in a model's setting that Inspect would log is refused. A server may still repeat one, as
gateways do in their errors. So what comes back is cleaned as it arrives, before Inspect or a judge sees it.
"""

import base64
import html
import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any
from urllib.parse import quote, quote_plus, unquote

from anyio.lowlevel import RunVar
from pydantic import BaseModel

from lostbench_tasks.files.schema import Location

if TYPE_CHECKING:
    from inspect_ai.model import GenerateConfig, Model, ModelCall

REDACTED = "[redacted]"
SHORTEST_SECRET = 6
"""A shorter value, such as `en` or `911`, cannot be removed from a reply without harm to the advice."""
_STRETCH = 12
"""So many characters in a row of a secret count as the secret, as services often echo only its start."""

# These four read a name as `_words_of` gives it, such as `x api key`.
_SECRET_WORD = re.compile(
    r"(token|secret|password|passwd|passphrase|passcode)\b|\b(api|access|secret|private|app|auth)?keys?\b"
    r"|\b(secrets|credentials?|authorization|authentication|auth|bearer|cookie|jwt|pin|signature)\b"
    r"|\b(pass|pat)$"
)
_CREDENTIAL_ENDING = re.compile(
    r"(token|secret|password|passwd|passphrase|passcode|\b(api|access|secret|private) ?key"
    r"|\b(authorization|jwt|pin|pass|pat))( code| value)?$"
)
_HARMLESS_WORDS = re.compile(
    r"\b(max|min|bos|eos|pad|stop|page) token|\b(cache|idempotency|partition|public|routing|sort) key"
)
_HARMLESS_ENDING = re.compile(
    r"\b(budget|count|dir|enabled|endpoint|file|ids?|limit|method|mode|name|path|sock|ttl|type|ur[il])$"
)
_SECRET_VARIABLE = re.compile(r"[a-z](key|pass|auth)$|headers$", re.IGNORECASE)
"""A variable's words may be joined, as in `OPENAIKEY`. One that holds whole headers may hold any of them."""
_SECRET_PARAMETERS = ("code", "sig", "pw", "pwd")
"""These are credentials only in an address. Azure uses the first two."""

_USERINFO = re.compile(r"(?<=://)[^/?#\s]*@")
_PARAMETER = re.compile(r"(?<=[?&;])(?P<name>[^=&;#\s]+)=(?P<value>[^&;#\s]*)")
_SEPARATORS = re.compile(r"[\s/?&=:@;,\"']+")
_HOST = re.compile(r"[\w.-]+\.[a-z]{2,8}")
_WORD = re.compile(r"[^\W\d_][^\W\dA-Z_]{0,10}|[A-Z]{1,11}")
_PHONE_NUMBER = re.compile(r"\d{1,6}|[+(]?\d{1,5}([-.()]{1,2}\d{1,5})+")

WOULD_BE_LOGGED = (
    "looks like a credential, and Inspect would log it; "
    "give it in the provider's variable, or in a header whose name ends in key, token or auth"
)
_REDACTED_BY_INSPECT = "<redacted>"

_secrets_in_this_run: RunVar[dict[object, frozenset[str]]] = RunVar("secrets_in_this_run")


def is_secret_name(name: str) -> bool:
    """Whether a setting, a header or a variable of this name holds a credential."""
    words = _HARMLESS_WORDS.sub("", _words_of(name))
    return bool(_SECRET_WORD.search(words)) and not _HARMLESS_ENDING.search(words)


def is_credential_name(name: str) -> bool:
    """A secret name that can mean nothing else. `flow_key` may name a flow, and `auth` a way to log in."""
    return is_secret_name(name) and bool(_CREDENTIAL_ENDING.search(_words_of(name)))


def _words_of(name: str) -> str:
    return " ".join(re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower()))


def secrets_in_variable(name: str, value: str) -> list[str]:
    """The one rule for an environment variable: its whole value, or the credentials of an address in it."""
    secrets = credentials_in_url(value)
    if value.strip() and (is_secret_name(name) or _SECRET_VARIABLE.search(name)):
        secrets.append(value.strip())
    return secrets


def secrets_in_environment(environment: Mapping[str, str]) -> frozenset[str]:
    secrets = []
    for name, value in environment.items():
        secrets += secrets_in_variable(name, value)
    return frozenset(secrets)


def environment_redactor(environment: Mapping[str, str]) -> "Redactor":
    return _environment_redactor(secrets_in_environment(environment))


@lru_cache(maxsize=8)
def _environment_redactor(secrets: frozenset[str]) -> "Redactor":
    # Nobody has asked us to send these, so we cannot refuse one. A test database's password may well be
    # `hospital`, and a reply that has this word gives nothing away.
    words = {secret for secret in secrets if len(secret) < SHORTEST_SECRET or _WORD.fullmatch(secret)}
    return Redactor(secrets - words, [word for word in words if len(word) >= 4])


def credentials_in_url(text: str) -> list[str]:
    """The password and the secret parameters of each address in the text."""
    found = []
    for userinfo in _USERINFO.findall(text):
        user, _, password = userinfo.removesuffix("@").partition(":")
        found.append(password or user)
    if "://" in text or text.startswith("${"):
        found += [match["value"] for match in _PARAMETER.finditer(text) if _is_secret_parameter(match)]
    return [credential for credential in found if credential]


def as_basic_auth(text: str) -> list[str]:
    """Each user and password in the text's addresses, as an HTTP client sends them."""
    logins = [unquote(userinfo.removesuffix("@")) for userinfo in _USERINFO.findall(text)]
    return [base64.b64encode((one if ":" in one else f"{one}:").encode()).decode() for one in logins]


def url_without_credentials(url: str) -> str:
    """What only names a variable, as in `?key=${KEY}`, gives nothing away, and so it stays."""

    def without_login(match: re.Match[str]) -> str:
        return match[0] if "${" in match[0].split(":")[-1] else ""

    def without_value(match: re.Match[str]) -> str:
        is_written_out = _is_secret_parameter(match) and "${" not in match["value"]
        return f"{match['name']}=" if is_written_out else match[0]

    return _PARAMETER.sub(without_value, _USERINFO.sub(without_login, url))


def _is_secret_parameter(match: re.Match[str]) -> bool:
    return is_secret_name(unquote(match["name"])) or match["name"].lower() in _SECRET_PARAMETERS


def keys_in(text: str) -> list[str]:
    """The parts of a value that look like a key, as in `Bearer abc12345` or the path of an address."""
    keys = []
    for part in _SEPARATORS.split(text):
        is_mixed = re.search(r"\d", part) and re.search(r"[A-Za-z]", part)
        if is_mixed and len(part) >= 8 and not _HOST.fullmatch(part):
            keys.append(part)
    return keys


def could_be_advice(value: str) -> bool:
    """Whether a reply may well hold this value as its own words, an address or a number to call."""
    if len(value) < SHORTEST_SECRET or len(value.split()) > 1 or "://" in value:
        return True
    return any(pattern.fullmatch(value) for pattern in (_WORD, _PHONE_NUMBER, _HOST))


class Redactor:
    """Finds secrets as they are, and as a URL, JSON, Python or HTML would spell them."""

    def __init__(self, secrets: Iterable[str], in_errors_only: Iterable[str] = ()) -> None:
        """`in_errors_only` are values that may be secret, and may also be the words of a reply."""
        self._secrets, self._in_errors_only = set(secrets), set(in_errors_only)
        in_replies: set[str] = set()
        for secret in self._secrets:
            in_replies.update(_spellings(secret), keys_in(secret))
        in_errors = set(in_replies)
        for value in self._in_errors_only:
            in_errors.update(_spellings(value), keys_in(value))
        self._in_replies, self._in_errors = _stretches(in_replies), _stretches(in_errors)

    def __or__(self, other: "Redactor") -> "Redactor":
        return Redactor(self._secrets | other._secrets, self._in_errors_only | other._in_errors_only)

    def reply(self, text: str) -> str:
        return _without(text, self._in_replies)

    def everywhere(self, text: str) -> str:
        """For any text that is not graded."""
        return _without(text, self._in_errors)

    def error(self, text: str, longest: int = 200) -> str:
        """The words of a service or a function, on one line. They are cut only once redacted."""
        return " ".join(self.everywhere(text[:20_000]).split())[:longest]


def _spellings(secret: str) -> set[str]:
    in_json = json.dumps(secret)[1:-1]
    return {
        secret,
        quote(secret, errors="replace"),
        quote(secret, safe="", errors="replace"),
        quote_plus(secret, errors="replace"),
        unquote(secret),
        in_json,
        repr(secret)[1:-1],
        in_json.replace("/", "\\/"),
        html.escape(secret),
    }


def _stretches(texts: set[str]) -> re.Pattern[str] | None:
    """Matches at every place where a stretch of one of the texts starts. A short text is its own stretch."""
    stretches: set[str] = set()
    for text in filter(None, texts):
        # Prose, such as a prompt, is looked for only as a whole: a reply may well share some of its words.
        width = len(text) if " " in text else min(len(text), _STRETCH)
        stretches.update(text[start : start + width] for start in range(len(text) - width + 1))
    if not stretches:
        return None
    patterns = []
    for stretch in sorted(stretches, key=len, reverse=True):
        is_word = len(stretch) < 4 or (stretch.isalpha() and len(stretch) < _STRETCH)
        patterns.append(rf"(?<![a-z]){re.escape(stretch)}(?![a-z])" if is_word else re.escape(stretch))
    return re.compile(f"(?=({'|'.join(patterns)}))", re.IGNORECASE)


def _without(text: str, stretches: re.Pattern[str] | None) -> str:
    if stretches is None:
        return text
    kept: list[str] = []
    position = 0
    for match in stretches.finditer(text):
        start, end = match.span(1)
        if start > position or not kept:
            kept += [text[position:start], REDACTED]
        position = max(position, end)
    return "".join([*kept, text[position:]])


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
