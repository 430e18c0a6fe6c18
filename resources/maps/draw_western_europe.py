#!/usr/bin/python3
"""Draws western-europe.jpg and writes the areas of War by Proxy's map. See README.md."""

import argparse
from pathlib import Path

import numpy as np
from scipy import ndimage
from shapely.geometry import MultiPoint, Polygon, box
from shapely.ops import unary_union

from lines import Line
from painting import GREEN, LAKE, PAPER, RIVER, SAND, SCALE, SEA_INK, SEPIA, UPLAND
from painting import Field, Plate, Sheet, area_and_outline, blur, paint, ramp
from relief import broad_shading, shade, terrain, uplift
from sea import draw_rose, draw_sea
from western_europe_areas import SIZE, Board, cut_board, faults, write_map
from western_europe_land import NORTH, SKETCH, WEST
from western_europe_land import land_masses, layer, pixel_degrees, project, rivers

HERE = Path(__file__).resolve().parent
SCENARIO = HERE.parent.parent / "data" / "war-by-proxy.json"
SHEET = Sheet(*SIZE, seed=1294)
ROSE = np.array([896.0, 72.0])
TITLE = np.array([275.0, 366.0])
STONE = (210, 202, 181)


def ring(shape: Polygon) -> Line:
    return np.array(shape.exterior.coords)


def cover(rings: list[Line]) -> Field:
    plate = Plate(SHEET)
    for outline in rings:
        plate.fill(outline)
    return plate.cover()


def river_cover() -> Field:
    """Rivers are fine and even, so that none is taken for a river border."""
    plate = Plate(SHEET)
    for course in rivers():
        plate.stroke(course, 1)
    return plate.cover()


def abroad_cover(board: Board) -> Field:
    """Land out of play. The margin takes in the shore that the simplified outlines cut off."""
    played = unary_union([rings[0] for rings in board.areas.values()])
    margin = cover([ring(face.buffer(28, 4)) for face in board.abroad])
    inside = cover([ring(part) for part in played.geoms])
    return blur(margin * (1 - inside), 0.8)


def draw_land(land: Field, water: Field, abroad: Field) -> Field:
    lon, lat = pixel_degrees(SHEET)
    shading = broad_shading("western-europe-relief.png", lon - WEST, NORTH - lat) * land
    rise = uplift(SHEET, SKETCH["ranges"], project, 0.8 * shading)
    height = terrain(SHEET, rise, np.maximum(water, 1 - land))
    picture = SHEET.filled(SAND)
    inland = ndimage.distance_transform_edt(land > 0.5) / SCALE + 9 * SHEET.noise(40, 100, 200)
    paint(picture, PAPER, 0.55 * (1 - abroad))
    paint(picture, GREEN, 0.55 * ramp(inland, 150, -30) + 2.5 * blur(water, 14))
    paint(picture, UPLAND, 0.55 * ramp(blur(rise, 6), 0.1, 1.0))
    paint(picture, STONE, 0.7 * abroad)
    # Names and counters lie on the areas, so the relief is quieter there.
    shade(picture, height, 0.6 * shading, 0.68 + 0.17 * abroad)
    return picture


def draw_lettering(picture: Field) -> None:
    at_sea, ashore = Plate(SHEET), Plate(SHEET)
    at_sea.write("North Sea", 752, 104, 20, 2.4)
    at_sea.write("The Channel", 602, 362, 15, 1.6)
    at_sea.write("Bay of", 486, 806, 20, 2.4)
    at_sea.write("Biscay", 486, 831, 20, 2.4)
    at_sea.write("Atlantic Ocean", 262, 72, 20, 2.4)
    at_sea.write("Mediterranean Sea", 1100, 972, 20, 2.4)
    ashore.write("THE EMPIRE", 1322, 392, 13, 4)
    ashore.write("CASTILE", 390, 984, 13, 5)
    paint(picture, SEA_INK, 0.85 * at_sea.cover())
    names = ashore.cover()
    paint(picture, STONE, 0.8 * ramp(blur(names, 4), 0, 0.14))  # Quiets the relief behind a name.
    paint(picture, SEPIA, 0.8 * names)


def draw_cartouche(picture: Field) -> None:
    x, y = TITLE
    tablet = box(x - 120, y - 42, x + 120, y + 42)
    tablet = tablet.difference(MultiPoint(tablet.exterior.coords).buffer(10))  # Cut corners.
    face, ink = cover([ring(tablet)]), Plate(SHEET)
    paint(picture, SEA_INK, 0.35 * blur(np.roll(face, (4, 3), (0, 1)), 4))
    paint(picture, PAPER, face)
    paint(picture, UPLAND, 0.9 * face * (1 - blur(face, 14)))
    ink.stroke(ring(tablet), 1.2)
    ink.stroke(ring(tablet.buffer(-4)), 0.5)
    ink.write("Western Europe", x, y + 1, 28, 0.6)
    ink.write("1280\N{EN DASH}1330", x, y + 26, 13, 0.8)
    paint(picture, SEPIA, ink.cover())


def draw(masses: list[Polygon], board: Board) -> None:
    land, coast = area_and_outline(SHEET, [ring(mass) for mass in masses])
    lakes = ramp(blur(cover(layer("lake")), 1.5), 0.4, 0.6) * land
    streams = river_cover()
    picture = draw_sea(SHEET, land, ROSE, reach=1400)
    paint(picture, draw_land(land, np.maximum(lakes, streams), abroad_cover(board)), land)
    paint(picture, RIVER, 0.68 * streams * land)
    paint(picture, LAKE, lakes)
    paint(picture, SEA_INK, np.hypot(*np.gradient(lakes)))
    paint(picture, SEPIA, 0.85 * coast)
    draw_rose(SHEET, picture, ROSE)
    draw_lettering(picture)
    draw_cartouche(picture)
    SHEET.save(picture, HERE / "western-europe.jpg", quality=87)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--areas-only", action="store_true", help="leave the picture as it is")
    options = parser.parse_args()
    masses = land_masses()
    board = cut_board(masses)
    if found := faults(board, masses):
        raise SystemExit("\n".join(["The map disagrees with the board:", *found]))
    write_map(board, SCENARIO)
    if not options.areas_only:
        draw(masses, board)


if __name__ == "__main__":
    main()
