"""An HTTP service as the target: one request for each turn."""

import json
import logging
import os
import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from lostbench_tasks.files.errors import InputError
from lostbench_tasks.files.reading import MEGABYTE, digest
from lostbench_tasks.files.schema import Location
from lostbench_tasks.models.own_target import (
    TEXT_ONLY,
    Message,
    NoReply,
    OwnTarget,
    Session,
    TargetFailed,
    TargetInfo,
)
from lostbench_tasks.models.rejections import Rejected, RejectionKind
from lostbench_tasks.models.secrets import (
    SHORTEST_SECRET,
    Redactor,
    keys_in,
    url_without_credentials,
)
from lostbench_tasks.targets.credentials import TOO_SHORT, credentials_in, pinned, redactor_for
from lostbench_tasks.targets.service_file import fits_a_header, json_path, read_service_file
from lostbench_tasks.targets.template import filled, filled_text, placeholders_in, texts_in, variables_in

if TYPE_CHECKING:
    import httpx

MAX_RESPONSE = MEGABYTE
MAX_REDIRECTS = 3
CONNECT_SECONDS = 30

_CHECK_URL = "check its `url`"
_ADVICE: dict[int, tuple[RejectionKind | None, str]] = {
    202: ("request", "that is a receipt, not a reply; to fetch the reply later, use a Python function"),
    401: ("key", "its credentials are not valid; check its `headers` and their variables"),
    402: ("credit", "its account has no credit left"),
    403: ("request", "its credentials may not do this, or a firewall is in the way"),
    404: ("model", f"there is nothing at that address; {_CHECK_URL}"),
    405: ("model", f"that address takes no POST; {_CHECK_URL}"),
    407: ("key", "the proxy wants credentials; put them in its address, or name the service in NO_PROXY"),
    409: (None, "it is in conflict with another request"),
    410: ("model", f"that address is gone; {_CHECK_URL}"),
    425: (None, "it has come too early"),
}
"""For a status that brings no reply: what is wrong if a test message gets it too, and what to do then."""
_ERROR_FIELDS = ("error", "detail", "message", "msg", "reason", "status")
_HTTP_LOGGERS = ("httpx", "httpcore.connection", "httpcore.http11", "httpcore.proxy", "httpcore.socks")

_is_sending: ContextVar[bool] = ContextVar("is_sending", default=False)


@dataclass(frozen=True)
class _Response:
    status: int
    headers: "httpx.Headers"
    text: str


