"""A lab's folder: see docs/lab-format.md."""

from pathlib import Path

from judge.formats.format import Compiled, Format

LAB_FILE = "lab.toml"


class LabFormat(Format):
    name = "lab"
    is_ours = True

    def recognises(self, folder: Path) -> bool:
        return (folder / LAB_FILE).exists()

    def compile(self, out: Compiled) -> None:
        from judge.formats.lab.compile import compile_lab

        compile_lab(out)
