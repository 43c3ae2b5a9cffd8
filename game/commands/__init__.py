"""One module for each `royale` command."""
