"""Fixtures of the system tests, which run the built programs as a user would."""

import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def pytest_terminal_summary(terminalreporter):
    reports = [report for outcome in ("passed", "failed", "skipped") for report in terminalreporter.getreports(outcome)]
    left_out = [text for report in reports for name, text in getattr(report, "user_properties", []) if name == "not run"]
    if left_out:
        terminalreporter.section("commands of the manual that were not run")
        terminalreporter.line("\n".join(left_out))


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
    """The folder of public benchmarks, as instances/download.sh fills it. Ask `public` for what is in it."""
    if not os.environ.get("SKD_BENCHMARKS"):
        pytest.skip("SKD_BENCHMARKS does not name the folder of public benchmarks")
    return Path(os.environ["SKD_BENCHMARKS"]).resolve()


@pytest.fixture(scope="session")
def public(benchmarks):
    """public("solomon/C101.txt") is that file or folder of the benchmarks. Without it the test is skipped."""

    def find(name):
        if not (benchmarks / name).exists():
            pytest.skip(f"SKD_BENCHMARKS lacks {name}")
        return benchmarks / name

    return find


@pytest.fixture(scope="session")
def tuning_set():
    """The committed instances of 100 customers."""
    return ROOT / "instances" / "tuning"


@pytest.fixture(scope="session")
def small_set(skd, tmp_path_factory):
    """The tuning set at 12 customers, on which a run takes a few milliseconds."""
    folder = tmp_path_factory.mktemp("small-set")
    skd("generate", "tuning-set", "--customers", 12, "--output", folder)
    return folder


def irace_environment(version):
    """One in which Rscript has this major version of irace. SKD_IRACE4 names the folder of a second Rscript."""
    environment = dict(os.environ)
    if version == 4 and os.environ.get("SKD_IRACE4"):
        environment["PATH"] = os.pathsep.join([os.environ["SKD_IRACE4"], os.environ["PATH"]])
    ask = ["Rscript", "-e", 'cat(packageVersion("irace")$major)']
    found = subprocess.run(ask, env=environment, capture_output=True, text=True, check=True).stdout
    if found != str(version):
        reason = f"Rscript has irace {found}, not {version}"
        (pytest.fail if os.environ.get("SKD_IRACE4") else pytest.skip)(reason)
    return environment


@pytest.fixture(scope="session", params=[3, 4], ids=["irace3", "irace4"])
def irace_env(request):
    return irace_environment(request.param)
