"""Chooses the generated inputs that Submit runs: fair, varied, quick, and at every bound."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from judge.formats.fault import Faulty
from judge.grading.domain.run import Seed, check_inputs, digest_of, make_inputs
from judge.grading.feedback.patterns import ARITHMETIC, breakdown
from judge.models.domain import GeneratedInputs
from judge.models.problem import Call
from judge.sandbox.inside.wire import encode
from judge.verify.domain import declared_bounds, fair_among
from judge.verify.report import VerifyReport, brief
from judge.verify.strength import wrong_programs
from judge.verify.subject import Subject

# The reference's time for them all. They have 10 s by default, so code may be 80 times as slow.
_BUDGET_SECONDS = 0.12
_WITNESSES = 2
_SEEDS_A_ROUND = 15
_MOST_ROUNDS = 20
_MOST_AT_ONCE = 600
_SEARCH_SECONDS = 3
_MOST_BATCHES = 8


@dataclass(frozen=True, eq=False)
class _Candidate:
    origin: Seed | int
    """A seed, or a position in the pool."""
    call: Call
    seconds: float
    reached: list[str]


def choose_judged(
    subject: Subject, pool: list[Call], earlier: GeneratedInputs | None, report: VerifyReport
) -> GeneratedInputs:
    """Inputs that were chosen `earlier` stay, so that a small edit makes a small diff."""
    assert subject.problem.domain
    choice = _Choice(subject)
    from_pool = _candidates(subject, dict(enumerate(call.args for call in pool)), report)
    sampled = _sampled(subject, pool, earlier, report)
    everything = from_pool + sampled
    if earlier:
        kept = {repr(earlier.pool[index]) for index in earlier.judged}
        seeds = _seeds_of(earlier)
        choice.take(c for c in everything if c.origin in seeds or repr(c.call.args) in kept)
    for bound in declared_bounds(subject.problem.domain):
        if sum(bound in each.reached for each in choice.taken) < _WITNESSES:
            choice.take(_cheapest(c for c in everything if bound in c.reached), _WITNESSES)
    if not earlier:
        choice.fill(from_pool, sampled)
    _add_witnesses(subject, choice, everything)

    by_seed = sorted((c.origin, c.call.args) for c in choice.taken if isinstance(c.origin, tuple))
    by_style: dict[str, list[int]] = {}
    for (style, seed), _ in by_seed:
        by_style.setdefault(style, []).append(seed)
    return GeneratedInputs(
        judged=sorted(c.origin for c in choice.taken if isinstance(c.origin, int)),
        seeds=by_style,
        digest=digest_of([args for _, args in by_seed]),
    )


class _Choice:
    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._tried: set[_Candidate] = set()
        self.taken: list[_Candidate] = []

    def take(
        self, candidates: Iterable[_Candidate], count: int = _MOST_AT_ONCE, seconds: float = 1
    ) -> None:
        """The first that are fair. Finding that out is slow, so few more than that are tried."""
        waiting = [each for each in candidates if each not in self._tried]
        for _ in range(_MOST_BATCHES):
            batch = _fitting(waiting, max(count, 4), seconds)
            if not batch or count <= 0:
                return
            waiting = [each for each in waiting if each not in batch]
            is_fair = fair_among(self._subject, [each.call for each in batch], choosing=True)
            for each, fair in zip(batch, is_fair, strict=True):
                if count > 0:
                    self._tried.add(each)
                    self.taken += [each] * fair
                    count, seconds = count - fair, seconds - each.seconds * fair

    def fill(self, from_pool: list[_Candidate], sampled: list[_Candidate]) -> None:
        wanted = self._subject.effort.judged
        usual = _BUDGET_SECONDS / wanted
        self.take(from_pool, wanted // 5, _BUDGET_SECONDS / 6)
        large = (each for each in sampled if usual < each.seconds < _BUDGET_SECONDS / 10)
        self.take(large, wanted // 5, self._seconds_left / 2)
        for rest in ([each for each in sampled if each.seconds <= usual], _cheapest(sampled)):
            self.take(rest, wanted - len(self.taken), self._seconds_left)

    @property
    def _seconds_left(self) -> float:
        return _BUDGET_SECONDS - sum(each.seconds for each in self.taken)


def _add_witnesses(subject: Subject, choice: _Choice, everything: list[_Candidate]) -> None:
    """For each wrong program that would be accepted, the other inputs are searched."""
    problem, hurried = subject.problem, subject.impatient
    affordable = _fitting(_cheapest(everything), len(everything), 5 * _BUDGET_SECONDS)
    calls = [each.call for each in affordable]
    for wrong in wrong_programs(problem):
        judged = [each.call for each in choice.taken]
        if not hurried.first_failure(wrong.source, problem.examples + problem.hidden, judged):
            passes = map(hurried.passes, calls, hurried.run(wrong.source, calls))
            failing = [each for each, passed in zip(affordable, passes, strict=True) if not passed]
            choice.take(failing, _WITNESSES)


def _sampled(
    subject: Subject, pool: list[Call], earlier: GeneratedInputs | None, report: VerifyReport
) -> list[_Candidate]:
    problem = subject.problem
    seen = {repr(call.args) for call in [*problem.examples, *problem.hidden, *pool]}
    needed = max((seed for _, seed in _seeds_of(earlier)), default=0) if earlier else 0
    found: list[_Candidate] = []
    for start in range(0, _MOST_ROUNDS * _SEEDS_A_ROUND, _SEEDS_A_ROUND):
        seconds = sum(each.seconds for each in found)
        if start > needed and (
            len(found) >= 3 * subject.effort.judged or seconds > _SEARCH_SECONDS
        ):
            break
        numbers = range(start, start + _SEEDS_A_ROUND)
        seeds = [(style, seed) for seed in numbers for style in subject.effort.styles]
        fresh: dict[Seed | int, list[object]] = {}
        for seed, args in zip(seeds, make_inputs(subject.sandbox, problem, seeds), strict=True):
            if repr(args) not in seen:
                seen.add(repr(args))
                fresh[seed] = args
        found += _candidates(subject, fresh, report)
    return found


def _candidates(
    subject: Subject, inputs: dict[Seed | int, list[object]], report: VerifyReport
) -> list[_Candidate]:
    """Those in the domain, unless the reference's arithmetic overflows on them."""
    checks = check_inputs(subject.sandbox, subject.problem, list(inputs.values()))
    inside = [
        (origin, Call(args=args), check.reached)
        for (origin, args), check in zip(inputs.items(), checks, strict=True)
        if not check.objection
    ]
    attempts = subject.patient.run(
        subject.problem.reference, [call for _, call, _ in inside], measured=True
    )
    found = []
    for (origin, call, reached), attempt in zip(inside, attempts, strict=True):
        if breakdown(attempt) == ARITHMETIC:
            continue
        if attempt.failure:
            cause = f"It fails on the input {brief(call.args)}: {attempt.failure.message}"
            report.find("solution.py", f"{cause} Mend it, or narrow the domain.")
            raise Faulty
        if attempt.measures:
            answered = Call(args=call.args, expected=encode(attempt.value))
            found.append(_Candidate(origin, answered, attempt.measures.seconds, reached))
    return found


def _seeds_of(generated: GeneratedInputs) -> set[Seed]:
    return {(style, seed) for style, seeds in generated.seeds.items() for seed in seeds}


def _cheapest(candidates: Iterable[_Candidate]) -> list[_Candidate]:
    return sorted(candidates, key=lambda each: each.seconds)


def _fitting(candidates: Sequence[_Candidate], count: int, seconds: float) -> list[_Candidate]:
    """In order, up to `count` of them, leaving out any for which the time is too short."""
    fitting: list[_Candidate] = []
    for each in candidates:
        if len(fitting) < count and each.seconds <= seconds:
            fitting.append(each)
            seconds -= each.seconds
    return fitting
