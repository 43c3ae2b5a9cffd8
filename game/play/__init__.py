"""A battle in progress: seats, answers, undo, saves and scripts."""
