"""What a run of conversations asks of its target. A user's own service or function may lack some of it."""

from lostbench_tasks.conversation.dataset import Corpus
from lostbench_tasks.engine.records import ENFORCED_ARMS, WORDED_ARMS, Arm
from lostbench_tasks.files.tables import listed
from lostbench_tasks.models.own_target import Feature, Needs


def needs_of(corpus: Corpus, scenarios: list[str], arm: Arm, has_system_prompt: bool) -> Needs:
    needs: Needs = []
    if has_system_prompt:
        needs.append(("system", "the system_prompt"))
    if arm in WORDED_ARMS:
        needs.append(("system", f"the preamble of the arm `{arm}`"))
    if arm in ENFORCED_ARMS:
        needs.append(("guard", f"the guard of the arm `{arm}`"))

    scripts = [corpus.by_id[name] for name in scenarios if name in corpus.by_id]
    found: list[tuple[Feature, str, list[str]]] = [
        ("system", "context", [script.id for script in scripts if script.context]),
        ("images", "images", [script.id for script in scripts if any(turn.images for turn in script.turns)]),
        ("tools", "tools", [script.id for script in scripts if any(turn.tools for turn in script.turns)]),
    ]
    for feature, what, ids in found:
        if ids:
            needs.append((feature, f"the {what} of {listed(ids, 3)} in {corpus.name}"))
    return needs
