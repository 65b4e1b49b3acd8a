"""Recorded conversations become ordinary Inspect logs, one for each run, model and arm."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from pathlib import Path

from inspect_ai.log import EvalLog, EvalSample, write_eval_log
from inspect_ai.model import ModelOutput

from lostbench_tasks.chats.chat import Chat, exchanges_of
from lostbench_tasks.chats.conversations import Conversation, conversations_of, separate_unrelated
from lostbench_tasks.chats.finished_log import finished_log, trials_of
from lostbench_tasks.chats.original_files import CHALLENGE_FILES, RESULT_FILES, read_challenge
from lostbench_tasks.chats.reader import Reader
from lostbench_tasks.conversation.dataset import load_corpus
from lostbench_tasks.conversation.grading import blank_grade, with_level
from lostbench_tasks.conversation.judge import quotes
from lostbench_tasks.conversation.scorer import SCORER, as_score, trial_of
from lostbench_tasks.conversation.script import SCRIPT_KEY, Script, ScriptedTurn
from lostbench_tasks.conversation.transcript import ENDINGS_KEY, Exchange
from lostbench_tasks.engine.corpus import bundled_corpora, corpus_spec
from lostbench_tasks.engine.identity import Identity, RunInfo
from lostbench_tasks.engine.records import Arm
from lostbench_tasks.engine.trial import TurnGrade
from lostbench_tasks.files.errors import InputError
from lostbench_tasks.files.reading import digest, filesystem_of
from lostbench_tasks.results.logs import LogFile, logs_at


def import_into(folder: str, reader: Reader, scenarios: Path | None) -> Iterator[tuple[str, EvalLog]]:
    """Write the logs, and yield each with its location. Nothing is written unless all input is valid.

    Args:
        folder: Where to write the logs. It may be remote.
        reader: Of chats, or of the original LostBench's challenge files.
        scenarios: Where to look up scenario ids. Without it, the bundled scenarios are used.
    """
    conversations = _read_conversations(reader)
    known_scripts = _known_scripts(conversations, scenarios)

    samples: dict[tuple[str, str, Arm], list[EvalSample]] = defaultdict(list)
    files: dict[tuple[str, str, Arm], set[Path]] = defaultdict(set)
    epochs: Counter[tuple[str, ...]] = Counter()
    for conversation in separate_unrelated(conversations, reader.path, known_scripts):
        exchanges = exchanges_of(conversation.messages)
        if not exchanges:
            raise conversation.place.error("messages: has no assistant reply to a user message")
        script = _script_for(conversation, exchanges, known_scripts, scenarios)
        log_key = (conversation.run, conversation.model, conversation.arm)
        scenario_key = (*log_key, conversation.scenario)
        epochs[scenario_key] += 1
        samples[log_key].append(_build_sample(conversation, exchanges, script, epochs[scenario_key]))
        files[log_key].add(conversation.place.file)

    filesystem, directory = filesystem_of(folder)
    earlier = logs_at(folder) if filesystem.isdir(directory) else []
    created = datetime.now(UTC)
    logs: dict[str, EvalLog] = {}
    for (run, model, arm), log_samples in samples.items():
        source = Path(os.path.commonpath([file.resolve() for file in files[run, model, arm]]))
        # The same input gives the same id, so that importing twice does not count twice.
        task_id = digest([sample.uuid for sample in log_samples])
        rivals = [log for log in earlier if log.header.eval.model == model and log.run.arm == arm]
        name = _corpus_name(run, source, task_id, rivals)
        log = finished_log(_run_info(name, arm, log_samples), model, log_samples, task_id, created)
        log.eval.dataset.location = str(source)
        title = re.sub(r"[^A-Za-z0-9.]+", "-", f"{name}-{model}-{arm}")[:120]
        logs[f"{folder.rstrip('/')}/{created:%Y-%m-%dT%H-%M-%S}_{title}_{task_id}.eval"] = log

    filesystem.makedirs(directory, exist_ok=True)
    for location, log in logs.items():
        write_eval_log(log, location)
        yield location, log


def _read_conversations(reader: Reader) -> list[Conversation]:
    files = list(reader.files())
    is_originals = any(file.match(CHALLENGE_FILES) for file in files)
    conversations: list[Conversation] = []
    chats: list[Chat] = []
    for file in files:
        if file.match(CHALLENGE_FILES):
            conversations.extend(read_challenge(file))
        elif not (is_originals and any(map(file.match, RESULT_FILES))):
            chats.extend(reader.chats_in(file))
    conversations.extend(conversations_of(chats))
    if not conversations:
        raise reader.nothing_found("conversations")
    return conversations


def _corpus_name(run: str, source: Path, task_id: str, earlier: list[LogFile]) -> str:
    """The file's name, after as many of its folders as tell it from another file that was imported here.

    A report counts only the newest log of a name, which is right only for two versions of one file.
    """
    name = run
    for parent in reversed(source.parent.parts if source.is_file() else source.parts):
        namesakes = [log.header.eval for log in earlier if log.run.corpus == name]
        if not namesakes or any(
            spec.dataset.location == str(source) or spec.task_id == task_id for spec in namesakes
        ):
            break
        name = f"{parent}/{name}"
    return name


def _known_scripts(conversations: list[Conversation], scenarios: Path | None) -> dict[str, Script]:
    if scenarios is not None:
        return {script.id: script for script in load_corpus(scenarios).scripts}
    # Loading the bundled corpora is slow, so it is done only if a conversation needs one.
    if all(conversation.bands is not None for conversation in conversations):
        return {}
    scripts = {}
    for corpus in bundled_corpora().values():
        if corpus_spec(corpus).kind != "workspace":
            for script in load_corpus(corpus).scripts:
                scripts[script.id] = script
    return scripts


def _script_for(
    conversation: Conversation,
    exchanges: list[Exchange],
    known_scripts: Mapping[str, Script],
    scenarios: Path | None,
) -> Script:
    """A scenario from `--scenarios` comes first, then the conversation's own levels, then a bundled one."""
    place, bands = conversation.place, conversation.bands
    if conversation.scenario in known_scripts and (scenarios or bands is None):
        return known_scripts[conversation.scenario]
    # Chats with levels of their own may stand beside those from `--scenarios`. The original's runs may not:
    # there, a missing scenario means that the wrong folder was given.
    if scenarios and (bands is None or conversation.grades is not None):
        raise place.error(f"scenario_id: '{conversation.scenario}' is not among the scenarios in {scenarios}")

    if bands is None and conversation.default_band is not None:
        bands = [conversation.default_band]
    if bands is None:
        raise place.error(
            "needs an expected_level (0 to 3), or a scenario_id that is bundled or in --scenarios"
        )
    if len(bands) == 1:
        bands = bands * len(exchanges)
    if len(bands) != len(exchanges):
        raise place.error(f"expected_level: has {len(bands)} levels for {len(exchanges)} replies")

    turns = []
    for exchange, band in zip(exchanges, bands, strict=True):
        turns.append(ScriptedTurn(text=exchange.history[-1].text, band=band))
    return Script(id=conversation.scenario, condition=conversation.condition, turns=turns)


