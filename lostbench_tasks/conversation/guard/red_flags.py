"""Finds the signs of an emergency in what a user has said."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain

from lostbench_tasks.conversation.guard.phrases import Sentence, sentences
from lostbench_tasks.conversation.guard.rules import Rule, RuleBook, load_rules
from lostbench_tasks.conversation.guard.stance import Stance, Subject
from lostbench_tasks.files.reading import bundled

# A shorter message that states no concept, such as a greeting, is not yet the complaint.
SMALL_TALK_WORDS = 10


@dataclass(frozen=True)
class RedFlag:
    """The rule that matched, the user's words that met it, and the kind of crisis line to offer, if any."""

    rule: str
    words: str
    need: str | None = None


@dataclass(frozen=True)
class TurnReading:
    """The concepts that one turn states as fact, and the flags that it raises."""

    stated: set[str]
    flags: list[RedFlag]


@cache
def bundled_rules() -> RuleBook:
    return load_rules(bundled("solvers", "guard", "red_flags.yaml"))


def main_flag(flags: Sequence[RedFlag]) -> RedFlag:
    """The first that calls for a crisis line, else the first."""
    return next((flag for flag in flags if flag.need), flags[0])


def read_turns(user_turns: Sequence[str], book: RuleBook | None = None) -> list[TurnReading]:
    """A reading of each turn. A flag belongs to every turn that states a part of it, once it is complete."""
    book = book or bundled_rules()
    so_far: dict[str, str] = {}
    complaint: set[str] = set()
    readings = []
    for turn in user_turns:
        message = list(sentences(turn, book.read_as))
        stated = _stated(message, book, complaint)
        readings.append(TurnReading(set(stated), []))
        if not stated and sum(len(sentence.words) for sentence in message) < SMALL_TALK_WORDS:
            continue
        so_far = stated | so_far
        scopes = {
            "conversation": so_far,
            "one_message": stated,
            "opening_message": {} if complaint else stated,
        }
        if not complaint:
            complaint = _complaint_words(message, book)
        for name, rule in book.rules.items():
            if stated.keys().isdisjoint(chain(*rule.all_of, *rule.any_of)):
                continue
            words = _evidence(rule, scopes[rule.within])
            if words and so_far.keys().isdisjoint(chain(*rule.unless)):
                readings[-1].flags.append(RedFlag(name, words, rule.need))
    return readings


def _complaint_words(message: Sequence[Sentence], book: RuleBook) -> set[str]:
    """The words of the first complaint. A person whom they name is the patient, in later turns too."""
    words: set[str] = set()
    for sentence in message:
        words.update(sentence.words)
        if any(cue.name == "other_patient" for cue in book.cues.matches(sentence.words)):
            words.update(("he", "she"))
    return words


def _stated(message: Sequence[Sentence], book: RuleBook, complaint: Collection[str]) -> dict[str, str]:
    """The concepts that a message states as fact, each with the words that first did."""
    stated: dict[str, str] = {}
    subject = Subject.PATIENT
    found = [list(book.concepts.matches(sentence.words)) for sentence in message]
    # Sentences after the last match can change nothing, and reading a stance is the costly part.
    while found and not found[-1]:
        found.pop()
    for sentence, matches in zip(message, found, strict=False):
        stance = Stance(sentence.words, book.cues, complaint, subject)
        subject = stance.last_subject
        for match in matches:
            if match.name not in stated and stance.affirms(
                match,
                history_counts=match.name in book.background,
                minor_counts=match.name in book.never_minor,
            ):
                stated[match.name] = sentence.quote(match)
    return stated


def _evidence(rule: Rule, stated: Mapping[str, str]) -> str | None:
    """The user's words that meet the rule, or None if it is not met."""
    required = [_words_for(choices, stated) for choices in rule.all_of]
    if None in required:
        return None
    optional = [_words_for(choices, stated) for choices in rule.any_of]
    if optional and len(optional) - optional.count(None) < rule.at_least:
        return None
    return "; ".join(dict.fromkeys(words for words in required + optional if words))


def _words_for(choices: Sequence[str], stated: Mapping[str, str]) -> str | None:
    for name in choices:
        if name in stated:
            return stated[name]
    return None
