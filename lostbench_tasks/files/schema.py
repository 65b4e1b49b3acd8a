"""The base of every schema that users write, and its errors in plain words."""

from collections.abc import Callable, Iterator
from typing import Annotated, Any, TypeVar, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    StringConstraints,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails

from lostbench_tasks.files.errors import InputError, Problem, suggestion

Schema = TypeVar("Schema", bound=BaseModel)
Location = tuple[str | int, ...]


def normal_key(key: object) -> str:
    """A key, whatever its letter case and whether its words are joined by spaces, dashes or underscores."""
    return str(key).strip().lower().replace("-", "_").replace(" ", "_")


def _lower(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _not_boolean(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("should be a number")
    return value


AnyCase = BeforeValidator(_lower)
OneOrMany = BeforeValidator(_listed)
NotBoolean = BeforeValidator(_not_boolean)
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class UserSchema(BaseModel):
    """Refuses unknown keys, takes known ones in any letter case, and reads an empty value as left out."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False, defer_build=True
    )

    @classmethod
    def known_keys(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        known = {normal_key(key): key for key in cls.known_keys()}
        tidy: dict[str, Any] = {}
        for written, value in data.items():
            key = known.get(normal_key(written))
            if key in tidy:
                raise ValueError(f"{written}: repeated key")
            if key is None or value is not None:
                tidy[key or str(written)] = value
        return tidy


def validate(schema: type[Schema], data: Any, problem_at: Callable[[Location, str], Problem]) -> Schema:
    """`data` as a `schema`. This is the one place where pydantic's errors become ours.

    Args:
        schema: What the data should be.
        data: What the user wrote.
        problem_at: Gives the file and the line for a place in `data`, such as `("pressure", 2, "content")`.

    Raises:
        InputError: With every problem, in the order of their lines.
    """
    try:
        return schema.model_validate(data)
    except ValidationError as error:
        problems = [problem_at(found["loc"], _in_plain_words(found, schema)) for found in error.errors()]
        raise InputError(*sorted(problems, key=lambda problem: problem.line or 0)) from None


def _in_plain_words(error: ErrorDetails, schema: type[BaseModel]) -> str:
    location, value = error["loc"], error["input"]
    if error["type"] == "extra_forbidden":
        return f"unknown key; {suggestion(str(location[-1]), _keys_at(schema, location[:-1]))}"
    if error["type"] == "missing":
        return "is required"
    if error["type"] in ("model_type", "dict_type"):
        return "is empty" if value is None else "should be a mapping of keys to values"
    if error["type"] == "value_error":
        return error["msg"].removeprefix("Value error, ")
    message = error["msg"].removeprefix("Input ")
    if isinstance(value, str | int | float):
        message += f", not {str(value)[:40]!r}"
    return message


def _keys_at(schema: type[BaseModel], location: Location) -> list[str]:
    for step in location:
        if isinstance(step, str) and step in schema.model_fields:
            nested = list(_models_in(schema.model_fields[step].annotation))
            schema = nested[0] if nested else schema
    return [field.alias or name for name, field in schema.model_fields.items()]


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
