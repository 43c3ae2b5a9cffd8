"""Star Battles: a few trainers against lanes of enemies."""
