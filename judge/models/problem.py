"""A problem as the judge holds it, once its folder is compiled."""

import json
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, NamedTuple

from pydantic import (
    AfterValidator,
    Field,
    StringConstraints,
    ValidationError,
    WrapValidator,
    model_validator,
)
from pydantic_core import PydanticCustomError

from judge.errors import UserError
from judge.model import Model, deferred
from judge.models.domain import Domain, GeneratedInputs
from judge.models.hunt import is_hunt_name, origin_of
from judge.models.library import LIBRARIES, Library, bans_in
from judge.models.round import round_kind
from judge.sandbox.inside.wire import decode
from judge.sandbox.job import Plan, Program
from judge.sandbox.runtimes import RUNTIMES

if TYPE_CHECKING:
    from judge.models.lab import DataSource, Lab
    from judge.models.planted import Planted
else:
    DataSource, Lab = deferred("judge.models.lab:DataSource"), deferred("judge.models.lab:Lab")
    Planted = deferred("judge.models.planted:Planted")

# The same number can be `0`, or a test's print of `np.float64(-1.2345678901234567e-17)`.
_BYTES_AN_ITEM = 48


def should_be(description: str) -> WrapValidator:
    """Says in words what a pattern asks for, since Pydantic would quote the pattern."""

    def validate(value: object, check: Callable[[object], str]) -> str:
        try:
            return check(value)
        except ValidationError:
            context = {"description": description, "value": f"{value!r:.80}"}
            raise PydanticCustomError(
                "spelling", "{value} should be {description}", context
            ) from None

    return WrapValidator(validate)


def _on_request(name: str) -> str:
    offered = [each for runtime in RUNTIMES.values() for each in runtime.on_request]
    if name not in offered:
        raise PydanticCustomError("allowed", f"only {', '.join(offered)} can be allowed")
    return name


Difficulty = Literal["easy", "medium", "hard"]
Lane = Literal["quick", "long"]
"""Where work waits. Each has judges of its own, so that a long job holds up no quick one."""
Dtype = Literal["float32", "float64", "int64", "bool"]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Name = Annotated[
    str, StringConstraints(pattern=r"^\w+$"), should_be("a Python name, such as fit_line")
]
DottedName = Annotated[
    str,
    StringConstraints(pattern=r"^\w+(\.\w+)*$"),
    should_be("a dotted name, such as numpy.polyfit"),
]
Link = Annotated[
    str,
    StringConstraints(pattern=r"^https://\S+$"),
    should_be("a link that starts with https:// and has no spaces"),
]

USUAL_RELATIVE_TOLERANCE = 1e-6


class Tolerance(Model):
    """Two numbers agree when either bound holds."""

    relative: float = Field(default=USUAL_RELATIVE_TOLERANCE, ge=0, allow_inf_nan=False)
    absolute: float = Field(default=1e-9, ge=0, allow_inf_nan=False)
    tells_integers_apart: ClassVar[bool] = False


class ArrayTolerance(Tolerance):
    """An array of integers holds ids or counts, and 50,001 is within 1e-4 of 50,000."""

    tells_integers_apart = True


class Leeway(Model):
    """A part of the answer that is right whatever its sign or its order."""

    at: list[str] = []
    """The indices or keys that lead to the part."""
    sign: bool = False
    order: bool = False


