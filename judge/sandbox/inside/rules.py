"""The from-scratch rule: a teaching rule, not the security boundary."""

import ast
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from judge.sandbox.inside.imports import Import, WithoutRefusedImports, guarded_imports, imported
from judge.sandbox.runtimes import RUNTIMES


class Rule(NamedTuple):
    open_packages: Sequence[str]
    banned: Sequence[str]
    allowed: Sequence[str]
    covers: Callable[[str, str], bool] = lambda ban, name: False
    """As `Runtime.covers`."""


def refusal_of_ban(name: str) -> str:
    return f"{name} would do this exercise for you. Write that step yourself."


def refusal_of_package(package: str, open_packages: Sequence[str]) -> str:
    libraries = " and ".join(RUNTIMES[each].title for each in open_packages)
    return (
        f"{package} is not available here. Problems are solved from scratch, "
        f"with the standard library and {libraries}."
    )


class Review(NamedTuple):
    violation: tuple[int, str] | None
    """The first line that breaks the rule, and why."""
    rewritten: ast.Module | None = None
    """What to run instead, if the source imports what it may not use."""
    unbound: dict[str, str] = {}


def review(tree: ast.Module, entry_points: Sequence[str], rule: Rule) -> Review:
    def refusal_of(name: str) -> str | None:
        return _refusal(name, rule)

    nodes = _nodes_that_can_run(tree, entry_points)
    imports = [node for node in nodes if isinstance(node, Import)]
    refused = [(n, name) for n in imports for _, name, _ in imported(n) if refusal_of(name)]
    if not (refused or rule.banned or rule.allowed):
        return Review(None)
    # A guarded import will fail, and then its names mean whatever the handler makes of them.
    guarded = guarded_imports(nodes) & {node for node, _ in refused}
    names = _Names([node for node in nodes if node not in guarded])
    for node, _ in refused:
        names.forget_if_rebound(bound for _, _, bound in imported(node))
    uses = [(n.lineno, name) for n in nodes if isinstance(n, ast.expr) for name in names.of(n)]
    # Nobody can tell which names a star brings.
    uses += [(n.lineno, name) for n, name in refused if name.endswith("*") and n not in guarded]
    refusals = ((line, refusal_of(name)) for line, name in uses)
    if violation := min(((line, reason) for line, reason in refusals if reason), default=None):
        return Review(violation)
    rewriter = WithoutRefusedImports(refusal_of, guarded)
    return Review(None, rewriter.visit(tree), rewriter.unbound) if refused else Review(None)


def imports_of(package: str, tree: ast.Module, entry_points: Sequence[str]) -> dict[int, bool]:
    """The lines that import it and can run, each with whether the code can do without."""
    nodes = _nodes_that_can_run(tree, entry_points)
    guarded = guarded_imports(nodes)
    return {
        node.lineno: node in guarded
        for node in nodes
        if isinstance(node, Import) and any(_is_within(n, package) for _, n, _ in imported(node))
    }


def _refusal(name: str, rule: Rule) -> str | None:
    open_packages, banned, allowed, covers = rule
    for ban in banned:
        if _is_within(name, ban):
            return refusal_of_ban(ban)
        if covers(ban, name):
            return refusal_of_ban(name)
    package = name.partition(".")[0]
    if package in sys.stdlib_module_names or package in open_packages:
        return None
    if not any(_is_within(permit, package) for permit in allowed):
        return refusal_of_package(package, open_packages)
    # The modules on the way to an allowed name are allowed too.
    if any(_is_within(name, p) or _is_within(p, name.removesuffix(".*")) for p in allowed):
        return None
    return f"{name} is not available here. This problem allows only {', '.join(allowed)}."


def _is_within(name: str, outer: str) -> bool:
    return f"{name}.".startswith(f"{outer}.")


def _nodes_that_can_run(tree: ast.Module, entry_points: Sequence[str]) -> list[ast.AST]:
    """Leaves out a `__main__` block, and the functions that nothing else names."""
    nodes: list[ast.AST] = []
    waiting: dict[str, list[ast.AST]] = {}
    for statement in tree.body:
        match statement:
            case ast.FunctionDef(name, decorator_list=[]) if name not in entry_points:
                waiting.setdefault(name, []).append(statement)
            case _:
                nodes.append(statement)
    for node in nodes:
        if isinstance(node, ast.Name):
            nodes += waiting.pop(node.id, ())
        elif isinstance(node, ast.If) and _is_never_true(node.test):
            nodes += node.orelse
        else:
            nodes += ast.iter_child_nodes(node)
    return nodes


def _is_never_true(test: ast.expr) -> bool:
    match test:
        case (
            ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")])
            | ast.Compare(ast.Constant("__main__"), [ast.Eq()], [ast.Name("__name__")])
            | ast.Name("TYPE_CHECKING")
            | ast.Attribute(attr="TYPE_CHECKING")
        ):
            return True
    return False


class _Names:
    """Follows imports and assignments to the full dotted names that an expression can mean."""

    def __init__(self, nodes: list[ast.AST]) -> None:
        self._aliases: dict[str, set[str]] = {}
        self._starred: list[str] = []
        self._learners_own: set[str] = set()
        for node in nodes:
            self._learn_binding(node)
        for node in nodes:
            match node:
                case (
                    ast.Assign([ast.Name(name)], value)
                    | ast.AnnAssign(ast.Name(name), _, ast.expr() as value)
                    | ast.NamedExpr(ast.Name(name), value)
                ):
                    self._alias(name, *self.of(value))

    def forget_if_rebound(self, names: Iterable[str]) -> None:
        """As where `softmax` is imported, and then defined."""
        for name in self._learners_own.intersection(names):
            self._aliases.pop(name, None)

    def of(self, node: ast.expr) -> set[str]:
        match node:
            case ast.BinOp(op=ast.MatMult()):
                return {"numpy.matmul"}
            case ast.Call(ast.Attribute(attr="dot")) if "dot" not in self._learners_own:
                return {"numpy.dot"}
            case ast.Name(name) if name in self._aliases or name in self._learners_own:
                return self._aliases.get(name, set())
            case ast.Name(name):
                return {f"{m}.{name}" for m in self._starred if hasattr(sys.modules.get(m), name)}
            case ast.Attribute(owner, attribute):
                return {f"{name}.{attribute}" for name in self.of(owner)}
            case ast.Call(ast.Name("getattr"), [owner, ast.Constant(str(attribute)), *_]):
                return {f"{name}.{attribute}" for name in self.of(owner)}
            case ast.Call(
                ast.Name("__import__" | "import_module") | ast.Attribute(attr="import_module"),
                [ast.Constant(str(module)), *_],
            ):
                return {module}
        return set()

    def _learn_binding(self, node: ast.AST) -> None:
        match node:
            case ast.Import(aliases):
                for alias in aliases:
                    package = alias.name.partition(".")[0]
                    self._alias(alias.asname or package, alias.name if alias.asname else package)
            case ast.ImportFrom(str(module), [ast.alias("*")]):
                self._starred.append(module)
            case ast.ImportFrom(str(module), aliases):
                for alias in aliases:
                    self._alias(alias.asname or alias.name, f"{module}.{alias.name}")
            case (
                ast.FunctionDef(name)
                | ast.ClassDef(name)
                | ast.arg(name)
                | ast.Name(name, ast.Store())
            ):
                self._learners_own.add(name)

    def _alias(self, name: str, *meanings: str) -> None:
        self._aliases.setdefault(name, set()).update(meanings)
