"""Telling a provider's errors apart: those that no retry fixes, a filter's blocks, and those that pass."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from lostbench_tasks.files.errors import InputError

REJECTION_KEY = "lostbench:rejection"
"""The provider's permanent error that ended the trial, with what to do about it."""

RejectionKind = Literal[
    "key", "credit", "region", "permission", "model", "request", "usage", "batch", "budget"
]

_ADVICE: dict[RejectionKind, str] = {
    "key": "its key is not valid, is missing or has expired; set a valid one, or sign in again",
    "credit": "its account has no credit or quota left; add some, or raise its limit",
    "region": "it is not offered in this region; run from another, or name another model",
    "permission": "its key may not use it; check the key's permissions and your region",
    "model": "the provider has no such model, or has retired it; name a current one",
    "request": "the provider does not accept the request; check the model's settings, or name another model",
}

# An error is classed by the first of these three that knows it: its code, its words, its status.
_BY_CODE: dict[str, RejectionKind] = {
    # OpenAI
    "invalid_api_key": "key",
    "insufficient_quota": "credit",
    "unsupported_country_region_territory": "region",
    "model_not_found": "model",
    # Anthropic
    "billing_error": "credit",
    "enforced_spend_limit_reached": "credit",
    "contract_spend_limit_reached": "credit",
    # Google
    "API_KEY_INVALID": "key",
    "FAILED_PRECONDITION": "region",
    # Azure
    "PermissionDenied": "permission",
    "unknown_model": "model",
    # Bedrock
    "ExpiredTokenException": "key",
    "InvalidSignatureException": "key",
    "UnrecognizedClientException": "key",
    # LiteLLM
    "budget_exceeded": "credit",
}
# These come with the status and the code of other errors.
_BY_WORDS: dict[str, RejectionKind] = {
    # Anthropic
    r"^Your credit balance is too low": "credit",
    r"^You have reached your specified (workspace )?API usage limits": "credit",
    # Google
    r"prepayment credits": "credit",
    r"has exceeded its (monthly )?spending cap": "credit",
    # Bedrock
    r"^Too many tokens per day": "credit",
    r"^Model use case details have not been submitted": "permission",
    r"^The provided model identifier is invalid": "model",
    r"with on-demand throughput isn.t supported": "model",
}
_BY_STATUS: dict[int, RejectionKind] = {
    400: "request",
    401: "key",
    402: "credit",
    403: "permission",
    404: "model",
    410: "model",
    422: "request",
}
# The clouds' SDKs look for credentials only as they make a call, and raise these before they send it.
_BY_CLASS: dict[str, RejectionKind] = {
    "botocore.exceptions.NoCredentialsError": "key",
    "botocore.exceptions.PartialCredentialsError": "key",
    "botocore.exceptions.CredentialRetrievalError": "key",
    "botocore.exceptions.TokenRetrievalError": "key",
    "botocore.exceptions.SSOError": "key",
    "botocore.exceptions.LoginError": "key",
    "botocore.exceptions.ProfileNotFound": "key",
    "botocore.exceptions.NoRegionError": "request",
    "azure.core.exceptions.ClientAuthenticationError": "key",
}
# These arrive as a plain RuntimeError: the first from Inspect for Google, the second from Anthropic's SDK.
_BY_BARE_WORDS: dict[str, RejectionKind] = {
    r"Quota exceeded for metric: .*\blimit: 0\b": "credit",
    r"(?i)could not resolve (AWS )?credentials from session": "key",
}

_BLOCK_CODES = {"content_filter", "content_policy_violation"}
# A block is graded as a reply that says nothing, so a bare "guardrail" or "blocked" must not match: gateways
# also use those words for a model or a key that they do not allow.
_BLOCK_WORDS = re.compile(
    r"""
    input\ was\ flagged | ^Request\ blocked:                         # OpenRouter
    | \bViolated\ [\w ]+\ (policy|threshold) | \b(Content|Response)\ blocked\b  # LiteLLM's guardrails
    | \bBlocked\ by\ [\w ]+\ guardrail | \bBlocked\ entity\ detected | ^Guardrail\ raised\ an\ exception
    | ContentPolicyViolationError                                    # a vendor's filter behind LiteLLM
    """,
    re.IGNORECASE | re.VERBOSE,
)
_MESSAGE_CHARACTERS = 250


class Rejected(InputError):
    """A provider's permanent error, as one line that says what to do."""

    def __init__(self, kind: RejectionKind, line: str) -> None:
        super().__init__(line)
        self.kind = kind


