"""The spec: what the business says about its costs, its tolerance and its data."""

from regreport.spec.load import SpecSource, load_spec
from regreport.spec.model import AcceptableError, Columns, Cost, Input, MetricId, Spec

__all__ = ["AcceptableError", "Columns", "Cost", "Input", "MetricId", "Spec", "SpecSource", "load_spec"]
