"""What tokens cost."""

import json
import subprocess
import sys
from pathlib import Path

import genai_prices
import pytest
from inspect_ai.model import ModelUsage

from lostbench_tasks import emergency
from lostbench_tasks.models.prices import Price, load_prices
from tests.scripted import GO, write_scenarios

GPT = Price(input=1.75, output=14, cache_read=0.175)
OPUS = Price(input=5, output=25, cache_read=0.5, cache_write=6.25)
USED = ModelUsage(input_tokens=1000, output_tokens=100, total_tokens=1100)


@pytest.mark.parametrize(
    ("model", "price"),
    [
        ("openai/gpt-5.2", GPT),
        ("anthropic/claude-opus-4-6", OPUS),
        ("google/gemini-3.1-pro-preview", Price(input=2, output=12, cache_read=0.2)),
        ("openai/gpt-5.2-2025-12-11", GPT),
        ("openai/azure/gpt-5.2", GPT),
        ("openrouter/openai/gpt-5.2", GPT),
        ("anthropic/vertex/claude-opus-4-6@20260205", OPUS),
        ("anthropic/azure/claude-opus-4-6", OPUS),
        ("bedrock/global.anthropic.claude-opus-4-6-v1", OPUS),
        (
            "anthropic/bedrock/us.anthropic.claude-opus-4-6-v1",  # a regional endpoint costs a tenth more
            Price(input=5.5, output=27.5, cache_read=0.55, cache_write=6.875),
        ),
        ("google/vertex/gemini-3.1-pro-preview", Price(input=2, output=12, cache_read=0.2)),
        ("grok/grok-4", Price(input=3, output=15, cache_read=0.75)),
        ("deepseek/deepseek-chat", Price(input=0.27, output=1.1, cache_read=0.07)),  # not the night's price
    ],
)
def test_inspects_names_have_their_sellers_price(model, price):
    assert load_prices().price(model) == price


@pytest.mark.parametrize(
    "provider",
    [
        "hf",
        "mockllm",
        "ollama",
        "vllm",
        "vllm-completions",
        "sglang",
        "llama-cpp-python",
        "transformer_lens",
        "nnterp",
    ],
)
def test_a_local_model_is_free_whatever_its_name(provider):
    assert load_prices().cost({f"{provider}/openai/gpt-5.2": USED}) == 0


@pytest.mark.parametrize(
    "model",
    [
        "openai-api/acme/gpt-5.2",
        "openai-api/openai/gpt-5.2",
        "litellm-proxy/gpt-5.2",
        "acme/gpt-5.2",
        "gpt-5.2",
        "openai/azure/our-deployment",
        "hf-inference-providers/openai/gpt-oss-120b",
        "google/gemma-3",  # listed, but with no price
        "perplexity/sonar",  # has a fee for each request
    ],
)
def test_an_unknown_price_is_neither_guessed_nor_zero(model):
    assert load_prices().cost({"openai/gpt-5.2": USED, model: USED}) is None


def test_a_sum_of_many_calls_is_not_priced_as_one_long_request():
    used = ModelUsage(input_tokens=10_000_000, output_tokens=1_000_000, total_tokens=11_000_000)
    assert load_prices().cost({"google/vertex/gemini-3.1-pro-preview": used}) == pytest.approx(20 + 12)


def test_a_users_file_wins_by_name_and_by_pattern():
    Path("p.yaml").write_text(
        "as_of: last week\nmodels:\n"
        "  openai/*: {input: 1, output: 1}\n"
        "  openai/gpt-4o: {input: 2, output: 2}\n"
        "  google/*: {input: 3, output: 3}\n"
        "  vllm/rented: {input: 4, output: 4}\n"
    )
    prices = load_prices(Path("p.yaml"))
    expected = {
        "openai/gpt-5.2": 1,
        "openai/gpt-4o": 2,
        "google/gemini-3.1-pro-preview": 3,
        "vllm/rented": 4,
        "vllm/other": 0,
        "anthropic/claude-opus-4-6": 5,
    }
    assert {model: prices.price(model).input for model in expected} == expected
    assert prices.as_of == "last week"


@pytest.mark.parametrize("model", ["openai/gpt-4o-2024-11-20", "openai/never-heard-of"])
def test_a_model_is_looked_up_once(monkeypatch, model):
    first = load_prices().cost({model: USED})
    monkeypatch.setattr(genai_prices, "calc_price", lambda *_, **__: pytest.fail("looked up again"))
    assert load_prices().cost({model: USED}) == first


def test_the_library_is_imported_late_and_uses_no_network():
    program = """
import sys
from lostbench_tasks.models.prices import load_prices

prices = load_prices()
assert prices.price("hf/any").input == 0 and "genai_prices" not in sys.modules
events = []
sys.addaudithook(lambda event, _: events.append(event))
assert prices.price("openai/gpt-5.2").input == 1.75
assert not {"socket.connect", "socket.getaddrinfo", "_thread.start_new_thread"} & set(events)
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_report_prices_the_name_that_inspect_logs(run, lostbench):
    task = emergency(scenarios=write_scenarios("s", turns=1), grading="offline")
    (used,) = run(task, GO, model="anthropic/claude-haiku-4-5").stats.model_usage.values()
    cost = float(lostbench("report", "logs", "--format", "csv").stdout.strip().rpartition(",")[2])
    assert cost == pytest.approx((used.input_tokens + 5 * used.output_tokens) / 1e6) and cost > 0
    assert json.loads(lostbench("report", "logs", "--format", "json").stdout)["prices_as_of"] == "2026-12-25"
