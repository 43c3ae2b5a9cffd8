"""Files in: the Pokédex, encounters, Tiled maps and figures."""
