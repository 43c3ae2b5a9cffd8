"""Royale Battles: Star Battles and Unite Battles for the Pokerole RPG."""