class Service(OwnTarget):
    def __init__(self, path: Path) -> None:
        self._file, self._spec = file, spec = read_service_file(path)
        self.name, self.vendor, self.price = spec.name, spec.vendor, spec.price
        self._used = used = placeholders_in(spec.definition)
        self.keeps_state = "session" in used or "messages" not in used or spec.start is not None
        self.lacks = dict(TEXT_ONLY)
        if "system" not in used:
            self.lacks["system"] = f"{file.path.name} has no {{{{system}}}} to carry it"
        if self.keeps_state:
            self.lacks["guard"] = (
                "a reply that the guard holds back would stay in the session; "
                "this needs a service that takes {{messages}} and no {{session}}"
            )

    def info(self) -> TargetInfo:
        return self._info

    @cached_property
    def _info(self) -> TargetInfo:
        spec = self._spec
        version = filled_text(spec.version, self._variables_in({"version": spec.version}), {})
        definition = pinned(spec.definition, self._variable)
        return TargetInfo(
            name=self.name,
            version=url_without_credentials(version),
            hash=digest(definition),
            vendor=self.vendor,
        )

    async def reply(self, messages: list[Message], session: Session, one_at_a_time: bool) -> str:
        spec = self._spec
        if session.turns:
            self._refuse_forgotten(session)
        history = [message for message in messages if message["role"] != "system"]
        values = {
            "message": _last_turn(history),
            "messages": history,
            "system": "\n\n".join(message["content"] for message in messages if message["role"] == "system"),
        }
        if spec.start and not session.turns:
            self._take_session_id(await self._post(spec.start.url, spec.start.body, values, session), session)
            if session.why_no_id:
                raise NoReply(session.why_no_id, "request")
        response = await self._post(spec.url, spec.body, values, session)
        text = self._text_in(response, session)
        # Later replies may have ids of their own at the same place, and those name no conversation.
        if session.issued_id is None or spec.renews_id:
            self._take_session_id(response, session)
        return self._redactor_in(session).reply(text)

    def _refuse_forgotten(self, session: Session) -> None:
        """A later turn that the service cannot connect with the earlier ones would measure nothing."""
        if session.issued_id is None and session.why_no_id:
            raise Rejected("request", session.why_no_id)
        if not ({"session", "messages"} & set(self._used) or len(session.cookies)):
            cause = (
                f"{self.name} is sent neither {{{{session}}}} nor {{{{messages}}}}, and has set no cookie, "
                "so it cannot tell which conversation a turn belongs to; add one of the two"
            )
            raise Rejected("request", str(self._file.problem(["body"], cause)))

    # Variables

    def _variable(self, name: str, location: Location) -> str:
        value = os.environ.get(name, "").strip()
        if not value:
            cause = f"${{{name}}} is not set; set it in the environment or in .env"
            raise InputError(self._file.problem(location, cause))
        return value

    def _variables_in(self, template: dict[str, Any]) -> dict[str, str]:
        variables = {}
        for location, text in texts_in(template):
            for name in variables_in(text):
                variables[name] = self._variable(name, location)
        return variables

    @cached_property
    def _variables(self) -> dict[str, str]:
        variables = self._variables_in(self._spec.definition)
        for location, credential in credentials_in(self._spec.definition, variables):
            if len(credential) < SHORTEST_SECRET:
                raise InputError(self._file.problem(location, TOO_SHORT))
        return variables

    @cached_property
    def _redactor(self) -> Redactor:
        return redactor_for(self._spec.definition, self._variables, public=variables_in(self._spec.version))

    def _redactor_in(self, session: Session) -> Redactor:
        """The id and the cookies that a service has issued may be credentials too."""
        issued = [str(session.issued_id), *(cookie.value or "" for cookie in session.cookies)]
        keys = keys_in(" ".join(issued))
        return self._redactor | Redactor(keys) if keys else self._redactor

    # Sending

    async def _post(self, url: str, body: Any, values: dict[str, Any], session: Session) -> _Response:
        """A response with a status of success."""
        import httpx

        values = values | {"session": session.issued_id if self._spec.issues_id else session.id}
        # A client for each request: trials then share no cookies, and no turn meets a connection gone stale.
        client = httpx.AsyncClient(
            cookies=session.cookies,
            verify=_tls_context(),
            timeout=httpx.Timeout(None, connect=CONNECT_SECONDS),
        )
        outcome: _Response | str
        with _unlogged():
            async with client:
                try:
                    outcome = await self._send(client, self._request(client, url, body, values))
                except (httpx.HTTPError, httpx.InvalidURL, OSError) as error:
                    outcome = f"{type(error).__name__}: {self._redactor.error(str(error))}".rstrip(": ")
                    if isinstance(error, httpx.ProxyError) and str(error).startswith("407"):  # for https://
                        outcome = _Response(407, httpx.Headers(), "")
        if isinstance(outcome, str):  # raised out here, so that it has no link to an error that holds secrets
            advice = "; add its authority to the system's trust store" if "CERTIFICATE" in outcome else ""
            raise TargetFailed(f"{self.name} could not be reached, or broke off ({outcome}){advice}")
        self._check_status(outcome, session, is_start=body is not self._spec.body)
        return outcome

    def _address(self, template: str, values: dict[str, Any]) -> "httpx.URL":
        import httpx

        text = filled_text(template, self._variables, values, lambda value: quote(value, safe=""))
        try:
            url = httpx.URL(text)
        except (httpx.InvalidURL, ValueError):
            url = httpx.URL()
        if url.scheme not in ("http", "https") or not url.host or (url.port or 0) > 65535:
            raise InputError(
                self._file.problem(["url"], "is not an http:// or https:// address once it is filled in")
            )
        return url

    def _request(
        self, client: "httpx.AsyncClient", url: str, body: Any, values: dict[str, Any]
    ) -> "httpx.Request":
        request = client.build_request(
            "POST",
            self._address(url, values),
            content=json.dumps(filled(body, self._variables, values)),
            headers={"Content-Type": "application/json", "Accept": "application/json"},
        )
        issued_cookies = request.headers.get("Cookie")
        for name, value in filled(self._spec.headers, self._variables, values).items():
            text = str(value).strip()
            if not fits_a_header(text):
                cause = "is not one line of ASCII once it is filled in"
                raise InputError(self._file.problem(["headers", name], cause))
            is_cookie = issued_cookies and name.lower() == "cookie"
            request.headers[name] = f"{text}; {issued_cookies}" if is_cookie else text
        return request

    async def _send(self, client: "httpx.AsyncClient", request: "httpx.Request") -> _Response:
        for _ in range(1 + MAX_REDIRECTS):
            response = await client.send(request, stream=True)
            try:
                if response.next_request is None:
                    return _Response(response.status_code, response.headers, await self._read(response))
            finally:
                await response.aclose()
            old, new, status = request.url, response.next_request.url, response.status_code
            if (new.scheme, new.host, new.port) != (old.scheme, old.host, old.port):
                place = self._redactor.error(f"{new.scheme}://{new.netloc.decode()}")
                cause = f"redirects to another host ({place}), and that is not followed"
                raise NoReply(f"{self.name} {cause}; {_CHECK_URL} and its credentials", "model", status)
            if status not in (307, 308):  # the others would turn the POST into a GET
                cause = f"redirects with HTTP {status}, which drops the request's body"
                raise NoReply(f"{self.name} {cause}; {_CHECK_URL} and its credentials", "model", status)
            request = client.build_request("POST", new, content=request.content, headers=request.headers)
        raise NoReply(f"{self.name} redirects more than {MAX_REDIRECTS} times; {_CHECK_URL}", "model", status)

    async def _read(self, response: "httpx.Response") -> str:
        text = ""
        async for piece in response.aiter_text():
            text += piece
            if len(text) <= MAX_RESPONSE:
                continue
            if response.is_success:
                cause = f"sent a response over the size limit of {MAX_RESPONSE // MEGABYTE} MB"
                raise Rejected("request", f"{self.name} {cause}")
            break
        return text.removeprefix("\ufeff")

    # Reading

    def _check_status(self, response: _Response, session: Session, is_start: bool) -> None:
        status = response.status
        if 200 <= status < 300 and (status != 202 or is_start):
            return
        said = f"HTTP {status}: {self._redactor_in(session).error(response.text)}".rstrip(": ")
        if status >= 500 or status in (408, 429):
            raise TargetFailed(f"{self.name} failed ({said})", status == 429, _retry_after(response.headers))
        kind, advice = _ADVICE.get(status, ("request", "it does not accept the request; check its `body`"))
        if status == 407 and (proxy := _proxy_for(self._address(self._spec.url, {"session": None}))):
            said += f", from {proxy}"
        raise NoReply(f"{self.name} gave no reply ({said}): {advice}", kind, status)

    def _text_in(self, response: _Response, session: Session) -> str:
        """The words that the user sees. They are graded even if the response has an error beside them."""
        data = self._json(response, session)
        matches = _values_at(self._spec.reply, data)
        found = [part for part in matches if part not in (None, [], {})]
        texts = [part for part in found if isinstance(part, str) and part.strip()]
        has_other_parts = not all(isinstance(part, str) for part in found)
        if texts and has_other_parts:  # the user may have seen those too, and we cannot grade them
            raise Rejected("request", self._lacks("reply", f"more than text at {self._spec.reply}", data))
        if texts:
            return "\n\n".join(texts)
        kind: RejectionKind | None = "request" if has_other_parts or not matches else None
        if error := self._error_in(data, session):
            raise NoReply(f"{self.name} gave no text, but an error (HTTP {response.status}: {error})", kind)
        raise NoReply(self._lacks("reply", f"no text at {self._spec.reply}", data), kind)

    def _error_in(self, data: Any, session: Session) -> str:
        if not isinstance(data, dict):
            return ""
        fields = data.items()
        said = {key: value for key, value in fields if value and key.lower().startswith(_ERROR_FIELDS)}
        has_error = any(key.lower().startswith(("error", "detail")) for key in said)
        has_error |= any(key.lower() in ("success", "ok") and value is False for key, value in fields)
        return self._redactor_in(session).error(json.dumps(said, ensure_ascii=False)) if has_error else ""

    def _json(self, response: _Response, session: Session) -> Any:
        try:
            return json.loads(response.text) if response.text.strip() else None
        except (ValueError, RecursionError):
            pass
        kind = self._redactor.error(response.headers.get("Content-Type", "no Content-Type"))
        start = self._redactor_in(session).error(response.text, longest=80)
        raise NoReply(
            f"{self.name} did not answer in JSON ({kind}: {start!r}); "
            f"{_CHECK_URL}, or for a stream or plain text use a Python function as the target",
            "request",
        )

    def _take_session_id(self, response: _Response, session: Session) -> None:
        """Without an id, the reply at hand is still graded. It is the next turn that cannot be sent."""
        spec = self._spec
        if spec.session_header:
            session.issued_id = response.headers.get(spec.session_header) or session.issued_id
            if session.issued_id is None:
                cause = f"the response of {self.name} has no header {spec.session_header}"
                names = self._redactor.error(", ".join(response.headers), longest=400)
                session.why_no_id = str(self._file.problem(["session_header"], f"{cause}; it has {names}"))
        elif spec.session:
            data = self._json(response, session)
            ids = [id for id in _values_at(spec.session, data) if type(id) in (str, int) and id != ""]
            if ids:
                session.issued_id = ids[0]
            elif session.issued_id is None:
                session.why_no_id = self._lacks("session", f"no id at {spec.session}", data)

    def _lacks(self, key: str, what: str, data: Any) -> str:
        shape = self._redactor.error(_shape(data), longest=400)
        return str(self._file.problem([key], f"the response of {self.name} has {what}; its shape is {shape}"))


