"""What was decided from the figures, as codes. docs/decision.md says when each is given."""

from typing import Literal, get_args

from pydantic import Field

from regreport.record.estimates import Shortfall
from regreport.record.findings import Finding
from regreport.schema import Value

MOST_STEPS = 3

Status = Literal["meets", "fails", "unclear"]
VerdictStatus = Literal["meets", "fails", "unclear", "no_target"]
Action = Literal["check_data", "keep_current", "improve", "test_more", "no_requirement", "use"]
ACTIONS: tuple[Action, ...] = get_args(Action)  # the first that fits is taken

ReasonCode = Literal[
    # check_data
    "doubt",
    # keep_current
    "constant_prediction",
    "worse_than_baseline",
    "costlier_than_baseline",
    "worse_than_constant",
    "only_by_zeros",
    "worse_in_segment",
    "gain_too_small",
    # improve
    "fails",
    "fails_lately",
    "fails_in_segment",
    "collapsed",
    "no_skill",
    # test_more
    "unclear_lately",
    "too_little_data",
    "missing_predictions",
    "undefined",
    "no_bound",
    "too_close",
    "on_the_line",
    "baseline_too_close",
    "no_comparison",
    "comparison_unfair",
    "segment_untested",
    "other_method_judged",  # only in records of format 1
    # no_requirement
    "no_requirement",
    # use
    "meets",
    "passes_gate",
    # remarks, which go with any action
    "adjust_it",
    "accepted_doubt",
    "measure_rewards_nothing",
    "getting_worse",
    "beats_baseline",
    "level_with_baseline",
    "segment_worse_than_baseline",
    "segment_looks_worse",
    "margin_is_enough",
    "rule_fails_too",
    "falls_back",
    "better_rival",
    "beats_simple_fill",
    "level_with_simple_fill",
]
LEADS_TO: dict[ReasonCode, Action] = {
    "doubt": "check_data",
    "constant_prediction": "keep_current",
    "worse_than_baseline": "keep_current",
    "costlier_than_baseline": "keep_current",
    "worse_than_constant": "keep_current",
    "only_by_zeros": "keep_current",
    "worse_in_segment": "keep_current",
    "gain_too_small": "keep_current",
    "fails": "improve",
    "fails_lately": "improve",
    "collapsed": "improve",
    "fails_in_segment": "improve",
    "no_skill": "improve",
    "unclear_lately": "test_more",
    "too_little_data": "test_more",
    "missing_predictions": "test_more",
    "undefined": "test_more",
    "no_bound": "test_more",
    "too_close": "test_more",
    "on_the_line": "test_more",
    "baseline_too_close": "test_more",
    "no_comparison": "test_more",
    "comparison_unfair": "test_more",
    "segment_untested": "test_more",
    "no_requirement": "no_requirement",
    "meets": "use",
    "passes_gate": "use",
}
# These say only how the model stands to a requirement, or that it passes. It may still replace a rule that does worse.
_NO_BAR = ("fails", "too_close", "on_the_line", "no_bound", "undefined", "no_requirement", "meets", "passes_gate")
BARS_TO_SWITCHING = tuple(code for code in LEADS_TO if code not in _NO_BAR)

StepCode = Literal[
    "remedy",
    "adjust",
    "weigh_adjustment",
    "no_margin",  # only in records of formats 1 and 2
    "add_margin",
    "use_quantile",
    "switch",
    "keep_rule",
    "measure_beside",
    "no_comparison",
    "check_by_hand",
    "improve_segment",
    "find_signal",
    "say_group_is",
    "retrain",
    "watch_latest",
    "fix_constant",
    "fix_zeros",
    "close_gap",
    "set_target",
    "more_data",
    "on_the_line",
    "undefined",
    "no_bound",
    "missing_predictions",
    "recheck",
    # review
    "carry_on",
    "look_into_movers",
    "fix_items",
    "limit_stage",
    "beat_rule",
    # imputation
    "changed_cells",
    "unfilled_cells",
    "use_method",
    "use_simple_fill",
    "more_cells",
    "weak_attributes",
    "confirm_directly",
    "check_pattern",
]
OPTION_STEPS: tuple[StepCode, ...] = ("adjust", "weigh_adjustment", "no_margin", "add_margin", "use_quantile")


class Requirement(Value):
    metric: str
    target: float
    status: Status
    reason: Literal[
        "interval", "hard_limit", "on_limit", "no_interval", "no_bound", "undefined", "missing_predictions", "doubt"
    ]
    rows_needed: int | None = None


class Verdict(Value):
    status: VerdictStatus
    requirements: list[Requirement] = []


class About(Value):
    """What a reason or a step is about. Its code says which of these it has."""

    requirement: Requirement | None = None
    finding: Finding | None = None
    shortfalls: list[Shortfall] | None = None  # of one requirement and one column, the worst first
    name: str | None = None  # of a comparison, or of a way of filling
    outputs: list[str] | None = None  # the targets that it holds for; its other parts are the first one's


class Reason(About):
    code: ReasonCode


class Workload(Value):
    """The rows to check by hand, and how the others stand without them."""

    rows: int
    share: float
    per_year: float | None = None  # rows, where `cost.volume` is known
    rest: float  # the required metric


class FurtherTest(Value):
    """The size of the one test that would probably settle it."""

    rows: int
    groups: int | None = None  # new ones, where more rows of the same groups would not help
    days: float | None = None  # its length, where that takes a longer period


class Step(About):
    code: StepCode
    workload: Workload | None = None
    further_test: FurtherTest | None = None
    instead: Requirement | None = None  # one that this test does meet, in place of `requirement`


class Decision(Value):
    action: Action
    reasons: list[Reason] = Field(min_length=1)  # those that decide the action, then other bars and remarks
    steps: list[Step] = Field(max_length=MOST_STEPS)

    def reason(self, *codes: ReasonCode) -> Reason | None:
        """The first with one of these codes."""
        return next((each for each in self.reasons if each.code in codes), None)

    def advises(self, *codes: StepCode) -> bool:
        return any(step.code in codes for step in self.steps)
