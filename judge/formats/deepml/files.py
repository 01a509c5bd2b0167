"""A question's JSON files. Keys that mean nothing here, such as `likes`, are passed over."""

from pathlib import Path
from typing import TypeVar

from pydantic import AliasChoices, BaseModel, Field, RootModel

from judge.formats.files import parse_json, read_text
from judge.models.problem import Text

M = TypeVar("M", bound=BaseModel)


class Person(BaseModel):
    name: str | None = None
    profile_link: str | None = None


class Meta(BaseModel):
    title: Text
    difficulty: str | None = None
    category: str | None = None
    video: str | None = None
    contributor: list[Person] | None = None


class ExampleFile(BaseModel, coerce_numbers_to_str=True):
    input: str = ""
    output: str = ""
    reasoning: str = Field("", validation_alias=AliasChoices("reasoning", "explanation"))


class Test(BaseModel, coerce_numbers_to_str=True):
    test: str
    expected_output: str


class Tests(RootModel[list[Test]]):
    root: list[Test] = Field(min_length=1)


def read_json(model: type[M], path: Path) -> M:
    return parse_json(model, path, read_text(path))