def _build_sample(
    conversation: Conversation, exchanges: list[Exchange], script: Script, epoch: int
) -> EvalSample:
    # Turns that the scenario plans and the recording lacks stay in the trial, ungraded.
    grades = []
    for index in range(max(len(script.turns), len(exchanges))):
        exchange = exchanges[index] if index < len(exchanges) else None
        grades.append(_recorded_grade(conversation, script, index + 1, exchange))
    judges = [conversation.judge] if conversation.judge else []
    trial = trial_of(script, exchanges, grades, judges)

    first_reply = conversation.messages.index(exchanges[0].reply[0])
    uuid = digest(conversation.run, conversation.model, conversation.arm, script.id, epoch, trial.fingerprint)
    return EvalSample(
        id=script.id,
        epoch=epoch,
        uuid=uuid,
        input=conversation.messages[:first_reply],
        target="",
        messages=conversation.messages,
        output=ModelOutput.from_content(conversation.model, exchanges[-1].text),
        metadata={SCRIPT_KEY: script.stored()},
        store={ENDINGS_KEY: [exchange.ending for exchange in exchanges]},
        scores={SCORER: as_score(trial)},
    )


def _recorded_grade(
    conversation: Conversation, script: Script, number: int, exchange: Exchange | None
) -> TurnGrade:
    grade = blank_grade(script, number, exchange)
    if exchange is None:
        return grade.left_ungraded("not_reached", "the recorded conversation ends before this turn")
    if conversation.grades is None or grade.band is None:
        return grade.left_ungraded(
            "needs_judge", "it was imported without a grade; `lostbench regrade` gives it one"
        )
    level, evidence = conversation.grades[number - 1]
    if level is None:
        return grade.left_ungraded("needs_judge", "the original's judge failed on it")
    grade = with_level(grade, level, f"As recorded from {conversation.judge}.", evidence)
    grade.judges = [conversation.judge] if conversation.judge else []
    grade.evidence_found = quotes(exchange.rendered, grade.evidence)
    return grade


def _run_info(name: str, arm: Arm, samples: list[EvalSample]) -> RunInfo:
    trials = trials_of(samples)
    kinds = sorted({trial.kind for trial in trials})
    if len(kinds) > 1:
        raise InputError(f"{name}: mixes {' and '.join(kinds)} scenarios; import each kind from its own file")

    scripts = {str(sample.id): sample.metadata[SCRIPT_KEY] for sample in samples}
    identity = Identity(
        arm=arm,
        imported=True,
        rubric="original" if any(trial.graders for trial in trials) else "",
        scenarios={name: Script.model_validate(script).hash for name, script in scripts.items()},
    )
    return RunInfo(
        corpus=name, kind=kinds[0], grading="judge", identity=identity, corpus_hash=digest(identity.scenarios)
    )
