"""Which rows are judged, and why the others are not."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from regreport.errors import InputError
from regreport.predictions import TEST, TRAIN, VALIDATION, Mask, Predictions

HELD_BACK = (
    "training_rows",
    "validation_rows",
    "total_rows",
    "note_rows",
)  # left out by design, not for a fault in the data


@dataclass(frozen=True)
class Selection:
    judged: Predictions
    part: Literal["all", "test", "validation"]
    excluded: dict[str, int]
    training: Predictions | None
    with_unanswered: Predictions | None  # the judged rows, and those that lack nothing but a prediction


def select(data: Predictions) -> Selection:
    keep = np.ones(len(data), bool)
    excluded = dict(data.set_aside)

    def leave_out(reason: str, which: Mask) -> None:
        if count := int(np.count_nonzero(which & keep)):
            excluded[reason] = excluded.get(reason, 0) + count
            keep[which] = False

    part: Literal["all", "test", "validation"] = "all"
    training = None
    if data.split is not None:
        known = np.isfinite(data.actual)
        part = "test" if ((data.split == TEST) & known).any() else "validation"
        if part == "validation" and not (data.split == VALIDATION).any():
            raise InputError(
                "No row with an actual value is labelled test or validation, and training rows flatter a model. "
                "Add held-out rows, or set columns.split: null to judge these anyway."
            )
        training = data.take(data.split == TRAIN)
        leave_out("training_rows", data.split == TRAIN)
        leave_out("validation_rows", (data.split == VALIDATION) & (part == "test"))
        leave_out("missing_split", data.split > TEST)
    leave_out("missing_actual", np.isnan(data.actual))
    leave_out("infinite_actual", np.isinf(data.actual))
    if data.weight is not None:
        leave_out("missing_weight", np.isnan(data.weight))
        leave_out("zero_weight", data.weight == 0)
    answerable = keep.copy()
    leave_out("missing_prediction", ~np.isfinite(data.predicted))
    if not keep.any():
        reasons = ", ".join(f"{count:,} {reason.replace('_', ' ')}" for reason, count in excluded.items())
        raise InputError(f"No row has both an actual and a prediction to judge ({reasons or 'there are no rows'}).")
    return Selection(
        judged=data if keep.all() else data.take(keep),
        part=part,
        excluded=excluded,
        training=training if training is not None and len(training) else None,
        with_unanswered=data.take(answerable) if "missing_prediction" in excluded else None,
    )
