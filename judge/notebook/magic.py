"""`%mljudge P` shows a problem, and `%%mljudge P` judges the cell below it."""

import argparse
import shlex
from typing import Any, NoReturn

from judge.errors import UserError
from judge.notebook.defining import define_names
from judge.notebook.shared import shared_judge
from judge.terminal.console import harmless

_USAGE = (
    "%%mljudge PROBLEM [--run], %mljudge PROBLEM [--library L | --hint | --lesson], "
    "%mljudge PROBLEM --hunt [--bugs N] [--seed S] or "
    "%mljudge (--progress | --today | --interview), "
    "each with [--pack DIR] [--server URL]"
)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message}. Write: {_USAGE}")


def load_ipython_extension(shell: Any) -> None:
    # IPython is no dependency of ours: it is there whenever this is called.
    from IPython.core.error import UsageError  # noqa: PLC0415

    def mljudge(line: str, cell: str | None = None) -> object:
        """%%mljudge PROBLEM [--run] [--pack DIR] [--server URL]

        Submit this cell, or with --run judge its examples only. It is judged by itself, so it
        needs its own imports and helpers. Then it defines its names in the notebook.
        With one %, show the problem, or its --hint or --lesson, or your --progress.
        --today shows what your plan has for today, and --interview how your mock interview stands.
        --hunt [--bugs N] [--seed S] gives a cell with bugs planted in it, for you to find.
        --library torch shows the starter in PyTorch.
        A site wants your API token in MLJUDGE_TOKEN.
        """
        try:
            options = _parse(line, has_cell=cell is not None)
            judge = shared_judge(*options.pack, server=options.server, token=options.token)
            if options.progress:
                return judge.progress()
            if options.today or options.interview:
                return judge.today() if options.today else judge.interview()
            if options.hunt:
                hunt = judge.hunt(options.problem, options.bugs, options.seed)
                shell.set_next_input(hunt.cell)
                return hunt
            if cell is None:
                if options.hint or options.lesson:
                    return (judge.hint if options.hint else judge.lesson)(options.problem)
                return judge.show(options.problem, options.library)
            # A blank line stands for the magic's own, so that line numbers match the cell's.
            code = "\n" + cell
            report = (judge.run if options.run else judge.submit)(options.problem, code)
        except UserError as error:
            raise UsageError(harmless(str(error))) from None
        define_names(shell, code, report)
        return report

    shell.register_magic_function(mljudge, magic_kind="line_cell")


def _parse(line: str, *, has_cell: bool) -> argparse.Namespace:
    parser = _Parser(add_help=False)
    parser.add_argument("problem", nargs="?")
    readings = parser.add_mutually_exclusive_group()
    for name in ("--hint", "--lesson", "--progress", "--today", "--interview", "--hunt"):
        readings.add_argument(name, action="store_true")
    for name in ("--bugs", "--seed"):
        parser.add_argument(name, type=int)
    parser.add_argument("--run", action="store_true")
    parser.add_argument("--pack", action="append", default=[])
    parser.add_argument("--library")
    parser.add_argument("--server")
    parser.add_argument("--token")
    try:
        # A backslash is part of a Windows path, and no escape.
        options = parser.parse_args(shlex.split(line.replace("\\", "\\\\"), comments=True))
    except ValueError as error:
        parser.error(str(error))
    is_overview = options.progress or options.today or options.interview
    if has_cell and (options.hint or options.lesson or options.hunt or is_overview):
        parser.error("that option goes with one %")
    if options.run and not has_cell:
        parser.error("--run goes with %%, on the first line of the cell to judge")
    if options.hunt and options.library:
        parser.error("a hunt is in the library of its problem's reference, so leave out --library")
    if not options.hunt and (options.bugs, options.seed) != (None, None):
        parser.error("--bugs and --seed go with --hunt")
    if not (options.problem or is_overview):
        parser.error("name a problem")
    return options
