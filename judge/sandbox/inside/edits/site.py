"""One expression that an edit may replace, with what is known of it."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from judge.sandbox.inside.edits.code import Code
from judge.sandbox.inside.edits.observe import Kind, Sighting

Replacement = tuple[float, str]
"""A cost, and the text of a new expression."""

_FITS = {"U": "X", "K": "I", "W": "S", "F": "F"}
_FREE_LETTER = re.compile(rf"\b[{''.join(_FITS)}]\b")
_LIBRARY = re.compile(r"\b(np|math|torch)\.")
# A value that is worked out or passed in, and then never read, was probably meant to be.
_UNUSED_DISCOUNT = 2


class Site(NamedTuple):
    node: ast.expr
    code: Code
    sightings: dict[ast.AST, Sighting]
    unused: set[str]

    @property
    def variables(self) -> dict[str, Kind]:
        return self.sightings[self.node].variables

    def kinds_of(self, node: ast.AST) -> set[Kind]:
        return self.sightings[node].kinds if node in self.sightings else set()

    def fits(self, node: ast.AST, letter: str) -> bool:
        return any(letter in kind.letters for kind in self.kinds_of(node))

    def cost_of(self, variable: str) -> float:
        return -_UNUSED_DISCOUNT * (variable in self.unused)

    def with_variables(self, cost: float, template: str) -> Iterator[Replacement]:
        """The template with each variable that fits its free letter, if it has one."""
        if "torch" in self.variables and ("np" not in self.variables or self.fits(self.node, "O")):
            template = template.replace("np.", "torch.")
        if (library := _LIBRARY.search(template)) and library[1] not in self.variables:
            return
        if not (free := _FREE_LETTER.search(template)):
            yield cost, template
            return
        for name, kind in self.variables.items():
            if _FITS[free[0]] in kind.letters:
                yield cost + self.cost_of(name), _FREE_LETTER.sub(name, template)