class ProblemSettings(Model):
    """The front matter of `description.md`."""

    title: Text
    function: Name
    track: Text = "Problems"
    category: Text = "General"
    difficulty: Difficulty = "medium"
    tags: list[Text] = []
    builds_on: list[Text] = []
    inputs: list[Name] = []
    steps: list[Text] = []
    results: list[Name] = []
    parts: list[Name] = []
    arrays: list[Name] = []
    dtypes: dict[Name, Dtype | Annotated[list[Dtype], Field(min_length=1, max_length=1)]] = {}
    unchanged: list[Name] = []
    random: bool = False
    libraries: list[Library] = Field(default=list(LIBRARIES), min_length=1)
    banned: list[DottedName] = []
    allowed: list[Annotated[str, AfterValidator(_on_request)]] = []
    leeway: list[Leeway] = []
    vectorise: list[Name] = []
    """Axes of the domain. Code with no Python loop over any of them is loop-free."""
    must_vectorise: bool = False
    """Otherwise a loop is accepted, and loop-free code earns a mark."""
    tolerance: Tolerance = Field(default_factory=Tolerance)
    time_limit: float = Field(default=2, gt=0, le=30)
    video: Link | None = None
    unlisted: bool = False
    """A hosted site has it only for instructors, and for a course that was assigned it."""

    @property
    def offers_loop_free_mark(self) -> bool:
        return bool(self.vectorise) and not self.must_vectorise

    @property
    def loop_free_offer(self) -> str:
        axes = " or ".join(self.vectorise)
        return f"Accepted code with no Python loop over {axes} earns the loop-free mark."


class Summary(ProblemSettings):
    """What a list needs. It holds nothing secret."""

    pack: str
    number: int
    slug: str
    audience: str = ""
    """Who its track is for. The catalog's summaries have it, from the pack's `tracks.toml`."""
    bug_count: int = 0
    """How many bugs its starter has, if that is code to mend."""

    @cached_property
    def key(self) -> str:
        """The problem's identity in stored data."""
        return f"{self.pack}:{self.slug}"

    @property
    def origin(self) -> str:
        """For a hunt or a round, the key of the problem that it was made from. Else its own."""
        return origin_of(self.key)

    @property
    def is_hunt(self) -> bool:
        return is_hunt_name(self.key)

    @property
    def round(self) -> str | None:
        """Whether it is a fresh copy for "practice", or for an "interview"."""
        return round_kind(self.key)

    @property
    def hunt_brief(self) -> str:
        bugs, them = ("1 bug", "it") if self.bug_count == 1 else (f"{self.bug_count} bugs", "them")
        return f"The code has {bugs}. Mend {them}, so that it does what the statement says."


class Call(Model):
    """Arguments and the right answer for them, both in the wire form of values."""

    args: list[Any] = Field(description="The function's arguments, in order.")
    expected: Any = Field(default=None, description="`mljudge verify --update` fills this in.")
    tolerance: Tolerance | None = None

    @property
    def has_answer(self) -> bool:
        return "expected" in self.model_fields_set

    @cached_property
    def answer(self) -> Any:
        return decode(self.expected)

    @property
    def size(self) -> tuple[int, int, str]:
        """Orders inputs from the easiest to read."""
        text = json.dumps(self.args)
        return text.count(","), len(text.replace(".0", "")), text

    @cached_property
    def room(self) -> int:
        """The most bytes that the answer can take, however it is spelt."""
        return _room_for(self.expected)

    @cached_property
    def room_with_args(self) -> int:
        return _room_for([self.expected, self.args])


def _room_for(value: Any) -> int:
    text = json.dumps(value)
    return len(text) + _BYTES_AN_ITEM * (text.count(",") + text.count(":"))


class Case(Call):
    name: Text = Field(description="What the case is about. Learners see it, even if it is hidden.")
    waiver: Text | None = Field(
        default=None, description="Why the case is fair although rounding changes its answer."
    )
    draw: dict[str, Any] | None = Field(
        default=None,
        description="`mljudge verify --update` draws `args` from the domain, with these sizes "
        "and inputs, and this `style`.",
    )

    @model_validator(mode="before")
    @classmethod
    def _may_wait_for_its_arguments(cls, row: Any) -> Any:
        return {"args": [], **row} if isinstance(row, dict) and "draw" in row else row


class Cases(Model):
    """The contents of `tests.json`."""

    schema_address: str | None = Field(default=None, alias="$schema")
    examples: list[Case] = Field(min_length=1)
    hidden: list[Case] = []


class KnownMistake(NamedTuple):
    """One of `mistakes.toml`, with its edits made."""

    name: str
    says: str
    source: str
    line: int
    edits: list[tuple[str, str]]


class Contributor(Model):
    name: Text
    link: str | None = None


