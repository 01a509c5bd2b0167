"""Deep-ML's problem folders, whose tests are snippets of Python that print."""

from pathlib import Path

from judge.formats.format import Compiled, Format

_QUESTIONS = "questions"
_OWN_FILES = ("meta.json", "starter_code.py", "example.json")


class DeepML(Format):
    name = "Deep-ML"

    def recognises(self, folder: Path) -> bool:
        # Two files suffice, so that a folder which lacks one is told so in its own format's terms.
        return sum((folder / name).exists() for name in _OWN_FILES) >= 2

    def compile(self, out: Compiled) -> None:
        from judge.formats.deepml.compile import compile_question

        compile_question(out)

    def find_pack(self, path: Path) -> tuple[str, Path] | None:
        # One name for a checkout and its folder of questions, so that both find the same work.
        folder = path if path.name == _QUESTIONS else path / _QUESTIONS
        return ("deep-ml", folder) if any(map(self.recognises, folder.glob("*/"))) else None
