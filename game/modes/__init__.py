"""The battle types: turn order, reach, what happens between rounds, and victory."""
