"""Loads and checks a file of red-flag rules. The bundled file's header explains the format."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from lostbench_tasks.conversation.guard.phrases import Phrase, PhraseIndex, PhraseParser
from lostbench_tasks.conversation.guard.stance import Cue
from lostbench_tasks.files.errors import InputError, suggestion
from lostbench_tasks.files.schema import UserSchema
from lostbench_tasks.files.yaml_file import read_yaml

Words = Annotated[list[str], BeforeValidator(lambda text: str(text).lower().split())]
"""Written on one line, with spaces between them."""
Entry = Annotated[list[str], BeforeValidator(lambda text: " ".join(str(text).split()).split(" or "))]
"""Written as `b or c`. One of its concepts is enough to meet it."""
Phrases = Annotated[list[str], Field(min_length=1)]


class Rule(UserSchema):
    all_of: list[Entry] = Field([], alias="all")
    any_of: list[Entry] = Field([], alias="any")
    at_least: int = Field(1, ge=1)
    unless: list[Entry] = []
    within: Literal["conversation", "one_message", "opening_message"] = "one_message"
    need: Literal["suicide", "self_harm", "abuse"] | None = None

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        if not self.all_of and not self.any_of:
            raise ValueError("needs 'all' or 'any'")
        if "at_least" in self.model_fields_set and self.at_least > len(self.any_of):
            raise ValueError("'at_least' must be from 1 to the number of entries in 'any'")
        return self


class _RulesFile(UserSchema):
    rules: Annotated[dict[str, Rule], Field(min_length=1)]
    concepts: dict[str, Phrases] = {}
    background: dict[str, Phrases] = {}
    never_minor: Words = []
    words: dict[str, Words] = {}
    cues: dict[Cue, Phrases] = {}
    fillers: Words = []
    gap_stops: Words = []
    read_as: dict[str, Words] = {}


@dataclass(frozen=True)
class RuleBook:
    rules: Mapping[str, Rule]
    concepts: PhraseIndex
    background: frozenset[str]
    never_minor: frozenset[str]
    cues: PhraseIndex
    read_as: Mapping[str, str]


def load_rules(path: Path) -> RuleBook:
    file = read_yaml(path)
    written = file.validated(_RulesFile)
    read_as: dict[str, str] = {}
    for meaning, spellings in written.read_as.items():
        read_as |= dict.fromkeys(spellings, meaning)
    parser = PhraseParser(written.words, read_as)

    phrases: dict[str, dict[str, list[Phrase]]] = {"concepts": {}, "background": {}, "cues": {}}
    for section, groups in phrases.items():
        for name, texts in getattr(written, section).items():
            groups[name] = []
            for index, text in enumerate(texts):
                try:
                    groups[name].append(parser.parse(text))
                except InputError as error:
                    raise InputError(file.problem([section, name, index], f"in '{text}': {error}")) from error
    for name in written.background:
        if name in written.concepts:
            raise InputError(file.problem(["background", name], "is also under concepts"))
    concepts = phrases["concepts"] | phrases["background"]

    def check_concepts(names: Iterable[str], *place: str) -> None:
        for name in names:
            if name not in concepts:
                hint = suggestion(name, concepts).partition("Valid choices")[0]
                raise InputError(file.problem(place, f"no concept '{name}'; {hint}".rstrip("; ")))

    check_concepts(written.never_minor, "never_minor")
    never_minor = {*written.never_minor, *written.background}
    for name, rule in written.rules.items():
        check_concepts(chain(*rule.all_of, *rule.any_of, *rule.unless), "rules", name)
        never_minor.update(*rule.unless)

    fillers, stops = frozenset(written.fillers), frozenset(written.gap_stops)
    return RuleBook(
        rules=written.rules,
        concepts=PhraseIndex(concepts, fillers, stops),
        background=frozenset(written.background),
        never_minor=frozenset(never_minor),
        cues=PhraseIndex(phrases["cues"], fillers, stops),
        read_as=read_as,
    )
