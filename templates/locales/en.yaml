# Every sentence of a report, in English. {slots} are filled with finished text; docs/customising.md explains them.
# Where a sentence has plural forms (one, other), the slot {count} chooses among them.

format:
  locale: en_US
  tag: en
  date: d MMMM y
  moment: d MMMM y, HH:mm 'UTC'
  tick_time: d MMM HH:mm
  tick_day: d MMM
  tick_month: MMM y
  money: "{symbol}{number}"
  scales: [[1e12, "{number} trillion"], [1e9, "{number} billion"], [1e6, "{number} million"]]
  plurals: [['([^aeiou])y$', '\1ies'], ['(ss|us|x|z|ch|sh)$', '\1es'], ['([A-Za-rt-z])$', '\1s']]
  between_sentences: " "
  between_items: ", "
  last_item: "{first} and {last}"
  space_between: ""

word:
  row: {one: case, other: cases}
  rows: {one: "{count} {row}", other: "{count} {rows}"}
  target: value
  quoted: "“{text}”"
  blank: (blank)
  span: "{low} to {high}"
  period: "{start} to {end}"
  with_range: "{value} (likely {low} to {high})"
  pair: "{name}: {value}"
  lead: "{text}."
  more: "{count} more"
  out_of: "{part} of {total}"
  where: "{column} is {value}"
  where_both: "{first} and {second}"
  too_low: Too low
  too_high: Too high
  acceptable: Acceptable
  exact: Exact
  all: All
  span_below: "{low} to under {high}"

unit:
  amount: "{number} {unit}"
  squared: "{number} squared {unit}"
  percent: "{number}%"
  points: percentage points
  times: "{number} times"
  high: "{amount} too high"
  low: "{amount} too low"
  exact: "{amount}"
  per_row: "{amount} per {row}"
  per_weight: "{amount} per unit of {column}"
  axis: "{title} ({unit})"

cost_kind:
  money: {burden: cost, name: cost of errors}
  weighted: {burden: weighted error, name: weighted miss}
  linear: {burden: total error, name: unpriced cost}
  quadratic: {burden: squared error, name: squared miss}
  per_miss: {burden: unacceptable misses, name: share of unacceptable predictions}

title:
  plain: Prediction check
  target: Predictions of {target}
  imputation: Filling missing values
  version: version {version}
  checked: checked on {counted}
  outputs: {one: "{count} target, checked on {predictions} predictions", other: "{count} targets, checked on {predictions} predictions"}
  methods: {one: "{count} way of filling missing values", other: "{count} ways of filling missing values"}

page:
  questions: Three questions
  steps: What to do next
  advice: "Our advice:"
  number: Page
  logo: Logo
  sign_off: Sign-off
  role: Role
  name: Name
  signature: Signature
  date: Date
  record: The evaluation's record, from which regreport can draw this report again

mail:
  subject: "{title}: {verdict} ({headline})"
  attached: The full report is attached.

section:
  costs: What the errors cost
  errors: How large the errors are
  faults: Where it goes wrong
  rivals: How it compares
  folds: How steady it is
  outputs: Target by target
  methods: The methods compared
  history: Every evaluation
  about: About this model
  appendix: Appendix for the analyst
  weighted: Which misses matter most

about:
  note: Note from the author.
  intended_use: Intended use.
  limitations: Known limits.

verdict:
  meets: Accurate enough
  fails: Not accurate enough yet
  unclear: Too close to call
  no_target: No requirement to judge by
  too_little: Too close to call on so little data
  cannot_tell: Cannot be judged yet
  doubted: Accurate enough on paper, but the test is in doubt
  next_to_nothing: Too little data to judge

status:
  meets: Met
  fails: Not met
  unclear: Undecided
  no_target: No requirement

requirement:
  none: Nobody has said how large a miss is acceptable, so this report measures the errors but cannot say if they are small enough.
  limit:
    higher: at least {amount}
    lower: at most {amount}
    either_way: at most {amount} either way
  share: "{value} of predictions were acceptable; you require {limit}."
  assumed: "{value} of predictions were acceptable; you set no pass mark, so we require {limit}."
  measured: The {metric} was {value}; you require {limit}.
  undefined: You require the {metric} to be {limit}, but it cannot be worked out, because {why}.
  interval:
    meets: The margin is too large to be luck.
    fails: The shortfall is too large to be chance.
    unclear: The gap is small enough to be chance.
  hard_limit:
    meets: This is a hard limit. It held in this test, which does not rule out a larger miss later.
    fails: This is a hard limit, so one miss beyond it is enough.
  no_interval:
    rows: That rests on too few {rows} to tell skill from luck.
    groups: That rests on too few separate groups to tell skill from luck.
    times: That rests on too few points in time to tell skill from luck.
  missing_predictions: But the model gave no prediction for {counted}. If that counts as a miss, the requirement is no longer clearly met.
  also:
    meets: That requirement is met.
    fails: That requirement is not met either.
    unclear: That requirement is undecided.
  all: Of your {count} requirements, {met} clearly held; the appendix lists them.

tolerance:
  absolute: "{absolute}"
  relative: "{relative} of the real {target}"
  both: "{absolute} or {relative} of the real {target}, whichever is larger"
  same: Acceptable means within {over}.
  sides: A prediction may be too high by {over}; it may be too low by {under}.
  over: A prediction may be too high by {over}; too low is always acceptable.
  under: A prediction may be too low by {under}; too high is always acceptable.
  weighted: Each counts in proportion to {column}.
  zeros: Some real values are zero, and there a percentage accepts only an exact zero.

