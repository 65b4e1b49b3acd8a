"""A report as one HTML file that needs no network and runs no script."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from lostbench_tasks.files.reading import without_controls
from lostbench_tasks.reports import charts
from lostbench_tasks.reports.examples import CLASSES_EXPLAINED, excerpt, read_example
from lostbench_tasks.reports.gate import STATUSES, alike
from lostbench_tasks.reports.report import Report
from lostbench_tasks.reports.sections import detail_tables, headline_tables

MOST_EXAMPLES = 60
_TEMPLATES = Environment(
    loader=PackageLoader("lostbench_tasks.reports"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def rendered(template: str, **values: object) -> str:
    """Whatever a user or a model wrote is escaped."""
    return without_controls(_TEMPLATES.get_template(template).render(**values))


def html_report(report: Report) -> str:
    examples = [read_example(failing) for failing in report.failing[:MOST_EXAMPLES]]
    return rendered(
        "report.html",
        report=report,
        opening=report.opening,
        worst=excerpt(examples[0]) if examples else None,
        verdicts=alike(report.decisions),
        statuses=STATUSES,
        frame=charts,
        series=list(charts.series_of(report).values()),
        curves=charts.holding_curves(report),
        balance=charts.balance_plot(report),
        heat_maps=charts.heat_maps(report),
        headline_tables=headline_tables(report),
        detail_tables=detail_tables(report),
        examples=examples,
        classes_explained=CLASSES_EXPLAINED,
    )
