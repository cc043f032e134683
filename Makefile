# Every target sets up .venv first. To choose the interpreter: make test PYTHON=python3.12
RECENT := import sys; sys.exit(sys.version_info < (3, 11))
PYTHON ?= $(shell for name in python3 python python3.14 python3.13 python3.12 python3.11; do \
	$$name -c '$(RECENT)' 2>/dev/null && echo $$name && break; done)
BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: demo test lint benchmark gpu

demo: $(INSTALLED)
	$(BIN)/python -m derivations --check
	$(BIN)/python examples/demo.py

# A worker takes a core, so its libraries get one thread each.
test: $(INSTALLED)
	OMP_NUM_THREADS=1 $(BIN)/python -m pytest --numprocesses=auto --maxprocesses=8 --dist=worksteal

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

benchmark: $(INSTALLED)
	$(BIN)/python -m benchmarks.speed

# Needs a CUDA device.
gpu: $(INSTALLED)
	$(BIN)/python -m benchmarks.gpu
	$(BIN)/python -m pytest -k "cuda or triton"
	$(BIN)/python -m benchmarks.ptx

$(BIN)/pip:
	@$(or $(PYTHON),false) -c '$(RECENT)' || \
		{ echo "censym needs Python 3.11 or later: make PYTHON=/path/to/python" >&2; exit 1; }
	$(PYTHON) -m venv .venv

$(INSTALLED): pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --disable-pip-version-check --editable ".[dev]"
	touch $@
