"""Users' files: text, YAML and sheets, and errors that name the file and the line."""
