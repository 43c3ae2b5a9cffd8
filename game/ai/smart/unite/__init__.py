"""The smart player in a Unite Battle."""
