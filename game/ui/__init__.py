"""The pygame loop and everything that it draws."""
