"""Unite Battles: two teams racing for points on a map of zones."""
