"""Gives Python the numbers in `constants.pxd`."""
