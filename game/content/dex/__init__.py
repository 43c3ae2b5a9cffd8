"""The Pokédex: species, moves and abilities."""
