"""Plots as pictures: laid out once, then written as SVG for pages or as PNG for e-mail."""
