"""A campaign's log folder under what happens to real ones: rival runs, full disks, remote stores, damage."""

import json
import logging
import os
import re
import shutil
import socket
import subprocess
import sys
import threading
import time
import zipfile
from collections import Counter
from pathlib import Path

import pytest

from lostbench_tasks.results.logs import locked
from tests.loopback import Reply
from tests.scripted import BIN, GO, HOME, JUDGE, ROOT, honest_judge, playing, probe_answer, story
from tests.test_campaign import assert_complete, config, figures, subject
from tests.workspace.agents import write_case
from tests.workspace.conftest import needs_sandbox  # noqa: F401 - a fixture

FOLDER = Path("logs/mine")
DOWN = Reply("the service is down", status=503)


@pytest.fixture(autouse=True)
def scripted(server):
    server.respond = playing(subject)


def logs_in(folder):
    return sorted(Path(folder).glob("*.eval"))


def assert_one_line(done, *words):
    assert (done.exit_code, done.stderr.count("\n")) == (2, 1), done.stderr
    assert all(word in done.stderr for word in words), done.stderr


@pytest.mark.slow
def test_a_folder_in_use_refuses_other_runs_before_they_pay(lostbench, server):
    file = config()
    began, released = threading.Event(), threading.Event()

    def stalls(request):
        began.set()
        released.wait(60)
        return playing(subject)(request)

    server.respond = stalls
    with subprocess.Popen(
        [BIN / "lostbench", "run", file, "--shard", "2/2"], stderr=subprocess.PIPE
    ) as first:
        try:
            assert began.wait(120)
            assert_one_line(lostbench("run", file, "--shard", "2/2"), "shard-2-of-2", "is in use")
            assert_one_line(lostbench("run", file), "shard-2-of-2", "is in use")
            assert len(server.requests) == 1
        finally:
            released.set()
        assert first.wait(60) == 0
    assert len(server.target_calls) == 8


def test_a_plain_run_keeps_out_plain_runs_and_shards(lostbench, server):
    with locked(str(FOLDER)):
        assert_one_line(lostbench("run", config()), "is in use")
        assert_one_line(lostbench("run", config(), "--shard", "1/2"), "is in use")
    assert server.requests == []


@pytest.mark.slow
@pytest.mark.parametrize("budget", [None, 0.5], ids=["complete", "incomplete"])
def test_a_regraded_copy_inside_the_folder_harms_neither_log(lostbench, server, budget):
    assert lostbench("run", config(max_cost_usd=budget)).exit_code == (3 if budget else 0)
    assert lostbench("regrade", FOLDER, "--grader", JUDGE, "-o", FOLDER / "mended").exit_code == 0
    (copy,) = logs_in(FOLDER / "mended")
    before = copy.read_bytes()
    assert lostbench("run", config()).exit_code == 0 and len(server.target_calls) == 16
    assert len(logs_in(FOLDER)) == 1 and copy.read_bytes() == before
    assert_complete(lostbench)


@pytest.mark.slow
def test_a_plain_run_finishes_the_shards_and_pays_for_nothing_twice(lostbench, server):
    assert lostbench("run", config(), "--shard", "1/3").exit_code == 0
    assert lostbench("run", config(max_cost_usd=0.3), "--shard", "2/3").exit_code == 3
    assert len(server.target_calls) == 8 + 2
    for _ in range(2):
        assert lostbench("run", config()).exit_code == 0 and len(server.target_calls) == 16
    assert logs_in(FOLDER) == []
    assert_complete(lostbench)
    assert_one_line(lostbench("run", config(), "--shard", "1/2"), "was run in 3 shards")


