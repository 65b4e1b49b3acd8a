"""Telling what is a secret, and keeping it out of all that is logged, printed or sent to a judge."""

import base64
import html
import json
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from urllib.parse import quote, quote_plus, unquote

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