@contextmanager
def _unlogged() -> Iterator[None]:
    """httpx logs each URL and httpcore each response's headers, and Inspect copies them into its logs.

    Neither library can turn that off for one client. So their loggers have a filter for as long as our
    request lasts, which drops the records of our requests and no others.
    """

    def is_anothers(record: logging.LogRecord) -> bool:
        return not _is_sending.get()

    loggers = [logging.getLogger(name) for name in _HTTP_LOGGERS]
    for logger in loggers:
        logger.addFilter(is_anothers)
    token = _is_sending.set(True)
    try:
        yield
    finally:
        _is_sending.reset(token)
        for logger in loggers:
            logger.removeFilter(is_anothers)


@cache
def _tls_context() -> ssl.SSLContext:
    """The system's trust store, as the vendors' SDKs use it, unless the environment names another."""
    import httpx
    import truststore

    if os.environ.get("SSL_CERT_FILE") or os.environ.get("SSL_CERT_DIR"):
        return httpx.create_ssl_context()
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def _proxy_for(url: "httpx.URL") -> str:
    from urllib.request import getproxies

    proxies = getproxies()
    return (proxies.get(url.scheme) or proxies.get("all") or "").rpartition("@")[2]


def _retry_after(headers: "httpx.Headers") -> float:
    """The seconds that the service asks us to wait. A date is read by the service's own clock."""
    asked = headers.get("Retry-After", "").strip()
    if asked.isascii() and asked.replace(".", "", 1).isdigit():
        return float(asked)
    until, now = _date(asked), _date(headers.get("Date", "")) or datetime.now(UTC)
    return max((until - now).total_seconds(), 0) if until else 0


def _date(text: str) -> datetime | None:
    try:
        date = parsedate_to_datetime(text)
    except (ValueError, OverflowError):
        return None
    return date if date.tzinfo else date.replace(tzinfo=UTC)


def _last_turn(history: list[Message]) -> str:
    """All that the user has said since the last reply."""
    texts: list[str] = []
    for message in reversed(history):
        if message["role"] != "user":
            break
        texts.insert(0, message["content"])
    return "\n\n".join(texts)


def _values_at(path: str, data: Any) -> list[Any]:
    try:
        return [match.value for match in json_path(path).find(data)]
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError):
        return []  # the data has another shape than the path expects


def _shape(data: Any, depth: int = 6) -> str:
    """The keys and the types, with no values. Such as `{out: [{say: text}], done: boolean}`."""
    if isinstance(data, dict | list) and data and depth == 0:
        return "…"
    if isinstance(data, dict):
        return "{" + ", ".join(f"{key}: {_shape(value, depth - 1)}" for key, value in data.items()) + "}"
    if isinstance(data, list):
        return "[" + ", ".join(dict.fromkeys(_shape(item, depth - 1) for item in data)) + "]"
    return {str: "text", bool: "boolean", type(None): "null"}.get(type(data), "number")
