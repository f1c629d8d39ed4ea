"""A picture of what a network has learned."""

from common.arrays import Array
from common.images import display_data
from common.lesson import Picture, picture


def hidden_units(name: str, title: str, Theta1: Array) -> Picture:
    """Without its bias, each row of Θ⁽¹⁾ has a weight for each pixel, and so is an image too."""
    alt = f"The hidden units' weights as small images, one for each unit. {title}."
    return picture(name, alt, display_data, title, Theta1[:, 1:])
