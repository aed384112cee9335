"""A Document to bytes: HTML, PDF, Markdown and e-mail. Layout is in templates/."""
