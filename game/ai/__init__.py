"""Odds, and the policies that play a seat."""
