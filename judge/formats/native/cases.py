"""`tests.json`: checked on the way in, and written one case a line."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from judge.formats.fault import Fault
from judge.formats.files import line_of, read_text
from judge.formats.native.interface import Interface
from judge.models.problem import Case, Cases
from judge.sandbox.inside.wire import decode


def check_cases(
    path: Path, cases: Cases, interface: Interface | None, *, need_answers: bool
) -> Iterator[Fault]:
    unanswered = [case for case in cases.examples + cases.hidden if not case.has_answer]
    names: set[str] = set()
    for group, members in (("examples", cases.examples), ("hidden", cases.hidden)):
        for index, case in enumerate(members):
            is_to_draw = case.draw is not None and not (need_answers and case.args)
            slips = list(_slips(case, names, None if is_to_draw else interface))
            if need_answers and unanswered and case is unanswered[0]:
                others = f", nor have {len(unanswered) - 1} more" if unanswered[1:] else ""
                slips.append(f"has no expected value{others}. Run `mljudge verify --update`.")
            for slip in slips:
                line = line_of(read_text(path), [group, index])
                yield Fault.at(path, f'"{case.name}" {slip}', line)
            names.add(case.name)


def _slips(case: Case, earlier: set[str], interface: Interface | None) -> Iterator[str]:
    if case.name in earlier:
        yield "is the name of an earlier case too. Say what is different about this one."
    if interface and not interface.required <= len(case.args) <= len(interface.parameters):
        yield (
            f"has {len(case.args)} in args, but the function takes {len(interface.parameters)}. "
            f"Write args as [{', '.join(interface.parameters)}]."
        )
    try:
        json.dumps([case.args, case.expected], ensure_ascii=False).encode()
        decode([case.args, case.expected])
    except UnicodeError:
        yield "holds half of a character. Write the whole character, or both of its escapes."
    except ValueError as error:
        yield f"holds a malformed value: {error}."


def format_rows(document: dict[str, Any]) -> str:
    """JSON with each item of each top-level list on its own line, for small diffs."""
    entries = []
    for key, value in document.items():
        if isinstance(value, list) and value and isinstance(value[0], (list, dict)):
            rows = ",\n".join(f"    {_dump(row)}" for row in value)
            entries.append(f"  {_dump(key)}: [\n{rows}\n  ]")
        else:
            entries.append(f"  {_dump(key)}: {_dump(value)}")
    return "{\n" + ",\n".join(entries) + "\n}\n"


def _dump(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
