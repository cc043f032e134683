"""The checks notice mutants of the derivations, and the tool notices when they do not."""

import json
import subprocess
import sys

from benchmarks.mutation.mutants import ROOT, mutants, sources

#: The files whose mutants take about a second each without a warm-up.
SAMPLED = ["/check_loss.py", "/edges.py", "/distribution.py", "/scoring.py"]
EARLY_UNDERFLOW = "far.z > REACH → far.z > REACH / 2"


def run(folder, *arguments):
    log = folder / "verdicts.jsonl"
    command = [sys.executable, "-m", "benchmarks.mutation", "--log", log, *arguments]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert log.exists(), done.stderr
    return done.returncode, [json.loads(line) for line in log.read_text().splitlines()]


def test_each_mutant_has_a_name_of_its_own():
    names = [str(mutant) for path in sources() for mutant in mutants(path)]
    assert len(set(names)) == len(names) > 1000


def test_no_mutant_of_a_seeded_sample_escapes(tmp_path):
    status, verdicts = run(tmp_path, *SAMPLED, "--sample", "10")
    assert status == 0, verdicts
    assert len(verdicts) == 10
    assert "proof" in {verdict["outcome"] for verdict in verdicts}


def test_a_mutant_escapes_without_the_check_that_catches_it(tmp_path_factory):
    status, [verdict] = run(tmp_path_factory.mktemp("full"), EARLY_UNDERFLOW)
    assert (status, verdict["outcome"]) == (0, "contract")
    status, [verdict] = run(
        tmp_path_factory.mktemp("weakened"), EARLY_UNDERFLOW, "--without", "contract"
    )
    assert (status, verdict["outcome"]) == (1, "ESCAPE")
    assert "scoring.crps" in verdict["evidence"]