more_data:
  rows: About {counted}, {times} as many as now, would probably settle it.
  groups: About {counted}, {times} as many as now and from new groups, would probably settle it.
  times: About {counted}, from a period {times} as long, would probably settle it.
  both: About {counted}, {times} as many as now and from new groups and dates, would probably settle it.
  hopeless: The result is so close to the line that no realistic amount of data would put it clearly on one side.
  least_rows: Even a first answer would take {counted}.
  least_groups: It would take at least five groups of similar size, and twenty would be better.
  least_times: It would take at least five separate points in time, and twenty would be better.

advice:
  doubted: Do not act on these figures until the test has been checked. See the first step below.
  keep_rule: Keep today's rule. Judged by the {metric}, it does better than this model.
  worse_than_constant: Do not use this model as it is. Judged by the {metric}, one well-chosen answer for every case does better.
  too_little: Do not decide on this test alone. It holds too little data.
  rival: "The rival {name} did better still."
  meets:
    better: Use it. It is accurate enough, and it beats today's rule.
    unclear: It is safe to use, but it has not been shown to beat today's rule.
    alone: Use it, and keep checking it on fresh data.
  fails:
    better: Prefer it to today's rule, which it beats on the {metric}. But have people check it, since it is not accurate enough to rely on alone.
    unclear: Do not switch to it yet. It falls short, and it has not been shown to beat today's rule.
    alone: Do not rely on it yet. Improve it, and test it again.
  unclear:
    better: Judged by the {metric} it beats today's rule, but do not promise yet that it meets the requirement.
    unclear: Do not switch yet. It has been shown neither to meet the requirement nor to beat today's rule.
    alone: Do not promise yet that it meets the requirement.
  no_target:
    better: Judged by the {metric}, it beats today's rule. Agree on what miss is acceptable before you rely on it.
    unclear: Do not switch yet. It has not been shown to beat today's rule.
    alone: Agree on what miss is acceptable before you rely on it.
  drifting: It is getting worse, so the figures for the whole period flatter it. Find out why before you rely on it.
  costlier: Do not switch yet. It beats today's rule on the {metric}, but by your own costs its errors do more harm.

headline:
  label: "Headline: {metric}"
  line: "{metric}: {value}"
  likely: likely between {low} and {high}
  too_little: too little data for a likely range
  no_range: as seen in this test
  per_year: about {amount} a year
  in_test: "{amount} in this test"
  of_mean: "{share} of the average {target}"
  most: 9 in 10 are within {amount}

why:
  title: Why the {metric} is the number to watch
  chosen: You chose this measure yourself, so it leads instead of the one that your costs would suggest.
  rank: You use the predictions to put things in order. A small average miss says little about that, so the order is judged instead.
  explain: You use the model to explain what drives the {target}, so what counts is how much of the ups and downs it follows, rather than the size of each miss.
  uneven_costs: The average miss treats the two alike, so it hides what matters here.
  money: That turns the average miss into money, which you can weigh against the cost of a better model.
  big_misses: You said that one big miss hurts far more than several small ones. The plain average miss would hide the big ones.
  per_miss: You said that every unacceptable prediction does the same harm, however far off it is. So they are counted, and the size of the average miss is beside the point.
  percent: You judge errors in percent. An average miss in plain units would be ruled by the largest values.
  percent_zero_actuals: You judge errors in percent, but some real values are zero and have no percentage. So all misses are added up and set against the total {target}.
  percent_tiny_actuals: You judge errors in percent, but a few tiny real values would swamp an average of percentages. So all misses are added up and set against the total {target}.
  percent_both_signs: You judge errors in percent, but real values lie both above and below zero, where percentages mislead. So misses are given in plain units.
  acceptable_error: You said how large a miss is acceptable and gave no costs. An average miss could look fine while many predictions are too far off, so they are counted.
  default: You gave no reason to treat some misses as worse than others, so each counts by its size. Other familiar measures give large misses extra weight or are harder to read.
  undefined: The {wanted} would suit you best, but it cannot be worked out, because {why}. The average miss stands in for it.
  disagrees: This measure does not follow the costs that you gave, so a model that scores better on it can still cost more.
  overridden:
    rank: This measure takes priority over your wish to judge the order of the predictions.
    explain: This measure takes priority over your wish to judge how much the model explains.
    costs: This measure takes priority over the costs that you gave, which are reported on the next page.
    shape: This measure takes priority over what you said about the harm of single misses.
    percent: This measure takes priority over your request for errors in percent.

prices:
  sized: You said that a miss of {miss} costs {high}, whether too high or too low.
  sized_uneven: You said that predicting {miss} too low costs {low}, and {miss} too high costs {high}.
  flat: You said that every unacceptable prediction costs {high}.
  flat_uneven: You said that an unacceptable prediction costs {low} when too low, and {high} when too high.
  under: You said that too low is {times} as bad as too high, so those misses count that much more.
  over: You said that too high is {times} as bad as too low, so those misses count that much more.
  only_under: You said that only predictions that are too low do harm.
  only_over: You said that only predictions that are too high do harm.
  quadratic: Twice the miss does four times the harm.

reading:
  mae: Predictions were off by {value} on average.
  mape: Predictions were off by {value} of the real {target}, on average.
  wape: Together, the misses come to {value} of it.
  r2: The model has {share} less squared error than always guessing the average.
  r2_negative: The model does no better than always guessing the average. Check the data first.
  top_tenth: Of the tenth that the model ranks highest, {found} really belong in the top tenth; picking at random would get {chance}.
  rmse: With large misses counted extra it is {value}, against a plain average of {mae}.

question:
  acceptable: Is the error acceptable?
  where: Where does it go wrong?
  baseline: Does it beat today's rule?
  constant: Does it beat a simple guess?

