import contextlib
import os
import shutil
import sys

import pytest

if not shutil.which("nvidia-smi"):  # Triton reads this when it is first imported
    os.environ.setdefault("TRITON_INTERPRET", "1")


@pytest.fixture(autouse=True)
def distributions_validate():
    """`torch.compile` turns this default off for the rest of the process."""
    if torch := sys.modules.get("torch"):
        torch.distributions.Distribution.set_default_validate_args(True)


@pytest.fixture(params=["cpu", "cuda"])
def device(request):
    torch = pytest.importorskip("torch")
    if request.param == "cuda" and not torch.cuda.is_available():
        pytest.skip("no CUDA device")
    return request.param


@pytest.fixture
def without_sync(device):
    """A context in which anything that makes the host wait for the GPU raises."""
    import torch

    @contextlib.contextmanager
    def guard():
        torch.cuda.set_sync_debug_mode("error")
        try:
            yield
        finally:
            torch.cuda.set_sync_debug_mode("default")

    return guard if device == "cuda" else contextlib.nullcontext


@pytest.fixture(params=["numba", "numpy", "torch"])
def backend(request):
    import censym

    with censym.use_backend(request.param):
        yield request.param


@pytest.fixture
def triton_device(monkeypatch):
    """Where the Triton kernels run: on the CPU under its interpreter, or else on a GPU."""
    pytest.importorskip("triton", reason="Triton is not installed")
    import torch
    from triton.runtime.interpreter import InterpretedFunction

    from censym.backends.launch import INTERPRETED

    if not INTERPRETED:
        if not torch.cuda.is_available():
            pytest.skip("Triton needs a CUDA device or TRITON_INTERPRET=1")
        return "cuda"

    # The interpreter spends half its time patching `tl` again at each call, as the launch has done.
    patch_and_call = InterpretedFunction.__call__

    def call(self, *args, **options):
        if self.fn.__module__.startswith("censym"):
            return self.rewrite()(*args, **options)
        return patch_and_call(self, *args, **options)

    monkeypatch.setattr(InterpretedFunction, "__call__", call)
    return "cpu"
