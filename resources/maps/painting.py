"""The sheet, inks and brushes that the maps share."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont
from scipy import ndimage

from lines import Line, rounded

Field = NDArray[np.float64]  # A value, or an RGB colour, for each pixel.
Colour = tuple[int, int, int]

FONT = Path(__file__).resolve().parent.parent / "fonts" / "Vollkorn-Italic.ttf"
SCALE = 2  # Pixels per map unit.
OVERSAMPLE = 3  # Pillow does not anti-alias shapes, so they are drawn large and reduced.
PEN = SCALE * OVERSAMPLE

PAPER, SAND, GREEN, UPLAND = (248, 241, 219), (243, 229, 194), (212, 216, 170), (226, 198, 150)
SHALLOWS, DEEP, LAKE = (209, 225, 213), (174, 201, 197), (164, 198, 200)
SEPIA, SHADOW, SEA_INK, RIVER = (104, 82, 56), (139, 112, 84), (66, 104, 112), (98, 146, 160)


def blur(field: Field, sigma: float) -> Field:
    return ndimage.gaussian_filter(field, sigma)


def ramp(field: Field, low: float, high: float) -> Field:
    t = np.clip((field - low) / (high - low), 0, 1)
    return t * t * (3 - 2 * t)


def resized(field: Field, width: int, height: int) -> Field:
    picture = Image.fromarray(field.astype(np.float32))
    return np.asarray(picture.resize((width, height), Image.Resampling.BICUBIC), dtype=float)


def paint(picture: Field, colour: Colour | Field, cover: Field) -> None:
    picture += (np.asarray(colour) - picture) * np.clip(cover, 0, 1)[..., None]


class Sheet:
    """The size of a map, and the seeded chance that makes every redrawing the same."""

    def __init__(self, units_wide: int, units_high: int, seed: int) -> None:
        self.width, self.height = units_wide * SCALE, units_high * SCALE
        self.rng = np.random.default_rng(seed)

    def filled(self, colour: Colour) -> Field:
        return np.full((self.height, self.width, 3), colour, dtype=float)

    def noise(self, *sizes: int) -> Field:
        """Smooth noise of about unit spread, with features of the given sizes in pixels."""
        layers = (self.rng.standard_normal((self.height // s, self.width // s)) for s in sizes)
        return sum(resized(n, self.width, self.height) for n in layers) / np.sqrt(len(sizes))

    def save(self, picture: Field, path: Path, quality: int) -> None:
        """Writes the picture as a JPEG, with the grain of paper."""
        grain = 0.007 * self.noise(1, 2, 3) + 0.005 * self.noise(12, 45, 160)
        pixels = np.clip((picture * (1 + grain[..., None])).round(), 0, 255).astype(np.uint8)
        image = Image.fromarray(pixels)
        image.save(path, quality=quality, subsampling=0, optimize=True)
        # Most screens show the map at half its size, and this one decodes five times as fast.
        image.reduce(2).save(path.parent / "half" / path.name, quality=82, optimize=True)


class Plate:
    """A sheet for one ink, drawn on in map units."""

    def __init__(self, sheet: Sheet) -> None:
        self.image = Image.new("L", (sheet.width * OVERSAMPLE, sheet.height * OVERSAMPLE))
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


def area_and_outline(sheet: Sheet, rings: list[Line]) -> tuple[Field, Field]:
    area, outline = Plate(sheet), Plate(sheet)
    for ring in rings:
        smooth = rounded(ring, closed=True)
        area.fill(smooth)
        outline.stroke(smooth, 0.85)
    return area.cover(), outline.cover()