answer:
  meets: "Yes."
  fails: "No."
  unclear: We cannot say yet.
  doubted: Yes, if the test is sound.
  no_target: That is for you to say.
  spread: Half of the predictions were within {half}, and nine in ten within {most}.
  interval: The {metric} is likely between {low} and {high}; it has to be {limit}.
  hard_limit: The limit applies to every single prediction in the test.
  no_interval: There is too little data to rule out luck.
  undefined: The measure that you require cannot be worked out on this data.
  missing_predictions: It depends on the cases that got no prediction.
  too_little: There is too little data to look for weak spots.
  nowhere: The checks that could run proved no weak spot.
  no_segments: No segments, such as regions or products, were compared.
  lowest: Where {where}, only {share} of predictions were acceptable, but that could be chance, or come from larger values there.
  on_the_line: It is right on the line.

rival:
  model: This model
  baseline: today's rule ({name})
  rival: "{name}"
  constant: always guessing {guess}
  table: This model beside the alternatives, best first
  answer:
    better: "Yes."
    worse: "No."
    unclear: Too close to call.
    too_little: We cannot say yet.
    orders: "Yes."
    not_comparable: We cannot say.
  text:
    better: The {metric} is {model}, against {rival} for {name}.
    worse: The {metric} is {model}, against {rival} for {name}, which is better beyond chance.
    unclear: The {metric} is {model}, against {rival} for {name}, and that gap could be chance.
    too_little: The {metric} is {model}, against {rival} for {name}, but there is too little data to rule out luck.
    orders: The model's order is better than chance, while {name} gives no order at all.
    not_comparable: The {metric} gives no clear comparison with {name}.
  outcome:
    better: Better
    worse: Worse
    unclear: Too close to call
    too_little: Too little data
    orders: Better
    not_comparable: Not comparable
  tile:
    baseline: Today's rule, by the same measure
    constant: A simple guess, by the same measure
    better: clearly worse than the model
    worse: clearly better than the model
    unclear: the gap could be chance
    too_little: too little data to compare
    orders: clearly worse than the model
    not_comparable: not comparable
    same_rows: "the model, on the same {rows}: {model}"
  money:
    saves: This model saves about {amount} (likely {low} to {high}).
    loses: This model costs about {amount} more (likely {low} to {high}).
    saves_yearly: If the test is typical, this model saves about {amount} a year (likely {low} to {high}).
    loses_yearly: If the test is typical, this model costs about {amount} a year more (likely {low} to {high}).

step:
  adjust: {lead: Adjust the predictions.}
  weigh_adjustment: {lead: Weigh an adjustment against its side effect.}
  no_margin: {lead: Do not simply add a safety margin.}
  switch: {lead: "Try {name} instead."}
  keep_rule:
    lead: Keep today's rule for now.
    text: Find out what it knows that the model does not, and give the model that as an input.
  measure_beside:
    lead: Keep measuring beside today's rule.
    text: Run both on the same new {rows} before you replace it.
  set_target:
    lead: Agree on what miss is acceptable.
    text: Ask those who use the predictions how far off is too far, and what a miss costs. The next report can then give a verdict.
  improve:
    lead: Improve the model, or revisit the requirement.
    text: Look for information that the model lacks, and ask those who use it whether the requirement is the right one.
  recheck:
    lead: Check again on fresh data.
    text: This verdict holds for data like the test's. Repeat the test as new results come in.
  more_data:
    lead: Test on more data.
    text: Until then, a pass and a fail are both possible.
  on_the_line:
    lead: Decide whether being on the line is good enough.
    text: If you need a clear margin, the model has to improve.
  undefined:
    lead: Choose a requirement that fits this data.
    text: The present one uses a measure that cannot be worked out here.
  missing_predictions:
    lead: Get the missing predictions.
    text: Find out why the model gave none, and run this report again with them.

cost:
  unpriced: You did not say what a miss costs in money, so errors are shown by their size.
  total: In this test of {counted}, the errors cost {total}.
  yearly: At {volume} {rows} a year, that is about {amount} a year, if the rest of the year is like the test.
  yearly_range: The yearly cost is likely between {low} and {high}.
  caused:
    under: The {part} of predictions that fell below the real {target} caused {share} of the {burden}.
    over: The {part} of predictions that lay above the real {target} caused {share} of the {burden}.
  worst: The worst 1% of {rows} caused {share} of the {burden}.
  cheap_side: Predictions run {lean} on average. That is the cheaper side, and may be deliberate.
  table: Too low against too high
  low: Too low, by any amount
  high: Too high, by any amount
  exact: {one: "“All” includes {count} exact prediction.", other: "“All” includes {count} exact predictions."}

adjustment:
  title: Would a simple adjustment help?
  add: adding {amount} to every prediction
  subtract: taking {amount} off every prediction
  raise: raising every prediction by {amount}
  lower: lowering every prediction by {amount}
  trial:
    later: the second half of the period
    groups: the held-back half of the groups
    rows: the held-back half of the data
  method:
    later: We found the best fixed addition or percentage on the first half of the period, and held back the second half to try it.
    groups: We found the best fixed addition or percentage on half of the groups, and held back the others to try it.
    rows: We found the best fixed addition or percentage on half of the data, and held back the rest to try it.
  saved: In a trial on {trial}, {change} cut the {burden} by {share}, from {before} to {after}.
  saved_but: In a trial on {trial}, {change} cut the {burden} by {share}, from {before} to {after}, but {effects}.
  useless: In a trial on {trial}, {change} brought no clear gain.
  useless_but: In a trial on {trial}, {change} brought no clear gain, and {effects}.
  effect: the {metric} worsened from {before} to {after}
  range: The gain is likely between {low} and {high}.
  yearly: That is about {amount} a year.
  leave: Leave the predictions as they are.
  none: The best choice was to change nothing.

