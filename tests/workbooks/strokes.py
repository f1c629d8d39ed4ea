"""The ten digits as strokes of a pen, in a square from 0 to 1 with y downwards."""

import numpy as np


def arc(x, y, width, height, start, end):
    """Part of an ellipse. Angles are in degrees, anticlockwise from the right."""
    angles = np.radians(np.linspace(start, end, 15))
    return np.column_stack([x + width * np.cos(angles), y - height * np.sin(angles)]).tolist()


DIGITS = {
    0: [arc(0.5, 0.5, 0.22, 0.32, 90, 450)],
    1: [[(0.53, 0.2), (0.47, 0.8)]],
    2: [[*arc(0.48, 0.36, 0.18, 0.16, 160, -30), (0.3, 0.78), (0.75, 0.78)]],
    3: [arc(0.47, 0.34, 0.19, 0.14, 150, -90) + arc(0.47, 0.64, 0.22, 0.16, 90, -150)],
    4: [[(0.35, 0.2), (0.27, 0.55), (0.72, 0.52)], [(0.64, 0.2), (0.6, 0.82)]],
    5: [[(0.74, 0.2), (0.4, 0.22), (0.36, 0.47), *arc(0.46, 0.63, 0.2, 0.17, 100, -150)]],
    6: [[(0.6, 0.18), (0.43, 0.35), *arc(0.5, 0.65, 0.18, 0.16, 170, 530)]],
    7: [[(0.28, 0.23), (0.7, 0.22), (0.46, 0.8)]],
    8: [arc(0.52, 0.34, 0.15, 0.14, -90, 270), arc(0.48, 0.64, 0.16, 0.16, 90, 450)],
    9: [[*arc(0.48, 0.36, 0.17, 0.14, 10, 370), (0.57, 0.82)]],
}
