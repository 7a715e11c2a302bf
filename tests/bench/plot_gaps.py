#!/usr/bin/env python3
"""Draws the mean hypervolume gaps in outputs of gaps.py against the time limit. Needs Matplotlib.

    plot_gaps.py FIGURE.svg TITLE SECONDS OUTPUT [TITLE SECONDS OUTPUT]...
"""

import re
import sys
from pathlib import Path

from matplotlib import pyplot, ticker

figure_path, *panels = sys.argv[1:]
pyplot.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "skd"})
figure, rows = pyplot.subplots(1, len(panels) // 3, figsize=(1.5 * len(panels), 3.3), squeeze=False, layout="constrained")
for axes, title, seconds, output in zip(rows[0], panels[::3], panels[1::3], panels[2::3]):
    curves: dict[str, list[tuple[float, float]]] = {}
    for name, share, gap in re.findall(r"^mean\t([^@\t]+)@?(\S*)\thv gap % (\S+)", Path(output).read_text(), re.M):
        curves.setdefault(name, []).append((float(seconds) * float(share or 1), float(gap)))
    for name, points in curves.items():
        axes.plot(*zip(*sorted(points)), marker="o", label=name)
    axes.set(title=title, xscale="log", xlabel="time limit (s)", ylabel="mean hypervolume gap (%)")
    axes.xaxis.set_major_formatter(ticker.FormatStrFormatter("%g"))
    axes.grid(alpha=0.3)
    axes.legend()
figure.savefig(figure_path, metadata={"Date": None})
