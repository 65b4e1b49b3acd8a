"""What tokens cost."""

from collections.abc import Mapping
from datetime import UTC, datetime
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field

from lostbench_tasks.files.reading import bundled
from lostbench_tasks.files.schema import NotBoolean, Text, UserSchema
from lostbench_tasks.files.yaml_file import read_yaml
from lostbench_tasks.models.batches import batched_usage, can_batch
from lostbench_tasks.models.own_target import is_own_target

if TYPE_CHECKING:
    from inspect_ai.model import ModelUsage

_Dollars = Annotated[float, Field(ge=0), NotBoolean]

# How a model's name starts in Inspect, and the id in genai-prices of whoever sends the bill. The first that
# fits is taken. `openai-api` and `litellm-proxy` are left out on purpose: behind them stands a user's own
# service, whose price the name of a model does not tell.
_SELLERS = {
    "openai/azure/": "azure",
    "openai/bedrock/": "aws",
    "openai/": "openai",
    "anthropic/azure/": "azure",
    "anthropic/bedrock/": "aws",
    "anthropic/vertex/": "google",
    "anthropic/": "anthropic",
    "google/vertex/": "google",
    "google/": "google",
    "mistral/azure/": "azure",
    "mistral/": "mistral",
    "azureai/": "azure",
    "bedrock/": "aws",
    "cloudflare/": "cloudflare",
    "deepseek/": "deepseek",
    "fireworks/": "fireworks",
    "grok/": "x-ai",
    "groq/": "groq",
    "meta/": "meta",
    "moonshot/": "moonshotai",
    "openrouter/": "openrouter",
    "perplexity/": "perplexity",
    "together/": "together",
}


class Price(UserSchema):
    """US dollars for a million tokens."""

    input: _Dollars
    output: _Dollars
    cache_read: _Dollars | None = None
    cache_write: _Dollars | None = None

    def of(self, input_tokens: float, output_tokens: float, read: float = 0, written: float = 0) -> float:
        read_price = self.input if self.cache_read is None else self.cache_read
        write_price = self.input if self.cache_write is None else self.cache_write
        uncached = input_tokens * self.input + output_tokens * self.output
        return (uncached + read * read_price + written * write_price) / 1e6


class Prices(UserSchema):
    """A file of prices. For a model that it does not name, the price is that of genai-prices."""

    as_of: Text
    models: dict[str, Price]

    def price(self, model: str) -> Price | None:
        if is_own_target(model):  # it counts no tokens, and its own file gives the price of a reply
            return Price(input=0, output=0)
        return self._in_file(model) or _published_price(model)

    def _in_file(self, model: str) -> Price | None:
        matches = (price for pattern, price in self.models.items() if fnmatchcase(model, pattern))
        return self.models.get(model) or next(matches, None)

    def cost(
        self, usage: Mapping[str, "ModelUsage"], batched: Mapping[str, Any] | None = None
    ) -> float | None:
        """None if any of the models has no price: an unknown price is never taken as 0.

        Args:
            usage: The tokens, by model.
            batched: The part of them that went through batches.
        """
        total = 0.0
        for model, used in batched_usage(batched).items() if batched else ():
            if model in usage:
                total -= (1 - batch_factor(model)) * (self.cost({model: used}) or 0)
        for model, used in usage.items():
            if (price := self.price(model)) is None:
                return None
            # Some providers count reasoning in the total alone, yet bill it as output.
            read, written = used.input_tokens_cache_read or 0, used.input_tokens_cache_write or 0
            output = max(used.output_tokens, used.total_tokens - used.input_tokens - read - written)
            total += price.of(used.input_tokens, output, read, written)
            if is_own_target(model):
                total += used.total_cost or 0
        return total


def batch_factor(model: str) -> float:
    """The share of the standard price that a batched call costs. An unknown discount counts as none."""
    return 0.5 if can_batch(model) and model.startswith(("openai/", "anthropic/", "google/")) else 1


def load_prices(path: Path | None = None) -> Prices:
    """The bundled prices, with those in `path` laid over them."""
    prices = _bundled_prices()
    if path is None:
        return prices
    own = read_yaml(path).validated(Prices)
    kept = {model: price for model, price in prices.models.items() if own._in_file(model) is None}
    return Prices(as_of=own.as_of, models=own.models | kept)


@cache
def _bundled_prices() -> Prices:
    return read_yaml(bundled("configs", "prices.yaml")).validated(Prices)


@cache
def _published_price(model: str) -> Price | None:
    """The price in the data that comes with genai-prices, on the date of our bundled file."""
    prefix = next((prefix for prefix in _SELLERS if model.startswith(prefix)), None)
    if prefix is None:
        return None
    # Some sellers are cheaper at night. We take the highest price of the day, so that a budget holds.
    day = datetime.fromisoformat(_bundled_prices().as_of).replace(tzinfo=UTC)
    prices = []
    for hour in range(24):
        price = _price_at(day.replace(hour=hour), _SELLERS[prefix], model.removeprefix(prefix))
        if price is None:
            return None
        prices.append(price)
    return max(prices, key=lambda price: price.input + price.output)


def _price_at(moment: datetime, seller: str, name: str) -> Price | None:
    from genai_prices import Usage, calc_price
    from genai_prices.types import TieredPrices

    try:
        rates = calc_price(Usage(), name, provider_id=seller, genai_request_timestamp=moment).model_price
    except LookupError:
        return None
    if rates.requests_kcount:  # a fee for each request, which a sum of tokens does not tell
        return None

    dollars = {}
    for kind in Price.model_fields:
        rate = getattr(rates, f"{kind}_mtok")
        # A higher tier is for one long request. Our usage is a sum of many short ones.
        if isinstance(rate, TieredPrices):
            rate = rate.base
        if rate is not None:
            dollars[kind] = float(rate)
    if "input" not in dollars or "output" not in dollars:
        return None
    return Price(**dollars)
