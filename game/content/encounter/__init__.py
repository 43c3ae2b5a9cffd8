"""Encounter files."""
