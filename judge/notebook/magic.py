"""`%mljudge P` shows a problem, and `%%mljudge P` judges the cell below it."""

import argparse
import shlex
from typing import Any, NoReturn

from judge.errors import UserError
from judge.notebook.api import Report, Statement, shared_judge
from judge.terminal.console import harmless

_USAGE = "%%mljudge PROBLEM [--run] [--pack DIR] [--server URL]"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message}. Write: {_USAGE}")


def load_ipython_extension(shell: Any) -> None:
    # IPython is no dependency of ours: it is there whenever this is called.
    from IPython.core.error import UsageError  # noqa: PLC0415

    def mljudge(line: str, cell: str | None = None) -> Report | Statement:
        """%%mljudge PROBLEM [--run] [--pack DIR] [--server URL]

        Submit this cell, or with --run judge its examples only. The cell runs in the judge's
        sandbox and not in the notebook, so it needs its own imports and helpers.
        With one %, show the problem. A site wants your API token in MLJUDGE_TOKEN.
        """
        try:
            options = _parse(line)
            judge = shared_judge(*options.pack, server=options.server, token=options.token)
            if cell is None:
                return judge.show(options.problem)
            # A blank line stands for the magic's own, so that line numbers match the cell's.
            return (judge.run if options.run else judge.submit)(options.problem, "\n" + cell)
        except UserError as error:
            raise UsageError(harmless(str(error))) from None

    shell.register_magic_function(mljudge, magic_kind="line_cell")


def _parse(line: str) -> argparse.Namespace:
    parser = _Parser(add_help=False)
    parser.add_argument("problem")
    parser.add_argument("--run", action="store_true")
    parser.add_argument("--pack", action="append", default=[])
    parser.add_argument("--server")
    parser.add_argument("--token")
    try:
        # A backslash is part of a Windows path, and no escape.
        return parser.parse_args(shlex.split(line.replace("\\", "\\\\"), comments=True))
    except ValueError as error:
        parser.error(str(error))
