"""The code that docs/architecture.md shows keeps up with the library."""

import json
import shlex
import subprocess

import pytest
from manual import Listing, blocks_of


def test_the_example_algorithm_and_move_compile(root, bin_dir, tmp_path):
    database = bin_dir.parent / "compile_commands.json"
    if not database.exists():
        pytest.skip("the programs are not in a build folder")
    blocks = blocks_of((root / "docs" / "architecture.md").read_text())
    header, source, move = [block.text for block in blocks if isinstance(block, Listing) and block.language == "cpp"]
    folder = tmp_path / "solver" / "algorithms" / "shuffle"
    folder.mkdir(parents=True)
    (folder / "shuffle.hpp").write_text(header)
    (folder / "swap_next.hpp").write_text(move)
    use_the_move = """#include "swap_next.hpp"
void use(const skd::Plan& plan) {
    auto consider = [](const auto&... /*rewrites*/) {};
    skd::SwapNext::towards(plan, {}, {}, consider);
}
"""
    (folder / "shuffle.cpp").write_text(source + use_the_move)

    entry = next(entry for entry in json.loads(database.read_text()) if "skd_algorithms.dir" in entry["command"])
    words = shlex.split(entry["command"])
    command = [*words[: words.index("-o")], f"-I{tmp_path}", "-fsyntax-only", folder / "shuffle.cpp"]
    done = subprocess.run(command, cwd=entry["directory"], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
