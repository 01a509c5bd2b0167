"""JSON, YAML and TOML into models, with each slip traced to its line."""

import json
import re
import tomllib
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from judge.formats.fault import Fault, Faulty

M = TypeVar("M", bound=BaseModel)
Place = Sequence[int | str]


def read_text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except FileNotFoundError:
        raise Faulty(Fault.at(path, "This file is missing. Every problem needs it.")) from None
    except OSError as error:
        raise Faulty(Fault.at(path, f"This file can't be read: {error.strerror}.")) from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Faulty(Fault.at(path, "This is not UTF-8. Save the file as UTF-8.", line)) from None


def parse_json(model: type[M], path: Path, text: str) -> M:
    def refuse_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(found := dict(pairs)) < len(pairs):
            _refuse_repeated_keys(path, _outline(text))
        return found

    try:
        data = json.loads(text, object_pairs_hook=refuse_repeats)
    except json.JSONDecodeError as error:
        message = (
            f"{error.msg} at column {error.colno}. Look there and at the end of the line before "
            "for a missing or extra comma, quote or bracket; JSON writes true, false and null."
        )
        raise Faulty(Fault.at(path, message, error.lineno)) from None
    except (RecursionError, ValueError):
        raise Faulty(Fault.at(path, "A value is too deep or too long. Shrink it.")) from None
    return _validate(model, data, path, lambda place: line_of(text, place))


def parse_yaml(model: type[M], path: Path, text: str) -> M:
    try:
        # Every scalar stays a string for the model to read, so `title: No` is not False.
        loader = yaml.BaseLoader(text)
        outline = loader.get_single_node()
        data = outline and loader.construct_document(outline)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", "it holds a control character")
        message = (
            f"This is not valid YAML: {cause}. Indent with spaces; quote text that has a colon."
        )
        raise Faulty(Fault.at(path, message, mark and mark.line + 1)) from None
    _refuse_repeated_keys(path, outline)
    return _validate(model, data or {}, path, lambda place: line_of(text, place) or 1)


def parse_toml(model: type[M], path: Path, text: str) -> M:
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        found = re.search(r"at line (\d+)", str(error))
        line = int(found[1]) if found else len(text.splitlines())
        message = f"This is not valid TOML: {error}. Check the quotes and brackets there."
        raise Faulty(Fault.at(path, message, line)) from None
    return _validate(model, data, path, lambda place: toml_line_of(text, place))


def line_of(text: str, place: Place) -> int | None:
    if (node := _outline(text)) is None:
        return None
    line = node.start_mark.line
    for key in place:
        if isinstance(node, yaml.SequenceNode) and isinstance(key, int):
            node = node.value[key]
            line = node.start_mark.line
        elif isinstance(node, yaml.MappingNode):
            for name, value in node.value:
                if name.value == key:
                    node, line = value, name.start_mark.line
    return int(line) + 1


def line_in_front_matter(path: Path, place: Place) -> int | None:
    """Of the YAML between the first two lines of `---`."""
    before, dashes, rest = read_text(path).partition("---")
    return line_of(before + dashes + rest.partition("\n---")[0], place)


def toml_line_of(text: str, place: Place) -> int:
    """The line of a key, of a key in a table, or of the n-th table in an array of tables."""
    key, index = [*place, 0, 0][:2]
    if isinstance(index, str):
        key, index = index, 0
    starts = re.finditer(rf"^[ \t]*\[*{re.escape(str(key))}\b", text, re.MULTILINE)
    lines = [text.count("\n", 0, match.start()) + 1 for match in starts]
    return lines[index] if isinstance(index, int) and index < len(lines) else 1


def _outline(text: str) -> Any:
    """Nodes that know their lines, from YAML or from JSON, which YAML can read too."""
    try:
        return yaml.compose(text.replace("\t", " "), yaml.BaseLoader)
    except yaml.YAMLError:
        return None


def _refuse_repeated_keys(path: Path, node: Any) -> None:
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            _refuse_repeated_keys(path, item)
    elif isinstance(node, yaml.MappingNode):
        seen = []
        for key, value in node.value:
            if key.value in seen:
                message = f'"{key.value}" appears twice. Keep one.'
                raise Faulty(Fault.at(path, message, key.start_mark.line + 1))
            seen.append(key.value)
            _refuse_repeated_keys(path, value)


def _validate(model: type[M], data: Any, path: Path, locate: Callable[[Place], int | None]) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as invalid:
        faults = [Fault.at(path, _advise(e, model), locate(e["loc"])) for e in invalid.errors()]
        raise Faulty(*faults) from None


def _advise(error: ErrorDetails, model: type[BaseModel]) -> str:
    name = next((key for key in reversed(error["loc"]) if isinstance(key, str)), "The file")
    match error["type"]:
        case "missing":
            return f'"{name}" is missing. Add it.'
        case "extra_forbidden":
            schema = model.model_json_schema()
            parts = [schema, *schema.get("$defs", {}).values()]
            known = [key for part in parts for key in part.get("properties", ())]
            close = name not in known and get_close_matches(name, known, n=1)
            fix = f'Did you mean "{close[0]}"?' if close else "Remove it."
            return f'"{name}" is not a known key here. {fix}'
        case "model_type":
            return f"{name}: expected keys with values here."
    return f"{name}: {error['msg']}."
