"""A record to a Document: which sentences, tables and charts it gets. The sentences are in templates/locales."""
