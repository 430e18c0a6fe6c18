#!/usr/bin/python3
"""Draws levant.jpg, the background of the campaign map. See README.md."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageDraw, ImageFont
from scipy import ndimage

Field = NDArray[np.float64]  # A value, or an RGB colour, for each pixel.
Line = NDArray[np.float64]  # Rows of (x, y) in map units.
Colour = tuple[int, int, int]

HERE = Path(__file__).resolve().parent
FONT = HERE.parent / "fonts" / "Vollkorn-Italic.ttf"
SCALE = 2  # Pixels per map unit.
WIDTH, HEIGHT = 1300 * SCALE, 1000 * SCALE
OVERSAMPLE = 3  # Pillow does not anti-alias shapes, so they are drawn large and reduced.
PEN = SCALE * OVERSAMPLE
ROSE = np.array([330.0, 560.0])
RNG = np.random.default_rng(1163)

PAPER, SAND, GREEN, UPLAND = (248, 241, 219), (243, 229, 194), (212, 216, 170), (226, 198, 150)
SHALLOWS, DEEP, LAKE = (209, 225, 213), (174, 201, 197), (164, 198, 200)
SEPIA, SHADOW, SEA_INK, RIVER = (104, 82, 56), (139, 112, 84), (66, 104, 112), (98, 146, 160)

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
    y, x = (np.mgrid[:HEIGHT, :WIDTH] + 0.5) / SCALE
    t = (1.14 - np.sqrt(1.14**2 - 0.56 * (1 - y / 1000))) / 0.28
    return 35.5 + (x - 650) / (225 - 37 * t), 30.88 + 5.6 * t


def natural_earth(layer: str) -> list[Line]:
    """Every ring or line of a layer. The edges of the source's box fall outside the picture."""
    lines = []
    for feature in json.loads((HERE / "source" / "levant.geojson").read_bytes())["features"]:
        if feature["properties"]["layer"] == layer:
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


def meander(line: Line) -> Line:
    """Resamples a river evenly and adds small bends, keeping both ends in place."""
    run = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(line, axis=0).T))])
    along = np.linspace(0, run[-1], int(run[-1] * 2) + 2)
    points = np.stack([np.interp(along, run, axis) for axis in line.T], axis=1)
    bends = ndimage.gaussian_filter1d(RNG.standard_normal(points.shape), 4, axis=0)
    return points + bends * np.minimum(np.minimum(along, along[::-1]) / 2, 3.2)[:, None]


def blur(field: Field, sigma: float) -> Field:
    return ndimage.gaussian_filter(field, sigma)


def ramp(field: Field, low: float, high: float) -> Field:
    t = np.clip((field - low) / (high - low), 0, 1)
    return t * t * (3 - 2 * t)


def resized(field: Field, width: int = WIDTH, height: int = HEIGHT) -> Field:
    picture = Image.fromarray(field.astype(np.float32))
    return np.asarray(picture.resize((width, height), Image.Resampling.BICUBIC), dtype=float)


