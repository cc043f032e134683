"""The time to a first result in a new process, with the imports of censym and Numba."""

import os
import subprocess
import sys
from tempfile import TemporaryDirectory

_TENSORS = (
    "import torch; x = torch.ones(256, dtype=torch.{dtype}, requires_grad=True); y = x.detach()"
)

#: What the user has loaded already, and the first use of censym. `kl` has the largest kernel.
FIRST_CALLS = {
    ("normal.nll", "numpy"): (
        "import numpy; x = numpy.ones(256, '{dtype}')",
        "censym.normal.nll(x, x, x, 1)",
    ),
    ("gaussian", "backward"): (
        _TENSORS,
        "censym.losses.CensoredGaussianNLLLoss()((x, x), y, y.long()).backward()",
    ),
    ("normal.kl", "backward"): (_TENSORS, "censym.normal.kl(x, x, -x, x, -y, y).sum().backward()"),
}


def first_call_seconds(subject: str, mode: str, dtype: str, warm: bool) -> float:
    setup, call = FIRST_CALLS[subject, mode]
    timed = f"timeit.timeit({f'import censym; {call}'!r}, {setup.format(dtype=dtype)!r}, number=1)"
    command = [sys.executable, "-c", f"import timeit; print({timed})"]
    if warm:  # the first run may have to fill the cache
        return min(float(subprocess.check_output(command)) for _ in range(2))
    with TemporaryDirectory() as cache:
        return float(subprocess.check_output(command, env=os.environ | {"NUMBA_CACHE_DIR": cache}))
