"""Dice, characters and combat, with signed records that anyone can replay."""

__version__ = "3.0.0"
