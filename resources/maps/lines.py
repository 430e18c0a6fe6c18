"""Reads coasts and rivers from Natural Earth, and smooths them."""

import json
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import ndimage

Line = NDArray[np.float64]  # Rows of (x, y) in map units.
Projection = Callable[[ArrayLike], Line]  # From rows of (longitude, latitude).

SOURCE = Path(__file__).resolve().parent / "source"


def natural_earth(file: str, layer: str, project: Projection, name: str = "") -> list[Line]:
    """Every ring or line of a layer, or only those of the features with the given name."""
    lines = []
    for feature in json.loads((SOURCE / file).read_bytes())["features"]:
        properties = feature["properties"]
        if properties["layer"] == layer and (not name or properties["name"] == name):
            parts = [feature["geometry"]["coordinates"]]
            while isinstance(parts[0][0][0], list):
                parts = [inner for part in parts for inner in part]
            lines += [project(part) for part in parts]
    return lines


def rounded(line: Line, closed: bool = False) -> Line:
    """Chaikin's corner cutting, with the cut limited so that long edges stay where they are."""
    for _ in range(3):
        step = np.diff(line, axis=0)
        cut = step * np.minimum(0.25, 5 / (np.hypot(*step.T) + 1e-9))[:, None]
        inner = np.stack([line[:-1] + cut, line[1:] - cut], axis=1).reshape(-1, 2)
        line = np.vstack([inner, inner[:1]] if closed else [line[:1], inner, line[-1:]])
    return line


def meander(line: Line, rng: np.random.Generator, spread: float = 3.2, span: float = 4) -> Line:
    """Resamples a line evenly and adds bends some spans long, keeping both ends in place."""
    run = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(line, axis=0).T))])
    along = np.linspace(0, run[-1], int(run[-1] * 2) + 2)
    points = np.stack([np.interp(along, run, axis) for axis in line.T], axis=1)
    bends = ndimage.gaussian_filter1d(rng.standard_normal(points.shape), span, axis=0)
    return points + bends * np.minimum(np.minimum(along, along[::-1]) / 2, spread)[:, None]
