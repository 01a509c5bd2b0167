"""What a library needs, for a solution to use it in the sandbox."""

from collections.abc import Callable, Collection, Iterable
from contextlib import AbstractContextManager, nullcontext
from importlib.util import find_spec
from typing import Any

MB = 2**20


class Runtime:
    """One library, on top of NumPy and the standard library. Each gets a fork server of its own.

    The host and the child both import the subclasses, so those import their library only inside
    methods. Methods run in the child; `warm_up` runs in the fork server, before the walls go up.
    """

    package: str
    """What a solution imports."""
    needs: tuple[str, ...] = ()
    """Other installed packages that the library imports. The child can see no others."""
    modules: tuple[str, ...] = ()
    """Submodules to load ahead. Where the kernel lacks Landlock, no others can be imported."""
    on_request: tuple[str, ...] = ()
    """If set, the library is closed, but for those of these that a problem lists in `allowed`."""
    memory_bytes = 256 * MB
    """What a solution may use."""
    loaded_bytes = 128 * MB
    """What Python and the library use by themselves, at most."""

    def warm_up(self) -> None:
        """Do now what the library does on first use: read files, start threads, import more."""

    def rehearse(self) -> None:
        """Take the usual paths, so that a spare child has their pages before anyone waits."""

    def seed(self, number: int) -> None:
        """Seed the library's own random numbers. Otherwise every child would draw the same."""

    def use_precision(self, dtype: str) -> None:
        """Make "float32" or "float64" what the library's new arrays hold by default."""

    def to_argument(self, array: Any) -> Any:
        """What a solution is given for an input in `arrays`, which comes as a NumPy array."""
        return array

    def to_plain(self, value: Any) -> Any:
        """One of the library's objects as numbers, lists, dicts or arrays. Others stay as is."""
        return value

    def watch_memory(self) -> AbstractContextManager[Callable[[], int]]:
        """Gives a way to read the peak of what the library allocates unseen by `tracemalloc`."""
        return nullcontext(lambda: 0)

    def is_out_of_memory(self, error: BaseException) -> bool:
        return isinstance(error, MemoryError)

    def advice(self, error: BaseException) -> str | None:
        """What to do about one of the library's errors."""
        return None

    def covers(self, ban: str, name: str) -> bool:
        """Whether one of the library's dotted names does what the banned one does."""
        return False

    def methods_under(self, ban: str) -> Iterable[tuple[type, str]]:
        """The methods that a ban covers. Source doesn't tell what a method is called on."""
        return ()

    def suits(self, imports: Callable[[str], bool], permitted: Collection[str]) -> bool:
        """Given the packages that a solution imports, and those that its problem allows."""
        return self.package in permitted or (not self.on_request and imports(self.package))

    @property
    def name(self) -> str:
        return self.package

    @property
    def title(self) -> str:
        """As a learner reads it."""
        return self.package

    @property
    def is_installed(self) -> bool:
        return find_spec(self.package) is not None

    @property
    def packages(self) -> tuple[str, ...]:
        return ("numpy", *self.needs, self.package)

    @property
    def open_packages(self) -> tuple[str, ...]:
        return ("numpy",) if self.on_request or self.package == "numpy" else ("numpy", self.package)

    @property
    def out_of_memory(self) -> str:
        return f"Your code asked for more than {self.memory_bytes // MB} MB of memory."
