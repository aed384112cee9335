"""How often the intervals, the findings and the decision are right, on data whose truth is known.

Each module that has a list of CASES is a topic. docs/reliability.md gives the method and the rates.
"""
