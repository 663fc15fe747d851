"""Seeded batches of images in [-1, 1], as float32 NCHW.

Trained models see nothing in white noise, and give results that a wrong kernel would give too.
"""

from typing import Any

import numpy as np

Array = Any

SKIN, HAIR, LIPS = (0.75, 0.35, 0.1), (-0.75, -0.8, -0.85), (0.4, -0.35, -0.35)
SHADE, WHITE, SHIRT = (0.45, 0.05, -0.15), (0.85, 0.85, 0.8), (-0.6, -0.4, 0.1)
# Ellipses, back to front: centre (down, right), radii and colour. Each is also drawn mirrored.
PORTRAIT = [
    ((1.5, 0), (0.65, 1.1), SHIRT),
    ((0.75, 0), (0.3, 0.25), SHADE),
    ((-0.2, 0), (0.7, 0.62), HAIR),
    ((0.05, 0), (0.68, 0.52), SKIN),
    ((-0.12, 0.22), (0.1, 0.16), SHADE),
    ((-0.26, 0.23), (0.03, 0.15), HAIR),
    ((-0.11, 0.22), (0.045, 0.11), WHITE),
    ((-0.11, 0.22), (0.05, 0.055), HAIR),
    ((0.19, 0), (0.05, 0.11), SHADE),
    ((0.4, 0), (0.06, 0.19), LIPS),
]


def clouds(batch: int, height: int, width: int, channels: int = 3) -> Array:
    """Noise with detail at every scale."""
    rng = np.random.default_rng([batch, height, width])
    total = np.zeros((batch, channels, height, width), "float32")
    for cell in (1, 3, 7, 17, 41):
        coarse = rng.normal(0, 0.3, (batch, channels, height // cell + 1, width // cell + 1))
        total += coarse[:, :, np.arange(height) // cell][..., np.arange(width) // cell]
    return np.tanh(total)


def faces(batch: int, height: int, width: int, across: int = 1) -> Array:
    """A row of drawn portraits in each image, no two alike."""
    rng = np.random.default_rng([batch, height, width])
    background = clouds(batch, height, width)
    result = 0.3 * background
    for image in result:
        for place in range(across):
            radius = rng.uniform(0.4, 0.55) * min(height, width / across)
            down = (np.arange(height)[:, None] - rng.uniform(0.45, 0.55) * height) / radius
            right = np.abs(np.arange(width) - (place + 0.5) * width / across) / radius
            for (y, x), (tall, wide), colour in PORTRAIT:
                inside = ((down - y) / tall) ** 2 + ((right - x) / wide) ** 2 < 1
                image[:, inside] = np.array(colour)[:, None]
    return 0.9 * result + 0.1 * background


def retiled(samples: Array, batch: int, height: int, width: int) -> Array:
    """The samples, repeated or cut to size. Each image is shifted further, and all are smudged."""
    images = []
    for i in range(batch):
        sample = samples[i % len(samples)]
        rows, columns = np.arange(height), np.arange(width) + 13 * i
        images.append(sample.take(rows, 1, mode="wrap").take(columns, 2, mode="wrap"))
    return 0.8 * np.stack(images) + 0.2 * clouds(batch, height, width)
