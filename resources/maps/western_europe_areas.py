"""Cuts the land into the areas of War by Proxy, checks them, and writes them for the program."""

import json
import math
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

import numpy as np
from scipy.interpolate import CubicSpline
from shapely.geometry import LineString, Point, Polygon, box
from shapely.geometry.base import BaseGeometry
from shapely.ops import linemerge, polygonize, substring, transform, unary_union

from lines import Line, meander, rounded
from western_europe_land import SKETCH, chance, parts, project, rivers

SIZE = (1400, 1000)
FRAME = (140, 0, 1120, 1000)  # The window may crop what lies outside.
IN_FRAME = box(FRAME[0], FRAME[1], FRAME[0] + FRAME[2], FRAME[1] + FRAME[3])
LEGEND = (150, 430, 400, 870)  # Left, top, right and bottom of the sea kept clear for it.
SHORTEST_BORDER = 25
SMALLEST_ISLAND = 150  # In square units. Smaller ones are left out of the outlines.


@dataclass
class Board:
    areas: dict[str, list[Polygon]]  # The mainland of each comes first.
    borders: dict[str, BaseGeometry]
    abroad: list[Polygon]  # Land that is in no area.


def curve(points: Line) -> Line:
    """A smooth line through the points."""
    run = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(points, axis=0).T))])
    return CubicSpline(run, points, bc_type="natural")(np.linspace(0, run[-1], 60))


def wandering(points: Line, name: str) -> Line:
    """An irregular line near the points."""
    rng = chance(name)
    return meander(meander(curve(points), rng, 19, 16), rng, 5, 6)


def following(river: str, ends: Line) -> Line:
    """The stretch of a river between two junctions."""
    first, last = map(Point, ends)
    pieces = parts(linemerge([LineString(piece) for piece in rivers(river)]))
    course = min(pieces, key=lambda piece: piece.distance(first) + piece.distance(last))
    stretch = np.array(substring(course, course.project(first), course.project(last)).coords)
    # The junctions are only near the river, so the border leaves it a little early.
    clear = np.linalg.norm(stretch[:, None] - ends, axis=2).min(axis=1) > 5
    return rounded(np.vstack([ends[:1], stretch[clear], ends[1:]]))


def land_border(key: str) -> Line:
    """From junction to junction, or on out to sea where the border lacks one."""
    border, pair = SKETCH["borders"][key], set(key.split())
    ends = [place for areas, place in SKETCH["junctions"].items() if pair <= set(areas.split())]
    if "along" in border:
        return following(border["along"], project(ends))
    via = border.get("via", [])
    if via:
        ends.sort(key=lambda end: math.dist(end, via[0]) - math.dist(end, via[-1]))
    return wandering(project(ends[:1] + via + ends[1:]), key)


def frontier(places: list[str | list[float]]) -> Line:
    """The edge between an area and the land abroad."""
    degrees = [SKETCH["junctions"][p] if isinstance(p, str) else p for p in places]
    return wandering(project(degrees), str(places))


def sea_border(key: str, areas: dict[str, list[Polygon]]) -> LineString:
    """The part of the sketched course between its two coasts."""
    course = LineString(curve(project(SKETCH["borders"][key]["via"])))
    shores = unary_union([areas[name][0] for name in key.split()])
    return whole(max(parts(course.difference(shores)), key=lambda p: p.length).simplify(0.3))


def whole(geometry: BaseGeometry) -> BaseGeometry:
    return transform(lambda x, y: (np.round(x), np.round(y)), geometry)


def anchor(name: str) -> Point:
    return whole(Point(project(SKETCH["areas"][name]["at"])))


def shared_edge(first: Polygon, second: Polygon) -> BaseGeometry:
    lines = [p for p in parts(first.exterior.intersection(second.exterior)) if p.length]
    return linemerge(lines) if lines else LineString()


