"""The engine that every battle type shares."""
