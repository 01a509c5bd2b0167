"""PyTorch, on one thread of the CPU."""

import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager, nullcontext
from types import ModuleType, SimpleNamespace
from typing import Any

from judge.sandbox.runtime import MB, Runtime
from judge.sandbox.runtimes import torch_names
from judge.sandbox.runtimes.scipy import SciPy
from judge.sandbox.runtimes.torch_memory import watch_tensors

_ONE_DTYPE = (
    "PyTorch doesn't mix dtypes here. Convert one side, as in y.to(x.dtype), and make new tensors "
    "with x.new_zeros(...) or dtype=x.dtype."
)
_NOT_A_TENSOR = "That is not a tensor yet. Make one first: torch.tensor(...)"
_ADVICE = {
    "same dtype": _ONE_DTYPE,
    "expected scalar type": _ONE_DTYPE,
    "could not infer output dtype": _ONE_DTYPE,
    "can't be cast to the desired output type": _ONE_DTYPE,
    "must be Tensor, not": _NOT_A_TENSOR,
    "'list' object has no attribute 'shape'": _NOT_A_TENSOR,
    "out=NoneType": "Code that imports torch is given tensors, so use torch's functions on them.",
    "does not have a grad_fn": (
        "This tensor is cut off from the parameters, so no gradient can reach them. "
        "Look for .detach(), .item(), .data, torch.tensor(...), NumPy or torch.no_grad()."
    ),
    "a leaf Variable that requires grad": (
        "Write x = x + ... for x += ..., or if it is a parameter, update it under torch.no_grad()."
    ),
    "object has no attribute '_state_dict": "Begin __init__ with super().__init__().",
    "view size is not compatible": "A transpose leaves no contiguous memory to view. Use .reshape.",
    "Boolean value of Tensor with more than one": (
        "Comparing a tensor gives a True or False for each entry, but if, and, or, max and min "
        "need just one. Use torch.where or torch.maximum, or else .any() or .all()."
    ),
    "CUDA": "The judge has no GPU. Leave tensors on the CPU.",
}


class Torch(Runtime):
    package = "torch"
    title = "PyTorch"
    needs: tuple[str, ...] = ("typing_extensions", "mpmath", "sympy", "torchgen")
    modules: tuple[str, ...] = (
        "torch.nn.attention",
        "torch.utils._device",
        "torch.utils.checkpoint",
    )
    loaded_bytes = 640 * MB

    def warm_up(self) -> None:
        import torch

        _leave_out_the_compiler(torch)
        # These compile a kernel for each new shape, which costs far more than a small case does.
        torch.backends.mkldnn.enabled = False
        torch.backends.nnpack.set_flags(False)
        # Or `assert_close` would load the tools for many machines.
        torch.testing._comparison._HAS_DTENSOR = False
        self._methods = torch_names.methods_by_idea(torch.Tensor)
        self.rehearse()
        # Each of these imports more on first use.
        layer, x = torch.nn.Linear(2, 2), torch.ones(2, 2, dtype=torch.float64, requires_grad=True)
        layer(x.float()).backward(torch.ones(2, 2))
        torch.optim.AdamW(layer.parameters()).step()
        torch.nn.utils.clip_grad_norm_(layer.parameters(), 1)
        torch.autograd.gradcheck(torch.sin, [x])
        torch.func.jacrev(torch.sin)(x)
        torch.broadcast_shapes(x.shape)
        repr(x)
        # That seeds every kind of device, and looks up its caller's source file to do so.
        torch.manual_seed = torch.random.manual_seed = _seed_the_cpu

    def rehearse(self) -> None:
        import torch

        x = torch.from_numpy(torch.ones(2, 2, 4).numpy()).requires_grad_()
        scores = (x @ x.transpose(-2, -1) / 2).masked_fill(torch.ones(2, 2).triu(1) > 0, -9)
        weights = (scores - scores.amax(-1, keepdim=True)).exp().softmax(-1)
        y = torch.cat([weights @ x, x.sqrt() * torch.tensor([1, 2.5, 3, 4])]).reshape(-1, 4)
        (y.mean(0) + y.var(0)).sum().backward()
        self.to_plain(y).tolist()

    def seed(self, number: int) -> None:
        _seed_the_cpu(number)

    def use_precision(self, dtype: str) -> None:
        import torch

        torch.set_default_dtype(getattr(torch, dtype))

    def to_argument(self, array: Any) -> Any:
        import torch

        # No tensor holds text.
        return torch.from_numpy(array) if array.dtype.kind in "bif" else array

    def to_plain(self, value: Any) -> Any:
        import torch

        if not isinstance(value, torch.Tensor):
            return value
        if value.dtype == torch.bfloat16 or value.layout != torch.strided:  # NumPy has neither.
            value = value.to_dense().double()
        return value.numpy(force=True)

    def watch_memory(self) -> AbstractContextManager[Callable[[], int]]:
        return watch_tensors()

    def is_out_of_memory(self, error: BaseException) -> bool:
        is_from_allocator = type(error) is RuntimeError and "DefaultCPUAllocator" in _text_of(error)
        return is_from_allocator or super().is_out_of_memory(error)

    def advice(self, error: BaseException) -> str | None:
        import torch

        match error:
            case AttributeError(obj=list() | float(), name=str(name)) if name in dir(torch.Tensor):
                return _NOT_A_TENSOR
        return next((advice for sign, advice in _ADVICE.items() if sign in _text_of(error)), None)

    def covers(self, ban: str, name: str) -> bool:
        return torch_names.covers(ban, name)

    def methods_under(self, ban: str) -> Iterator[tuple[type, str]]:
        import torch

        for idea in torch_names.ideas_under(ban):
            yield from ((torch.Tensor, name) for name in self._methods.get(idea, ()))


class TorchAndSciPy(Torch):
    """For PyTorch code in a problem that allows a function of SciPy."""

    name = "torch and scipy"
    needs = (*Torch.needs, SciPy.package)
    modules = (*Torch.modules, *SciPy.modules)

    def warm_up(self) -> None:
        super().warm_up()
        SciPy().warm_up()

    def suits(self, imports: Callable[[str], bool], permitted: Collection[str]) -> bool:
        return SciPy.package in permitted and super().suits(imports, permitted)


def _leave_out_the_compiler(torch: Any) -> None:
    """It can't run in the sandbox. Optimisers would take a second to load it, to turn it off."""

    def unchanged(function: Any = None, *_: object, **__: object) -> Any:
        return unchanged if function is None else function

    compiler = torch._dynamo = sys.modules["torch._dynamo"] = ModuleType("torch._dynamo")
    vars(compiler).update(
        disable=unchanged,
        graph_break=unchanged,
        config=SimpleNamespace(error_on_nested_fx_trace=True),
        compiled_autograd=SimpleNamespace(_disable=nullcontext),
    )
    torch.compile = torch.jit.script = unchanged


def _seed_the_cpu(seed: int) -> Any:
    import torch

    return torch.default_generator.manual_seed(int(seed))


def _text_of(error: BaseException) -> str:
    """Not `str`, which an error of the learner's own could override."""
    return next((part for part in error.args if isinstance(part, str)), "")
