"""Making up a horde, wilds or a rival team to suit a party."""
