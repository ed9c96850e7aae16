"""What the plots share. Axes and figures are matplotlib's, which is imported only to save one."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

# Okabe and Ito's colours, which colour-blind readers can tell apart.
COLOURS = ["#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000", "#F0E442"]
MARKERS = "os^Dv*xP"

Series = Mapping[str, Sequence[float | None]]


def save(draw: Callable[[Any], None], path: Path, caption: str) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, 4.2), constrained_layout=True)
    draw(figure)
    figure.supxlabel(caption, fontsize=7, color="dimgray")
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=110, metadata={"Software": None})


def _gaps(values: Sequence[float | None]) -> list[float]:
    return [float("nan") if value is None else value for value in values]


def _finish(axes: Any, labels: Sequence[str], title: str, unit: str) -> None:
    crowded = len(labels) > 16
    letters = sum(max(map(len, label.splitlines())) for label in labels)
    inches = axes.get_position().width * axes.figure.get_figwidth()
    slanted = not crowded and letters > 11 * inches
    axes.set_xticks(range(len(labels)))
    axes.set_xticklabels(
        labels,
        rotation=90 if crowded else 30 if slanted else 0,
        ha="right" if slanted else "center",
        fontsize=7 if crowded else 9,
    )
    axes.set_xlim(-0.7, len(labels) - 0.3)
    axes.set_title(title, loc="left", fontsize=11)
    axes.set_ylabel(unit)
    axes.grid(axis="y", color="gainsboro")
    axes.set_axisbelow(True)
    axes.spines[["top", "right"]].set_visible(False)
    if len(axes.get_legend_handles_labels()[0]) > 1:
        axes.legend(fontsize=8)


def log_scale(axes: Any) -> None:
    """Plain numbers on the ticks, and more than powers of ten where the range is short."""
    from matplotlib.ticker import LogLocator, NullFormatter

    axes.set_yscale("log")
    low, high = axes.get_ylim()
    axes.yaxis.set_major_locator(LogLocator(subs=(1, 2, 5) if high < 2000 * low else (1,)))
    axes.yaxis.set_major_formatter(lambda value, _: f"{value:,.10g}")
    axes.yaxis.set_minor_formatter(NullFormatter())


def points(
    axes: Any, labels: Sequence[str], series: Series, title: str, unit: str, joined: bool = False
) -> None:
    """A marker for each value, on a logarithmic scale."""
    for colour, marker, (name, values) in zip(COLOURS, MARKERS, series.items(), strict=False):
        style = "-" if joined else "none"
        axes.plot(_gaps(values), color=colour, marker=marker, ms=4.5, ls=style, label=name)
    log_scale(axes)
    _finish(axes, labels, title, unit)


def bars(axes: Any, labels: Sequence[str], series: Series, title: str, unit: str) -> None:
    """A group of bars for each label, on a linear scale."""
    width = 0.8 / len(series)
    for i, (name, values) in enumerate(series.items()):
        places = [x - 0.4 + (i + 0.5) * width for x in range(len(labels))]
        axes.bar(places, _gaps(values), width, color=COLOURS[i], label=name)
    axes.margins(y=0.2)  # room for the legend
    _finish(axes, labels, title, unit)
