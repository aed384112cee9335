banner:
  fails_lately:
    text: In the latest stretch of time, it misses your requirement on the {metric}.
  unclear_lately:
    title: "Too close to call lately: test it on newer data"
    text: In the latest stretch of time, it is not clear that it meets your requirement.
  getting_worse:
    text: "{fault} The figures for the whole period may flatter it."
answer:
  unclear_lately: Too close to call in the latest stretch of time.
step:
  watch_latest:
    lead: Test it again on the newest data.
    text: During {when} the {metric} was {value}, and you require {limit}. That gap could be chance.
outputs:
  reason:
    unclear_lately: It has got worse, and may no longer pass, for {names}.
not_run:
  one_cutoff: all forecasts were made at the same time
finding:
  drifts_over_time:
    check: errors that grow or shift to one side over time
    within: In the last {part} of the test, {late} of predictions were acceptable, down from {early}.
    cost: In the last {part} of the test its {burden} rose to {late}, from {early}.
    percent: In the last {part} of the test the average miss rose to {late}, from {early}.
    lean: The average {subject} moved from {early} to {late} in the last {part} of the test.
    high: In the last {part} of the test, predictions came to run {late} too high.
    low: In the last {part} of the test, predictions came to run {late} too low.
    title_lean: Its errors are shifting to one side.
    title_high: Its errors are shifting to one side.
    title_low: Its errors are shifting to one side.
  bad_stretch:
    check: stretches of time with far larger errors
    title: It went wrong at times.
    plain: During {when} the average miss was {then}, against {usual} at other times.
    percent: During {when} the average miss was {then}, against {usual} at other times.
    within: "During {when}, {then} of predictions were acceptable, against {usual} at other times."
    cost: "During {when} its {burden} was {then}, against {usual} at other times."
    with_lean: The average {subject} was then {lean}.
    step: Find out what was different during {when}.
    advice: Holidays or other events may be missing from its inputs.
