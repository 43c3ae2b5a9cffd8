"""The screen on which an encounter is put together."""
