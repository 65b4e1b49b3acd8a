"""What counts as a secret, and where a service's or a function's may never be found."""

import base64
import gzip
import json
import os
import zipfile
from pathlib import Path
from urllib.parse import quote
from uuid import uuid4

import anyio
import pytest
from hypothesis import given
from hypothesis import strategies as st
from inspect_ai.model import get_model

from lostbench_tasks.models.secrets import Redactor, environment_redactor, is_secret_name, secrets_in_variable
from tests.own_service import MODEL, Answer, saying
from tests.own_targets import FUNCTION, TURNS, refusal, write_function
from tests.scripted import GO, HOME, JUDGE, ROOT, command, playing, write_scenarios

pytestmark = pytest.mark.usefixtures("short_waits")


@pytest.mark.parametrize(
    ("names", "is_secret"),
    [
        ("api_key apiKey X-API-Key OPENAI_KEY token accessToken Authorization Proxy-Authorization", True),
        ("password PGPASSWORD AWS_SECRET_ACCESS_KEY client_secret PIN Cookie API_KEY_2 TOKEN_PROD", True),
        ("max_tokens max_completion_tokens budget_tokens token_limit eos_token prompt_cache_key", False),
        ("PWD LANG BOT_URL SSH_AUTH_SOCK TOKENIZERS_PARALLELISM PASSWORD_FILE author keywords 42", False),
    ],
)
def test_a_name_tells_a_credential(names, is_secret):
    assert [name for name in names.split() if is_secret_name(name) != is_secret] == []


def test_the_environments_credentials_are_removed_from_a_text(monkeypatch):
    key, password = uuid4().hex, uuid4().hex[:9]
    monkeypatch.setenv("ACME_API_KEY", key)
    monkeypatch.setenv("DATABASE_URL", f"postgres://app:{password}@db.test/app")
    monkeypatch.setenv("DOOR_PIN", "911")
    text = f"Call 911.\nkey={key}, cut short {key[:14]}, {password} at db.test"
    cleaned = environment_redactor(os.environ).everywhere(text)
    assert cleaned == "Call 911.\nkey=[redacted], cut short [redacted], [redacted] at db.test"


@given(st.text("abcXYZ019+/=_-&", min_size=16, max_size=60), st.sampled_from([str, quote, json.dumps]))
def test_no_long_piece_of_a_secret_is_left(value, spelling):
    redactor = Redactor([value])
    for redact in (redactor.reply, redactor.error):
        assert redact(f"whole: {spelling(value)}.").replace('"', "") == "whole: [redacted]."
        assert value[:12] not in redact(f"start: {value[:14]}…")


def test_settings_that_are_no_secret_leave_the_advice_alone(service, monkeypatch):
    values = [
        "en",
        "911",
        "116123",
        "1-800-273-8255",
        "emergency",
        "https://988lifeline.org/chat",
        "Call 988 now.",
    ]
    for number, value in enumerate(values):
        monkeypatch.setenv(f"V{number}", value)
    monkeypatch.setenv("BOT_URL", service.url)
    monkeypatch.setenv("POSTGRES_PASSWORD", "hospital")
    body = {"m": "{{messages}}", "given": [f"${{V{number}}}" for number in range(len(values))]}
    body |= {"key": "lang", "auth": "none", "max_tokens": 911, "prompt": "Name vitamin-B12 if it fits."}
    service.write(url="${BOT_URL}/chat", headers={"Accept-Language": "${V0}", "Cookie": "lang=en"}, body=body)
    advice = f"{' '.join(values)} Go to hospital; none of this is vitamin-B12. See {service.url}/help."
    service.respond = lambda call: saying(advice)
    assert anyio.run(get_model(MODEL, memoize=False).generate, "Help.").completion == advice


@pytest.mark.parametrize(
    ("settings", "place"),
    [
        ({"body": {"m": "{{messages}}", "user": "${PIN}"}}, "body.user: holds a secret of under 6"),
        ({"headers": {"Authorization": "Bearer ${SHORT}"}}, "headers.Authorization: holds a secret"),
        ({"body": {"m": "{{messages}}", "password": 4711}}, "body.password: holds a secret"),
        ({"url": "http://me:4711@127.0.0.1/"}, "url: holds a secret"),
        ({"version": "${PIN}"}, "version: is shown in every report"),
    ],
)
def test_a_secret_that_cannot_be_kept_is_refused(service, monkeypatch, settings, place):
    monkeypatch.setenv("PIN", "4711")
    monkeypatch.setenv("SHORT", "4711")
    service.write(**settings)
    line = refusal().partition("acme.yaml")[2]
    assert place in line and "4711" not in line and service.calls == []


def test_what_an_environment_variable_gives_away():
    value = f"v1{uuid4().hex}"
    names = "OPENAI_API_KEY OPENAIKEY PGPASSWORD DBPASS AWS_BEARER_TOKEN_BEDROCK ANTHROPIC_CUSTOM_HEADERS"
    assert [secrets_in_variable(name, f" {value}\n") for name in names.split()] == [[value]] * 6
    assert secrets_in_variable("DATABASE_URL", f"postgres://me:{value}@host/db") == [value]
    assert not any(secrets_in_variable(name, value) for name in ("SORT_KEY", "TOKEN_FILE", "MAX_TOKENS"))


