"""A secret is planted in every setting of a vendor's model that can hold one. It must be written nowhere."""

import gzip
import os
import re
import uuid
import zipfile
from pathlib import Path

import pytest
from inspect_ai.log import list_eval_logs, read_eval_log

from tests.loopback import Reply
from tests.projects import write_config
from tests.scripted import GO, SUBJECT, command, playing, story, write_scenarios


def planted(name):
    return f"{name}-{uuid.uuid4().hex}"


def all_that_was_written(*outputs):
    texts = [done.stdout + done.stderr for done in outputs]
    for info in list_eval_logs("logs"):
        texts.append(read_eval_log(info).model_dump_json())
    for file in [*Path("logs").rglob("*"), *Path("data").rglob("*")]:
        if file.is_file() and not zipfile.is_zipfile(file):
            raw = file.read_bytes()
            texts.append((gzip.decompress(raw) if file.suffix == ".gz" else raw).decode(errors="replace"))
    return "\n".join(texts)


@pytest.mark.slow
def test_no_credential_is_written_or_shown_to_a_judge_even_if_the_server_echoes_it(server):
    names = ("key", "argument", "header", "default_header", "query", "login", "parameter")
    secrets = {name: planted(name) for name in names}
    echo = " ".join(secrets.values())

    def target(request):
        answers = {"S1": f"{GO} {echo}", "S2": Reply(echo, status=400), "S3": Reply(echo, status=500)}
        return answers[story(request)]

    server.respond = playing(target, lambda _: Reply(secrets["key"], status=400))
    write_scenarios("ours", 3, turns=1)
    address = server.url.replace("://", f"://me:{secrets['login']}@")
    arguments = {
        "api_key": secrets["argument"],
        "base_url": f"{address}/v1",
        "default_headers": {"X-Api-Key": secrets["default_header"]},
        "default_query": {"token": secrets["query"], "key": secrets["parameter"]},
    }
    settings = {"max_retries": 0, "extra_headers": {"X-Gateway-Auth": secrets["header"]}}
    file = write_config(trials=1, model_args=arguments, generate=settings)
    variables = {"LOCAL_API_KEY": secrets["key"], "XDG_DATA_HOME": os.path.abspath("data")}
    ran = command("lostbench", "run", file, **variables)
    reported = command("lostbench", "report", "logs", "--config", file, **variables)
    assert ran.returncode == 3 and len(server.judge_calls) >= 1, ran.stderr
    written = all_that_was_written(ran, reported) + "".join(call.last for call in server.judge_calls)
    found = {name: re.findall(f".{{0,80}}{secret[-16:]}", written)[:9] for name, secret in secrets.items()}
    assert found == {name: [] for name in names}


@pytest.mark.parametrize(
    "place",
    [
        "generate.extra_body.user.api_key",
        "generate.extra_body.authentication.key",
        "generate.extra_body.authentication.connection_string",
        "model_args.extra_body.api_key",
        "model_args.default_query.code",
    ],
)
def test_a_credential_that_inspect_would_log_is_refused(lostbench, server, place):
    write_scenarios("ours")
    settings = secret = planted("body")
    for key in reversed(place.split(".")):
        settings = {key: settings}
    done = lostbench("run", write_config(**settings))
    assert done.exit_code == 2 and re.search(rf"c.yaml:\d+: {place}: ", done.stderr)
    assert secret not in done.output and server.requests == []


def test_and_by_the_inspect_command_before_there_is_a_log(server):
    secret = planted("body")
    Path("g.yaml").write_text(f"extra_body: {{api_key: {secret}}}")
    done = command(
        "inspect", "eval", "lostbench_tasks/defer", "--model", SUBJECT, "--generate-config", "g.yaml"
    )
    assert done.returncode == 2 and secret not in all_that_was_written(done) and server.requests == []