faults:
  by_segment: By {column}
  by_size: By size of the prediction
  pooled: (all others)
  marked: "In bold: worse than other {rows} with similar predictions, beyond chance. A large share of the {burden} alone is no fault."
  unlisted: Segments that hold another {counted} are not listed.
  worst: The cases that add most to the {burden}
  row_in_file: Rows are numbered as in {file}.
  ranking: Finding the top tenth.
  ranges: The model's own ranges.
  held: They held {share} of the real values.
  claimed: They claim to hold {share}.

finding:
  runs_high:
    check: a costly lean to the high side
    title: It runs high.
    plain: Predictions run {lean} too high on average, while the average miss is {mae}.
    large: Predictions of {edge} or more run {lean} too high on average.
    small: Predictions below {edge} run {lean} too high on average.
    step: Find out why predictions run high.
    advice: Without that tendency, the {burden} in this test would have been {saving} lower. Common causes are a missing input and a change since training.
    title_large: The largest predictions run high.
    step_large: Find out why the largest predictions run high.
    title_small: The smallest predictions run high.
    step_small: Find out why the smallest predictions run high.
  runs_low:
    check: a costly lean to the low side
    title: It runs low.
    plain: Predictions run {lean} too low on average, while the average miss is {mae}.
    large: Predictions of {edge} or more run {lean} too low on average.
    small: Predictions below {edge} run {lean} too low on average.
    step: Find out why predictions run low.
    advice: Without that tendency, the {burden} in this test would have been {saving} lower. Common causes are a missing input and a change since training.
    title_large: The largest predictions run low.
    step_large: Find out why the largest predictions run low.
    title_small: The smallest predictions run low.
    step_small: Find out why the smallest predictions run low.
  heavy_tail:
    check: extreme misses that dominate the error
    title: A few misses are extreme.
    plain:
      one: Just {count} of {total} {rows} is far further off than comparable ones, and causes {share} of the {burden}.
      other: Just {count} of {total} {rows} are far further off than comparable ones, and cause {share} of the {burden}.
    step: Look into the extreme misses.
    advice: Check whether the worst cases are bad data or real. If they are real, the analyst can try a model of ratios (a log target), or one that aims deliberately high or low.
  error_grows_with_size:
    check: misses that grow with size
    title: Larger predictions miss by more.
    plain: The average miss is {small} for the smallest predictions and {large} for the largest.
    in_proportion: The average miss is {small} for the smallest predictions and {large} for the largest, though it is no larger in percent.
    expected: The average miss is {small} for the smallest predictions and {large} for the largest, though it is no larger in percent.
    step: Allow more room around large predictions.
    advice: Allow more room around large predictions than around small ones.
    advice_in_proportion: If a miss matters in proportion to size, judge the model in percent.
    advice_expected: You judge in percent, so this needs no action.
  worse_than_constant:
    check: doing worse than a single guess
    title: It does worse than a single guess.
    plain: Always guessing {guess} would do better, with {constant} for the {metric} against the model's {model}.
    step: Check the data before anything else.
    advice: A model this far off often has rows out of order, mixed-up units or a wrong column.
    measure: Always guessing {guess} would do better, with {constant} for the {metric} against the model's {model}, although the model does follow the real values.
    step_measure: Check that this measure is the one you want.
    advice_measure: If it is, train or adjust the model for it. Very uneven costs and mostly zero values both favour a single guess.
  poor_ranking:
    check: a poor order
    title: It puts things in a poor order.
    top: Only {found} of the tenth that it ranks highest really belong in the top tenth; picking at random would get {chance}.
    plain: Its order score is {score}, where 1 is perfect and 0 is no better than chance.
    constant: It gives the same prediction every time, so it cannot tell high from low.
    step: Be wary of setting priorities by it.
    advice: It needs inputs that tell high values from low ones. Predictions close to the average can have a small miss and still say little.
  weak_segment:
    check: weak segments
    title: A weak spot.
    plain: Where {where}, the {cost_name} is {cost}, against {similar_cost} for other {rows} with similar predictions.
    miss: Where {where}, the average miss is {miss}, against {similar_miss} for other {rows} with similar predictions.
    ratio: Where {where}, the {burden} is {times} that of other {rows} with similar predictions.
    volume_share: This weak spot holds {volume_share} of the total {target}, and {cost_share} of the {burden}.
    row_share: This weak spot holds {volume_share} of the {rows}, and {cost_share} of the {burden}.
    within: There, {within} of predictions are acceptable, against {similar_within} for comparable ones.
    step: Work on the {rows} where {where}.
    advice: Find out what the model is missing about them, and check those predictions by hand until then.
    weight_share: This weak spot holds {volume_share} of the weight, and {cost_share} of the {burden}.
  worst_rows_share_trait:
    check: a trait shared by the worst cases
    title: The worst cases have something in common.
    plain: In {share} of the {count} worst cases, {where}. From their size alone, one would expect {expected}.
    step: Look at the worst cases where {where}.
    advice: One cause may lie behind many of them.
  drifts_over_time:
    check: a steady or recent rise of the errors
    title: It is getting worse.
    plain: The average miss grew from {early} at the start of the period to {late} at its end.
    step: Retrain on recent data.
    advice: Find out what changed during the period, and retrain at regular intervals.
    recent: In the last {part} of the test the average miss jumped to {late}, from {early} before.
    step_recent: Find out what changed near the end.
    advice_recent: Unless it was a passing event, expect the larger misses from now on, and retrain.
  overfit:
    check: worse results on new data
    title: It does worse on new data.
    plain: The average miss is {train} on the data that it learned from, and {test} on new data.
    step: Try a simpler model or more training data.
    advice: Quote only the figure for new data. The gap means that the model has memorised, or that the data has changed.
  time_leak:
    check: test dates among the training dates
    title: The test is not later than the training.
    plain: "{share} of the tested {rows} are no later than the last one in training, so the model may have seen the future and look better than it is."
    step: Test again on later data.
    advice: Train on earlier dates only and test on later ones, as in real use.
  interval_miscalibrated:
    check: ranges that are too narrow or too wide
    title: The model's own ranges are off.
    narrow: The model's ranges claim to hold {level} of real values, but held only {held}.
    wide: The model's ranges claim to hold {level} of real values and held {held}, so they are wider than they need to be.
    step: Correct the model's ranges.
    advice: Widen them until they hold what they claim. Plans that rely on them carry more risk than it seems.
    advice_wide: Narrower ranges would still hold what they claim, and be of more use.
  suspiciously_perfect:
    check: results too good to be true
    title: It looks too good to be true.
    exact: Every prediction equals the real value, which real models almost never achieve.
    copied: "{share} of predictions equal the real value to the last decimal, as if they had been copied."
    plain: The misses are only {ratio} of those from always guessing the average, which real models seldom achieve.
    step: Check that the model could not see the answers.
    advice: Make sure that the predictions are not a copy of the real values, that no input gives them away, and that these {rows} were not used in training.
  too_few_rows:
    check: too little data
    title: There is little data.
    rows: The test holds only {counted}, so luck plays a large part.
    groups: {one: "The test holds only {count} group, so it says little about other groups.", other: "The test rests on too few of its {count} groups to say much about others."}
    times: {one: "The test covers only {count} point in time.", other: "The test rests on too few of its {count} points in time to say much about other dates."}
    step: Test on more data.
    advice: Aim for a few hundred {rows} that the model has not seen.
    advice_groups: More {rows} from the same groups will not help. Add new groups.
    advice_times: More {rows} from the same dates will not help. Cover a longer period.
    weights: A few of the {counted} carry nearly all the weight, so luck plays a large part.
  rows_excluded:
    check: rows left out
    title: Some rows could not be judged.
    plain: The figures leave out {counted}, or {share} of the test, for lack of usable values.
    step: Find out why values are missing.
    advice: If the hard cases are the ones that are missing, the model is worse than it looks here.

