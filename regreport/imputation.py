"""How well missing values were filled: against the truth, by experiment, or through a classifier."""

from regreport.tasks.imputation.direct import evaluate
from regreport.tasks.imputation.indirect import downstream
from regreport.tasks.imputation.trials import experiment

__all__ = ["downstream", "evaluate", "experiment"]
