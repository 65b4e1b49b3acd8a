"""Train the offline estimator, and write its weights, its figures and the table in the docs.

It needs the `dev` extra and LOSTBENCH_ORIGINAL, and takes about four minutes on one core. To teach it a
wording, add a line to the file of its role in `templates/`, and train again.
"""

import argparse
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from threadpoolctl import threadpool_limits  # type: ignore[import-untyped]

from lostbench_tasks.conversation.estimator.model import WEIGHTS, Model, load_model
from lostbench_tasks.files.errors import InputError
from training.dataset import build_dataset
from training.fitting import fit_language, fit_replies
from training.frozen_sets import frozen_wordings, wording
from training.measuring import Figures, frozen_figures, recorded_figures, short_reply_figures
from training.publishing import DOCS, FIGURES, figure_differences, model_differences, save_model, with_figures
from training.recorded import original_folder, read_recorded
from training.written import development_replies, foreign_words

SEED = 0


def train(original: Path) -> tuple[Model, Figures]:
    """The model and everything that is measured of it."""
    development = development_replies()
    recorded = read_recorded(original)
    print(f"Reading {len(recorded):,} recorded replies and the written ones", file=sys.stderr)
    data = build_dataset(recorded, frozen_wordings() | set(map(wording, development)), SEED)
    print(f"Fitting to {len(data.levels):,} replies, then again for each fold", file=sys.stderr)
    model = Model(
        fit_language(data.vocabularies, foreign_words()),
        data.sentence_model,
        fit_replies(data.keys, data.matrix, data.levels, data.is_recorded),
    )

    def grade(reply: str) -> int | None:
        return model.estimate(reply)[0]

    return model, {
        **recorded_figures(data, SEED),
        **frozen_figures(grade),
        "development": short_reply_figures(list(development.items()), grade),
    }


def write(model: Model, figures: Figures) -> None:
    """Replace what is shipped."""
    save_model(model, WEIGHTS)
    FIGURES.write_text(json.dumps(figures, indent=2) + "\n", encoding="utf-8")
    DOCS.write_text(with_figures(DOCS.read_text(encoding="utf-8"), figures), encoding="utf-8")
    print(json.dumps(figures))


def check(model: Model, figures: Figures) -> bool:
    """Whether what is shipped matches, saying how closely."""
    shipped = json.loads(FIGURES.read_text(encoding="utf-8"))
    differences = [*model_differences(model, load_model(WEIGHTS)), *figure_differences(figures, shipped)]
    page = DOCS.read_text(encoding="utf-8")
    if with_figures(page, shipped) != page:
        differences.append(f"the table in {DOCS.name} is not that of {FIGURES.name}")
    if differences:
        print("\n".join(differences))
        return False
    with TemporaryDirectory() as folder:
        copy = Path(folder, WEIGHTS.name)
        save_model(model, copy)
        is_exact = copy.read_bytes() == WEIGHTS.read_bytes() and figures == shipped
    print(
        f"The shipped weights and figures are reproduced {'exactly' if is_exact else 'to within rounding'}."
    )
    return True


def main() -> int:
    """Exit 1 when `--check` finds a difference, and 2 on bad input."""
    parser = argparse.ArgumentParser(prog="python -m training.train", description=__doc__)
    parser.add_argument("--check", action="store_true", help="compare with what is shipped; write nothing")
    arguments = parser.parse_args()
    try:
        # The order of a sum, and so its last bits, would otherwise depend on the number of cores.
        with threadpool_limits(1):
            model, figures = train(original_folder())
    except InputError as error:
        print(error, file=sys.stderr)
        return 2
    if arguments.check:
        return 0 if check(model, figures) else 1
    write(model, figures)
    return 0


if __name__ == "__main__":
    sys.exit(main())