not_run:
  too_little_data: there is too little data
  constant_predictions: all predictions are the same
  constant_actuals: all real values are the same
  no_time: there is no time column
  no_segments: there are no segments to compare
  no_training_rows: there are too few training rows, or none
  no_model_ranges: the model gives no ranges
  no_stated_level: the ranges state no level
  not_comparable: the headline gives no comparison

unavailable:
  no_acceptable_error: no acceptable error was given
  constant_actuals: all real values are the same
  constant_predictions: all predictions are the same
  all_actuals_zero: all real values are zero
  zero_actuals: some real values are zero
  both_zero: real value and prediction are both zero in some rows
  negative_actuals: some real values are negative
  negative_predictions: some predictions are negative
  no_feature_count: the number of the model's inputs was not given
  too_many_features: there are too few rows for the number of inputs
  one_row: there is only one row
  no_model_ranges: the model gives no ranges
  mixed_units: the targets have different units
  not_for_every_target: it does not exist for every target

excluded:
  training_rows: "{count} used for training"
  validation_rows: "{count} used for validation"
  total_rows: {one: "{count} total", other: "{count} totals"}
  note_rows: {one: "{count} line of notes", other: "{count} lines of notes"}
  missing_split: "{count} not labelled as training or test"
  missing_actual: "{count} without a real value"
  infinite_actual: "{count} with an infinite real value"
  missing_weight: "{count} without a weight"
  zero_weight: "{count} with a weight of zero"
  missing_prediction: "{count} without a usable prediction"

note:
  no_money: You did not say what a miss costs in money, so this report puts no price on the errors.
  test_only: Only the rows marked as test in {column} were judged.
  validation_only: Only the rows marked as validation in {column} were judged; if the model was tuned on them, they flatter it.
  left_out: {one: "Of {total} rows, {count} was left out: {reasons}.", other: "Of {total} rows, {count} were left out: {reasons}."}
  crossed: For {counted}, the model's lower bound is above its upper bound; such a range counts as missing the real value.
  weighted: Averages and shares are weighted by {column}; counts are not.
  found_time: The column {column} was taken as the time.
  league: Comparisons use the {counted} that all methods cover.
  likely:
    rows: “Likely” means 95% sure, taking all {rows} as independent of each other.
    groups: “Likely” means 95% sure, allowing for {rows} in one group being alike.
    times: “Likely” means 95% sure, allowing for {rows} close in time being alike.
    both: “Likely” means 95% sure, allowing for {rows} in one group or close in time being alike.

column:
  measure: Measure
  required: Required
  value: Value
  likely: Likely range
  result: Result
  meaning: Meaning
  method: Method
  model_is: This model is
  saving: Saved by using this model
  prediction: Prediction
  count: Rows
  cost_share: Share of {burden}
  volume_share: Share of {target}
  row_share: Share of rows
  test_cost: Cost in this test
  yearly_cost: Cost a year
  row: Row
  id: Id
  group: Group
  actual: Real {target}
  predicted: Predicted
  miss: Miss
  cost: Cost
  fold: Fold
  target: Target
  against_baseline: Against today's rule
  against_constant: Against a simple guess
  against_simple: Against the simple fill
  against_best: Against the best
  unfilled: Left unfilled
  changed: Known cells changed
  attribute: Attribute
  date: Date
  version: Version
  headline: Headline
  differs: Differs from the one before in
  weight_share: Share of weight

