"""Puts off the import of a package that a library asks for, and that a command may never use."""

import sys
from importlib.util import find_spec, module_from_spec
from typing import Any


def defer_import(name: str, function: str) -> None:
    """The package is run at the first use of anything in it.

    Importing it does not count as a use, nor does taking `function` from it without a call.
    To `importlib.util.LazyLoader`, both would.
    """
    if name in sys.modules or not (spec := find_spec(name)) or not (loader := spec.loader):
        return
    module = sys.modules[name] = module_from_spec(spec)
    parent, _, child = name.rpartition(".")
    if parent:
        setattr(sys.modules[parent], child, module)  # As an import does.
    names = vars(module)

    def load(attribute: str) -> Any:
        if names.pop("__getattr__", None):
            del names[function]
            loader.exec_module(module)
        return getattr(module, attribute)

    names["__getattr__"] = load
    names[function] = lambda *args, **named: load(function)(*args, **named)