class Problem(Summary):
    """Never send this to a learner whole: it holds the hidden cases and the reference."""

    content_hash: str
    """Changes whenever a verdict could."""
    statement: str
    entry_points: list[str]
    parameters: list[str]
    step_imports: str = ""
    starter: str
    """In the first of its `libraries`."""
    starters: dict[Library, str] = {}
    """In each of the others."""
    reference: str
    references: dict[Library, str] = {}
    """To show to those who chose another library. They judge nothing."""
    variants: dict[Library, "Problem"] = {}
    """What judges code in another library, where that has tests of its own."""
    precision: Literal["float32", "float64"] = "float64"
    checker: str | None = None
    examples: list[Case]
    hidden: list[Case]
    hints: list[str] = []
    lesson: str | None = None
    files: list[str] = []
    """Those in its folder that its Markdown links to, and that learners may have."""
    mistakes: list[KnownMistake] = []
    planted: Planted | None = None
    domain: Domain | None = None
    domain_code: str = ""
    generated: GeneratedInputs | None = None
    generated_hash: str = ""
    """Changes whenever the reference or a mistake could answer the generated inputs otherwise."""
    picture: dict[str, Any] | None = None
    """A `judge.pictures.declaration.Picture`, left as data so that judging never loads those."""
    contributors: list[Contributor] = []
    format: str = "mljudge"
    """Its folder's layout, in `judge.formats`."""
    grader: str = "cases"
    """Its kind, in `judge.grading.graders`."""
    setup: str = ""
    """Python that gives snippets, and the solution, the names that they take for granted."""
    lab: Lab | None = None
    data: DataSource | None = None
    """A lab's, with the held-out rows among it."""

    @property
    def as_lab(self) -> Lab:
        if self.lab is None:
            raise UserError(f"{self.title} is not a lab, so it has no data.")
        return self.lab

    @property
    def signature(self) -> str:
        return f"{self.function}({', '.join(self.parameters)})"

    @cached_property
    def may_return_none(self) -> bool:
        return any(case.answer is None for case in self.examples + self.hidden)

    @property
    def returns_tuple(self) -> bool:
        """The answer is a few separate parts, which as a list can look like a matrix's rows."""
        return bool(self.parts) or (not self.steps and ") -> tuple[" in self.starter)

    @cached_property
    def answer_keys(self) -> list[str]:
        """Where every answer is a dict with the same keys, those are names and not data."""
        first, *others = (case.answer for case in self.examples + self.hidden)
        if not isinstance(first, dict):
            return []
        are_names = all(isinstance(key, str) and key.isidentifier() for key in first)
        are_fixed = all(isinstance(each, dict) and each.keys() == first.keys() for each in others)
        return list(first) if are_names and are_fixed else []

    def renamed(self, slug: str, **changes: Any) -> "Problem":
        """Not by `model_copy`, which would keep the cached `key`."""
        fields = {name: getattr(self, name) for name in Problem.model_fields}
        fields |= changes | {"slug": slug}
        return Problem.model_construct(**fields)

    def as_round(self, ending: str) -> "Problem":
        return self.renamed(
            self.slug + ending,
            builds_on=[],  # Or the earlier code would be a click away.
            variants={name: each.as_round(ending) for name, each in self.variants.items()},
        )

    def in_library(self, library: Library) -> "Problem":
        return self.variants.get(library, self)

    def reference_in(self, library: Library | None) -> str:
        """The one to show."""
        library = library or self.libraries[0]
        return self.references.get(library) or self.in_library(library).reference

    def program(self, code: str, plan: Plan) -> Program:
        """The code under this problem's rules."""
        plan = plan._replace(precision=self.precision, seeded=self.random)
        banned = self.banned if "torch" in self.libraries else [*self.banned, "torch"]
        if "torch" not in code and "numpy" in self.libraries:  # Each ban makes more to check.
            banned = bans_in("numpy", banned)
        allowed = self.allowed if "numpy" in self.libraries else [*self.allowed, "torch"]
        return Program(code, plan, banned, allowed)

    def tolerance_for(self, call: Call) -> Tolerance:
        usual = call.tolerance or self.tolerance
        return ArrayTolerance(**vars(usual)) if self.dtypes else usual