chart:
  bars: "Bar chart. {axis}. {values}."
  better:
    lower: "{metric} (lower is better)"
    higher: "{metric} (higher is better)"
  histogram:
    too_far: "{share} of predictions are too far off"
    all_fine: Every prediction is acceptable
    half: Half of the predictions are within {half}
    plain: How far off each prediction is
    exact: Every prediction is exact
    zero: exact
    low: "{number} low"
    high: "{number} high"
    axis: Size of the miss
    clipped: "{axis}; the ends include all beyond"
    alt: "Histogram of the misses. Too low: {low}. Too high: {high}."
    alt_bounded: "Histogram of the misses. Acceptable: {fine}. Unacceptably low: {low}. Unacceptably high: {high}."
    far_low: Unacceptably low
    far_high: Unacceptably high
    relative: Miss in percent
  scatter:
    title: "{low} of predictions are on the low side, {high} on the high side"
    actual: Real {target}
    predicted: Predicted
    alt: Predicted against real values. Exact predictions lie on the diagonal.
    note: Darker squares hold more {rows}.
    band: The green band is acceptable.
    outside: "Off the chart: {counted}."
  curve:
    title: Nine in ten predictions are within {amount}
    miss: Size of the miss
    relative: Miss, in percent of the real {target}
    share: Predictions within it
    half: half within {amount}
    most: 9 in 10 within {amount}
    alt: The share of predictions within any size of miss. Half are within {half}, and nine in ten within {most}.
  segment:
    title: "A weak spot: {where}"
    similar: Other {rows} with similar predictions
    required: "required overall: {share}"
    lowest: "{metric}: the worst {shown} of {count}"
  size:
    title: Larger predictions miss by more
    predicted: Predicted {span}
  time:
    found: Misses have become larger
    passed: Misses vary over time, with no steady rise
    not_run: The average miss over time
    miss: Average miss
    miss_alt: The average miss over time. It varies between {least} and {most}.
    levels: Around {when}, it ran {lean}
    level: Average {target}
    levels_alt: Real and predicted values over time, averaged over short stretches.
    actual: Real
    predicted: Predicted
    step: step {number}
  league:
    ahead: This model is clearly ahead of every alternative
    level: No clear difference from {name}
    behind: An alternative beats this model
  ratio:
    always: "{name} is best, whichever error costs more"
    depends: The winner depends on which error costs more
    close: Some costs would leave no clear winner
    never: No clear winner, whichever error costs more
    over: ← too high costs more
    under: too low costs more →
    own: your costs
    note: Each column is a way of pricing the two errors, and its dot marks the cheapest method. A hollow dot could be chance.
    alt: "The cheapest method as costs change. When too high costs most: {first}. When too low costs most: {last}."
    equal: equal costs

folds:
  steady: The {count} test sets (folds) agree. The {metric} runs from {low} to {high}, and typically differs from its mean by {share}.
  unsteady: The {count} test sets (folds) disagree. The {metric} runs from {low} to {high}, and typically differs from its mean by {share}.
  table: Fold by fold
  mean: Mean over folds
  spread: Spread over folds (standard deviation)
  pooled: All folds pooled
  unlisted: The first {shown} of {count} folds are listed; the last three lines cover them all.
  noisy: Over the {count} test sets (folds), the {metric} runs from {low} to {high}, and typically differs from its mean by {share}. With sets this small, that could be chance.

outputs:
  status:
    fails: {one: "{count} of {total} targets falls short of its requirement: {names}.", other: "{count} of {total} targets fall short of their requirements: {names}."}
    unclear: {one: "{count} of {total} targets is undecided: {names}.", other: "{count} of {total} targets are undecided: {names}."}
    meets: {one: "{count} of {total} targets meets its requirement: {names}.", other: "{count} of {total} targets meet their requirements: {names}."}
    no_target: {one: "{count} of {total} targets has no requirement: {names}.", other: "{count} of {total} targets have no requirement: {names}."}
  advice:
    meets: The targets that have a requirement meet it. Keep checking them on fresh data.
    fails: Do not rely on the predictions of {names}.
    unclear: Do not promise yet that every target meets its requirement.
    no_target: Agree on what miss is acceptable for each target before you rely on it.
    usable: Those of {names} are accurate enough to use.
  doubted: Do not act on these figures until the test of {names} has been checked.
  answer:
    meets: Yes, for every target that has a requirement.
    fails: No, not for every target.
    unclear: We cannot say yet for every target, though none clearly falls short.
    no_target: That is for you to say, target by target.
  why:
    cost: Misses in different units cannot be added up, but their costs in money can. This is the average over all predictions of all targets.
    within: Misses in different units cannot be added up. So each prediction is judged by its own target's acceptable miss, and then they are counted.
    mean: Misses in different units cannot be added up, as the largest unit would drown the rest. This measure has no unit, and is averaged over the targets.
  meeting: Targets that meet their requirement
  beating:
    baseline: Targets that beat today's rule
    constant: Targets that beat a simple guess
  beats: Of {total} targets, the model is clearly better on {better}, clearly worse on {worse}, and too close to call on {unclear}.
  chart: "{name} scores worst"
  table: Results by target, the most urgent first
  unlisted: These are {shown} of {count} targets. The next page lists them all.
  about: "{name}: {text}"
  headline: The {metric} is {value}.
  assumed: Where you set no pass mark, 90% of predictions have to be acceptable.
  metrics: Metrics by target
  metrics_note: A dash marks a metric that does not exist for that target. The attached record holds every metric.

