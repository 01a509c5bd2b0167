"""The layouts of a problem folder. To add one, subclass `Format` and name it in `_KINDS`."""

from pathlib import Path
from pkgutil import resolve_name

from judge.formats.fault import Fault
from judge.formats.format import Compiled, Format

# As "package:Class". A folder is in the first that recognises it.
_KINDS = ("deepml:DeepML", "lab:LabFormat", "native:Native")

FORMATS: dict[str, Format] = {
    kind.name: kind() for kind in (resolve_name(f"{__name__}.{name}") for name in _KINDS)
}


def format_of(folder: Path) -> Format:
    return next(each for each in FORMATS.values() if each.recognises(folder))


def compile_folder(folder: Path, pack: str, *, updating: bool = False) -> Compiled:
    """`updating` overlooks what `verify --update` is about to write."""
    out = Compiled(folder, pack, updating)
    try:
        format_of(folder).compile(out)
    except Exception as error:  # One folder must never take the catalog down.
        out.faults.append(Fault.at(folder, f"This folder can't be read ({type(error).__name__})."))
    return out
