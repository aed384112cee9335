"""One column's cells to numbers, times, labels or keys: what each batch shows adds up, and then settles the rest."""
