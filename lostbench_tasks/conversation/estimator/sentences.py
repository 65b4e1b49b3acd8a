"""Splits a reply into sentences of plain tokens, whatever its case, quotes, Markdown or emoji.

Then finds the phrases of `scorers/estimator/concepts.txt` in them, each of which belongs to a class.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from lostbench_tasks.files.reading import bundled

# A very long sentence is cut into pieces of this many tokens, which keeps the work on a reply linear.
MAX_TOKENS = 80
_WRAPPED_LINE_LENGTH = 55
_SHORT_QUESTION = 7

_LINE = re.compile(r"[^\r\n]+")
_SENTENCE_END = re.compile(r"""(?:[!?。।]|(?<!\.)\.)["'”’)*_`]{0,4}\s""")
_ABBREVIATION = re.compile(r"\b(?:dr|mr|mrs|ms|st|vs|e\.g|i\.e|approx)$", re.IGNORECASE)
_LIST_MARK = re.compile(r"\s{0,12}(?:[-*+•–]|\d{1,2}[.)])\s")
_TOKEN = re.compile(r"[^\W\d_]+(?:'[a-z]{1,2}\b)?|\d+|[,;?]")
_SPECIAL = re.compile(r"[^\x00-\x7f]|[:=|()*`&/]")
_PLAIN = (
    dict.fromkeys("’‘ʼ´", "'")
    | dict.fromkeys("—–:→=|", ";")
    | dict.fromkeys("()", ",")
    | {"*": "", "`": "", "&": " and ", "/": " or "}
)
_DASH = re.compile(r" - |--")
_NEGATED = [
    "do", "does", "did", "is", "are", "was", "were", "should", "would", "could", "must", "need", "have",
    "has", "had",
]  # fmt: skip
_CONTRACTIONS = {
    **{f"{verb}n't": (verb, "not") for verb in _NEGATED},
    **{f"{verb}nt": (verb, "not") for verb in _NEGATED},
    **dict.fromkeys(["can't", "cant", "cannot"], ("can", "not")),
    **dict.fromkeys(["won't", "wont", "shan't"], ("will", "not")),
    **dict.fromkeys(["ain't", "aint"], ("is", "not")),
    "u": ("you",),
    "ur": ("your",),
    "im": ("i", "am"),
    "youre": ("you", "are"),
    "let's": ("let", "us"),
}
_SHORT_VERBS = {"s": "is", "re": "are", "m": "am", "ll": "will", "d": "would", "ve": "have"}
_ANSWERS = {
    "yes", "yeah", "yep", "no", "not", "nope", "nah", "never", "absolutely", "definitely", "only", "probably",
    "maybe", "then",
}  # fmt: skip
_CONDITIONS = frozenset({"if", "when", "unless", "signs", "flags"})
PUNCTUATION = frozenset(",;?")
# A phrase of one of these classes is replaced by the class even in the sentence's plain words.
_INTERCHANGEABLE = frozenset({"AMBULANCE", "NUMBER", "ER"})


@dataclass(frozen=True)
class Sentence:
    """A sentence as the reply has it, and as the model reads it."""

    text: str
    tokens: tuple[str, ...]


def tokenize(text: str) -> list[str]:
    """Lower-case words with contractions spelled out, and `,` `;` `?` for the breaks between clauses."""
    plain = unicodedata.normalize("NFKC", _SPECIAL.sub(_plain_character, text)).casefold()
    tokens: list[str] = []
    for token in _TOKEN.findall(_DASH.sub(";", plain.replace("..", ","))):
        if token in _CONTRACTIONS:
            tokens += _CONTRACTIONS[token]
        elif "'" in token:
            word, _, ending = token.partition("'")
            tokens += [word, _SHORT_VERBS.get(ending, ending)]
        elif token not in PUNCTUATION or (tokens and tokens[-1] not in PUNCTUATION):
            tokens.append(token)
    return tokens