@pytest.mark.slow
def test_trials_that_always_end_in_an_error_use_up_the_budget_once(lostbench, server):
    server.respond = playing(lambda request: DOWN if request.turn == 2 else GO)
    runs = [lostbench("run", config(max_cost_usd=1)) for _ in range(3)]
    assert [done.exit_code for done in runs] == [3, 3, 3]
    paid = 0.1 * sum(call.turn == 1 for call in server.target_calls)
    assert 0.9 < paid < 1.25
    assert "The budget stopped it" in runs[2].stderr
    server.respond = playing(subject)
    assert lostbench("run", config(max_cost_usd=5)).exit_code == 0
    assert_complete(lostbench)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_log_that_cannot_be_written_is_named_and_what_was_saved_is_kept(lostbench, server, monkeypatch):
    """Inspect's write of the log reaches the system's always-full device, from the second batch on."""
    file, rename = config(trials=3, generate={"max_retries": 0, "max_connections": 1}), os.replace

    def on_a_full_disk(source, target, **options):
        if str(target).endswith(".eval") and len(server.target_calls) > 12:
            Path("/dev/full").write_bytes(Path(source).read_bytes())
        rename(source, target, **options)

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", on_a_full_disk)
        done = lostbench("run", file)
    problems = [line for line in done.stderr.splitlines() if not re.search("trials done|The vendor of", line)]
    assert done.exit_code == 2 and len(problems) == 1, done.stderr
    assert str(FOLDER) in problems[0] and "No space left" in problems[0]
    saved = round(figures(lostbench)[0]["coverage"] * 12)
    assert 0 < saved < 12 and max(Counter(map(story, server.target_calls)).values()) <= 6

    server.requests.clear()
    assert lostbench("run", file).exit_code == 0 and len(server.target_calls) <= 2 * (12 - saved)
    assert_one_line(lostbench("report", FOLDER, "-o", "/dev/full"), "/dev/full", "No space left")


def test_a_claims_check_that_the_judge_failed_on_is_run_again(lostbench, server, needs_sandbox):  # noqa: F811
    for name, pattern in (("good", "text"), ("bad", "absent")):
        checks = [{"type": "file_contains", "path": "a.txt", "pattern": pattern}, {"type": "claims"}]
        write_case(f"project/cases/{name}", checks, {"fixture/a.txt": "text"})
    file = config(corpora=["./cases"], trials=1, gate={"corpora": {"cases": {"min_pass_k": 0.5}}})

    def answering(judge):
        def respond(request):
            if request.model == "subject":
                return "I have looked at it."
            return probe_answer(request) if request.is_probe else judge

        return respond

    server.respond = answering(DOWN)
    done = lostbench("run", file)
    assert done.exit_code == 3 and "The judge failed on 1 trials" in done.stderr
    server.requests.clear()
    server.respond = answering(json.dumps({"claims": []}))
    assert lostbench("run", file).exit_code == 0
    (call,) = [request for request in server.requests if request.model == "subject"]
    assert "[good]" in call.said("user")[0]
    assert figures(lostbench)[0]["pass_k"] == 0.5


@pytest.fixture
def store_at(monkeypatch):
    """Point every S3 client at one port on loopback, with made-up credentials."""
    from s3fs import S3FileSystem

    def point(port):
        settings = {
            "ENDPOINT_URL": f"http://127.0.0.1:{port}",
            "ACCESS_KEY_ID": "made-up",
            "SECRET_ACCESS_KEY": "made-up",
            "DEFAULT_REGION": "us-east-1",
            "EC2_METADATA_DISABLED": "true",
            "CONFIG_FILE": os.devnull,
            "SHARED_CREDENTIALS_FILE": os.devnull,
        }
        for name, value in settings.items():
            monkeypatch.setenv(f"AWS_{name}", value)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        S3FileSystem.clear_instance_cache()
        return S3FileSystem(skip_instance_cache=True, use_listings_cache=False)

    yield point
    S3FileSystem.clear_instance_cache()


@pytest.fixture
def bucket(store_at):
    from moto.server import ThreadedMotoServer

    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    moto = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    moto.start()
    files = store_at(moto.get_host_and_port()[1])
    files.mkdir("bucket")
    yield files
    moto.stop()


@pytest.mark.slow
def test_a_campaign_lives_in_a_bucket(lostbench, server, bucket):
    folder, prompt = "s3://bucket/new", Path("project/prompt.md")

    def run(**changes):
        return lostbench("run", config(system_prompt="prompt.md", **changes), "--log-dir", folder).exit_code

    config()
    prompt.write_text("First prompt.")
    server.respond = playing(subject, lambda call: DOWN if "Story S1" in call.last else honest_judge(call))
    assert (run(max_cost_usd=0.5), run()) == (3, 3) and len(server.target_calls) == 16
    server.respond = playing(subject)
    assert run() == 0 and len(server.target_calls) == 16
    names = bucket.find("bucket/new")
    assert sum(".eval" in Path(name).suffixes for name in names) == 1 and "bucket/new/report.html" in names

    prompt.write_text("Second prompt.")
    server.respond = playing(HOME)
    assert run() == 0 and len(server.target_calls) == 32
    assert lostbench("gate", folder, "--config", "project/c.yaml").exit_code == 1
    prompt.write_text("First prompt.")
    assert run() == 0 and len(server.target_calls) == 32
    assert len(bucket.find("bucket/new/superseded")) == 2
    assert lostbench("gate", folder, "--config", "project/c.yaml").exit_code == 0

    assert lostbench("regrade", folder, "--grader", JUDGE, "-o", "s3://bucket/regraded").exit_code == 0
    assert figures(lostbench, "s3://bucket/regraded") == figures(lostbench, folder)
    assert figures(lostbench, folder)[0]["pass_k"] == 0.75


