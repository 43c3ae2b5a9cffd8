"""Panels that open over a scene."""
