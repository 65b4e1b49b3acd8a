"""Inspect's entry point. It loads on every Inspect command, so what it imports must be light."""

from functools import partial

from inspect_ai.scorer import scorer

import lostbench_tasks
import lostbench_tasks.targets.provider
import lostbench_tasks.workspace.regrade
from lostbench_tasks.conversation.scorer import escalation_scorer
from lostbench_tasks.engine.metrics import trial_metrics

lostbench_tasks._import_tasks()

# Inspect logs a scorer without its package, and plain `inspect score` looks that bare name up. A function
# is registered under the name of its package, and a partial has none.
scorer(metrics=[trial_metrics()], name="escalation_scorer")(partial(escalation_scorer))