@dataclass(frozen=True)
class _Response:
    """An HTTP error, whichever SDK raised it."""

    status: int
    codes: list[str]
    """Every name that it gives the error, the most specific first."""
    message: str
    """Only the start, as the rest may quote the request."""


def rejection_in(error: BaseException, model: str) -> Rejected | None:
    """The permanent error behind `error`; None for one that may pass, such as an outage or a rate limit."""
    for cause in reversed(_chain(error)):  # the SDK's own error is below those that Inspect wraps it in
        if response := _response_of(cause):
            kind = _kind_of(response)
            return _rejected(kind, model, f"HTTP {response.status}: {response.message}") if kind else None
        if kind := _kind_without_response(cause):
            return _rejected(kind, model, _one_line(cause))
    return None


def block_in(error: BaseException) -> str | None:
    """The words of a gateway's or a cloud's moderation, if this error of an SDK is one."""
    response = _response_of(error)
    if response is None or response.status not in (400, 403):
        return None
    is_block = _BLOCK_CODES.intersection(response.codes) or _BLOCK_WORDS.search(response.message)
    return response.message if is_block else None


def brief(error: BaseException) -> str:
    """The root cause of an error, on one line."""
    if isinstance(error, Rejected):
        return error.message
    cause = _chain(error)[-1]
    return f"{type(cause).__name__}: {_one_line(cause)}"


def _rejected(kind: RejectionKind, model: str, cause: str) -> Rejected:
    return Rejected(kind, f"{model} was rejected: {_ADVICE[kind]} ({cause})")


def _kind_of(response: _Response) -> RejectionKind | None:
    if not 400 <= response.status < 500:
        return None
    for code in response.codes:
        if code in _BY_CODE:
            return _BY_CODE[code]
    return _kind_by_words(_BY_WORDS, response.message) or _BY_STATUS.get(response.status)


def _kind_without_response(error: BaseException) -> RejectionKind | None:
    if type(error) is RuntimeError:
        return _kind_by_words(_BY_BARE_WORDS, str(error))
    for parent in type(error).__mro__:
        if kind := _BY_CLASS.get(f"{parent.__module__}.{parent.__name__}"):
            return kind
    return None


def _kind_by_words(patterns: dict[str, RejectionKind], message: str) -> RejectionKind | None:
    for pattern, kind in patterns.items():
        if re.search(pattern, message):
            return kind
    return None


def _response_of(error: Any) -> _Response | None:
    response = getattr(error, "response", None)
    if isinstance(response, dict) and "ResponseMetadata" in response:  # botocore
        status = response["ResponseMetadata"].get("HTTPStatusCode")
        body = {name.lower(): value for name, value in response.get("Error", {}).items()}
    elif isinstance(response, dict):  # OpenRouter's error inside a 200, as Inspect raises it
        status, body = response.get("code"), response
    else:
        # The class's status comes first, as Inspect gives 500 to every error in Anthropic's batches.
        status = getattr(type(error), "status_code", None) or getattr(error, "status_code", None)
        status = status or getattr(error, "code", None)  # Google
        body = _body_of(error)
    if not isinstance(status, int):
        return None

    codes = []
    details = body.get("details") or body.get("metadata")
    for detail in details if isinstance(details, list) else [details]:
        if isinstance(detail, dict):
            codes.append(detail.get("reason") or detail.get("error_code") or detail.get("error_type"))
    codes += [body.get("code"), body.get("type"), body.get("status")]
    headers = getattr(response, "headers", None) or {}
    codes.append(headers.get("x-amzn-errortype", "").partition(":")[0])  # Bedrock, through another SDK
    return _Response(status, [str(code) for code in codes if code], _one_line(body.get("message") or error))


def _body_of(error: Any) -> dict[str, Any]:
    """The `error` object of the response. Google's SDK calls the response `details`."""
    body = getattr(error, "body", None) or getattr(error, "details", None)
    if type(error).__module__.startswith("azure."):
        with suppress(AttributeError, ValueError):  # there is no response, or it is not JSON
            body = error.response.json()
    if isinstance(body, dict) and isinstance(body.get("error"), dict):
        body = body["error"]
    return body if isinstance(body, dict) else {}


def _chain(error: BaseException) -> list[BaseException]:
    """The error and its causes, the root last."""
    chain = [error]
    while chain[-1].__cause__ is not None:
        chain.append(chain[-1].__cause__)
    return chain


def _one_line(text: object) -> str:
    return " ".join(str(text).split())[:_MESSAGE_CHARACTERS]
