#!/usr/bin/python3
"""Draws levant.jpg, the background of the Crown of Thorns map. See README.md."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy import ndimage

from lines import SOURCE, Line, meander, natural_earth, rounded
from painting import GREEN, LAKE, PAPER, RIVER, SAND, SCALE, SEA_INK, SEPIA, SHALLOWS, UPLAND
from painting import Field, Plate, Sheet, area_and_outline, blur, paint, ramp
from relief import broad_shading, shade, terrain, uplift
from sea import draw_rose, draw_sea

HERE = Path(__file__).resolve().parent
SHEET = Sheet(1300, 1000, seed=1163)
ROSE = np.array([330.0, 560.0])

JORDAN_SPRING = (35.86, 33.6)
TOWNS = {"Aleppo": (37.16, 36.20), "Hama": (36.75, 35.13), "Damascus": (36.29, 33.51)}


def project(lon_lat: ArrayLike) -> Line:
    """Degrees to map units. The crowded south is enlarged so that its labels fit."""
    lon, lat = np.asarray(lon_lat, dtype=float).T
    t = (lat - 30.88) / 5.6
    x = 650 + (lon - 35.5) * (225 - 37 * t)
    return np.stack([x, 1000 * (1 - (t + 0.14 * t * (1 - t)))], axis=-1)


def pixel_degrees() -> tuple[Field, Field]:
    """The longitude and latitude of every pixel: the inverse of project()."""
    y, x = (np.mgrid[: SHEET.height, : SHEET.width] + 0.5) / SCALE
    t = (1.14 - np.sqrt(1.14**2 - 0.56 * (1 - y / 1000))) / 0.28
    return 35.5 + (x - 650) / (225 - 37 * t), 30.88 + 5.6 * t


def layer(name: str) -> list[Line]:
    """The edges of the source's box fall outside the picture."""
    return natural_earth("levant.geojson", name, project)


def lake_cover(strait: Line) -> Field:
    """The lakes, with the two modern basins of the Dead Sea joined as they were in 1163."""
    plate = Plate(SHEET)
    for ring in [*layer("lake"), strait]:
        plate.fill(rounded(ring, closed=True))
    return ramp(blur(plate.cover(), 2.5), 0.41, 0.59)


def river_cover(great: list[Line], lesser: list[Line]) -> Field:
    """Rivers that widen from their sources."""
    plate = Plate(SHEET)
    for course in great:
        points = meander(rounded(course), SHEET.rng)
        # These come in pieces, so width goes by distance from the only spring in the picture.
        from_spring = np.hypot(*(points - project(JORDAN_SPRING)).T)
        plate.taper(points, 0.3 + 0.65 * np.tanh(from_spring / 170))
    for course in lesser:
        points = meander(rounded(course), SHEET.rng)
        plate.taper(points, np.linspace(0.25, 0.5 + len(points) / 2400, len(points)))
    return plate.cover()


def draw_land(land: Field, water: Field, ranges: list[dict[str, Any]]) -> Field:
    lon, lat = pixel_degrees()
    shading = broad_shading("levant-relief.png", lon - 32, 37.5 - lat) * land
    rise = uplift(SHEET, ranges, project, shading)
    height = terrain(SHEET, rise, np.maximum(water, 1 - land))
    picture = SHEET.filled(SAND)
    inland = ndimage.distance_transform_edt(land > 0.5) / SCALE + 9 * SHEET.noise(40, 100, 200)
    rainy = ramp(lat, 31.0, 32.2)
    paint(picture, PAPER, 0.45 * ramp(inland, 150, 520))
    paint(picture, GREEN, 0.8 * ramp(inland, 210, -30) * rainy + 3 * blur(water, 14))
    paint(picture, UPLAND, 0.75 * ramp(blur(rise, 6), 0.1, 1.0))
    shade(picture, height, shading)
    return picture


def draw_lettering(picture: Field) -> None:
    at_sea, ashore = Plate(SHEET), Plate(SHEET)
    at_sea.write("Mediterranean Sea", 372, 440, 26, 2.6)
    ashore.write("CYPRUS", 262, 221, 14, 4)
    ashore.write("SINAI", 290, 986, 14, 6)
    ashore.write("SYRIAN DESERT", 1040, 494, 13, 4.5)
    for name, degrees in TOWNS.items():
        x, y = project(degrees)
        ashore.dot(np.array([x, y]), 1.7)
        ashore.write(name, x + 6 + ashore.measure(name, 15) / 2, y + 4, 15)
    paint(picture, SEA_INK, 0.85 * at_sea.cover())
    names = ashore.cover()
    paint(picture, SAND, 0.7 * ramp(blur(names, 4), 0, 0.14))  # Quiets the relief behind a name.
    paint(picture, SEPIA, 0.85 * names)


def main() -> None:
    extras = json.loads((SOURCE / "sketched.json").read_bytes())
    land, coast = area_and_outline(SHEET, layer("land"))
    lakes = lake_cover(project(extras["dead_sea_strait"]))
    rivers = river_cover(layer("river"), [project(r) for r in extras["rivers"].values()])
    picture = draw_sea(SHEET, land, ROSE, reach=900)
    paint(picture, draw_land(land, np.maximum(lakes, rivers), extras["ranges"]), land)
    paint(picture, RIVER, 0.9 * rivers * land)
    paint(picture, LAKE, lakes)
    paint(picture, SHALLOWS, 0.45 * ramp(blur(lakes, 7), 0.6, 1))
    paint(picture, SEA_INK, 1.5 * np.hypot(*np.gradient(lakes)))
    paint(picture, SEPIA, 0.85 * coast)
    draw_rose(SHEET, picture, ROSE)
    draw_lettering(picture)
    SHEET.save(picture, HERE / "levant.jpg", quality=89)


if __name__ == "__main__":
    main()
