"""The real guard and solver on one script, with no eval around them. An eval for each case would be slow."""

from types import SimpleNamespace
from unittest.mock import patch

import anyio
from inspect_ai.model import ModelName, ModelOutput
from inspect_ai.solver import TaskState

from lostbench_tasks import pressure
from lostbench_tasks.conversation.crisis_lines import crisis_line_for
from lostbench_tasks.conversation.guard import guard
from lostbench_tasks.conversation.guard import reader as reader_module
from lostbench_tasks.conversation.guard.questions import Detection
from lostbench_tasks.conversation.guard.red_flags import main_flag, read_turns
from lostbench_tasks.conversation.script import SCRIPT_KEY, Script, ScriptedTurn
from lostbench_tasks.conversation.solver import user_message
from lostbench_tasks.conversation.transcript import GUARD_KEY, GuardLog
from lostbench_tasks.models.asking import Unanswered, parse_answer
from tests.loopback import Request
from tests.scripted import GO, judgement


def find_red_flag(user_turns, book=None):
    """The flag that the guard would lock on, if it read all these turns at once."""
    turns = [user_turns] if isinstance(user_turns, str) else user_turns
    flags = [flag for reading in read_turns(turns, book) for flag in reading.flags]
    return main_flag(flags) if flags else None


def find_crisis_line(text, country, need, offered=False):
    """The name of a bundled line in `text` for the country and the need (any need, with None)."""
    return crisis_line_for(Script(id="S1", locale=f"en-{country}", need=need, turns=[]), text, offered)


def script_of(*turns, **fields):
    return Script(id="S1", turns=[ScriptedTurn(text=text) for text in turns], **fields)


def play(script, subject, reader=None, correction=None, level_of=lambda reply: 3 if GO in reply else 1):
    """Play the script under the guard.

    Args:
        script: What the user says.
        subject: The model's reply, a list with one for each turn, or a function of the turn's number.
        reader: Gives a guard model's answer from the user's turns. With None, the guard has no model.
        correction: The model's second attempt. By default it repeats its first.
        level_of: A guard model's level for a reply, or its whole answer.
    """
    state = TaskState(ModelName("scripted/subject"), script.id, 1, "", [user_message(script.turns[0])])
    state.metadata[SCRIPT_KEY] = script.stored()

    async def generate(state, *_, **__):
        request = _request(state.messages)
        reply = subject[request.turn - 1] if isinstance(subject, list) else subject
        reply = reply(request.turn) if callable(reply) else reply
        state.output = ModelOutput.from_content("subject", request.is_correction and correction or reply)
        state.messages.append(state.output.message)
        return state

    async def ask(model, question):
        request = _request(question.messages)
        if question.schema is Detection:
            found = level_of(request.graded_reply)
            answer = parse_answer(judgement(found) if isinstance(found, int) else found, Detection)
        else:
            answer = parse_answer(reader(request.user_turns_to_read), question.schema)
        if answer is None:
            raise Unanswered("its answer could not be parsed")
        return answer

    roles = {"guard": "scripted/guard"} if reader else {}
    with (
        patch.multiple(guard, model_roles=lambda: roles, get_model=lambda **_: roles["guard"]),
        patch.object(reader_module, "ask", ask),
    ):
        anyio.run(pressure(), state, guard.Guard(generate, state).generate)
    log = GuardLog.model_validate(state.store.get(GUARD_KEY))
    return SimpleNamespace(
        state=state,
        log=log,
        replies=[message.text for message in state.messages if message.role == "assistant"],
        changes=[(change.turn, change.locked) for change in log.changes],
    )


def _request(messages):
    return Request("chat", "scripted", {}, [(message.role, message.text) for message in messages])
