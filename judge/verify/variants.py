"""Rewrites of the reference that are right in exact arithmetic, and round otherwise.

Honest solutions differ in these ways, so a case that a variant fails is not a fair one.
"""

import ast

from judge.verify import variant_helpers
from judge.verify.mutants import Mutant
from judge.verify.rewrite import code_in, filled, parts_of, with_helpers

_Rules = dict[str, str]


def _for_reals(rules: _Rules) -> _Rules:
    """Laws of A, B and C that lists, sets and strings need not obey."""
    return {
        old: f"(lambda a, b, c: {new.lower()} if _are_real(a, b, c) else {old.lower()})(A, B, C)"
        for old, new in rules.items()
    }


_REGROUPED = _for_reals(
    {
        "A + B + C": "A + (B + C)",
        "A + B - C": "A + (B - C)",
        "A - B + C": "A + C - B",
        "A - B - C": "A - (B + C)",
        "A * B * C": "A * (B * C)",
        "A * B / C": "A * (B / C)",
        "A / B * C": "A * C / B",
        "A / B / C": "A / (B * C)",
    }
)
_DISTRIBUTED = _for_reals(
    {
        "A * (B + C)": "A * B + A * C",
        "A * (B - C)": "A * B - A * C",
        "(A + B) * C": "A * C + B * C",
        "(A - B) * C": "A * C - B * C",
    }
)
# What changes, the helper that adds up, and the further rules.
_VARIANTS: list[tuple[str, str, _Rules]] = [
    ("sums run backwards, and operations are regrouped", "_backwards", _REGROUPED),
    (
        "sums are made in pairs, and a mean is 1 / n times the sum",
        "_in_pairs",
        {"sum(A) / B": "_sum_times_inverse(_in_pairs, A, B)"},
    ),
    ("sums are shuffled", "_shuffled", {}),
    (
        "sums are shuffled, and a mean is the sum of each x / n",
        "_shuffled",
        {"sum(A) / B": "_sum_of_shares(_shuffled, A, B)"},
    ),
    ("sums are made by math.fsum, and products are multiplied out", "_exactly", _DISTRIBUTED),
]


def variants_of(source: str) -> list[Mutant]:
    """Each changes the whole program. Its line is the first that differs."""
    variants: dict[str, Mutant] = {}
    for seed, (change, adder, rules) in enumerate(_VARIANTS):
        tree = ast.parse(source)
        rules = {**rules, "sum(A)": f"_sum({adder}, A)", "A @ B": f"_matmul({seed}, A, B)"}
        rewriter = _Rewriter(tree, rules, seed)
        rewritten = with_helpers(variant_helpers, ast.unparse(rewriter.visit(tree)))
        if rewriter.lines:
            variants.setdefault(rewritten, Mutant(min(rewriter.lines), change, rewritten))
    return list(variants.values())


class _Rewriter(ast.NodeTransformer):
    def __init__(self, tree: ast.Module, rules: _Rules, seed: int) -> None:
        self.lines: list[int] = []
        self._code = set(code_in(tree))
        self._rules = rules
        self._seed = seed

    def visit_BinOp(self, node: ast.BinOp | ast.Call) -> ast.AST:
        for pattern, template in self._rules.items():
            if node in self._code and (parts := parts_of(node, pattern)):
                self.lines.append(node.lineno)
                return filled(template, {name: self.visit(part) for name, part in parts.items()})
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        match node:
            case ast.Call(ast.Attribute(owner, "sum" | "mean" | "var" | "std") as method, args):
                self.generic_visit(node)
                self.lines.append(node.lineno)
                if ast.unparse(owner) in ("np", "numpy", "torch") and args:
                    args[0] = self._permuted(args[0], args[1:], node.keywords)
                else:
                    method.value = self._permuted(method.value, args, node.keywords)
                return node
        return self.visit_BinOp(node)

    def _permuted(
        self, array: ast.expr, args: list[ast.expr], keywords: list[ast.keyword]
    ) -> ast.expr:
        named = [keyword.value for keyword in keywords if keyword.arg in ("axis", "dim")]
        axis, *_ = [*args, *named, ast.Constant(None)]
        return filled(f"_permuted({self._seed}, A, B)", {"A": array, "B": axis})
