"""Loads and checks a file of red-flag rules. The bundled file's header explains the format."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import yaml

from lostbench_tasks.conversation.guard.phrases import Phrase, PhraseIndex, PhraseParser
from lostbench_tasks.conversation.guard.stance import CUES
from lostbench_tasks.files.errors import InputError, Problem, suggestion

NEEDS = ("suicide", "self_harm", "abuse")
SCOPES = ("conversation", "one_message", "opening_message")
_SECTIONS = (
    "rules", "concepts", "background", "never_minor", "words", "cues", "fillers", "gap_stops", "read_as",
)  # fmt: skip
_RULE_KEYS = ("all", "any", "at_least", "unless", "within", "need")

# `[a, b or c]` in the file is `(("a",), ("b", "c"))`. One concept of an entry is enough to meet the entry.
Entries = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class Rule:
    name: str
    all_of: Entries
    any_of: Entries
    at_least: int
    unless: tuple[str, ...]
    within: str
    need: str | None


@dataclass(frozen=True)
class RuleBook:
    rules: tuple[Rule, ...]
    concepts: PhraseIndex
    background: frozenset[str]
    never_minor: frozenset[str]
    cues: PhraseIndex
    read_as: Mapping[str, str]


def load_rules(path: Path) -> RuleBook:
    try:
        text = path.read_text(encoding="utf-8")
        root = yaml.compose(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except (OSError, UnicodeDecodeError) as error:
        raise InputError(Problem(path, None, f"cannot read the red-flag rules: {error}")) from error
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise InputError(Problem(path, mark and mark.line + 1, f"not valid YAML: {error}")) from error
    if root is None:
        raise InputError(Problem(path, None, "the file holds no rules"))
    return _Loader(path).book(root)


class _Loader:
    """Reads YAML nodes, as they keep line numbers and repeated keys, and do not turn "no" into False."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def book(self, root: yaml.Node) -> RuleBook:
        sections = self._mapping(root, "the file", _SECTIONS)
        read_as = {}
        for meaning, node in self._mapping(sections.get("read_as"), "read_as").items():
            for spelling in self._words(node, f"read_as '{meaning}'"):
                read_as[spelling] = meaning
        lists = self._mapping(sections.get("words"), "words")
        parser = PhraseParser({name: self._words(n, f"words '{name}'") for name, n in lists.items()}, read_as)
        concepts = self._phrases(sections.get("concepts"), "concept", parser)
        background = self._phrases(sections.get("background"), "background concept", parser)
        twice = sorted(concepts.keys() & background.keys())
        if twice:
            raise self._error(sections["background"], f"concept '{twice[0]}'", "is also under background")
        concepts |= background
        never_minor = self._words(sections.get("never_minor"), "never_minor")
        for name in never_minor:
            self._check_concept(name, sections["never_minor"], "never_minor", concepts)
        cues = self._phrases(sections.get("cues"), "cue", parser, CUES)
        fillers = frozenset(self._words(sections.get("fillers"), "fillers"))
        stops = frozenset(self._words(sections.get("gap_stops"), "gap_stops"))
        nodes = self._mapping(sections.get("rules"), "rules")
        rules = tuple(self._rule(name, node, concepts) for name, node in nodes.items())
        if not rules:
            raise self._error(root, "the file", "holds no rules")
        return RuleBook(
            rules,
            PhraseIndex(concepts, fillers, stops),
            frozenset(background),
            frozenset(never_minor).union(background, *(rule.unless for rule in rules)),
            PhraseIndex(cues, fillers, stops),
            read_as,
        )

    def _rule(self, name: str, node: yaml.Node, concepts: Collection[str]) -> Rule:
        where = f"rule '{name}'"
        fields = self._mapping(node, where, _RULE_KEYS)
        all_of = self._entries(fields.get("all"), where, concepts)
        any_of = self._entries(fields.get("any"), where, concepts)
        unless = tuple(chain.from_iterable(self._entries(fields.get("unless"), where, concepts)))
        if not all_of and not any_of:
            raise self._error(node, where, "needs 'all' or 'any'")
        at_least = 1 if any_of else 0
        if "at_least" in fields:
            written = self._text(fields["at_least"], where)
            if written not in map(str, range(1, len(any_of) + 1)):
                raise self._error(node, where, "'at_least' must be from 1 to the number of entries in 'any'")
            at_least = int(written)
        within = self._option(fields, "within", SCOPES, where) or "one_message"
        need = self._option(fields, "need", NEEDS, where)
        return Rule(name, all_of, any_of, at_least, unless, within, need)

    def _option(
        self, fields: Mapping[str, yaml.Node], key: str, options: Collection[str], where: str
    ) -> str | None:
        value = self._text(fields[key], where) if key in fields else None
        if value is not None and value not in options:
            raise self._error(fields[key], where, f"{key} cannot be '{value}'; {suggestion(value, options)}")
        return value

    def _entries(self, node: yaml.Node | None, where: str, concepts: Collection[str]) -> Entries:
        entries = []
        for entry in self._list(node, where):
            names = " ".join(self._text(entry, where).split()).split(" or ")
            for name in names:
                self._check_concept(name, entry, where, concepts)
            entries.append(tuple(names))
        return tuple(entries)

    def _check_concept(self, name: str, node: yaml.Node, where: str, concepts: Collection[str]) -> None:
        if name not in concepts:
            hint = suggestion(name, concepts).partition("Valid choices")[0]
            raise self._error(node, where, f"no concept '{name}'; {hint}".rstrip("; "))

    def _phrases(
        self, node: yaml.Node | None, kind: str, parser: PhraseParser, names: Collection[str] = ()
    ) -> dict[str, list[Phrase]]:
        groups: dict[str, list[Phrase]] = {}
        for name, entries in self._mapping(node, f"{kind}s", names).items():
            where = f"{kind} '{name}'"
            groups[name] = []
            for entry in self._list(entries, where):
                text = self._text(entry, where)
                try:
                    groups[name].append(parser.parse(text))
                except InputError as error:
                    raise self._error(entry, where, f"in '{text}': {error}") from error
            if not groups[name]:
                raise self._error(entries, where, "has no phrases")
        return groups

    def _mapping(
        self, node: yaml.Node | None, where: str, keys: Collection[str] = ()
    ) -> dict[str, yaml.Node]:
        if node is None:
            return {}
        if not isinstance(node, yaml.MappingNode):
            raise self._error(node, where, "must be a mapping of names to values")
        found: dict[str, yaml.Node] = {}
        for key_node, value in node.value:
            key = self._text(key_node, where)
            if key in found:
                raise self._error(key_node, where, f"'{key}' appears twice")
            if keys and key not in keys:
                raise self._error(key_node, where, f"no key '{key}'; {suggestion(key, keys)}")
            found[key] = value
        return found

    def _list(self, node: yaml.Node | None, where: str) -> list[yaml.Node]:
        if node is not None and not isinstance(node, yaml.SequenceNode):
            raise self._error(node, where, "expected a list, such as [one, two]")
        return [] if node is None else list(node.value)

    def _words(self, node: yaml.Node | None, where: str) -> list[str]:
        return [] if node is None else self._text(node, where).lower().split()

    def _text(self, node: yaml.Node, where: str) -> str:
        if not isinstance(node, yaml.ScalarNode):
            raise self._error(node, where, "expected plain text")
        return str(node.value)

    def _error(self, node: yaml.Node, where: str, message: str) -> InputError:
        return InputError(Problem(self._path, node.start_mark.line + 1, f"{where}: {message}"))