def noise(*sizes: int) -> Field:
    """Smooth noise of about unit spread, with features of the given sizes in pixels."""
    layers = (resized(RNG.standard_normal((HEIGHT // s, WIDTH // s))) for s in sizes)
    return sum(layers) / np.sqrt(len(sizes))


class Plate:
    """A sheet for one ink, drawn on in map units."""

    def __init__(self) -> None:
        self.image = Image.new("L", (WIDTH * OVERSAMPLE, HEIGHT * OVERSAMPLE))
        self.draw = ImageDraw.Draw(self.image)

    def fill(self, ring: Line) -> None:
        self.draw.polygon((ring * PEN).ravel().tolist(), fill=255)

    def stroke(self, line: Line, width: float, tone: int = 255) -> None:
        self.draw.line((line * PEN).ravel().tolist(), tone, round(width * PEN), joint="curve")

    def dot(self, centre: Line, radius: float) -> None:
        self.draw.ellipse((np.append(centre - radius, centre + radius) * PEN).tolist(), fill=255)

    def taper(self, line: Line, radii: NDArray[np.float64]) -> None:
        self.stroke(line, 0.5)
        for point, radius in zip(line, radii):
            self.dot(point, radius)

    def measure(self, text: str, size: float) -> float:
        return ImageFont.truetype(str(FONT), round(size * PEN)).getlength(text) / PEN

    def write(self, text: str, x: float, y: float, size: float, spacing: float = 0) -> None:
        """Centres the text on x, with its baseline at y."""
        font = ImageFont.truetype(str(FONT), round(size * PEN))
        left = x * PEN - (font.getlength(text) + spacing * PEN * (len(text) - 1)) / 2
        for i, letter in enumerate(text):
            # Measuring up to and including the letter keeps the kerning before it.
            offset = font.getlength(text[: i + 1]) - font.getlength(letter) + i * spacing * PEN
            self.draw.text((left + offset, y * PEN), letter, 255, font, anchor="ls")

    def cover(self) -> Field:
        return np.asarray(self.image.reduce(OVERSAMPLE)) / 255


def paint(picture: Field, colour: Colour | Field, cover: Field) -> None:
    picture += (np.asarray(colour) - picture) * np.clip(cover, 0, 1)[..., None]


def area_and_outline(rings: list[Line]) -> tuple[Field, Field]:
    area, outline = Plate(), Plate()
    for ring in rings:
        smooth = rounded(ring, closed=True)
        area.fill(smooth)
        outline.stroke(smooth, 0.85)
    return area.cover(), outline.cover()


def lake_cover(strait: Line) -> Field:
    """The lakes, with the two modern basins of the Dead Sea joined as they were in 1163."""
    plate = Plate()
    for ring in [*natural_earth("lake"), strait]:
        plate.fill(rounded(ring, closed=True))
    return ramp(blur(plate.cover(), 2.5), 0.41, 0.59)


def river_cover(great: list[Line], lesser: list[Line]) -> Field:
    """Rivers that widen from their sources."""
    plate = Plate()
    for course in great:
        points = meander(rounded(course))
        # These come in pieces, so width goes by distance from the only spring in the picture.
        from_spring = np.hypot(*(points - project(JORDAN_SPRING)).T)
        plate.taper(points, 0.3 + 0.65 * np.tanh(from_spring / 170))
    for course in lesser:
        points = meander(rounded(course))
        plate.taper(points, np.linspace(0.25, 0.5 + len(points) / 2400, len(points)))
    return plate.cover()


def broad_shading(land: Field) -> Field:
    """The light and shade of the source relief, without its tints or its sea."""
    rgb = np.asarray(Image.open(HERE / "source" / "levant-relief.png").convert("RGB"), dtype=float)
    dry = ndimage.binary_erosion(rgb[..., 2] < rgb[..., 0] + 8, border_value=1).astype(float)
    grey = rgb.mean(axis=2)
    shade = (grey - blur(grey * dry, 5) / (blur(dry, 5) + 1e-6)) * dry / 40
    lon, lat = pixel_degrees()
    where = [(37.5 - lat) * 30 - 0.5, (lon - 32) * 30 - 0.5]
    return ndimage.map_coordinates(shade, where, order=3, mode="nearest") * land


def uplift(ranges: list[dict[str, Any]], shading: Field) -> Field:
    """How mountainous each pixel is: the named ranges, and wherever the source is rugged."""
    total = np.zeros((HEIGHT // 4, WIDTH // 4))
    for mountains in ranges:
        sheet = Image.new("1", total.shape[::-1], 1)
        crest = rounded(project(mountains["crest"])) * SCALE / 4
        ImageDraw.Draw(sheet).line(crest.ravel().tolist(), 0)
        away = ndimage.distance_transform_edt(np.asarray(sheet)) * 4 / SCALE
        total = np.maximum(total, mountains["height"] * np.exp(-((away / mountains["reach"]) ** 2)))
    rugged = ramp(np.sqrt(blur(shading**2, 12)), 0.04, 0.6)
    return (blur(resized(total), 4) + 0.3 * rugged + 0.022) * np.exp(0.16 * noise(25, 60))


def downhill(height: Field, outlet: NDArray[np.bool_]) -> NDArray[np.intp]:
    """The flat index of the pixel that each pixel drains to, or height.size for none."""
    rows, columns = height.shape
    padded = np.pad(height, 1, constant_values=np.inf)
    index = np.arange(height.size).reshape(height.shape)
    target, steepest = np.full(height.shape, height.size), np.zeros(height.shape)
    for dy, dx in [(y, x) for y in (-1, 0, 1) for x in (-1, 0, 1) if y or x]:
        drop = height - padded[1 + dy : 1 + dy + rows, 1 + dx : 1 + dx + columns]
        # Chance keeps the valleys from following the eight directions of the grid.
        slope = drop / np.hypot(dy, dx) * RNG.uniform(0.25, 1, height.shape)
        target = np.where((slope > steepest) & ~outlet, index + dy * columns + dx, target)
        steepest = np.maximum(steepest, slope)
    return np.append(target, height.size)


def erode(height: Field, rise: Field, outlet: NDArray[np.bool_]) -> Field:
    """One step towards the landscape in which the streams cut as fast as the ground rises."""
    # Jumps of 1, 2, 4... pixels downstream sum along every stream in a few whole-array passes.
    jumps = [downhill(height, outlet)]
    while jumps[-1].min() < height.size:
        jumps.append(jumps[-1][jumps[-1]])
    catchment = np.ones(height.size + 1)
    for jump in jumps:
        catchment += np.bincount(jump, catchment)
    straight = np.isin(abs(jumps[0] - np.arange(height.size + 1)), (1, height.shape[1]))
    climb = np.append(rise, 0) * np.where(straight, 1, 2**0.5) * (1 + catchment / 12) ** -0.5
    for jump in jumps:
        climb = climb + climb[jump]
    return climb[:-1].reshape(height.shape)


def terrain(rise: Field, water: Field) -> Field:
    """Invented heights with branching ridges and valleys, refined from coarse to fine."""
    height = ndimage.distance_transform_edt(water < 0.3) * 0.002 + blur(rise, 10)
    for shrink, steps in ((4, 12), (2, 8), (1, 3)):
        size = (WIDTH // shrink, HEIGHT // shrink)
        height, outlet = resized(height, *size), resized(water, *size) > 0.25
        local_rise = np.maximum(resized(rise, *size), 0.01) * shrink**0.5
        for _ in range(steps):
            height = 0.5 * height + 0.5 * erode(height, local_rise, outlet)
    return height


def draw_land(land: Field, water: Field, ranges: list[dict[str, Any]]) -> Field:
    shading = broad_shading(land)
    rise = uplift(ranges, shading)
    height = terrain(rise, np.maximum(water, 1 - land))
    picture = np.full((HEIGHT, WIDTH, 3), SAND, dtype=float)
    inland = ndimage.distance_transform_edt(land > 0.5) / SCALE + 9 * noise(40, 100, 200)
    rainy = ramp(pixel_degrees()[1], 31.0, 32.2)
    paint(picture, PAPER, 0.45 * ramp(inland, 150, 520))
    paint(picture, GREEN, 0.8 * ramp(inland, 210, -30) * rainy + 3 * blur(water, 14))
    paint(picture, UPLAND, 0.75 * ramp(blur(rise, 6), 0.1, 1.0))
    south, east = np.gradient(blur(height, 0.55))
    light = np.tanh(2.2 * (0.8 * east + 0.6 * south) + 0.4 * shading)  # From the north-west.
    paint(picture, SHADOW, -0.52 * light)
    paint(picture, (255, 250, 232), 0.7 * light)
    return picture


def draw_sea(land: Field) -> Field:
    offshore = blur(ndimage.distance_transform_edt(land < 0.5), 1.2) / SCALE
    picture = np.full((HEIGHT, WIDTH, 3), SHALLOWS, dtype=float)
    paint(picture, DEEP, 1 - np.exp(-blur(offshore, 12) / 55) + 0.035 * noise(50, 130, 300))
    # Water-lining: each line lies further out, smoother and fainter than the one before.
    for i, distance in enumerate((2.4, 5.2, 8.6, 12.8, 18, 24.4, 32)):
        gap = abs(blur(offshore, 0.5 + 1.2 * i) - distance)
        paint(picture, SEA_INK, ramp(gap, 0.62, 0) * 0.42 * 0.76**i)
    paint(picture, SEA_INK, 0.2 * np.exp(-offshore / 2.5))
    rhumbs = Plate()
    for point in range(32):
        ends = np.array([bearing(point * 11.25, 46), bearing(point * 11.25, 900)])
        rhumbs.stroke(ends, 0.5, 130 if point % 2 else 255)
    paint(picture, SEA_INK, 0.2 * rhumbs.cover() * ramp(offshore, 12, 70))
    return picture


def bearing(degrees: float, radius: float) -> Line:
    """The point at a compass bearing from the centre of the rose."""
    return ROSE + radius * np.array([np.sin(np.radians(degrees)), -np.cos(np.radians(degrees))])


def draw_rose(picture: Field) -> None:
    disc, rings = Plate(), Plate()
    disc.dot(ROSE, 41)
    paint(picture, PAPER, 0.35 * disc.cover())
    for radius, width in ((41, 0.8), (39.2, 0.35), (35.5, 0.35), (22, 0.35)):
        rings.stroke(np.array([bearing(d, radius) for d in range(0, 363, 2)]), width)
    for degrees in np.arange(0, 360, 5.625):
        rings.stroke(np.array([bearing(degrees, 35.5), bearing(degrees, 39.2)]), 0.35)
    paint(picture, SEA_INK, 0.75 * rings.cover())
    for first, step, length, waist in ((22.5, 45, 28, 6), (45, 90, 35, 8), (0, 90, 53, 9.5)):
        pale, dark = Plate(), Plate()
        for degrees in np.arange(first, 360, step):
            left, right = bearing(degrees - 45, waist), bearing(degrees + 45, waist)
            tip = bearing(degrees, length)
            pale.fill(np.array([ROSE, left, tip, right]))
            dark.fill(np.array([ROSE, tip, right]))
            dark.stroke(np.array([ROSE, left, tip, right]), 0.45)
        paint(picture, PAPER, pale.cover())
        paint(picture, SEA_INK, 0.8 * dark.cover())
    boss = Plate()
    boss.dot(ROSE, 2)
    paint(picture, UPLAND, boss.cover())


def draw_lettering(picture: Field) -> None:
    at_sea, ashore = Plate(), Plate()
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
    extras = json.loads((HERE / "source" / "sketched.json").read_bytes())
    land, coast = area_and_outline(natural_earth("land"))
    lakes = lake_cover(project(extras["dead_sea_strait"]))
    rivers = river_cover(natural_earth("river"), [project(r) for r in extras["rivers"].values()])
    picture = draw_sea(land)
    paint(picture, draw_land(land, np.maximum(lakes, rivers), extras["ranges"]), land)
    paint(picture, RIVER, 0.9 * rivers * land)
    paint(picture, LAKE, lakes)
    paint(picture, SHALLOWS, 0.45 * ramp(blur(lakes, 7), 0.6, 1))
    paint(picture, SEA_INK, 1.5 * np.hypot(*np.gradient(lakes)))
    paint(picture, SEPIA, 0.85 * coast)
    draw_rose(picture)
    draw_lettering(picture)
    picture *= 1 + (0.007 * noise(1, 2, 3) + 0.005 * noise(12, 45, 160))[..., None]  # Paper.
    image = Image.fromarray(np.clip(picture.round(), 0, 255).astype(np.uint8))
    image.save(HERE / "levant.jpg", quality=89, subsampling=0, optimize=True)


if __name__ == "__main__":
    main()
