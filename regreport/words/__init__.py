"""A record to a Document: which sentences, tables and charts it gets. The sentences are in templates/locales.

Start at `compose`, which frames the `Content` of one kind of report: `single`, `outputs` or `imputation`. Every part
is written with `say`, a `Voice`. The parameter `said` is the text so far, so that no sentence stands twice.
"""
