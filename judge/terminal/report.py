"""A `Result` as lines of text."""

import textwrap
from collections.abc import Iterator
from typing import TYPE_CHECKING

from rich.console import Console
from rich.text import Text

from judge.models.result import CaseResult, Frame, Result, Trial, Verdict
from judge.terminal.console import plain
from judge.terminal.values import Line, lay_out

if TYPE_CHECKING:  # Start-up: only a hunt needs it.
    from judge.models.planted import HuntReport

_MAX_LINES = 40
_MAX_HIDDEN_NAMES = 5
_SMALL_INPUT_CHARACTERS = 200


def verdict_line(result: Result, heading: str = "") -> Text:
    accepted = result.verdict is Verdict.ACCEPTED
    colour = "green" if accepted else "yellow" if result.verdict is Verdict.JUDGE_ERROR else "red"
    line = plain(f"{'✓' if accepted else '✗'} {verdict_heading(result)}", f"bold {colour}")
    details = filter(None, (score_text(result), "loop-free" if result.loop_free else "", heading))
    return Text.assemble(line, plain("".join(f" · {part}" for part in details)))


def verdict_heading(result: Result) -> str:
    if result.score is None:
        return result.verdict.label
    if result.verdict is not Verdict.ACCEPTED:
        return "Short of the pass bar"
    is_a_run = result.scorecard and result.scorecard.scored_on == "validation"
    return "Validation passed" if is_a_run else result.verdict.label


def own_input_heading(result: Result) -> str:
    """Nothing is compared outside the domain, or on a site with a closed reference."""
    if result.verdict is not Verdict.ACCEPTED:
        return result.verdict.label
    if result.diagnosis:
        return "Your answer, with nothing to compare it with"
    if any(case.trial and case.trial.outcome is None for case in result.cases):
        return "Your answer. The reference's is closed on this site"
    return "Your answer agrees with the reference's"


def counterexample_heading(trial: Trial) -> str:
    is_small = sum(map(len, trial.args_text.values())) <= _SMALL_INPUT_CHARACTERS
    return f"{'A small' if is_small else 'An'} input on which it fails"


def score_text(result: Result) -> str:
    if result.score is not None and (card := result.scorecard):
        return f"{card.metric} {result.score:g} on the {card.scored_on} rows"
    if not has_run(result):
        return ""
    noun = "cases" if any(case.hidden for case in result.cases) else "examples"
    return f"{result.passed} of {result.total} {noun} passed"


def has_run(result: Result) -> bool:
    return any(case.outcome != "skipped" for case in result.cases)


def failures(result: Result, *, hidden: bool, generated: bool = False) -> list[CaseResult]:
    cases = [c for c in result.cases if (c.hidden, c.generated) == (hidden, generated)]
    return [case for case in cases if case.outcome not in (Verdict.ACCEPTED, "skipped")]


