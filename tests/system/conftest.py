"""Fixtures of the system tests, which run the built programs as a user would."""

import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def bin_dir():
    return Path(os.environ.get("SKD_BIN", ROOT / "build" / "bin")).resolve()


@pytest.fixture(scope="session")
def skd(bin_dir):
    """skd("solve", *arguments) runs skd-solve, and fails the test unless it exits with `code`."""

    def run(program, *arguments, code=0, timeout=300, **options):
        command = [str(bin_dir / f"skd-{program}"), *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, text=True, timeout=timeout, check=False, **options)
        assert done.returncode == code, f"{command} exited with {done.returncode}:\n{done.stdout}{done.stderr}"
        return done

    return run


@pytest.fixture(scope="session")
def benchmarks():
    """The folder of public benchmark files, which are not part of the project."""
    if not os.environ.get("SKD_BENCHMARKS"):
        pytest.skip("SKD_BENCHMARKS does not name the folder of public benchmarks")
    return Path(os.environ["SKD_BENCHMARKS"]).resolve()
