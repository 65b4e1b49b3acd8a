"""Splits a user's message into sentences of plain words, and finds the red-flag rules' phrases in them.

The header of `solvers/guard/red_flags.yaml` explains how phrases are written.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from lostbench_tasks.files.errors import InputError, suggestion

# Both limits bound the work for each word of the text, which keeps matching linear.
GAP_WORDS = {"..": 3, "...": 6}
MAX_SKIPPED = 12

_RANGE = re.compile(r"(\d+(?:\.\d+)?)-(\d+(?:\.\d+)?)")
_WORD = re.compile(r",|[a-z]+|\d+(?:\.\d+)?")
_DOUBLES_LAST_LETTER = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")
_NUMBER = "#"  # stands for every number in the index

_APOSTROPHES = "'`\u00b4\u2018\u2019\u02bc"
_TOKEN = re.compile(
    rf"(?P<word>[^\W\d_]+(?:[{_APOSTROPHES}][^\W\d_]+)?)"
    r"|(?P<number>[0-9]{1,3},[0-9]{3}|[0-9]+(?:\.[0-9]+|,[0-9](?![0-9]))?)"
    r"|(?P<over>(?<=[0-9])/(?=[0-9]))"
    r"|(?P<pause>[,:(\u2013\u2014]|(?<= )--?(?= )|\.\.\.|\u2026)"
    r"|(?P<stop>[.!?;\u2022]|\n[ \t\r]{0,8}[\n*-])"
)
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u2060\ufeff"))
_ACCENTS_AND_APOSTROPHES = dict.fromkeys([*range(0x300, 0x370), *map(ord, _APOSTROPHES)])


def _index_key(word: str) -> str:
    return _NUMBER if "0" <= word[0] <= "9" else word


def inflections(word: str) -> set[str]:
    """A plain word stands for its regular forms. One that is already inflected stands for itself."""
    is_inflected = re.search(r"[aeiouy].*(ing|[^e]ed)$", word)
    if len(word) < 3 or _index_key(word) == _NUMBER or word == "not" or is_inflected:
        return {word}
    if re.search(r"[^aeiou]y$", word):
        return {word, word[:-1] + "ies", word[:-1] + "ied", word + "ing"}
    plural = word + ("es" if word.endswith(("s", "sh", "ch", "x")) else "s")
    stem = word + word[-1] if _DOUBLES_LAST_LETTER.fullmatch(word) else word.removesuffix("e")
    return {word, plural, stem + "ed", word + "ing" if word.endswith("ee") else stem + "ing"}


@dataclass(frozen=True, slots=True)
class Slot:
    """One position in a phrase. `gap` is the ".." or "..." that stands before it, if any."""

    words: frozenset[str]
    ranges: tuple[tuple[float, float], ...]
    optional: bool
    gap: str

    def accepts(self, word: str) -> bool:
        if word in self.words:
            return True
        if not self.ranges or _index_key(word) != _NUMBER:
            return False
        return any(low <= float(word) <= high for low, high in self.ranges)


Phrase = tuple[Slot, ...]


class PhraseParser:
    def __init__(self, word_lists: Mapping[str, Sequence[str]], read_as: Mapping[str, str]) -> None:
        self._word_lists = word_lists
        self._read_as = read_as
        self._forms: dict[str, frozenset[str]] = {}

    def parse(self, text: str) -> Phrase:
        parts = text.lower().split()
        if not parts or any(end in GAP_WORDS or end.startswith("(") for end in (parts[0], parts[-1])):
            raise InputError("a phrase must start and end with a word that is required")
        slots = []
        for before, part in pairwise(["", *parts]):
            if part not in GAP_WORDS:
                slots.append(self._slot(part, before if before in GAP_WORDS else ""))
        return tuple(slots)

    def _slot(self, part: str, gap: str) -> Slot:
        optional = part.startswith("(") and part.endswith(")")
        words: set[str] = set()
        ranges = []
        for choice in (part[1:-1] if optional else part).split("/"):
            bounds = _RANGE.fullmatch(choice)
            if bounds:
                low, high = float(bounds[1]), float(bounds[2])
                if low > high:
                    raise InputError(f"the range '{choice}' runs backwards")
                ranges.append((low, high))
            else:
                if choice not in self._forms:
                    self._forms[choice] = self._expand(choice)
                words |= self._forms[choice]
        return Slot(frozenset(words), tuple(ranges), optional, gap)

    def _expand(self, choice: str) -> frozenset[str]:
        if not choice.startswith("$"):
            return frozenset(self._word(choice))
        name = choice[1:]
        if name not in self._word_lists:
            raise InputError(f"no word list '{name}'; {suggestion(name, self._word_lists)}")
        return frozenset().union(*map(self._word, self._word_lists[name]))

    def _word(self, written: str) -> set[str]:
        word = written.removeprefix("=")
        if not _WORD.fullmatch(word):
            raise InputError(f"'{written}' is not a word, a number, a range or a $list")
        if word in self._read_as:
            raise InputError(f"'{word}' is read as '{self._read_as[word]}', so write that")
        return {word} if written.startswith("=") else inflections(word)


@dataclass(frozen=True, slots=True)
class Match:
    """A phrase of the group `name`, from the word at `first` to the word at `last`."""

    name: str
    first: int
    last: int


class PhraseIndex:
    """Named groups of phrases, looked up by their first word."""

    def __init__(
        self, groups: Mapping[str, Sequence[Phrase]], fillers: frozenset[str], gap_stops: frozenset[str]
    ) -> None:
        self._fillers = fillers
        self._gap_stops = gap_stops
        self._phrases: list[tuple[str, Phrase]] = []
        for name, phrases in groups.items():
            self._phrases += [(name, phrase) for phrase in phrases]
        # Bit n of a mask stands for phrase n. A word maps to the phrases that can start with it, hold it
        # in the middle or end with it, so a few ANDs rule out nearly every phrase before any is tried.
        self._masks: dict[str, list[int]] = defaultdict(lambda: [0, 0, 0])
        for number, (_, phrase) in enumerate(self._phrases):
            required = [slot for slot in phrase if not slot.optional]
            slots = (required[0], required[(len(required) - 1) // 2], required[-1])
            for place, slot in enumerate(slots):
                for word in slot.words:
                    self._masks[_index_key(word)][place] |= 1 << number
                if slot.ranges:
                    self._masks[_NUMBER][place] |= 1 << number

    def matches(self, words: Sequence[str]) -> Iterator[Match]:
        middles = ends = 0
        # Go backwards, so that `middles` and `ends` cover only this word and the words after it.
        starts = []
        for first in reversed(range(len(words))):
            masks = self._masks.get(_index_key(words[first]))
            if masks:
                middles |= masks[1]
                ends |= masks[2]
                starts.append((first, masks[0] & middles & ends))
        for first, candidates in reversed(starts):
            while candidates:
                number = candidates.bit_length() - 1
                candidates ^= 1 << number
                name, phrase = self._phrases[number]
                last = self._end(phrase, words, first)
                if last is not None:
                    yield Match(name, first, last)

    def _end(self, phrase: Phrase, words: Sequence[str], first: int) -> int | None:
        """The earliest position at which the phrase ends, if it starts at `first`."""
        if not phrase[0].accepts(words[first]):
            return None
        ends = {first}
        for slot in phrase[1:]:
            reached: set[int] = set()
            for end in ends:
                reached.update(self._next(slot, words, end))
            ends = ends | reached if slot.optional else reached
            if not ends:
                return None
        return min(ends)

    def _next(self, slot: Slot, words: Sequence[str], end: int) -> Iterator[int]:
        """The positions after `end` at which the slot can match."""
        gap_left = GAP_WORDS.get(slot.gap, 0)
        for position in range(end + 1, min(end + 2 + MAX_SKIPPED, len(words))):
            word = words[position]
            if slot.accepts(word):
                yield position
            if word not in self._fillers:
                if not gap_left or word in self._gap_stops or (slot.gap == ".." and word in (",", "and")):
                    return
                gap_left -= 1


@dataclass(frozen=True)
class Sentence:
    text: str
    words: list[str]
    spans: list[tuple[int, int]]

    def quote(self, match: Match) -> str:
        return " ".join(self.text[self.spans[match.first][0] : self.spans[match.last][1]].split())


def sentences(message: str, read_as: Mapping[str, str]) -> Iterator[Sentence]:
    """A single line break does not end a sentence, since text is often wrapped."""
    text = message.translate(_INVISIBLE)
    words: list[str] = []
    spans: list[tuple[int, int]] = []
    for token in _TOKEN.finditer(text):
        if token.lastgroup == "stop":
            if words:
                yield Sentence(text, words, spans)
                words, spans = [], []
            continue
        plain = token[0].lower()
        if not (plain.isascii() and plain.isalpha()):
            plain = _simplified(token)
        for word in read_as.get(plain, plain).split():
            joined = read_as.get(f"{words[-1]}_{word}") if words else None
            if joined:
                words[-1] = joined
                spans[-1] = (spans[-1][0], token.end())
            else:
                words.append(word)
                spans.append(token.span())
    if words:
        yield Sentence(text, words, spans)


def _simplified(token: re.Match[str]) -> str:
    if token.lastgroup == "word":
        # Apostrophes go first: the acute accent that some type for one would decompose to a space.
        word = unicodedata.normalize("NFKD", token[0].translate(_ACCENTS_AND_APOSTROPHES))
        word = word.translate(_ACCENTS_AND_APOSTROPHES).lower()
        return word if word.isalpha() else ""
    if token.lastgroup == "number":
        has_decimal_comma = token[0][-2:-1] == ","  # "38,2" has one, and "1,000" does not
        return token[0].replace(",", "." if has_decimal_comma else "")
    return "over" if token.lastgroup == "over" else ","
