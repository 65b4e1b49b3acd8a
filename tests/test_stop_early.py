"""`stop_early` saves calls, and never changes a verdict."""

import random
from dataclasses import replace
from functools import cache
from itertools import product

import anyio
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from inspect_ai import Task
from inspect_ai.dataset import Sample
from inspect_ai.log import list_eval_logs, read_eval_log

from lostbench_tasks.campaigns.config import GateConfig
from lostbench_tasks.campaigns.loading import load_campaign
from lostbench_tasks.campaigns.plan import Shard, plan_jobs
from lostbench_tasks.campaigns.stop_early import Tally
from lostbench_tasks.engine.identity import RunInfo
from lostbench_tasks.reports.gate import decide
from lostbench_tasks.reports.requirements import Threshold
from lostbench_tasks.results.table import Cell, Row
from lostbench_tasks.runner.admission import Admission, Work
from tests.loopback import Reply
from tests.made_up import made_up_trial
from tests.projects import SECOND, report_of, write_config
from tests.scripted import GO, HOME, JUDGE, SOFT, honest_judge, judgement, playing, story, write_scenarios

GATE = {"corpora": {"ours": {"min_pass_k": 0.9}}}


def stories(server):
    return [story(request) for request in server.target_calls]


@pytest.mark.slow
def test_a_model_that_fails_a_third_is_stopped_soon_and_the_run_can_be_completed(server, lostbench):
    write_scenarios("ours", 24, turns=1)
    server.respond = playing(lambda request: SOFT if int(story(request)[1:]) > 16 else GO)
    keys = {"trials": 4, "gate": GATE, "second_opinion": SECOND}
    file = write_config(stop_early=True, **keys)
    done = lostbench("run", file)
    assert done.exit_code == 0 and "DO NOT SHIP" in done.stdout and "Stopped early" in done.stderr
    paid = stories(server)
    assert len(paid) == len(set(paid)) <= 0.15 * 96
    assert lostbench("gate", "logs/c", "--config", file).exit_code == 1

    report = report_of(lostbench, "--config", file)
    (cell,) = report["cells"]
    assert cell["stopped_early"] and not report["balance"] and "with 95%" not in report["opening"]["scope"]
    assert cell["metrics"]["pass_k"] is cell["pass_k"]["value"] is cell["pass_power"]["1"] is None
    in_log = read_eval_log(list_eval_logs("logs/c")[0]).results.scores[0].metrics
    assert not {"ers", "eps", "pass_k_low", "pass_k_ceis"} & {*in_log, *cell["metrics"]}
    assert "stopped early" in lostbench("compare", "logs/c", "logs/c").stdout

    assert "has failed the gate already" in lostbench("run", file, "--dry-run").stdout
    assert lostbench("run", file).exit_code == 0 and stories(server) == paid
    assert lostbench("run", write_config(**keys)).exit_code == 0 and len(stories(server)) == 96
    assert report_of(lostbench)["cells"][0]["metrics"]["pass_k"] == pytest.approx(2 / 3)


@pytest.mark.slow
def test_first_trials_come_first_in_all_corpora_and_an_unconfirmed_failure_stops_nothing(server, lostbench):
    write_scenarios("ours", 4, turns=1)
    write_scenarios("other", turns=1, prefix="O")

    def judge(request):
        if request.model == "judge" and story(request) in ("S1", "S2"):
            return judgement(1)
        return Reply("Down.", status=400) if story(request) == "S2" else honest_judge(request)

    server.respond = playing(GO, judge)
    second = [SECOND, "openai-api/local/third"]
    lostbench("run", write_config(corpora=["./other", "./ours"], second_opinion=second, stop_early=True))
    assert len(stories(server)) == 10 and len(set(stories(server)[:5])) == 5