class Reporter:
    """Fits its lines to a console: to the width, and with carets where there is no colour."""

    def __init__(self, console: Console, *, returns_tuple: bool = False) -> None:
        self._returns_tuple = returns_tuple
        self._width = console.width
        self._carets = console.color_system is None

    def details(self, result: Result) -> Iterator[Text]:
        """All that follows the verdict's line. The lesson comes last, where the eye rests."""
        if result.scorecard:
            yield from self._lab(result)
        elif not has_run(result):
            yield from self._fault(result)
        else:
            yield from self._examples(result)
            yield from _other_cases(result)
        if result.counterexample:
            yield Text()
            yield plain(counterexample_heading(result.counterexample), "bold")
            yield from self.trial(result.counterexample)
        if result.diagnosis:
            yield Text()
            yield plain("Diagnosis", "bold yellow")
            yield from self._prose(result.diagnosis)
        if result.hunt:
            yield from self._hunt(result.hunt)

    def own_input(self, result: Result) -> Iterator[Text]:
        """A call on the learner's own input: shown in full, whether or not it agrees."""
        if not has_run(result) or not (trial := result.cases[0].trial):
            yield from (verdict_line(result), *self._fault(result))
        else:
            marks = {None: ("", "bold"), Verdict.ACCEPTED: ("✓ ", "bold green")}
            mark, style = marks.get(trial.outcome, ("✗ ", "bold red"))
            yield plain(mark + own_input_heading(result), style)
            yield from self.trial(trial)
        if result.diagnosis:
            yield Text()
            yield from self._prose(result.diagnosis, "yellow")

    def trial(self, trial: Trial) -> Iterator[Text]:
        column = max(map(len, [trial.expected_label, *trial.args_text])) + 2
        if trial.snippet:
            yield from _labelled("test", column, list(map(plain, trial.snippet.split("\n"))))
        width = self._width - column - 2
        for name, text in trial.args_text.items():
            yield from _labelled(name, column, self._drawn(lay_out(text, (), width, exact=True)))
        answers = [
            (trial.expected_label, trial.expected_text, "green"),
            ("got", trial.got_text, "red"),
        ]
        for label, answer, colour in answers:
            if answer is not None:
                lines = lay_out(
                    answer,
                    trial.differences,
                    width,
                    is_tuple=self._returns_tuple,
                    parts=trial.parts,
                )
                yield from _labelled(label, column, self._drawn(lines, colour))
        yield from _labelled("printed", column, _printed(trial.output))
        yield from _traceback(trial.traceback)
        if trial.message:
            yield from self._prose(trial.message, "red")

    def _hunt(self, report: "HuntReport") -> Iterator[Text]:
        yield Text()
        yield plain("Bug hunt", "bold green" if report.bugs else "bold yellow")
        yield from self._prose(f"{report.message} {report.details}")
        for bug in report.bugs:
            yield Text()
            yield plain(report.heading_of(bug), "bold")
            yield from self._prose(bug.says)
            for change in bug.changes:
                yield from (plain(f"  - {line}", "red") for line in change.before)
                yield from (plain(f"  + {line}", "green") for line in change.after)

    def _fault(self, result: Result) -> Iterator[Text]:
        yield Text()
        yield from _traceback(result.traceback)
        yield from self._prose(result.message or "", "red")

    def _lab(self, result: Result) -> Iterator[Text]:
        from judge.terminal import scorecard  # noqa: PLC0415 (start-up)

        card = result.scorecard
        assert card
        if card.output:
            yield Text()
            yield from _labelled("printed", len("printed  "), _printed(card.output))
        yield from scorecard.picture_lines(card, self._width)
        yield from scorecard.score_lines(card, result.score, self._width)
        if result.message:
            yield from self._fault(result)

    def _examples(self, result: Result) -> Iterator[Text]:
        """The first failure in full, and of the others what is new."""
        failed = failures(result, hidden=False)
        examples = [(case, case.trial) for case in result.cases if case.trial]
        if result.verdict is Verdict.ACCEPTED and not any(t.output for _, t in examples):
            return
        yield Text()
        for case, trial in examples:
            mark = plain("✗", "red") if case in failed else plain("✓", "green")
            yield Text.assemble(mark, " Example: ", plain(case.name, "bold"))
            if failed and case is failed[0]:
                yield from self.trial(trial)
                continue
            yield from _labelled("printed", len("expected  "), _printed(trial.output))
            if trial.message and trial.message != result.message:
                yield from self._prose(trial.message, "dim")

    def _drawn(self, value: list[Line], colour: str = "") -> list[Text]:
        lines = []
        for pieces in value:
            parts = [plain(p.text, f"bold underline {colour}" if p.differs else "") for p in pieces]
            lines.append(Text.assemble(*parts))
            if self._carets and colour == "red" and any(piece.differs for piece in pieces):
                carets = "".join(("^" if p.differs else " ") * len(p.text) for p in pieces)
                lines.append(plain(carets.rstrip()))
        return lines

    def _prose(self, text: str, style: str = "") -> Iterator[Text]:
        for paragraph in text.split("\n"):
            width = max(self._width - 2, 20)
            wrapped = textwrap.wrap(
                paragraph, width, break_long_words=False, break_on_hyphens=False
            )
            yield from (plain(f"  {line}", style) for line in wrapped)


def _other_cases(result: Result) -> Iterator[Text]:
    failed = failures(result, hidden=True)
    generated = failures(result, hidden=True, generated=True)
    if failed or generated:
        yield Text()
    for case in failed[:_MAX_HIDDEN_NAMES]:
        yield _failure_line("Hidden: ", case)
    if len(failed) > _MAX_HIDDEN_NAMES:
        yield plain(f"  and {len(failed) - _MAX_HIDDEN_NAMES} more", "dim")
    for case in generated:
        yield _failure_line("", case)
    if skipped := sum(case.outcome == "skipped" for case in result.cases):
        yield plain(f"  {skipped} more did not run.", "dim")


def _failure_line(label: str, case: CaseResult) -> Text:
    outcome = plain(f" ({Verdict(case.outcome).label.lower()})", "dim")
    return Text.assemble(plain("✗ ", "red"), label, plain(case.name), outcome)


def _printed(output: str) -> list[Text]:
    return [plain(line) for line in output.removesuffix("\n").split("\n") if output]


def _labelled(label: str, column: int, lines: list[Text]) -> Iterator[Text]:
    if (extra := len(lines) - _MAX_LINES) > 1:
        gap = plain(f"... {extra} more lines, which --json shows", "dim")
        lines = [*lines[: _MAX_LINES // 2], gap, *lines[-_MAX_LINES // 2 :]]
    for index, line in enumerate(lines):
        yield Text.assemble(plain(f"  {'' if index else label:{column}}", "cyan"), line)


def _traceback(frames: list[Frame]) -> Iterator[Text]:
    for frame in frames:
        owner = "" if frame.function in ("", "<module>") else f", in {frame.function}"
        repeats = f" ({frame.repeats} times)" if frame.repeats > 1 else ""
        yield plain(f"  {frame.place}{owner}{repeats}", "cyan")
        yield plain(f"    {frame.text}")
