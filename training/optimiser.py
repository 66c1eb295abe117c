"""Moves the weights: Muon for the hidden layers, and Adam for the last layer of each network."""

import numpy as np

from engine.strategy.menu import MENU
from engine.strategy.situation import Singles

_MOMENTUM, _MEMORY = 0.9, 0.99
_DECAY = 0.02
# Newton-Schulz coefficients, from Keller Jordan's description of Muon.
_A, _B, _C = 3.4445, -4.7750, 2.0315


def step(layer: Singles, direction: Singles, momentum: Singles, squares: Singles, rate: float) -> None:
    """Change a layer and its two running means in place. A weight moves by about a fifth of `rate`."""
    momentum += (1 - _MOMENTUM) * (direction - momentum)
    if layer.shape[1] <= 2 * MENU:
        squares += (1 - _MEMORY) * (direction**2 - squares)
        layer += rate / 2 * momentum / (np.sqrt(squares) + 1e-6)
    else:
        layer *= 1 - rate * _DECAY
        layer += rate / 5 * max(layer.shape) ** 0.5 * _levelled(momentum)


def _levelled(matrix: Singles) -> Singles:
    """Bring every singular value near 1, so that rare spots are learned as fast as common ones."""
    if matrix.shape[0] > matrix.shape[1]:
        return _levelled(matrix.T).T
    matrix = matrix / (np.linalg.norm(matrix) + 1e-12)
    for _ in range(5):
        square = matrix @ matrix.T
        matrix = _A * matrix + (_B * square + _C * square @ square) @ matrix
    return np.asarray(matrix, np.float32)
