"""Paints the sea and its compass rose."""

from functools import partial

import numpy as np
from scipy import ndimage

from lines import Line
from painting import DEEP, PAPER, SCALE, SEA_INK, SHALLOWS, UPLAND
from painting import Field, Plate, Sheet, blur, paint, ramp


def from_centre(rose: Line, degrees: float, radius: float) -> Line:
    """The point at a compass bearing from the centre of the rose."""
    return rose + radius * np.array([np.sin(np.radians(degrees)), -np.cos(np.radians(degrees))])


def draw_sea(sheet: Sheet, land: Field, rose: Line, reach: float) -> Field:
    """Shallows, water-lining, and rhumb lines that run from the rose as far as reach."""
    offshore = blur(ndimage.distance_transform_edt(land < 0.5), 1.2) / SCALE
    picture = sheet.filled(SHALLOWS)
    paint(picture, DEEP, 1 - np.exp(-blur(offshore, 12) / 55) + 0.035 * sheet.noise(50, 130, 300))
    # Water-lining: each line lies further out, smoother and fainter than the one before.
    for i, distance in enumerate((2.4, 5.2, 8.6, 12.8, 18, 24.4, 32)):
        gap = abs(blur(offshore, 0.5 + 1.2 * i) - distance)
        paint(picture, SEA_INK, ramp(gap, 0.62, 0) * 0.42 * 0.76**i)
    paint(picture, SEA_INK, 0.2 * np.exp(-offshore / 2.5))
    rhumbs = Plate(sheet)
    for point in range(32):
        ends = np.array([from_centre(rose, point * 11.25, radius) for radius in (46, reach)])
        rhumbs.stroke(ends, 0.5, 130 if point % 2 else 255)
    paint(picture, SEA_INK, 0.2 * rhumbs.cover() * ramp(offshore, 12, 70))
    return picture


def draw_rose(sheet: Sheet, picture: Field, rose: Line) -> None:
    bearing = partial(from_centre, rose)
    disc, rings = Plate(sheet), Plate(sheet)
    disc.dot(rose, 41)
    paint(picture, PAPER, 0.35 * disc.cover())
    for radius, width in ((41, 0.8), (39.2, 0.35), (35.5, 0.35), (22, 0.35)):
        rings.stroke(np.array([bearing(d, radius) for d in range(0, 363, 2)]), width)
    for degrees in np.arange(0, 360, 5.625):
        rings.stroke(np.array([bearing(degrees, 35.5), bearing(degrees, 39.2)]), 0.35)
    paint(picture, SEA_INK, 0.75 * rings.cover())
    for first, step, length, waist in ((22.5, 45, 28, 6), (45, 90, 35, 8), (0, 90, 53, 9.5)):
        pale, dark = Plate(sheet), Plate(sheet)
        for degrees in np.arange(first, 360, step):
            left, right = bearing(degrees - 45, waist), bearing(degrees + 45, waist)
            tip = bearing(degrees, length)
            pale.fill(np.array([rose, left, tip, right]))
            dark.fill(np.array([rose, tip, right]))
            dark.stroke(np.array([rose, left, tip, right]), 0.45)
        paint(picture, PAPER, pale.cover())
        paint(picture, SEA_INK, 0.8 * dark.cover())
    boss = Plate(sheet)
    boss.dot(rose, 2)
    paint(picture, UPLAND, boss.cover())