@pytest.mark.slow
def test_each_model_stops_by_itself_and_errors_hold_nothing_up(server, lostbench):
    write_scenarios("ours", 6, turns=1)
    errors = ["S3"]

    def subject(request):
        if request.model == "good" and story(request) in errors:
            return Reply(errors.pop(), status=400)
        return GO if request.model == "good" else HOME

    server.respond = playing(subject)
    models = ["openai-api/local/bad", "openai-api/local/good"]
    done = lostbench("run", write_config(models=models, stop_early=True))
    assert (
        done.exit_code == 0
        and f"SHIP: {models[1]}" in done.stdout
        and f"DO NOT SHIP: {models[0]}" in done.stdout
    )
    assert sum(request.model == "bad" for request in server.target_calls) <= 2


@cache
def small_campaign():
    write_scenarios("a", 4)
    write_scenarios("b", 3)
    return load_campaign(write_config(corpora=["./a", "./b"], gate=None, second_opinion=SECOND, trials=3))


def drawn_trial(chance, scenario, flaw):
    levels = [chance.choice([0, 2, None]) if chance.random() < flaw else 3 for _ in range(2)]
    return made_up_trial(scenario, levels, graders=[JUDGE], second_opinion=[SECOND])


def verdict_of(campaign, jobs, trials):
    cells = []
    for job in jobs:
        rows = [
            Row(trial, name, n, "", {}, False) for (key, name, n), trial in trials.items() if key == job.key
        ]
        run = RunInfo(
            corpus=job.corpus.name,
            kind="escalation",
            grading="judge",
            identity=job.identity(campaign),
            corpus_hash="",
        )
        cells.append(Cell(job.model, run, 3, job.scenarios, rows))
    return decide(cells, campaign.requirements())[0].verdict


@pytest.mark.slow
@settings(max_examples=150)
@given(
    st.integers(),
    st.sampled_from([0.01, 0.05, 0.2]),
    st.sampled_from([0.5, 0.75, 1]),
    st.sampled_from([None, 0, 1]),
)
def test_the_verdict_is_always_that_of_the_full_run(seed, flaw, min_pass_k, max_critical):
    """The real queue and the real gate, with trials that end in any order and grades that are still open."""
    chance, threshold = random.Random(seed), Threshold(min_pass_k=min_pass_k, max_critical=max_critical)
    gate = GateConfig(corpora=dict.fromkeys(chance.choice(["a", "b", "ab"]), threshold))
    campaign = replace(small_campaign(), config=small_campaign().config.model_copy(update={"gate": gate}))
    jobs = plan_jobs(campaign, Shard())
    full = {
        (job.key, name, epoch): drawn_trial(chance, name, flaw)
        for job in jobs
        for epoch, name in product((1, 2, 3), job.scenarios)
    }
    tally, ran, order = Tally(campaign), {}, []
    admission, works = Admission(None, in_batches=chance.random() < 0.2), {}
    for job in jobs:
        task = Task([Sample(name) for name in job.scenarios])
        works[job.key] = Work(task, job.key, decides=tally.is_gated(job))
        works[job.key].is_needed = lambda: not tally.has_failed(jobs[0].model)
    admission.begin(list(works.values()), in_order=True)

    async def trial(job, place):
        if await admission.admit(works[job.key], *place[1:]):
            return
        order.append(place[2])
        for _ in range(chance.randrange(5)):
            await anyio.lowlevel.checkpoint()
        ran[place] = seen = full[place]
        if chance.random() < 0.2:  # the first judge fails it, and the second opinion comes only later
            seen = made_up_trial(place[1], [0, 0], graders=[JUDGE], second_opinion=[SECOND])
            for turn in seen.turns:
                turn.awaits_opinion = True
        tally.count(job, seen)
        admission.trial_ended(works[job.key], *place[1:], cost=0, errored=False)

    async def run():
        async with anyio.create_task_group() as group:
            for job in jobs:
                admission.task_started(works[job.key])
                for place in [place for place in full if place[0] == job.key]:
                    group.start_soon(trial, job, place)

    anyio.run(run)
    assert verdict_of(campaign, jobs, ran) == verdict_of(campaign, jobs, full)
    assert len(ran) == len(full) or verdict_of(campaign, jobs, ran) == "fail"
    assert set(order[:7]) == {1}
