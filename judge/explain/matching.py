"""Compares the learner's steps with the worked solution's, to find where their values part."""

from collections import defaultdict
from dataclasses import dataclass, field

from judge.explain.dataflow import sources_of
from judge.explain.lookup import Alphabet, Found, Held, Lookup
from judge.explain.recording import RecordedStep, Recording
from judge.models.explanation import Quantity
from judge.models.problem import Problem

_MOST_QUANTITIES = 40

_Variable = tuple[int, str]
"""A name, with the line that sets it."""


@dataclass(frozen=True)
class Matching:
    quantities: list[Quantity] = field(default_factory=list)
    equals: dict[tuple[int, str], str] = field(default_factory=dict)
    """By a step's index and the name of one of its values: the worked quantity that it equals."""
    is_partial: bool = False


def match(problem: Problem, learners: Recording, worked: Recording) -> Matching:
    comparison = _Comparison(problem, learners, worked)
    is_partial = not (learners.is_whole and worked.is_whole)
    return Matching(comparison.quantities(), comparison.equals(), is_partial)


class _Comparison:
    def __init__(self, problem: Problem, learners: Recording, worked: Recording) -> None:
        self._learners, self._worked = learners, worked
        self._sources = sources_of(worked, problem.reference)
        self._alphabet = Alphabet([*learners.values, *worked.values], problem.tolerance)
        self._heaviest_kept = max(step.weight for step in learners.steps)
        theirs = self._held_in(worked)
        inputs = [
            held
            for held in theirs
            if worked.steps[held.step].parent is None and "." not in held.value.name
        ]
        self._inputs = Lookup(inputs)
        sizes = (float(length) for held in inputs for length in held.value.shape or ())
        self._sizes = set(self._alphabet.letters(sizes))
        self._common = self._alphabet.common.union(self._sizes, *(h.spelling[0] for h in inputs))
        self._ours = [held for held in self._held_in(learners) if not _is_counter(learners, held)]
        self._named = [held for held in theirs if self._is_named(held)]

    def equals(self) -> dict[tuple[int, str], str]:
        lookup = Lookup([held for held in self._named if self._says_something(held)])
        return {
            (held.step, held.value.name): found.held.value.name
            for held in filter(self._says_something, self._ours)
            if (found := lookup.find(*held.spelling))
            and self._is_no_chance(held.spelling[0], found)
        }

    def quantities(self) -> list[Quantity]:
        """Each variable once: as it is where the values part, or else the first time."""
        compared = self._compare()
        passed = self._lead_to({held.step for held, reached in compared if reached})
        answers = [h for h, reached in compared if not reached and self._is_answer(h)]
        missed_answers = Lookup(answers)
        by_variable: dict[_Variable, list[tuple[int, Quantity]]] = defaultdict(list)
        parting = None
        for held, reached in compared:
            earlier = by_variable[held.line, held.value.name]
            earlier_line = next((q.line for _, q in reversed(earlier) if q.line), None)
            is_needed = len(held.spelling.by_rows) > 1 and missed_answers.find(*held.spelling)
            if reached or (held.step in passed and not is_needed):
                status, earlier_line = "reached" if reached else "bypassed", None
            elif not earlier_line and any(q.status == "bypassed" for _, q in earlier):
                continue  # The code has done without this variable before.
            elif parting is None:
                status, parting = "first_missed", held.step
            else:
                status = "missed"
            # Past the parting, each variable's first value is enough.
            if parting is None or parting == held.step or not earlier or earlier[-1][0] < parting:
                earlier.append((held.step, self._quantity(held, reached, status, earlier_line)))
        chosen = [self._nearest(each, parting) for each in by_variable.values()]
        chosen.sort(key=lambda pair: abs(pair[0] - (parting or 0)))
        return [q for _, q in sorted(chosen[:_MOST_QUANTITIES], key=lambda pair: pair[0])]

    def _nearest(
        self, times: list[tuple[int, Quantity]], parting: int | None
    ) -> tuple[int, Quantity]:
        """The one in the same pass as the parting, or else the last before it."""
        if parting is None:
            return times[0]
        scopes = set(self._worked.scopes_of(parting))
        return max(
            times,
            key=lambda pair: (
                len(scopes.intersection(self._worked.scopes_of(pair[0]))),
                pair[0] <= parting,
                pair[0],
            ),
        )

    def _compare(self) -> list[tuple[Held, Held | None]]:
        """Each worked value of which something is known, with the learner's that equals it."""
        lookup = Lookup([*self._ours, *self._operands()])
        compared: list[tuple[Held, Held | None]] = []
        holders: dict[str, _Variable] = {}
        before: dict[str, str] = {}
        for held in self._named:
            text, variable = held.spelling.by_rows, (held.line, held.value.name)
            previous, before[held.value.name] = before.get(held.value.name, ""), text
            is_copy = holders.get(text, variable) != variable
            if is_copy or not self._says_something(held):
                continue
            found = lookup.find(*held.spelling)
            if not found and held.value.in_place:
                # Other code may never hold it half filled, so only the new entries count.
                text = _new_part(previous, text)
                found = lookup.find(text)
            if not found or text == held.spelling.by_rows:
                holders[held.spelling.by_rows] = variable
            if found and self._is_no_chance(text, found):
                compared.append((held, found.held))
            elif text and not found and not self._may_be_left_out(held, lookup):
                compared.append((held, None))
        return compared

    def _operands(self) -> list[Held]:
        return [
            Held(index, step.line, value, self._alphabet.spell(value))
            for index, step in enumerate(self._learners.steps)
            for value in step.operands
        ]

    def _lead_to(self, steps: set[int]) -> set[int]:
        """The worked steps whose values go into those of `steps`."""
        leading: set[int] = set()
        for index in reversed(range(len(self._sources))):
            if index in steps or index in leading:
                leading |= self._sources[index]
        return leading

    def _held_in(self, recording: Recording) -> list[Held]:
        return [
            Held(index, step.line, value, self._alphabet.spell(value))
            for index, step in enumerate(recording.steps)
            for value in step.values
            if value.entries and value.name != "if"
        ]

    def _is_named(self, held: Held) -> bool:
        """A variable; or a returned value, unless its caller names what it makes of it."""
        steps = self._worked.steps
        if held.value.name != "return":
            return steps[held.step].kind == "line"
        call = next(s for s in self._worked.scopes_of(held.step) if steps[s].kind == "call")
        later = (s for s in steps[held.step :] if s.parent == steps[call].parent)
        caller = next((step for step in later if step.kind == "line"), None)
        return caller is None or any(value.name == "return" for value in caller.values)

    def _is_answer(self, held: Held) -> bool:
        steps = self._worked.steps
        calls = [s for s in self._worked.scopes_of(held.step) if steps[s].kind == "call"]
        return held.value.name == "return" and len(calls) == 1

    def _says_something(self, held: Held) -> bool:
        """It is not all zeros or the like, nor a size or a piece of the input."""
        text = held.spelling.by_rows
        is_blank = len(set(text)) == 1 and text[0] in self._alphabet.trivial
        return not (is_blank or text in self._sizes or self._inputs.find(*held.spelling))

    def _is_no_chance(self, text: str, found: Found) -> bool:
        if not self._common.issuperset(text):
            return True
        is_plain = self._alphabet.trivial.issuperset(text)
        return len(set(text)) > 1 and len(text) >= (2 if found.is_whole else 4) + is_plain

    def _may_be_left_out(self, held: Held, lookup: Lookup) -> bool:
        """Whether the learner's code may have had it in a step that was not recorded."""
        learners, worked = self._learners, self._worked
        if "stopped" in (learners.ending, worked.ending) and any(
            step.skipped for step in worked.steps[: held.step + 1]
        ):
            return True
        if not learners.omitted:
            return False
        if worked.steps[worked.scopes_of(held.step)[0]].weight > self._heaviest_kept:
            return True
        start = held.spelling.by_rows[:2]
        begun = not self._common.issuperset(start) and lookup.find(start)
        return bool(begun and len(begun.held.spelling.by_rows) < len(held.spelling.by_rows))

    def _quantity(
        self, held: Held, reached: Held | None, status: str, earlier_line: int | None
    ) -> Quantity:
        scopes = [self._worked.steps[s] for s in reversed(self._worked.scopes_of(held.step))]
        return Quantity.model_validate(
            {
                **held.value.model_dump(include={"name", "text", "shape", "dtype"}),
                "function": self._worked.steps[held.step].function,
                "when": _in_words([scope for scope in scopes if scope.of > 1]),
                "status": status,
                "line": reached and reached.line,
                "step": reached and reached.step,
                "is_unnamed": bool(reached and reached.value.name.isdigit()),
                "earlier_line": earlier_line,
            }
        )


def _in_words(scopes: list[RecordedStep]) -> str:
    """Such as "call 1 of 2, pass 3 of 5, inner pass 1 of 4"."""
    kinds = [scope.kind for scope in scopes]
    return ", ".join(
        f"{'inner ' * (scope.kind in kinds[:n])}{scope.kind} {scope.nth} of {scope.of}"
        for n, scope in enumerate(scopes)
    )


def _is_counter(recording: Recording, held: Held) -> bool:
    return recording.steps[held.step].kind == "pass" and held.value.text.isdigit()


def _new_part(before: str, after: str) -> str:
    changed = [n for n, letter in enumerate(after) if letter != before[n : n + 1]]
    return after[changed[0] : changed[-1] + 1] if changed else ""
