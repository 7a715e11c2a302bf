#!/usr/bin/env python3
"""Checks that each folder includes only the folders that it declares. Usage: layers.py [ROOT]"""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

# A file belongs to the longest of these paths that holds it. It may include that folder's files and those of
# the folders that are listed, which are named without "solver/". docs/architecture.md says what each is for.
MAY_INCLUDE = {
    "support": "",
    "pareto": "support",
    "plot": "support",
    "model": "support pareto",
    "formats": "support pareto model",
    "search": "support pareto model",
    "knowledge": "support model search",
    "neuopt": "support model formats",
    "config": "support model formats",
    "algorithms": "support pareto model formats search config",
    "algorithms/thesis": "support pareto model formats search knowledge config algorithms",
    "algorithms/*": "support pareto model formats search knowledge neuopt config algorithms algorithms/thesis",
    "api": "support pareto model formats search config algorithms",
    "experiment": "support pareto model formats",
    "cli": "support pareto model formats config api",
    "front": "support pareto plot model formats api experiment cli",
    "neuopt/train": "support plot model formats neuopt config algorithms/neuopt api experiment cli",
    "generator": "support model formats neuopt cli",
    "irace": "support pareto plot model formats config api experiment cli generator",
    "slurm": "support pareto plot model formats config api experiment cli",
}
TOP_FOLDERS = ("solver", "generator", "irace", "slurm", "tests")
# The rest of skd must build without LibTorch.
TORCH_HEADERS = ("torch/", "ATen/", "c10/", "solver/neuopt/train/")
TORCH_USERS = ("solver/neuopt/train/", "tests/train/")
INCLUDE = re.compile(r'\s*#\s*include\s*[<"]([^>"]+)')


def folder_of(path: str) -> str:
    """Each algorithm's folder is one of its own."""
    parts = path.removeprefix("solver/").split("/")[:-1]
    nested = "/".join(parts[:2])
    return nested if nested in MAY_INCLUDE or nested.startswith("algorithms/") else "/".join(parts[:1])


def allowed_in(folder: str) -> list[str] | None:
    listed = MAY_INCLUDE.get(folder, MAY_INCLUDE["algorithms/*"] if folder.startswith("algorithms/") else None)
    return None if listed is None else [folder, *listed.split()]


def include_fault(file: str, header: str) -> str | None:
    if os.path.normpath(header) != header or header.startswith(("..", "/")):
        return f"name {header} by its path from the project's root"
    if header.startswith(TORCH_HEADERS) and not file.startswith(TORCH_USERS):
        return f"only solver/neuopt/train and its tests may include {header}"
    allowed = allowed_in(folder_of(file))
    if allowed and header.partition("/")[0] in TOP_FOLDERS and folder_of(header) not in allowed:
        return f"{folder_of(file)} may not include {header}"
    return None


def faults(root: Path) -> Iterator[str]:
    sources = sorted(path for top in TOP_FOLDERS for path in (root / top).rglob("*.[ch]pp"))
    if not sources:
        yield f"{root} holds no sources"
    for source in sources:
        file = source.relative_to(root).as_posix()
        if not file.startswith("tests/") and not allowed_in(folder_of(file)):
            yield f"{file}: list its folder in MAY_INCLUDE of tests/layers.py"
        for number, line in enumerate(source.read_text(encoding="utf-8").splitlines(), 1):
            if (include := INCLUDE.match(line)) and (fault := include_fault(file, include[1])):
                yield f"{file}:{number}: {fault}"


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).resolve().parents[1])) or 0)
