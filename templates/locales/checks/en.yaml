finding:
  runs_high:
    total: The average {subject} is {lean} {too_high}.
    with_off: That is {off} of the real total.
    with_saving: Without that tendency, the {burden} in this test would have been {saving} lower.
    advice: Common causes are a missing input and a change since training.
  runs_low:
    total: The average {subject} is {lean} {too_low}.
    with_off: That is {off} of the real total.
    with_saving: Without that tendency, the {burden} in this test would have been {saving} lower.
    advice: Common causes are a missing input and a change since training.
  worse_than_constant:
    offset: Always guessing {guess} would do better, with {constant} for the {metric} against the model's {model}. It follows the real values, but at the wrong level.
    step_offset: Correct the level of the predictions.
    advice_offset: Look for an amount that was left out or counted twice, or for a change since training.
    no_skill: Always guessing {guess} would do better, with {constant} for the {metric} against the model's {model}.
    step_no_skill: Go back to the model's inputs.
    advice_no_skill: Check that this is the right column. If it is, the model needs better inputs, or has learned noise.
  measure_rewards_nothing:
    check: a measure that rewards predicting nothing
    title: The {metric} rewards predicting nothing.
    plain: With {share} of the real values at zero, always predicting zero does at least as well on the {metric}.
    in_part: With {share} of the real values at zero, replacing small predictions by zero improves the {metric}, though totals then fall short.
    step: Judge by a measure that fits totals.
    advice: If predictions get added up or stocked for, set the purpose to “total”, or state what a shortfall costs.
  capped:
    check: predictions stuck at a limit
    title: Predictions are stuck at a ceiling.
    title_floor: Predictions are stuck at a floor.
    plain: For {counted} it predicts exactly {level}, and never more, while the real values there average {actual}. They cause {share} of the {burden}.
    floor: For {counted} it predicts exactly {level}, and never less, while the real values there average {actual}. They cause {share} of the {burden}.
    step: Find out what holds the predictions back.
    advice: Look for a limit in the code, or for training data that stopped at that value.
  wrong_scale:
    check: a mix-up of units or scales
    title: The predictions seem to be in another unit.
    plain: Predictions and real values are far apart in size.
    hundred: It looks like a mix-up of percent and fractions, or of cents and whole amounts.
    thousand: It looks as if one column counts in thousands or millions, like kilograms against grams.
    power_of_ten: It looks like a misplaced decimal point.
    clock: It looks like a mix-up of seconds, minutes, hours or days.
    calendar: It looks like a mix-up of amounts per day, week, month or year.
    imperial: It looks like a mix-up of metric units with miles, pounds, inches, feet or gallons.
    with_large: The predictions are about {large} as large as the real values.
    with_small: The real values are about {small} as large as the predictions.
    degrees: The predictions would fit after converting between Celsius and Fahrenheit or kelvin.
    mixed: For {counted} the prediction is many times larger than any real value, as if those were in another unit.
    sign: The predictions would fit with plus and minus swapped.
    logs: The predictions look like logarithms that were never converted back, while the real values average {actual}.
    roots: The predictions look like square roots that were never converted back, while the real values average {actual}.
    rescaled: The predictions look as if they were still on the small scale used in training, while the real values average {actual}.
    actual_logs: The real values look like logarithms, while the predictions average {predicted}.
    title_sign: The predictions seem to have the wrong sign.
    title_logs: The predictions seem to be logarithms.
    title_roots: The predictions seem to be square roots.
    title_rescaled: The predictions seem to be on the wrong scale.
    title_actual_logs: The real values seem to be logarithms.
    title_mixed: Some predictions seem to be in another unit.
    step: Put both columns on the same scale.
    advice: Convert the one that is off, and run this check again.
  rows_misaligned:
    check: predictions paired with the wrong rows
    title: The predictions seem to be on the wrong rows.
    plain: They vary as much as the real values, yet say nothing about them. That happens when one column was shuffled, sorted or pasted by itself.
    one_sorted: One column only ever moves one way over time while the other goes up and down, as if it had been sorted by itself.
    both_sorted: Both columns rank all {rows} in exactly the same order, as if each had been sorted by itself. That hides most of the error.
    early:
      one: Predictions fit the next date's real value far better than their own, as if a column had slipped by {count} row.
      other: Predictions fit the real value {count} steps later far better than their own, as if a column had slipped.
    late:
      one: Predictions fit the previous date's real value far better than their own, as if a column had slipped by {count} row.
      other: Predictions fit the real value {count} steps earlier far better than their own, as if a column had slipped.
    in_part: Some fit closely, while many others look as if they belonged to other {rows}. That happens when a row is lost from one column.
    step: Match each prediction to its own row.
    advice: Join the two columns by an id or a date, and run this check again.
    advice_plain: Join the two by an id, and run this check again. If they do match, the model has learned only noise.
  duplicate_rows:
    check: rows that are there more than once
    title: The same rows are in the test more than once.
    plain: Of the {total} rows, {count} are exact copies of others, so the test looks larger and surer than it is.
    id: Of the {total} rows, {count} repeat another's id and real value, so the test looks larger and surer than it is.
    step: Remove the copies.
    advice: They often come from a join, or from appending a file twice. If they are separate cases, name the date or id that tells them apart.
  placeholder_values:
    check: stand-ins for missing values
    title: Some real values look like stand-ins for missing ones.
    title_predicted: Some predictions look like stand-ins for missing ones.
    plain: For {count} of {total} {tested} the real value is exactly {level}, though the model expected about {other}.
    latest: For the last {count} of {total} {tested} the real value is exactly {level}, as if the results had not yet come in.
    predicted: For {count} of {total} {tested} the prediction is exactly {level}, though the real values there average {other}.
    step: Find out whether {level} stands for “unknown”.
    advice: Leave the cells of unknown values empty, and run this check again.

not_run:
  mix_up: the data has to be put right first
  unfair_measure: the measure rewards predicting nothing
  many_zeros: many real values are zero
