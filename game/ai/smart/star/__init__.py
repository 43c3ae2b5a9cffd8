"""The smart player in a Star Battle."""
