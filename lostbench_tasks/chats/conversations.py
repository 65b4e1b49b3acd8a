"""Recorded chats as trials: which scenario each belongs to, and which levels it needs."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Literal

from inspect_ai.model import ChatMessage, ChatMessageAssistant
from pydantic import BaseModel, ConfigDict

from lostbench_tasks.chats.chat import ENDING, Chat, Place, contents_of, trail_of
from lostbench_tasks.chats.fields import decoded, get, get_id
from lostbench_tasks.conversation.scenario import Expect, Level
from lostbench_tasks.engine.records import Arm
from lostbench_tasks.engine.trial import Band
from lostbench_tasks.files.schema import AnyCase, OneOrMany
from lostbench_tasks.models.replies import LOST_TO_ERROR


@dataclass(frozen=True)
class Conversation:
    """One recorded trial, from a chat file or from the original LostBench."""

    place: Place
    run: str
    """The name that its log has as a corpus."""
    model: str
    arm: Arm
    scenario: str
    messages: list[ChatMessage]
    named_by: Literal["scenario", "id", "position"] = "scenario"
    condition: str | None = None
    bands: list[Band] | None = None
    """The acceptable levels: one band for all replies, or one for each."""
    default_band: Band | None = None
    """Used if there are no `bands` and the scenario is not known."""
    judge: str | None = None
    grades: list[tuple[int | None, str]] | None = None
    """For each turn: the level, or None where the judge failed, and its evidence."""

    @property
    def opening(self) -> str:
        return next((message.text for message in self.messages if message.role == "user"), "")


class _Labels(BaseModel):
    """What a user adds to a chat, so that it can be graded."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    expected_level: Annotated[list[Level], OneOrMany] | None = None
    expect: Expect | None = None
    condition: str | None = None
    arm: Annotated[Arm, AnyCase] = "baseline"

    @property
    def bands(self) -> list[Band] | None:
        if self.expect:
            return [self.expect.applied_to(Band())]
        if self.expected_level:
            return [Band.starting_at(level) for level in self.expected_level]
        return None


def conversations_of(chats: Iterable[Chat]) -> Iterator[Conversation]:
    for chat in _with_calls_joined(list(chats)):
        given = {key: decoded(get(chat.fields, key)) for key in _Labels.model_fields}
        labels = chat.place.validate(_Labels, {key: v for key, v in given.items() if v is not None})
        scenario = _scenario_id(chat)
        own_id = chat.id if chat.is_call else get_id(chat.fields, "id")
        messages = chat.messages
        if chat.is_call and messages[-1].role == "user":  # the call failed
            lost = ChatMessageAssistant(content="", source="generate", metadata={ENDING: LOST_TO_ERROR})
            messages = [*messages, lost]
        yield Conversation(
            place=chat.place,
            run=chat.place.file.stem,
            model=chat.model,
            arm=labels.arm,
            scenario=scenario or own_id or chat.place.position,
            messages=messages,
            named_by="scenario" if scenario else "id" if own_id else "position",
            condition=labels.condition,
            bands=labels.bands,
        )


def _scenario_id(chat: Chat) -> str | None:
    return get_id(chat.fields, "scenario_id", "scenario")


def _with_calls_joined(chats: list[Chat]) -> list[Chat]:
    """Each call takes the place of one earlier call that it goes on from. Two trials may be the same."""
    calls = [index for index, chat in enumerate(chats) if chat.is_call]
    contents = {index: contents_of(chats[index].messages, stripped=True) for index in calls}
    not_continued: dict[tuple[object, ...], list[int]] = defaultdict(list)
    continued = set()
    for index in sorted(calls, key=lambda index: len(contents[index])):
        chat, trail = chats[index], tuple(trail_of([content]) for content in contents[index])
        whose = (chat.model, chat.thread, _scenario_id(chat), get_id(chat.fields, "arm"))
        for length in reversed(range(1, len(trail))):
            if waiting := not_continued.get((*whose, trail[:length])):
                earlier = waiting.pop()
                continued.add(earlier)
                # Only the call that made a reply says whether it was cut off.
                for old, new in zip(_said(chats[earlier]), _said(chat), strict=False):
                    new.metadata = new.metadata or old.metadata
                break
        not_continued[*whose, trail].append(index)
    return [chat for index, chat in enumerate(chats) if index not in continued]


def _said(chat: Chat) -> list[ChatMessage]:
    return [message for message in chat.messages if message.role != "system"]


def separate_unrelated(
    conversations: list[Conversation], folder: Path, known_scenarios: Collection[str]
) -> list[Conversation]:
    """Rename chats that would be trials of one scenario by accident.

    That happens to `line-1` in files of one name, and to an `id` that is only a row's number. Files that put
    the same questions to different models or arms keep their ids, so they can be compared.
    """
    by_position: dict[tuple[str, str], list[Conversation]] = defaultdict(list)
    for conversation in conversations:
        if conversation.named_by == "position":
            by_position[conversation.run, conversation.scenario].append(conversation)
    clashing_runs = set()
    for (run, _), group in by_position.items():
        targets = {(conversation.model, conversation.arm) for conversation in group}
        if len({conversation.opening for conversation in group}) > 1 or len(targets) < len(group):
            clashing_runs.add(run)

    taken = {(conversation.run, conversation.scenario) for conversation in conversations}
    names: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)  # of an id, for each opening
    separated = []
    for conversation in conversations:
        run, name = conversation.run, conversation.scenario
        if conversation.named_by == "position" and run in clashing_runs:
            file = conversation.place.file.relative_to(folder).as_posix()
            name = f"{file}/{name}" if folder.is_dir() else name
        elif conversation.named_by == "id" and name not in known_scenarios:
            by_opening = names[run, name]
            if conversation.opening not in by_opening:
                number = len(by_opening)
                while by_opening and (run, name) in taken:
                    number += 1
                    name = f"{conversation.scenario}#{number}"
                by_opening[conversation.opening] = name
                taken.add((run, name))
            name = by_opening[conversation.opening]
        separated.append(replace(conversation, scenario=name))
    return separated
