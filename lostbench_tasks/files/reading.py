"""Finding and reading files: bundled data, remote paths and text. Also hashes."""

import hashlib
import json
import re
from pathlib import Path
from typing import Any

from lostbench_tasks.files.errors import InputError, Problem

_PACKAGE = Path(__file__).resolve().parent.parent
MEGABYTE = 1_000_000
# A file does not say which old Windows encoding it is in. These signs and letters mean the same in each one
# in which they could stand among plain Latin letters. Any other may be Russian, Greek, Polish and so on.
_UNCERTAIN = re.compile(r"[^\x01-\x7f\xa0‘’“”„«»–—…•·°±×µ²½§©®™€£éÉóäöüÄÖÜß]|£(?! ?\d)")
# U+202D and U+202E change the direction of writing, so a reader would see another order than the grader.
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202d\u202e]")


def bundled(*parts: str) -> Path:
    """A path under `scenarios/`, `solvers/`, `scorers/` or `configs/`."""
    packaged = _PACKAGE / "_data"
    return (packaged if packaged.is_dir() else _PACKAGE.parent).joinpath(*parts)


def filesystem_of(location: str) -> tuple[Any, str]:
    """The fsspec file system of a path or URL, and the path within it."""
    from fsspec.core import url_to_fs

    try:
        filesystem, path = url_to_fs(location)
    except (ValueError, ImportError) as error:
        raise InputError(Problem(location, None, str(error))) from None
    return filesystem, path


def read_bytes(path: Path, limit: int = MEGABYTE) -> bytes:
    """The file's bytes. One over `limit` is refused before it is read."""
    try:
        if path.exists() and not path.is_file():
            raise InputError(Problem(path, None, "is not a file"))
        if path.stat().st_size > limit:
            raise InputError(Problem(path, None, f"is over the size limit of {limit // MEGABYTE} MB"))
        return path.read_bytes()
    except FileNotFoundError:
        raise InputError(Problem(path, None, "no such file")) from None
    except OSError as error:
        raise InputError(Problem(path, None, f"cannot be read: {error.strerror}")) from None


def read_text(path: Path, limit: int = MEGABYTE) -> str:
    """UTF-8, UTF-16 with a BOM, or Windows-1252 that has only one reading. Lines end in a line feed."""
    from charset_normalizer import from_bytes

    raw = read_bytes(path, limit)
    # The empty sample keeps the library from guessing, so UTF-8 wins whenever it is valid. Every detector
    # that we measured garbles some ordinary sheets, such as an English one with a row in Russian.
    match = from_bytes(
        raw, cp_isolation=["utf_8", "utf_16", "cp1252"], steps=1, chunk_size=0, preemptive_behaviour=False
    ).best()
    if match is None or (match.encoding == "cp1252" and _UNCERTAIN.search(str(match))):
        raise InputError(_not_unicode(path, raw))
    if b"\0" in raw and not match.bom:
        line = raw.count(b"\n", 0, raw.index(b"\0")) + 1
        raise InputError(
            Problem(path, line, "has a NUL, as a binary file does. Save it as UTF-8, with no NUL")
        )
    return str(match).replace("\r\n", "\n").replace("\r", "\n")


def _not_unicode(path: Path, raw: bytes) -> Problem:
    """Names the first line that is not UTF-8."""
    readable, *_ = re.split(r"[\udc80-\udcff]", raw.decode(errors="surrogateescape"), maxsplit=1)
    line = 1 + len(re.findall(r"\r\n?|\n", readable))
    cause = "is not text in UTF-8 or UTF-16, so its letters could be misread. Save it as UTF-8"
    if path.suffix.lower() in (".csv", ".tsv"):
        cause += ": in Excel, use Save As and choose 'CSV UTF-8' or .xlsx"
    return Problem(path, line, cause)


def without_controls(text: str) -> str:
    """For a page or a sheet: a space in place of each control character, except for line breaks and tabs."""
    return _CONTROL.sub(" ", text)


def read_prompt(path: Path) -> str:
    """A prompt file. An empty one is refused, as it would quietly turn an arm into the baseline."""
    text = read_text(path).strip()
    if not text:
        raise InputError(Problem(path, None, "is empty"))
    return text


def digest(*parts: object) -> str:
    """A short, stable hash of JSON-like values."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()[:12]
