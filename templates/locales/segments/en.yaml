finding:
  weak_segment:
    mape: For {where}, the average miss is {mape} of the real {target}, against {similar_mape} for other {rows} with predictions of that size.
    wape: For {where}, the misses add up to {wape} of the real total, against {similar_wape} for other {rows} with predictions of that size.
  segment_leans:
    check: segments that lean to one side
    title: It leans to one side in places.
    high: For {where}, the average {subject} is {lean} {too_high}.
    low: For {where}, the average {subject} is {lean} {too_low}.
    high_percent: For {where}, the predictions add up to {lean} more than the real values.
    low_percent: For {where}, the predictions add up to {lean} less than the real values.
    with_cost: Their {cost_name} is {cost}, against {similar_cost} for other {rows} with predictions of that size.
    step: Correct the lean for {where}.
    advice: Give the model an input that tells them apart, or shift their predictions.
  segment_worse_than_baseline:
    check: segments in which {rule} does better
    title: "{Rule} does better in places."
    plain: For {where}, the {metric} is {model}, against {baseline} under {rule}.
    step: Keep {rule} for {where}.
    advice: Find out what that rule knows about them and the model does not.
  segment_untested:
    check: segments that your conditions cannot be tested on
    title: Your conditions could not be tested everywhere.
    plain: For {where}, it looks worse than you allow, but the test holds too little ({counted}) to be sure.
    undefined: For {where}, the measure that you require cannot be worked out.
    too_many: With the measure that you require, only the 100 largest segments can be tested, and {where} are not among them.
    unanswered: For {where}, the model gave no prediction for {counted}, enough to change the answer.
    no_baseline: For {where}, {rule} gives no figure to compare with.
    step: Test it on more {where}.
    advice: Or merge rare values into larger segments.
    step_undefined: Choose a measure that fits {where}.
    advice_undefined: A limit on the average miss can be tested on any segment.
    step_too_many: Choose a measure that fits small segments.
    advice_too_many: A limit on the average miss can be tested on any number of them.
    step_unanswered: Get the missing predictions for {where}.
    advice_unanswered: Then run this report again with them.
    step_no_baseline: Fill in {rule} for {where}.
    advice_no_baseline: If it has none for them, judge them in a report of their own.

not_run:
  no_baseline: there is no figure from {rule}
  no_gated_segments: no condition was set for single segments
  no_named_segments: no segment column was named
