"""Invents mountains by simulated erosion, and shades them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from scipy import ndimage

from lines import SOURCE, Projection, rounded
from painting import SCALE, SHADOW, Field, Sheet, blur, paint, ramp, resized


def broad_shading(file: str, east: Field, south: Field) -> Field:
    """The light and shade of the source relief, without its tints or its sea.

    east and south place each pixel, in degrees from the north-west corner of the source.
    """
    rgb = np.asarray(Image.open(SOURCE / file).convert("RGB"), dtype=float)
    dry = ndimage.binary_erosion(rgb[..., 2] < rgb[..., 0] + 8, border_value=1).astype(float)
    grey = rgb.mean(axis=2)
    shade = (grey - blur(grey * dry, 5) / (blur(dry, 5) + 1e-6)) * dry / 40
    where = [south * 30 - 0.5, east * 30 - 0.5]
    return ndimage.map_coordinates(shade, where, order=3, mode="nearest")


def uplift(
    sheet: Sheet, ranges: list[dict[str, Any]], project: Projection, shading: Field
) -> Field:
    """How mountainous each pixel is: the named ranges, and wherever the source is rugged."""
    total = np.zeros((sheet.height // 4, sheet.width // 4))
    for mountains in ranges:
        mask = Image.new("1", total.shape[::-1], 1)
        crest = rounded(project(mountains["crest"])) * SCALE / 4
        ImageDraw.Draw(mask).line(crest.ravel().tolist(), 0)
        away = ndimage.distance_transform_edt(np.asarray(mask)) * 4 / SCALE
        total = np.maximum(total, mountains["height"] * np.exp(-((away / mountains["reach"]) ** 2)))
    rugged = ramp(np.sqrt(blur(shading**2, 12)), 0.04, 0.6)
    named = blur(resized(total, sheet.width, sheet.height), 4)
    return (named + 0.3 * rugged + 0.022) * np.exp(0.16 * sheet.noise(25, 60))


def downhill(sheet: Sheet, height: Field, outlet: NDArray[np.bool_]) -> NDArray[np.intp]:
    """The flat index of the pixel that each pixel drains to, or height.size for none."""
    rows, columns = height.shape
    padded = np.pad(height, 1, constant_values=np.inf)
    index = np.arange(height.size).reshape(height.shape)
    target, steepest = np.full(height.shape, height.size), np.zeros(height.shape)
    for dy, dx in [(y, x) for y in (-1, 0, 1) for x in (-1, 0, 1) if y or x]:
        drop = height - padded[1 + dy : 1 + dy + rows, 1 + dx : 1 + dx + columns]
        # Chance keeps the valleys from following the eight directions of the grid.
        slope = drop / np.hypot(dy, dx) * sheet.rng.uniform(0.25, 1, height.shape)
        target = np.where((slope > steepest) & ~outlet, index + dy * columns + dx, target)
        steepest = np.maximum(steepest, slope)
    return np.append(target, height.size)


def erode(sheet: Sheet, height: Field, rise: Field, outlet: NDArray[np.bool_]) -> Field:
    """One step towards the landscape in which the streams cut as fast as the ground rises."""
    # Jumps of 1, 2, 4... pixels downstream sum along every stream in a few whole-array passes.
    jumps = [downhill(sheet, height, outlet)]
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


def terrain(sheet: Sheet, rise: Field, water: Field) -> Field:
    """Invented heights with branching ridges and valleys, refined from coarse to fine."""
    height = ndimage.distance_transform_edt(water < 0.3) * 0.002 + blur(rise, 10)
    for shrink, steps in ((4, 12), (2, 8), (1, 3)):
        size = (sheet.width // shrink, sheet.height // shrink)
        height, outlet = resized(height, *size), resized(water, *size) > 0.25
        local_rise = np.maximum(resized(rise, *size), 0.01) * shrink**0.5
        for _ in range(steps):
            height = 0.5 * height + 0.5 * erode(sheet, height, local_rise, outlet)
    return height


def shade(picture: Field, height: Field, shading: Field, strength: Field | float = 1) -> None:
    """Lights the heights from the north-west."""
    south, east = np.gradient(blur(height, 0.55))
    light = strength * np.tanh(2.2 * (0.8 * east + 0.6 * south) + 0.4 * shading)
    paint(picture, SHADOW, -0.52 * light)
    paint(picture, (255, 250, 232), 0.7 * light)