imputation:
  simple: Simple fill
  best_is: a relative miss of {score}
  simple_is: the yardstick for a relative miss
  question: Does it beat the simple fill?
  verdict:
    better: Use {name}
    short: "{name} is best, but has not met the requirements"
    unclear: No method clearly beats the simple fill
    worse: The simple fill does best
    too_little: Too little data to choose a method
    unchecked: "{name} does best, but was not checked against the requirements"
  result:
    smaller: The misses of {name} are {gap} smaller than those of the simple fill, which puts in the average or the commonest value.
    larger: The misses of {name} are {gap} larger than those of the simple fill, which puts in the average or the commonest value.
    indirect: With gaps filled by {name}, the classifier got {score} of rows right, against {simple} with the average or the commonest value filled in.
    same: The misses of {name} are as large as those of the simple fill, which puts in the average or the commonest value.
  certainty:
    better: That gain is too large to be luck.
    unclear: That gap could be chance.
    worse: That is worse, beyond chance.
    too_little: There is too little data to rule out luck.
  ahead: Compared on the same data, it is also clearly ahead of every other method.
  level: Its lead over {names} could be chance.
  judged: Your requirements are checked for the first method given, which is {name}.
  indirect: Treat this as indirect evidence. The true values are unknown, so it tests which filling helps one model to sort rows into classes, not which is closest to the truth.
  cells:
    direct: Hidden values checked
    indirect: Missing values filled
  why:
    direct: Known values were hidden, filled in and compared with the truth. Attributes have different units, so each miss is measured against its own attribute's usual spread, and no large unit can drown the rest. 0% would be perfect, and 100% is no better than the simple fill.
    indirect: Without the true values, a miss cannot be measured. So each filled table was used to predict {label}, on rows that neither the filling nor the classifier had learned from.
  chart:
    best: "{name} does best"
    none: No method is clearly ahead of the simple fill
    hardest: The attributes that {name} finds hardest
    rates: How the misses change as more is missing
    rate: Share of values missing
  over_rates: With {low_rate} of values missing, its relative miss is {first}; with {high_rate} missing, {last}. The simple fill is 100% each time.
  acceptable:
    meets: Yes. The values that {name} filled in meet your requirements.
    fails: No. Some values that {name} filled in fall short of your requirements.
    unclear: We cannot say yet whether the values that {name} filled in meet your requirements.
    no_target: That is for you to say. No acceptable miss was given, so the methods are only compared with each other.
    indirect: We cannot say, because the true values are unknown.
  where:
    at: It does worst on {name}, where its misses are {share} as large as the simple fill's.
    unknown: This test cannot show that.
  beats:
    better: "{name} does better, beyond chance."
    unclear: Even the best method, {name}, is within chance of it.
    worse: Even the best method, {name}, does worse.
    too_little: Too few values were checked.
  unfilled: {one: "{name} left {count} cell unfilled, which is scored as if it held the simple fill.", other: "{name} left {count} cells unfilled, which are scored as if they held the simple fill."}
  changed: {one: "{name} changed {count} cell whose value was known.", other: "{name} changed {count} cells whose values were known."}
  note:
    hidden_cells: Only the hidden cells were scored. “Likely” means 95% sure, allowing for cells in one row being alike.
    experiment: Only hidden cells were scored, in {count} folds that the methods had not learned from; page one pools all rates. “Likely” means 95% sure.
    downstream: Each row was scored once, in one of {count} folds. “Likely” means 95% sure.
  step:
    better:
      lead: Fill the gaps with {name}.
      text: Mark the filled cells, so that nobody takes them for measurements.
    simple:
      lead: Keep the simple fill.
      text: It is easier to explain, and nothing tried here clearly does better.
    too_little:
      lead: Check more values.
      text: Aim for a few hundred, spread over many rows.
    weak:
      lead: Be careful with {names}.
      text: There, {name} did no better than the simple fill in this test.
    changed:
      lead: Stop {name} from changing known values.
      text: Copy only the filled cells back into the table.
    unfilled:
      lead: Close the gaps that {name} left.
      text: Its score counts the simple fill for those cells.
    pattern:
      lead: Check that real gaps are like the hidden ones.
      text: If values go missing for a reason, such as being very high, every method may do worse than here.
    confirm:
      lead: Confirm it directly.
      text: Hide some known values, fill them in, and measure how far off they are.
  table: Every method, best first
  table_note:
    direct: Better and worse mean beyond chance, on the same hidden cells.
    indirect: Better and worse mean beyond chance, on the same rows. Precision, recall and F1 are averaged over classes, then over folds.
  rates: Relative miss by share of values missing
  rates_note: Mean over folds, ± the spread between folds. Lower is better.
  settings: "The setting chosen for {name}, on a validation part of the training rows: {chosen}."
  times: {one: "{name} {count} time", other: "{name} {count} times"}
  attributes: Relative miss, attribute by attribute
  attributes_note: The simple fill is 100%, and lower is better. Single attributes have few hidden cells, so small gaps here can be chance.
  over_folds: "{name}: mean over folds and rates (the relative miss above pools them instead)"
  method:
    hidden_cells: A cell is scored if it is empty in the masked table and known in the complete one. The simple fill is the mean, or the commonest value, of the masked table.
    experiment: Cells were hidden at random (seed {seed}), and rows dealt into {count} folds. Every method, the simple fill included, was fitted on the other folds only.
    downstream: Rows were dealt into {count} stratified folds (seed {seed}). Every method and the classifier were fitted on the other folds only. Methods are compared by their paired hits and misses on each row.
    scoring: Each absolute error is divided by its attribute's mean absolute deviation, and each wrong category by the share of values other than the commonest. A score is the sum of these, over the same sum for the simple fill. Intervals treat a table row as one unit. The tables above cover only the cells that each method filled.
  tile:
    label: "Headline: misses of {name}"
    smaller: "{gap} smaller"
    larger: "{gap} larger"
    same: The same
  line:
    smaller: misses {gap} smaller than the simple fill's
    larger: misses {gap} larger than the simple fill's
    same: misses as large as the simple fill's

