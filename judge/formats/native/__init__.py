"""mljudge's own problem folders: see docs/problem-format.md."""

from pathlib import Path

from judge.formats.format import Compiled, Format


class Native(Format):
    name = "mljudge"
    is_ours = True

    def recognises(self, folder: Path) -> bool:
        return True

    def compile(self, out: Compiled) -> None:
        from judge.formats.native.compile import compile_problem

        compile_problem(out)
