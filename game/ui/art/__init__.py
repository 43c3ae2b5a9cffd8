"""Pictures, rasterised at the size that they are shown."""