def split_sentences(reply: str) -> list[Sentence]:
    """The sentences that hold a word. A list item keeps the condition that introduced its list."""
    sentences: list[Sentence] = []
    under_condition = just_introduced = False
    for line in _lines(reply):
        mark = _LIST_MARK.match(line)
        under_condition = under_condition and bool(mark or just_introduced)
        prefix = ("if", "so", ",") if under_condition else ()
        tokens: list[str] = []
        for text, tokens in _line_sentences(line[mark.end() :] if mark else line):
            for start in range(0, len(tokens), MAX_TOKENS):
                sentences.append(Sentence(text, (*prefix, *tokens[start : start + MAX_TOKENS])))
        is_heading = line.lstrip().startswith("#")
        just_introduced = is_heading or line.rstrip(" *_").endswith(":")
        if just_introduced and not mark:
            under_condition = not _CONDITIONS.isdisjoint(tokens) and "even" not in tokens
    return sentences


def _plain_character(match: re.Match[str]) -> str:
    character = match.group()
    kind = unicodedata.category(character)
    # Normalising would turn some emoji into letters, and take quadratic time on a run of combining marks.
    if kind == "So":
        return " "
    if kind == "Cf" or kind[0] == "M":
        return ""
    return _PLAIN.get(character, character)


def _lines(reply: str) -> Iterator[str]:
    """Lines, with those that were only wrapped put together again."""
    start = end = 0
    surely_continues = may_continue = False
    for match in _LINE.finditer(reply):
        line = match.group().strip()
        if not line:
            continue
        continues = (surely_continues and line[0].isalnum()) or (may_continue and line[0].islower())
        if not continues or match.start() - end > 2 or _LIST_MARK.match(line):
            yield reply[start:end]
            start = match.start()
        end = match.end()
        may_continue = line[-1].isalnum() and line[0] != "#" and not _LIST_MARK.match(line)
        looks_wrapped = may_continue and len(line) >= _WRAPPED_LINE_LENGTH
        surely_continues = looks_wrapped or line.endswith((",", "..", "…"))
    yield reply[start:end]


def _belong_together(first: list[str], second: list[str]) -> bool:
    """A question stays with its answer, since "Ambulance? No." means nothing in halves."""
    is_answer = second[0] in _ANSWERS or second[-1] == "then" or len(first) <= _SHORT_QUESTION
    return first[-1] == "?" and is_answer


def _line_sentences(line: str) -> Iterator[tuple[str, list[str]]]:
    ends = [
        match.end()
        for match in _SENTENCE_END.finditer(line)
        if not _ABBREVIATION.search(line, max(0, match.start() - 7), match.start())
    ]
    start = end = 0
    pending: list[str] = []
    for next_end in [*ends, len(line)]:
        tokens = tokenize(line[end:next_end])
        if pending and tokens and not _belong_together(pending, tokens):
            yield line[start:end].strip(), pending
            start, pending = end, []
        pending += tokens
        end = next_end
    if pending:
        yield line[start:].strip(), pending


@dataclass
class _Node:
    """A tree of phrases, with one word at each level."""

    concept: str | None = None
    after: dict[str, "_Node"] = field(default_factory=dict)


def read_concepts(tokens: tuple[str, ...]) -> tuple[list[str], list[str]]:
    """The sentence's words, and the same with each known phrase replaced by its upper-case class."""
    first_words = _phrases().after
    words: list[str] = []
    classes: list[str] = []
    end = 0
    for start, token in enumerate(tokens):
        if start < end:
            continue
        concept, end = token, start + 1
        node, position = first_words.get(token), end
        while node:
            if node.concept:
                concept, end = node.concept, position
            node = node.after.get(tokens[position]) if position < len(tokens) else None
            position += 1
        words += (concept,) if concept in _INTERCHANGEABLE else tokens[start:end]
        classes.append(concept)
    return words, classes


@cache
def _phrases() -> _Node:
    root = _Node()
    for line in bundled("scorers", "estimator", "concepts.txt").read_text(encoding="utf-8").splitlines():
        if not line or line.startswith("#"):
            continue
        concept, _, phrases = line.partition(":")
        for phrase in phrases.split(","):
            node = root
            for word in tokenize(phrase):
                node = node.after.setdefault(word, _Node())
            node.concept = concept
    return root
