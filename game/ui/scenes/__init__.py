"""The screens that the game moves between."""
