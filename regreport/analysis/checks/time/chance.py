"""How easily chance draws a shape into a series whose neighbours may resemble each other."""

import numpy as np

from regreport.batch import Floats

_MEMORIES = [0, 0.4, 0.6, 0.75, 0.85]  # how much of the noise carries over to the next step
_SHARES = [0.2, 0.5, 0.8, 1]  # of the noise that has such a memory


def chance_of(shape: Floats, views: Floats) -> float:
    """That of so much of the shape, on one side.

    It is a regression's t-test under each kind of noise and in each view, averaged by how well these fit. Among
    cosine waves any such noise is about independent, so each regression is only a weighted one.
    """
    from scipy.special import softmax, stdtr

    count = len(shape)
    angles, freedom = np.pi * np.arange(1, count) / count, count - 2
    longest = [1 - 12 / count] if count > 120 else []  # what lasts longer than this is the change that is looked for
    memory, share = (each.reshape(-1, 1) for each in np.meshgrid([*_MEMORIES, *longest], _SHARES))
    # One line for each kind of noise: 1 over its variance in each wave.
    weights = 1 / (1 - share + share * (1 - memory**2) / (1 - 2 * memory * np.cos(angles) + memory**2))
    x, y = _waves(shape, angles)[:, None], _waves(views, angles).T
    xx, xy, yy = weights @ x**2, weights @ (x * y), weights @ y**2
    left = np.maximum(yy - xy**2 / xx, 1e-12 * count**2)
    log_likelihood = (np.log(weights).sum(axis=1, keepdims=True) - np.log(xx) - freedom * np.log(left)) / 2
    t = xy / np.sqrt(xx * left / freedom)
    return float(np.sum(softmax(log_likelihood) * stdtr(freedom, -t)))


def _waves(series: Floats, angles: Floats) -> Floats:
    """The cosine transform, without the mean."""
    mirrored = np.fft.rfft(np.concatenate([series, series[..., ::-1]], axis=-1))
    return (mirrored[..., 1:-1] * np.exp(-0.5j * angles)).real
