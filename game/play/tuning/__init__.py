"""Finding the smallest changes to an encounter's opposition that give the party a wanted win rate."""
