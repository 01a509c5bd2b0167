"""The console. Text that we did not write reaches it only through `harmless`."""

from rich.console import Console
from rich.text import Text

# Control characters, and those that reorder text, are shown as Python would escape them.
_UNSAFE = [*range(0x20), *range(0x7F, 0xA0), *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
_ESCAPES = {code: ascii(chr(code))[1:-1] for code in _UNSAFE if chr(code) not in "\n\t"}


def harmless(text: str) -> str:
    return text.translate(_ESCAPES)


def plain(text: object, style: str = "") -> Text:
    """Text that can act neither as markup nor as a terminal escape."""
    return Text(harmless(str(text)), style)


def open_console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def say(*parts: Text | str, stderr: bool = False) -> None:
    """Print one line that is never broken, so that paths and commands in it can be copied."""
    line = Text.assemble(*(plain(part) if isinstance(part, str) else part for part in parts))
    open_console(stderr=stderr).print(line, soft_wrap=True)
