"""Runs the commands of README.md and docs/*.md: each page from top to bottom, in one shell, in a scratch checkout."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from manual import Command, Listing, blocks_of

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
MARK = "=== line "
SUFFIXES = {"python": "py", "latex": "tex"}

SLURM_CLIENTS = "sacct sbatch scancel scontrol sinfo squeue srun".split()
INSTALLERS = "apt apt-get cmake conda cpack curl dpkg git mamba micromamba module pip scp ssh sudo wget".split()

# A command that matches is skipped, and so is the rest of its block.
CANNOT_RUN = {
    "installs, builds or downloads": rf"(^|[\s(])({'|'.join(INSTALLERS)})\s|run\.sh|\.ci/run|download\.sh|\.tar\.\w+",
    "needs Slurm": rf"(^|\s)({'|'.join(SLURM_CLIENTS)})\s|--slurm|skd-campaign (submit|cancel)",
    "is a benchmark, or needs the public files": r"tests/bench/|build/tests/|(^|\s)benchmarks/|slurm/experiments/",
}
SYNOPSIS = r"skd-.*\s(\[-|(DIR|FILE|INSTANCE)\b)"


def obstacle(command, bin_dir):
    code = re.sub(r"\s#.*", "", command.text.split("<<")[0])
    if "skd-neuopt" in code and not (bin_dir / "skd-neuopt").exists():
        return "needs a build with LibTorch"
    return next((reason for reason, pattern in CANNOT_RUN.items() if re.search(pattern, code)), None)


def saved_name(listing, next_commands):
    """A listing is the file that its opening comment names, or else the next commands' first file of its kind."""
    name = rf"[\w./-]+\.{SUFFIXES.get(listing.language, listing.language)}\b"
    found = re.match(rf"[#%] *({name})", listing.text) or re.search(rf"({name})", next_commands)
    return found and found[1]


def saving(listing, name):
    return f"mkdir -p {Path(name).parent}; [ -e {name} ] || printf %s {shlex.quote(listing.text)} >{name}\n"


def script_of(page, bin_dir):
    """The page as a shell script, and the commands that are left out of it, each with the reason."""
    blocks = list(blocks_of(page))
    script, skipped = "", []
    for block, following in zip(blocks, [*blocks[1:], []]):
        if isinstance(block, Listing):
            name = saved_name(block, "".join(c.text for c in following) if isinstance(following, list) else "")
            script += saving(block, name) if name else ""
            continue
        reason = None
        for command in block:
            reason = reason or obstacle(command, bin_dir)
            if reason or re.match(SYNOPSIS, command.text):
                skipped.append((command, reason or "is a synopsis"))
                continue
            # `bash -e` alone lets a failure pass that stands before &&.
            mark = f"{MARK}{command.line}: {command.text.splitlines()[0]}"
            script += f"echo {shlex.quote(mark)}\n{command.text}(exit $?)\n"
    return script, skipped


@pytest.fixture(scope="module")
def tools(tmp_path_factory):
    """A folder with all that is on PATH, except what could reach beyond the scratch folder."""
    folder = tmp_path_factory.mktemp("tools")
    on_path = [Path(place) for place in os.environ["PATH"].split(os.pathsep) if os.path.isdir(place)]
    for name, file in {file.name: file for place in reversed(on_path) for file in place.absolute().iterdir()}.items():
        if name not in SLURM_CLIENTS + INSTALLERS:
            (folder / name).symlink_to(file)
    return folder


@pytest.fixture
def checkout(bin_dir, tmp_path):
    for name in ("instances", "irace", "slurm"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("*.?pp"))
    (tmp_path / "build" / "bin").mkdir(parents=True)
    for program in bin_dir.glob("skd-*"):
        stand_in = tmp_path / "build" / "bin" / program.name
        call = [sys.executable, "-S", str(Path(__file__).with_name("small_budget.py")), str(program)]
        stand_in.write_text(f'#!/bin/sh\nexec {shlex.join(call)} "$@"\n')
        stand_in.chmod(0o755)
    return tmp_path


