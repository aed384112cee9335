"""A Document to bytes. Each output is the module named like its extension, whose `render` takes the `Outputs`."""

EXTENSIONS = (".html", ".pdf", ".docx", ".pptx", ".xlsx", ".md", ".eml")
