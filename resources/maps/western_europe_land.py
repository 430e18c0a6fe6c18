"""The warp of the map of western Europe, and the coast and rivers as it bends them."""

import json
import zlib
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.interpolate import RBFInterpolator, griddata
from shapely.geometry import Polygon
from shapely.geometry.base import BaseGeometry
from shapely.ops import unary_union

from lines import SOURCE, Line, meander, natural_earth, rounded
from painting import SCALE, Field, Sheet, resized

SKETCH: dict[str, Any] = json.loads((SOURCE / "western-europe-sketched.json").read_bytes())
WEST, NORTH = -11, 59.5  # The corner of the Natural Earth sources.
GROUND = np.array([0.67, 1])  # Makes degrees about square, so the warp bends alike both ways.

PINS = np.array(list(SKETCH["pins"].values()))
SPLINE = RBFInterpolator(PINS[:, 0] * GROUND, PINS[:, 1], kernel="thin_plate_spline", smoothing=0.1)


def project(lon_lat: ArrayLike) -> Line:
    """Degrees to map units, by the smoothest warp that keeps close to the pins."""
    degrees = np.asarray(lon_lat, dtype=float)
    return SPLINE(degrees.reshape(-1, 2) * GROUND).reshape(degrees.shape)


def pixel_degrees(sheet: Sheet) -> tuple[Field, Field]:
    """The longitude and latitude of every pixel: the inverse of project(), interpolated."""
    known = np.mgrid[-24:18:0.25, 39:64:0.25].reshape(2, -1).T
    y, x = (np.mgrid[: sheet.height // 8, : sheet.width // 8] + 0.5) * 8 / SCALE
    lon, lat = np.moveaxis(griddata(project(known), known, (x, y), fill_value=0), -1, 0)
    return resized(lon, sheet.width, sheet.height), resized(lat, sheet.width, sheet.height)


def layer(kind: str, name: str = "") -> list[Line]:
    return natural_earth("western-europe.geojson", kind, project, name)


def parts(geometry: BaseGeometry) -> list[BaseGeometry]:
    return [part for part in getattr(geometry, "geoms", [geometry]) if not part.is_empty]


def land_masses() -> list[Polygon]:
    """The land, without the islets and creeks that would be specks at this scale."""
    land = unary_union([Polygon(ring).buffer(0) for ring in layer("land")])
    # The IJsselmeer was the open Zuiderzee until 1932.
    land = land.difference(Polygon(layer("lake", "IJsselmeer")[0]).buffer(2))
    land = land.simplify(0.2).buffer(0.7, 4).buffer(-1.5, 4).buffer(0.8, 4).simplify(0.2)
    return [Polygon(part.exterior) for part in parts(land) if part.area > 14]


def chance(name: str) -> np.random.Generator:
    """Seeded by the name of a line, so that editing one line leaves the rest alone."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def rivers(name: str = "") -> list[Line]:
    """Every river, real or sketched, or the pieces of the one named."""
    return [rounded(line) for line in layer("river", name)] + [
        meander(rounded(project(line)), chance(key), 6, 6)
        for key, line in SKETCH["rivers"].items()
        if name in ("", key)
    ]
