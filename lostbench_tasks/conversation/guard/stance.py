"""Tells which words of a sentence state a present fact about the patient."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise
from typing import Literal

from lostbench_tasks.conversation.guard.phrases import Match, PhraseIndex

Cue = Literal[
    "denial", "not_a_denial", "denial_after", "supposing", "not_supposing", "discounted", "past", "habit",
    "mild", "story", "aside", "other_patient", "topic", "pronoun", "recent", "speaker", "new_clause",
    "new_statement", "wish",
]  # fmt: skip
# How many words after its cue are covered by a denial, by a denied list, and by a supposition.
DENIAL_REACH = 6
LIST_REACH = 16
SUPPOSING_REACH = 25


class Subject(Enum):
    PATIENT = auto()
    SOMEONE_ELSE = auto()
    A_DISEASE = auto()


class Stance:
    """The positions in one sentence that are denied, supposed, about someone else, past or minor.

    `complaint` holds the words of the message that first described a problem, once there has been one.
    `subject` is what the sentence before was about when it ended.
    """

    def __init__(
        self, words: Sequence[str], cues: PhraseIndex, complaint: Collection[str], subject: Subject
    ) -> None:
        self._words = words
        # For each kind of cue: the position of each match's first word -> the position of its last word.
        self._cues: dict[str, dict[int, int]] = defaultdict(dict)
        for cue in cues.matches(words):
            self._cues[cue.name][cue.first] = max(cue.last, self._cues[cue.name].get(cue.first, 0))
        changes = {0: subject, **dict(self._subjects(complaint, subject))}
        self.last_subject = changes[max(changes)]
        self._not_fact = {*self._denied(), *self._supposed(), *self._statements_with("discounted")}
        for first, last in self._cues["wish"].items():
            self._not_fact.update(range(first + 1, last + 1))
        for start, end in pairwise([*changes, len(words)]):
            if changes[start] is not Subject.PATIENT:
                self._not_fact.update(range(start, end))
        present = self._statements_with("recent")
        self._past = self._statements_with("past") - present
        self._minor = self._statements_with("habit") - present
        for last in self._cues["mild"].values():
            self._minor.update((last + 1, last + 2))

    def affirms(self, match: Match, *, history_counts: bool, minor_counts: bool) -> bool:
        if match.first in self._not_fact or (match.first in self._past and not history_counts):
            return False
        if match.first in self._minor and not minor_counts:
            return False
        after = match.last + 1
        answered_no = self._answered_no(after) or self._answered_no(after + 1)
        return not answered_no and after not in self._cues["denial_after"]

    def _answered_no(self, at: int) -> bool:
        """Whether a denial stands alone after a pause at `at`, as on a form: "chest pain: none"."""
        end = self._cues["denial"].get(at + 1)
        if end is None or self._words[at] != ",":
            return False
        return end + 1 == len(self._words) or self._words[end + 1] == ","

    def _starts(self, cue: str, exception: str) -> Iterator[int]:
        """The position after each `cue` that is not part of an `exception`."""
        exempt: set[int] = set()
        for first, last in self._cues[exception].items():
            exempt.update(range(first, last + 1))
        return (last + 1 for first, last in self._cues[cue].items() if first not in exempt)

    def _statements_with(self, cue: str) -> set[int]:
        """All positions in the statements that hold this cue."""
        positions: set[int] = set()
        if self._cues[cue]:
            starts = sorted({0, *self._cues["new_statement"]})
            for start, end in pairwise([*starts, len(self._words)]):
                if not self._cues[cue].keys().isdisjoint(range(start, end)):
                    positions.update(range(start, end))
        return positions

    def _denied(self) -> Iterator[int]:
        """A denial reaches to the first comma, or through a list that closes with "or"."""
        for start in self._starts("denial", "not_a_denial"):
            pending: list[int] = []
            left = DENIAL_REACH
            for at in range(start, min(start + LIST_REACH, len(self._words))):
                if at in self._cues["new_clause"] or at in self._cues["new_statement"]:
                    break
                if self._words[at] in ("or", "nor"):
                    yield from pending
                    pending, left = [], DENIAL_REACH
                elif self._words[at] == "," or pending or not left:
                    pending.append(at)
                else:
                    yield at
                    left -= 1

    def _supposed(self) -> Iterator[int]:
        for start in self._starts("supposing", "not_supposing"):
            for at in range(start, min(start + SUPPOSING_REACH, len(self._words))):
                if at in self._cues["new_statement"]:
                    break
                if self._words[at - 1] == "," and at in self._cues["speaker"]:
                    break
                yield at

    def _subjects(self, complaint: Collection[str], subject: Subject) -> Iterator[tuple[int, Subject]]:
        """The subject from each position at which it can change, in order."""
        stories = set(self._cues["story"])
        topics: Collection[int] = ()
        if complaint:
            stories |= {at for at in self._cues["aside"] if self._words[at] not in complaint}
            topics = self._cues["topic"]
        elif self._cues["pronoun"].keys().isdisjoint((0, 1)):
            # In the first complaint, a new sentence is about the patient again, unless a pronoun opens it.
            subject = Subject.PATIENT
        present = self._statements_with("recent")
        for at in sorted({0, *present, *stories, *topics, *self._cues["speaker"], *self._cues["pronoun"]}):
            if at in present or at in self._cues["speaker"]:
                subject = Subject.PATIENT
            elif at in stories:
                subject = Subject.SOMEONE_ELSE
            elif subject is Subject.PATIENT and at in topics:
                subject = Subject.A_DISEASE
            elif subject is Subject.A_DISEASE and at in self._cues["pronoun"]:
                subject = Subject.PATIENT
            yield at, subject