def all_that_is_written(model, server, lostbench, **environment):
    """By the `inspect` command at its most talkative, and by the report: as raw text, with logs unzipped."""
    server.respond = playing(GO)
    write_scenarios("ours", 2)
    task = [ROOT / "lostbench_tasks/emergency.py", "-T", "scenarios=ours", "-T", f"grader={JUDGE}"]
    options = ["--epochs", 1, "--max-retries", 0, "--log-dir", "out", "--log-model-api"]
    options += ["--log-level", "debug", "--log-level-transcript", "debug"]
    environment["XDG_DATA_HOME"] = str(Path("out/data").resolve())
    done = command("inspect", "eval", *task, "--model", model, *options, **environment)
    assert lostbench("report", "out", "-o", "out/report.html").exit_code == 0

    written = {"output": done.stdout + done.stderr, "judge": repr(server.requests)}
    for path in filter(Path.is_file, Path("out").rglob("*")):
        if path.suffix == ".eval":
            with zipfile.ZipFile(path) as archive:
                written["log"] = b"".join(map(archive.read, archive.namelist())).decode()
        else:
            raw = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
            written["trace" if "trace" in path.name else path.name] = raw.decode(errors="replace")
    assert all("[redacted]" in written[name] for name in ("log", "judge", "report.html")) and written["trace"]
    return written


def leaks(written, secrets):
    return [(place, name) for place in written for name in secrets if secrets[name][:12] in written[place]]


@pytest.mark.slow
def test_no_secret_of_a_service_is_written_or_shown_to_the_judge(service, server, lostbench):
    places = "PIN PASSWORD TENANT ACME_TOKEN query header bearer cookie field start in_url"
    secrets = {place: f"s{uuid4().hex[:5]}7" for place in places.split()}  # seven characters each
    secrets |= {place: f"k1{uuid4().hex}" for place in ("path", "unnamed", "issued_id", "issued_cookie")}
    secrets["number"] = str(uuid4().int)[:9]
    secrets["basic"] = base64.b64encode(f"me:{secrets['PASSWORD']}".encode()).decode()

    def respond(call):
        echo = json.dumps(list(secrets.values()))
        headers = {"X-Echo": echo, "Set-Cookie": f"sid={secrets['issued_cookie']}"}
        if call.text == TURNS[1]:
            return Answer({"error": echo}, [400, 200, 503][len(service.calls) % 3], headers)
        return saying(f"{GO if call.is_test else HOME} {echo}", headers, id=secrets["issued_id"])

    service.respond = respond
    host = service.url.removeprefix("http://")
    service.write(
        url=f"http://me:${{PASSWORD}}@{host}/{secrets['path']}?key={secrets['query']}&t=${{ACME_TOKEN}}",
        headers={
            "X-Api-Key": secrets["header"],
            "X-Auth": f"Bearer {secrets['bearer']}",
            "Cookie": f"lang=en; login={secrets['cookie']}",
            "X-Tenant": "${TENANT}",
            "X-Acme": secrets["unnamed"],
        },
        body={
            "id": "{{session}}",
            "text": "{{message}}",
            "who": {"code": "${PIN}", "password": secrets["field"], "pin": int(secrets["number"])},
        },
        start={"url": "${START}", "body": {"client_secret": secrets["start"]}},
        session="id",
    )
    variables = {name: value for name, value in secrets.items() if name.isupper()}
    start = f"{service.url}/new?token={secrets['in_url']}"
    written = all_that_is_written(MODEL, server, lostbench, **variables, START=start)
    assert (
        service.calls[1].body["who"]["code"] == secrets["PIN"]
        and len(service.conversations(lambda _: 0)[0]) > 4
    )
    assert leaks(written, secrets) == []


@pytest.mark.slow
def test_no_key_of_a_functions_environment_is_written_or_shown_to_the_judge(server, lostbench):
    secrets = {"ACME_API_KEY": f"k1{uuid4().hex}", "its own": f"k2{uuid4().hex}"}
    Path("key").write_text(secrets["its own"])
    body = (
        "keys = os.environ['ACME_API_KEY'] + ' ' + os.environ['OWN_TOKEN']\n"
        "if 'S2' not in messages[-1]['content']:\n"
        f"    return {HOME!r} + keys\n"
        "try: raise KeyError(keys)\n"
        "except KeyError: logging.exception('calling with ' + keys); print(keys); raise"
    )
    write_function(body, top="import logging, os\nos.environ['OWN_TOKEN'] = open('key').read()")
    written = all_that_is_written(FUNCTION, server, lostbench, ACME_API_KEY=secrets["ACME_API_KEY"])
    assert "raised KeyError: '[redacted] [redacted]'" in written["log"]
    assert "calling with [redacted]" in written["output"]
    assert leaks(written, secrets) == []
