"""Forecasts: by steps ahead, added up, stage by stage, and against their own past. docs/forecasts.md has the method."""

from regreport.tasks.backtest.figures import analyse
from regreport.tasks.backtest.prepare import Prepared, prepare

__all__ = ["Prepared", "analyse", "prepare"]