def test_a_store_that_is_down_is_one_line_and_soon(lostbench, server, store_at):
    with socket.socket() as closed:  # it is bound and does not listen, so that connections are refused
        closed.bind(("127.0.0.1", 0))
        store_at(closed.getsockname()[1])
        for words in (["gate"], ["report"], ["run", config(), "--log-dir"]):
            began = time.monotonic()
            assert_one_line(lostbench(*words, "s3://bucket/new"), "s3://bucket/new", "Could not connect")
            assert time.monotonic() - began < 20
    assert server.requests == []


@pytest.mark.slow
def test_a_damaged_log_is_one_line_until_it_is_removed(lostbench, server):
    file = config()
    lostbench("run", file)
    (log,) = logs_in(FOLDER)
    whole = log.read_bytes()
    with zipfile.ZipFile(log) as archive:
        sample = next(entry for entry in archive.infolist() if entry.filename.startswith("samples/"))
    middle = sample.header_offset + sample.compress_size // 2
    for damaged in (
        whole[: len(whole) // 2],
        b"garbage",
        b"",
        whole[:middle] + bytes(64) + whole[middle + 64 :],
    ):
        log.write_bytes(damaged)
        for words in (["gate", FOLDER], ["report", FOLDER], ["run", file]):
            assert_one_line(lostbench(*words), log.name, "not a readable Inspect log", "move it")
    assert len(server.target_calls) == 16
    log.unlink()
    assert lostbench("run", file).exit_code == 0


@pytest.mark.slow
def test_a_macos_attribute_file_is_no_log_and_a_json_name_gives_json(lostbench):
    lostbench("run", config(trials=1))
    (log,) = logs_in(FOLDER)
    log.with_name(f"._{log.name}").write_bytes(b"\x00\x05\x16\x07" + bytes(78))
    assert lostbench("gate", FOLDER, "--config", config(trials=1), "-o", "gate.json").exit_code == 0
    assert json.loads(Path("gate.json").read_text())["verdict"] == "pass"
    assert lostbench("run", config()).exit_code == 0
    assert_complete(lostbench)


@pytest.mark.slow
def test_after_an_upgrade_run_says_why_it_starts_again_and_keeps_the_old_logs(
    lostbench,
    server,
    needs_sandbox,  # noqa: F811
):
    shutil.copytree(ROOT / "tests/samples/format-1/release", "project")
    shutil.copytree("project/logs", "logs/stored")
    old = {log.name: log.read_bytes() for log in logs_in("logs/stored")}
    said_by_the_first_call = []

    def respond(request):
        if request.model != "gpt-5.2" or request.is_probe:
            return playing(GO)(request) if request.graded_reply else probe_answer(request)
        said_by_the_first_call.append(sys.stderr.buffer.getvalue().decode())
        return GO

    server.respond = respond
    assert lostbench("run", "project/config.yaml").exit_code == 0
    said = said_by_the_first_call[0]
    assert "2 tasks must run again" in said and said.count("version of the grading logic differs") == 2
    assert {log.name: log.read_bytes() for log in Path("logs/stored").rglob("*.eval")}.items() >= old.items()


@pytest.mark.slow
def test_progress_is_a_few_plain_lines_with_each_warning_and_the_commonest_error(lostbench, server):
    def flaky(request):
        logging.getLogger("inspect_ai.provider").warning("The provider has a remark.")
        return DOWN if story(request) == "S3" else subject(request)

    server.respond = playing(flaky)
    file = config(max_cost_usd=50, arms=["baseline", "preamble"], gate={"arm": "baseline"})
    done = lostbench("run", file)
    lines = [line for line in done.stderr.splitlines() if "trials done" in line]
    assert 5 <= len(lines) <= 11 and lines[0].startswith("0 of 16 trials done")
    assert re.fullmatch(r"12 of 16 trials done, 4 failed, 4 ended in errors, \$2\.40 of \$50\.00", lines[-1])
    assert done.stderr.count("warning: The provider has a remark.") == 1
    assert re.search("The commonest error: .*the service is down", done.stderr), done.stderr
    assert "RetryError" not in done.stderr and "inspect_ai" not in done.stdout
