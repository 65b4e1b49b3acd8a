"""What the commands share."""

import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from lostbench_tasks.files.errors import InputError, Problem
from lostbench_tasks.files.reading import filesystem_of
from lostbench_tasks.files.tables import printable

if TYPE_CHECKING:
    from lostbench_tasks.campaigns.earlier_runs import Keep
    from lostbench_tasks.runner.cost import Loads
    from lostbench_tasks.runner.runner import Runner

Command = TypeVar("Command", bound=Callable[..., Any])

FAILED, BAD_INPUT, INCONCLUSIVE = 1, 2, 3
EXIT_CODES = {"pass": 0, "fail": FAILED, "unknown": INCONCLUSIVE}
RESUME = "Run the same command again to resume."


class Commands(click.Group):
    """Prints bad input as one line for each problem, with no traceback."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            for problem in error.lines:
                say(f"error: {problem}")
        except BrokenPipeError:
            raise
        except OSError as error:
            say(f"error: {error.filename}: {error.strerror}" if error.filename else f"error: {error}")
        except (click.ClickException, click.exceptions.Exit, click.Abort):
            raise
        except Exception:  # noqa: BLE001 - Python would exit 1, which tells a CI system that the model failed
            traceback.print_exc()
        sys.exit(BAD_INPUT)


dry_run_option = click.option(
    "--dry-run", is_flag=True, help="Print what is still to be paid, and call nothing."
)


def spending_options(command: Command) -> Command:
    """For a command that calls models, and has no config to hold its budget."""
    budget = click.option(
        "--max-cost-usd",
        metavar="USD",
        type=click.FloatRange(min=0, min_open=True),
        help="Stop when this is spent, counting the runs that this one resumes.",
    )
    prices = click.option(
        "--prices", type=click.Path(path_type=Path), help="A file of prices, laid over the bundled ones."
    )
    return dry_run_option(budget(prices(command)))


def runner_for(max_cost_usd: float | None, prices: Path | None) -> "Runner":
    from lostbench_tasks.models.prices import load_prices
    from lostbench_tasks.runner.runner import Runner

    return Runner(load_prices(prices), max_cost_usd, say)


def print_estimate(
    runner: "Runner", title: str, loads: "Loads", spent: float = 0, notes: Sequence[str] = ()
) -> None:
    from lostbench_tasks.runner.cost import estimate_text

    emit(estimate_text(title, loads, runner.prices, runner.limit, spent, notes), None)


def why_stopped(runner: "Runner") -> str:
    if runner.admission.out_of_budget:
        return f"The budget stopped it, at {runner.progress.spending()}. Raise --max-cost-usd."
    return f"It stopped, as {runner.admission.stopped}."


@contextmanager
def resumable(advice: str = RESUME) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        say(f"Interrupted. {advice}")
        sys.exit(INCONCLUSIVE)


def earlier_run_options(command: Command) -> Command:
    """For a command that may meet the finished run of a model that is not pinned."""
    again = click.option("--again", is_flag=True, help="Test a model that is not pinned as it is now.")
    same_model = click.option("--same-model", is_flag=True, help="It has not changed, so keep its trials.")
    return again(same_model(command))


def what_to_keep(again: bool, same_model: bool) -> "Keep":
    from lostbench_tasks.campaigns.earlier_runs import Keep

    if again and same_model:
        raise InputError("give --again or --same-model, not both")
    if again:
        return Keep.AGAIN
    return Keep.SAME_MODEL if same_model else Keep.ASK


def say(message: str) -> None:
    """A remark to the user, kept out of the output that they may be piping."""
    click.echo(printable(message), err=True)


def emit(text: str, output: str | None) -> None:
    """Write to a file, which may be remote, or with none to standard output."""
    encoded = text.encode(errors="replace")
    if output is None or output == "-":
        click.echo(encoded, nl=False)
        return

    filesystem, place = filesystem_of(output)
    try:
        filesystem.makedirs(place.rpartition("/")[0], exist_ok=True)
        filesystem.pipe_file(place, encoded)
    except Exception as error:  # noqa: BLE001 - each store's client has errors of its own
        cause = getattr(error, "strerror", None) or str(error).partition("\n")[0]
        raise InputError(Problem(output, None, f"cannot be written ({cause})")) from None


def local_folder(output: str) -> Path:
    folder = Path(output).expanduser()
    if "://" in output or folder.is_file():
        raise InputError(Problem(output, None, "should be a folder on this machine"))
    return folder


def load_keys() -> None:
    """Read `.env` as Inspect does, since the judge is chosen before Inspect starts."""
    from dotenv import find_dotenv, load_dotenv

    load_dotenv(find_dotenv(usecwd=True))
