"""The types of a declaration's values."""

import ast
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, FiniteFloat
from pydantic_core import PydanticCustomError


def slip(advice: str) -> PydanticCustomError:
    return PydanticCustomError("picture", "{advice}", {"advice": advice})


def _python(text: Any, mode: str) -> str:
    if not isinstance(text, str):
        raise slip("YAML did not read this as Python. Put quotes around it")
    try:
        ast.parse(text.strip(), mode=mode)
    except SyntaxError as error:
        wanted = "an expression" if mode == "eval" else "Python"
        raise slip(f"This is not {wanted}: {error.msg}. Correct it") from None
    return text.strip()


def _expression(value: Any) -> str:
    """Names with an expression each are a way to write a dict."""
    if isinstance(value, dict):
        items = (f"{name!r}: ({_python(item, 'eval')}\n)" for name, item in value.items())
        return f"{{{', '.join(items)}}}"
    return _python(value, "eval")


def _rising(span: tuple[float, float]) -> tuple[float, float]:
    if span[0] >= span[1]:
        raise slip("A range runs from low to high. Write it as [-3, 3]")
    return span


IS_EXPRESSION = BeforeValidator(_expression)

Step = Annotated[str, BeforeValidator(lambda text: _python(text, "exec"))]
Expression = Annotated[str, IS_EXPRESSION]
"""Python that the sandbox evaluates after the steps. An optional one is "" when left out."""
Span = Annotated[tuple[FiniteFloat, FiniteFloat], AfterValidator(_rising)]
