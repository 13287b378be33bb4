"""Many small images as one picture, which an explorer can redraw cheaply."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.image import AxesImage
from numpy.typing import ArrayLike

from course_lib.i18n import _

LONGEST_SIDE = 32
_WHITE = 255


def as_images(images: ArrayLike, count: int) -> np.ndarray:
    """Return `count` images as an array of (item, row, column, channel)."""
    try:
        array = np.asarray(images)
    except ValueError:
        raise ValueError(_("The images differ in size. Resize them to one size first.")) from None
    channels = array[..., np.newaxis] if array.ndim == 3 else array
    if channels.ndim != 4 or channels.shape[3] not in (1, 3, 4) or not channels.size:
        raise ValueError(
            _(
                "images must have the shape (items, height, width), or (items, height, width, 3) "
                "for colour, but its shape is {shape}. Use reshape if each image is a flat row."
            ).format(shape=array.shape)
        )
    if array.dtype.kind not in "biuf":
        raise ValueError(_("images must hold pixel values as numbers."))
    if len(array) != count:
        raise ValueError(
            _("Give one image per item. Images: {images:,}. Items: {items:,}.").format(
                images=len(array), items=count
            )
        )
    return channels


def make_thumbnails(images: np.ndarray, indices: ArrayLike) -> np.ndarray:
    """Return the images at `indices` as small RGB squares. High grey values are dark."""
    height, width = images.shape[1:3]
    stride = -(-max(height, width) // LONGEST_SIDE)
    pixels = images[:, ::stride, ::stride, :3][np.asarray(indices, dtype=int)].astype(float)
    pixels = np.nan_to_num(pixels, posinf=0, neginf=0)
    low, high = pixels.min(initial=0), pixels.max(initial=0)
    pixels = (pixels - low) / ((high - low) or 1)
    if pixels.shape[3] == 1:
        # An off-white background shows where each image ends.
        pixels = 0.94 * (1 - pixels.repeat(3, axis=3))
    side = max(pixels.shape[1:3])
    padding = [(0, 0), (0, side - pixels.shape[1]), (0, side - pixels.shape[2]), (0, 0)]
    return np.pad((pixels * _WHITE).astype(np.uint8), padding, constant_values=_WHITE)


def tile_images(tiles: np.ndarray, indices: Sequence[int], rows: int, columns: int) -> np.ndarray:
    """Put `tiles` on a white grid, at the row-major `indices`.

    >>> tile_images(np.zeros((1, 8, 8, 3), np.uint8), [4], rows=2, columns=3).shape
    (20, 30, 3)
    """
    side = tiles.shape[1] + 2
    grid = np.full((rows * columns, side, side, 3), _WHITE, dtype=np.uint8)
    grid[list(indices), 1:-1, 1:-1] = tiles
    return grid.reshape(rows, columns, side, side, 3).swapaxes(1, 2).reshape(rows * side, -1, 3)


def show_tiles(ax: Axes, sheet: np.ndarray, rows: int, columns: int) -> AxesImage:
    """Draw a sheet on bare axes, where each tile is a unit square and rows count downwards."""
    ax.set_axis_off()
    return ax.imshow(sheet, extent=(0, columns, rows, 0), interpolation="none")
