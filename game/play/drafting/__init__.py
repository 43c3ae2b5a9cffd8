"""An encounter that is being put together in the builder, and the parties that the user keeps."""
