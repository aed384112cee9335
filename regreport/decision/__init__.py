"""From figures and the spec to the verdict, the action, its reasons and the next steps. It never sees a row."""

from regreport.decision.imputation import decide_imputation
from regreport.decision.several import decide_outputs
from regreport.decision.single import decide

__all__ = ["decide", "decide_imputation", "decide_outputs"]