change:
  lead: Since the evaluation of {date}.
  verdict: The result for the requirements went from “{before}” to “{now}”.
  same_verdict: The result for the requirements is still “{now}”.
  value: The {metric} went from {before} to {now}.
  same_value: The {metric} is still {now}.
  alike: Both used the same real values, costs and requirements.
  unlike: "This is not like for like, as these differ: {differences}."
  difference:
    data: the test data
    costs: the costs
    tolerance: the acceptable error
    targets: the requirements
    unit: the unit or weights
    headline: the headline measure
    structure: the time or group column
    methods: the methods compared

history:
  title: History of {name}
  latest: "Latest verdict: {verdict}"
  tally: {one: "The archive holds {count} evaluation of this model; it met its requirements in {met} of them.", other: "The archive holds {count} evaluations of this model; it met its requirements in {met} of them."}
  table: Evaluations, newest first
  chart: The headline over time, oldest first
  chart_note: Only the dark bars are like for like with the latest. Evaluations whose figure means something else are left out.
  unlike: not like for like
  nothing: nothing; like for like

appendix:
  requirements: Requirements
  metrics: Every metric
  metric: "{name} ({short})"
  unavailable: Not available, because {why}.
  tail:
    ordinary: RMSE is {ratio} times MAE; normally distributed errors give {normal}.
    notable: RMSE is {ratio} times MAE, against {normal} for normally distributed errors. That is worth a look, and can come from outliers or from errors that grow with size.
    heavy: RMSE is {ratio} times MAE, against {normal} for normally distributed errors. That is a heavy tail, and can come from outliers or from errors that grow with size. For real outliers, consider a log target or a quantile loss.
  by_actual: Percentage error by size of the real value
  checks: Checks
  check:
    found: "Found:"
    passed: "Looked for and not found:"
    not_run: "Not checked, because {why}:"
  check_list: "{checks}."
  method: Data and method
  rows: "Rows read: {read}. Rows judged: {used}."
  detected: "Recognised without being named: {columns}."
  errors: An error is the prediction less the real value.
  intervals:
    rows: Likely ranges are 95% confidence intervals that take rows as independent; shares use Wilson bounds.
    groups: Likely ranges are 95% confidence intervals, clustered by {groups} groups; shares use Wilson bounds on the effective number of rows.
    times: Likely ranges are 95% confidence intervals, clustered by {blocks} blocks of time; shares use Wilson bounds on the effective number of rows.
    both: Likely ranges are 95% confidence intervals, clustered by {groups} groups and {blocks} blocks of time; shares use Wilson bounds on the effective number of rows.
  verdict: A requirement is met or missed only if its whole interval lies on one side.
  findings: Comparisons are paired, row by row. A finding needs both evidence beyond chance and a size that matters.
  spec: The spec
  origin: Origin
  role: {actual: real values, predicted: predictions, time: time, group: groups, fold: folds, split: split, interval: ranges}
  fact:
    source: Data
    owner: Model owner
    created: Evaluated
    id: Record
    fingerprint: Data fingerprint
    versions: Versions

metric:
  cost:
    name: "{cost_name}"
    short: mean cost
    meaning: What a row's miss costs on average, by the prices and the shape in the spec.
  within:
    name: share of acceptable predictions
    short: within
    meaning: Predictions inside the acceptable error, its boundary included.
  mae:
    name: average miss
    short: MAE
    meaning: How far off a prediction is on average, in either direction.
  rmse:
    name: miss with large errors counted extra
    short: RMSE
    meaning: An average in which large misses weigh more. It is never below the plain average miss.
  mse:
    name: average squared miss
    short: MSE
    meaning: Each miss times itself, on average.
  median_ae:
    name: typical miss
    short: median AE
    meaning: Half of the predictions are closer than this.
  p90_ae:
    name: miss that 9 in 10 stay within
    short: P90 AE
    meaning: One prediction in ten is further off than this.
  max_ae:
    name: largest miss
    short: max AE
    meaning: The single worst prediction in this test.
  mean_error:
    name: average lean
    short: mean error
    meaning: What is left when too high and too low cancel out.
  error_sd:
    name: scatter of the errors
    short: error SD
    meaning: How widely the errors vary around their average lean.
  r2:
    name: fit score
    short: R²
    meaning: The share of squared error saved against always guessing the average. 1 is perfect; below 0 is worse.
  adjusted_r2:
    name: adjusted fit score
    short: adjusted R²
    meaning: The fit score with a penalty for each input. It is meant for training rows.
  mape:
    name: average percentage miss
    short: MAPE
    meaning: Each miss as a share of its real value, on average.
  smape:
    name: two-way percentage miss
    short: sMAPE
    meaning: Each miss as a share of the middle of real and predicted, from 0% to 200%.
  wape:
    name: overall percentage miss
    short: WAPE
    meaning: All misses together, as a share of all real values together.
  rmsle:
    name: miss on a ratio scale
    short: RMSLE
    meaning: The error between logarithms, with large ones counted extra. 0 is perfect.
  spearman:
    name: order score
    short: Spearman's ρ
    meaning: A score of 1 is the perfect order, and 0 is no better than chance.
  ndcg:
    name: top-tenth score
    short: NDCG
    meaning: The real value in the tenth ranked highest, against the best possible, with earlier places counted extra. 1 is perfect.
  coverage:
    name: share of real values inside the model's ranges
    short: coverage
    meaning: How often the model's own range held the real value.
  relative_miss: {name: relative miss}
  accuracy: {name: share classified correctly, short: Accuracy}
  precision: {name: precision}
  recall: {name: recall}
  f1: {name: F1 score}
