"""The bytes that tensors hold, which `tracemalloc` does not see."""

import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any


@contextmanager
def watch_tensors() -> Iterator[Callable[[], int]]:
    """Gives a way to read the peak. It counts what operations return, not what they use inside."""
    import torch

    held: dict[int, int] = {}
    total = peak = 0

    def release(address: int) -> None:
        nonlocal total
        total -= held.pop(address, 0)

    def storages_in(value: Any) -> Iterator[Any]:
        if isinstance(value, (list, tuple)):
            for item in value:
                yield from storages_in(item)
        # Within `vmap`, or if it is sparse, a tensor has no storage of its own.
        elif isinstance(value, torch.Tensor) and torch._C._has_storage(value):
            yield value.untyped_storage()

    def count(_: object, function: Any, types: Any, args: Any = (), options: Any = None) -> Any:
        nonlocal total, peak
        result = function(*args, **options or {})
        given = {each.data_ptr() for each in storages_in(args)}  # A view takes nothing more.
        for storage in storages_in(result):
            if (address := storage.data_ptr()) not in given and address not in held:
                held[address] = storage.nbytes()
                total += held[address]
                weakref.finalize(storage, release, address)
        peak = max(peak, total)
        return result

    with type("Counting", (torch.overrides.TorchFunctionMode,), {"__torch_function__": count})():
        yield lambda: peak