def cut_board(land: list[Polygon]) -> Board:
    """Lines are simplified before they cut the land, so neighbours share their edges exactly."""
    by_land = [key for key, border in SKETCH["borders"].items() if border["kind"] != "sea"]
    cuts = [*map(land_border, by_land), *map(frontier, SKETCH["frontiers"])]
    lines = [LineString(cut).simplify(0.8) for cut in cuts]
    lines += [mass.exterior.simplify(1) for mass in land]
    # Crossings fall between whole units, and rounding them can make new crossings.
    network = unary_union([whole(line) for line in lines])
    for _ in range(2):
        network = unary_union([line for line in parts(whole(network)) if line.length])
    dry = unary_union(land)
    faces = [face for face in polygonize(network) if dry.contains(face.representative_point())]
    areas = {name: [f for f in faces if f.contains(anchor(name))] for name in SKETCH["areas"]}
    if adrift := [name for name, found in areas.items() if not found]:
        raise SystemExit(f"The names of these areas are at sea: {', '.join(adrift)}")
    abroad = []
    for face in faces:
        if face.area < SMALLEST_ISLAND or any(face is rings[0] for rings in areas.values()):
            continue
        nearest = min(areas.values(), key=lambda rings: rings[0].distance(face))
        if face.touches(nearest[0]) or face.distance(nearest[0]) > 30:
            abroad.append(face)
        elif IN_FRAME.contains(face):
            nearest.append(face)
    borders = {
        key: shared_edge(*(areas[name][0] for name in key.split()))
        if key in by_land
        else sea_border(key, areas)
        for key in SKETCH["borders"]
    }
    return Board(areas, borders, abroad)


def faults(board: Board, land: list[Polygon]) -> list[str]:
    """Every way in which the picture would mislead a player about the rules."""
    found = []
    kinds = {frozenset(key.split()): border["kind"] for key, border in SKETCH["borders"].items()}
    for (a, first), (b, second) in combinations(board.areas.items(), 2):
        edge = shared_edge(first[0], second[0])
        if first[0].intersection(second[0]).area:
            found.append(f"{a} and {b} overlap")
        elif kinds.get(frozenset((a, b)), "sea") == "sea":
            if edge.length:
                found.append(f"{a} and {b} touch, but have no land border")
        elif len(parts(edge)) != 1 or edge.length < SHORTEST_BORDER:
            found.append(f"{a} and {b} share {edge.length:.0f} units in {len(parts(edge))} pieces")
    dry = unary_union(land)
    inland = dry.buffer(-2.5, 2)
    for name, rings in board.areas.items():
        if inland.contains(rings[0]) == SKETCH["areas"][name]["coastal"]:
            found.append(f"{name} is wrongly coastal or wrongly inland")
        if not IN_FRAME.contains(rings[0]):
            found.append(f"{name} leaves the frame")
        if not all(ring.is_valid and ring.equals(whole(ring)) for ring in rings):
            found.append(f"{name} has no clean outline in whole units")
    for key, line in board.borders.items():
        if SKETCH["borders"][key]["kind"] == "sea":
            gap = max(line.distance(board.areas[name][0]) for name in key.split())
            if gap > 1 or line.intersects(inland):
                found.append(f"{key} does not run over water from coast to coast")
    if dry.intersects(box(*LEGEND)):
        found.append("there is land under the legend")
    return found


def points_text(points: list[tuple[float, float]]) -> str:
    return " ".join(f"{int(x)},{int(y)}" for x, y in points)


def map_member(board: Board) -> str:
    """The text of the scenario's "map" member, with one area or border on each line."""
    areas, borders = [], []
    for name, rings in board.areas.items():
        at = [int(axis) for axis in anchor(name).coords[0]]
        outline = [points_text(ring.exterior.coords[:-1]) for ring in rings]
        areas.append(f'      "{name}": {json.dumps({"at": at, "outline": outline})}')
    for key, line in board.borders.items():
        borders.append(f'      "{key}": "{points_text(list(line.coords))}"')
    # The program hangs the legend by its bottom right corner.
    sheet = {"image": "western-europe", "size": SIZE, "frame": FRAME, "legend": LEGEND[2:]}
    return (
        f'"map": {json.dumps(sheet)[:-1]},\n'
        + '    "areas": {\n' + ",\n".join(areas) + "\n    },\n"
        + '    "borders": {\n' + ",\n".join(borders) + "\n    }\n  }"
    )


def write_map(board: Board, scenario: Path) -> None:
    """Replaces the scenario's last member, "map", and keeps every byte before it."""
    head = b"{\n  "
    if scenario.exists():
        text = scenario.read_bytes()
        if list(json.loads(text))[-1:] != ["map"]:
            raise SystemExit(f'The last member of {scenario} must be "map"')
        head = text[: text.rindex(b'"map":')]
    scenario.write_bytes(head + map_member(board).encode() + b"\n}\n")