def bring_the_reader_s_files(script, folder, skd, tuning_set):
    """A page may take for granted Solomon's R201.txt and R201.sol, a folder `solomon`, and results in FOLDER/*.json."""
    instance = shutil.copy(tuning_set / "RLW01.txt", folder / "R201.txt")
    (folder / "solomon").mkdir()
    shutil.copy(tuning_set / "RST01.txt", folder / "solomon" / "R101.txt")
    for name in set(re.findall(r"\s([\w-]+)/\*\.json", script)):
        if not re.search(rf"mkdir .*\b{name}\b", script):
            (folder / name).mkdir()
            for seed in (1, 2):
                skd("solve", instance, "--iterations=2", "--seed", seed, "--output", folder / name / f"{seed}.json")
    if "R201.sol" in script:
        skd("solve", instance, "--iterations=2", "--output", folder / "R201.json")
        skd("front", "export", "R201.json", "--instance", instance, "--output", "R201.sol", cwd=folder)


def run_script(script, folder, tools):
    environment = {**os.environ, "PATH": f"{folder}/build/bin:{tools}", "HOME": str(folder)}
    return subprocess.run(
        ["bash", "-e", "-c", script], cwd=folder, env=environment, timeout=600, check=False, text=True,
        stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
    )  # fmt: skip


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_commands_of_a_page_run(page, checkout, tools, bin_dir, skd, tuning_set, record_property):
    script, skipped = script_of(page.read_text(), bin_dir)
    for command, reason in skipped:
        record_property("not run", f"{page.name}:{command.line} {reason}: {command.text.splitlines()[0][:70]}")
    if not script:
        pytest.skip(f"{page.name} has no command to run")
    bring_the_reader_s_files(script, checkout, skd, tuning_set)
    done = run_script(script, checkout, tools)
    assert done.returncode == 0, f"{page.name} stopped at its line {done.stdout.rpartition(MARK)[2]}"


def without_seconds(output):
    return re.sub(r"\b\d+\.\d+ s\b", "some seconds", output)


@pytest.mark.parametrize("name", ["README.md", "docs/concepts.md", "docs/tutorial.md"])
def test_a_page_shows_what_its_commands_print(name, tmp_path, tools, bin_dir):
    """With the real budgets, up to the first tuning, whose outcome depends on the version of irace."""
    page = (ROOT / name).read_text().partition("```sh\nskd-tune")[0]
    shown = [block.text for block in blocks_of(page) if isinstance(block, Listing) and block.language == "text"]
    shutil.copytree(ROOT / "instances" / "tuning", tmp_path / "instances" / "tuning")
    (tmp_path / "build").mkdir()
    (tmp_path / "build" / "bin").symlink_to(bin_dir)

    done = run_script(script_of(page, bin_dir)[0], tmp_path, tools)

    assert done.returncode == 0, done.stdout
    printed = without_seconds(re.sub(rf"{MARK}.*\n", "", done.stdout))
    assert shown
    for output in shown:
        assert without_seconds(output) in printed


SAMPLE_PAGE = """Text.

```yaml
# in/a.yaml, for one
preset: moead
```

    cd in
    for seed in 1 2; do
        skd-solve ../instances/tuning/RLW01.txt --config a.yaml --seed $seed \\
            --time-limit 1000 --output $seed.json
    done
    sudo false
    false

It prints:

    Vehicle 1

```sh
skd-solve --no-such-flag && true
touch reached
```
"""


def test_a_page_runs_in_order_up_to_its_first_failure(checkout, tools, bin_dir):
    script, skipped = script_of(SAMPLE_PAGE, bin_dir)
    assert [command for command, _ in skipped] == [Command(13, "sudo false\n"), Command(14, "false\n")]
    assert run_script(script, checkout, tools).returncode == 2
    assert sorted(file.name for file in (checkout / "in").iterdir()) == ["1.json", "2.json", "a.yaml"]
