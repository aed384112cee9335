"""How well missing values were filled: against the truth, by experiment, or through a classifier."""

from regreport.imputation.direct import evaluate
from regreport.imputation.indirect import downstream
from regreport.imputation.trials import experiment

__all__ = ["downstream", "evaluate", "experiment"]
