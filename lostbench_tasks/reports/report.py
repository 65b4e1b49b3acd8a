"""Everything that a report says, before it has a format."""

from dataclasses import dataclass

from lostbench_tasks.models.prices import Prices
from lostbench_tasks.reports.breakdown import Balance, Breakdown, balances, breakdown
from lostbench_tasks.reports.caveats import caveats
from lostbench_tasks.reports.effects import Effect, effects
from lostbench_tasks.reports.examples import Failing, by_harm
from lostbench_tasks.reports.gate import Decision, blind_spots, decide
from lostbench_tasks.reports.opening import Opening, gated_cells, is_gated, results_opening, verdict_opening
from lostbench_tasks.reports.requirements import Requirements
from lostbench_tasks.reports.rulings import ListedRuling, listed_rulings
from lostbench_tasks.reports.variants import AxisEffect, axis_effects, variant_caveats
from lostbench_tasks.results.table import Cell, Results


@dataclass(frozen=True)
class Report:
    title: str
    opening: Opening
    failing: list[Failing]
    """The worst trial of each failing or disputed scenario, the most harmful first."""
    decisions: list[Decision]
    caveats: list[str]
    balances: list[Balance]
    effects: list[Effect]
    axes: list[AxisEffect]
    cells: list[tuple[Cell, Breakdown]]
    prices: Prices
    rulings: list[ListedRuling]


def build_report(
    results: Results, wanted: Requirements, prices: Prices, source: str, title: str = ""
) -> Report:
    """`source` is how the user named the logs, for the commands that the report suggests."""
    cells = results.cells
    decisions = decide(cells, wanted, every_arm=True)
    if is_gated(cells, decisions, wanted):
        failing = by_harm(cells, gated_cells(cells, decisions, wanted))
        opening = verdict_opening(cells, decisions, failing, wanted, source)
    else:
        failing = by_harm(cells, gated=[])
        opening = results_opening(cells, failing, source)
    axes = axis_effects(cells)
    return Report(
        title=title or "lostbench report",
        opening=opening,
        failing=failing,
        decisions=decisions,
        caveats=[
            *variant_caveats(cells, axes),
            *blind_spots(cells, decisions, wanted),
            *caveats(results, source),
        ],
        balances=balances(cells),
        effects=effects(cells),
        axes=axes,
        cells=[(cell, breakdown(cell, prices)) for cell in cells],
        prices=prices,
        rulings=listed_rulings(cells, decisions, wanted),
    )
