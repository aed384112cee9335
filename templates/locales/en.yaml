# Every sentence of a report, in English. {slots} are filled with finished text; docs/customising.md explains them.
# Where a sentence has plural forms (one, other), the slot {count} chooses among them.

format:
  locale: en_US
  tag: en
  date: d MMMM y
  same_month: {start: d, end: d MMMM y}
  same_year: {start: d MMMM, end: d MMMM y}
  month: MMMM y
  months: {start: MMMM, end: MMMM y}
  month_alone: MMMM
  year: y
  short_date: d MMM y
  moment: d MMMM y, HH:mm 'UTC'
  tick_time: d MMM HH:mm
  tick_time_year: d MMM y, HH:mm
  tick_day: d MMM
  tick_month: MMM y
  money: "{symbol}{number}"
  scales: [[1e12, "{number} trillion"], [1e9, "{number} billion"], [1e6, "{number} million"]]
  # A unit may start with one of these words, whose power of ten then moves into the figure.
  unit_scales: [[ten, 1], [tens, 1], [hundred, 2], [thousand, 3], [million, 6], [billion, 9], [hundreds, 2], [thousands, 3], [millions, 6], [billions, 9]]
  money_words: [[dollars, $], [US dollars, USD], [Australian dollars, AUD], [Canadian dollars, CAD], [euros, EUR]]
  plurals: [['^([a-z]+[a-rt-x]) of ', '\1s of '], ['([^aeiou])y$', '\1ies'], ['(ss|us|x|z|ch|sh)$', '\1es'], ['([A-Za-rt-z])$', '\1s']]
  singulars: [['^((hundred|thousand|[mb]illion) .*)', '\1'], ['([a-z]{2}[a-df-rtv-z]|[^ihsx]e)s( (of|per|with|in|at) )', '\1\2'], ['^people$', person], ['^children$', child], ['^feet$', foot], ['^calories$', calorie], ['([a-z]{2})ies$', '\1y'], ['(ss|x|ch|sh)es$', '\1'], ['((^|[ -])[a-z]{2,}[a-rtv-z])s$', '\1']]
  between_sentences: " "
  between_items: ", "
  last_item: "{first} and {last}"
  last_choice: "{first} or {last}"
  space_between: ""
  # Values of a segment that need their column's name beside them: codes, numbers, lower-case words, and words that fit any column.
  vague: '^(?![A-Z ]{5,}$)[^a-z]*$|^[a-z]|\d|^.{1,2}$|(?i:^(very )?(yes|no|true|false|high|low|medium|mid|other|others|none|null|unknown|n/a|good|fair|poor|bad|normal|average|top|all)$)'
  # A column's label that ends in its unit, which then follows the amount: "whose distance is 1,600 miles or more".
  measured_in: '(.+) in (?!(?:the|an?|its|their|one|two|three|five|last) |\d)(.+)'
  # A label that names a count, which then follows the amount: "with 5 years of service".
  counted: '(?:number of |(?=(?:years|months|weeks|days|hours) (?!of the )))(.+)'
  review:
    day: {long: d MMMM y, short: d MMMM, tick: d MMM}
    week: {long: "'the week of' d MMMM y", short: "'the week of' d MMMM", tick: d MMM}
    month: {long: MMMM y, short: MMMM, tick: MMM y}
    quarter: {long: QQQ y, short: QQQ y, tick: QQQ y}

word:
  row: {one: case, other: cases}
  rows: {one: "{count} {row}", other: "{count} {rows}"}
  target: value
  prediction: prediction
  row_of_outputs: prediction
  rule: {stated: today's rule, simple: the simple rule, old: the old rule}
  too_low: too low
  too_high: too high
  either_way: Either way
  low: low
  high: high
  volume: {target: "total {target}", weight: total weight, rows: "{rows}"}
  quoted: "“{text}”"
  blank: (blank)
  span: "{low} to {high}"
  between: between {low} and {high}
  period: "{start} to {end}"
  pair: "{name}: {value}"
  lead: "{text}."
  more: "{count} more"
  out_of: "{part} of {total}"
  later: Later pages list {count} more.
  unlisted: "Not shown here: {count} more, which the Excel version lists."
  exact: exact
  forecast_rows: forecasts
  forecasts: {one: "{count} forecast", other: "{count} forecasts"}
  new_groups: "{count} new groups"
  series: series

period:
  step: {one: "{count} step", other: "{count} steps", ahead: Steps ahead, by: by period}
  minute: {one: "{count} minute", other: "{count} minutes", ahead: Minutes ahead, by: by minute}
  hour: {one: "{count} hour", other: "{count} hours", ahead: Hours ahead, by: by hour}
  working_day: {one: "{count} working day", other: "{count} working days", ahead: Working days ahead, by: by working day}
  day: {one: "{count} day", other: "{count} days", ahead: Days ahead, by: by day}
  week: {one: "{count} week", other: "{count} weeks", ahead: Weeks ahead, by: by week}
  month: {one: "{count} month", other: "{count} months", ahead: Months ahead, by: by month}
  quarter: {one: "{count} quarter", other: "{count} quarters", ahead: Quarters ahead, by: by quarter}
  year: {one: "{count} year", other: "{count} years", ahead: Years ahead, by: by year}

# A metric's value as a whole clause, for the slot {result}. `within_poor` is for a share that falls short.
result:
  within: "{value} of predictions are acceptable"
  within_poor: only {value} of predictions are acceptable
  mae: it misses by {value} on average
  mape: it misses by {value} on average
  wape: its misses come to {value} of the {target}
  cost: its errors cost {value}
  mean_error: the average {subject} is {value}
  bias: the predicted total is {value}
  plain: the {metric} is {value}
  explained: it explains {value} of the differences between {rows}

unit:
  amount: "{number} {unit}"
  percent: "{number}%"
  points: percentage points
  penalty: {one: "{number} point", other: "{number} points"}
  times: "{number} times"
  sided: "{amount} {side}"
  relative: {smaller: "{amount} smaller", larger: "{amount} larger", times: "{amount} as large", same: the same}
  per_row: "{amount} per {row}"
  per_weight: "{amount} per unit of {column}"
  axis: "{title} ({unit})"
  left_out: Values and misses are in {unit}.
  per_year: "{amount} a year"
  hardly: under {amount} off

cost_kind:
  money: {burden: cost, name: cost of errors}
  points: {burden: penalty, name: penalty for errors}
  none: {burden: total error, name: average miss}
  weighed: {burden: "harm", name: "harm-weighted miss"}

page:
  steps: What to do
  number: Page
  logo: Logo
  sign_off: Sign-off
  role: Role
  name: Name
  signature: Signature
  date: Date
  record: The evaluation's record, from which regreport can draw this report again
  summary: Summary
  sheets: In this workbook
  from: "{column}: from"
  to: "{column}: to"

mail:
  subject: "{title}: {verdict}"
  attached: The full report is attached.
  with_figure: "{line} ({headline})"

status: {meets: Met, fails: Not met, unclear: Undecided, met_as_measured: "Met, but not proven", missed_as_measured: "Missed, but could be chance", no_target: No requirement}

action:
  check_data: Check the data
  keep_current: Do not switch
  improve: Improve it
  test_more: Test more
  no_requirement: No requirement set
  use: Use it

place:
  clause: {group: "{rows} {text}", one_column: "whose {column} is {values}", two_columns: "{first} and {second}", counted: "with {values} {column}", several: "whose {column} are {values}"}
  label: {group: "certain {rows} ({text})", one_column: "{column}: {values}", two_columns: "{first}; {second}"}
  with: "{rows} with {column}"
  without: "{rows} without {column}"
  blank: "{rows} with no {column} given"
  within: "{first} ({second})"
  below: "under {low}"
  from: "{low} or more"
  between: "{low} to {high}"
  exact: "{low}"
  below_year: before {low}
  from_year: "{low} or later"
  known: known
  pooled: (all others)
  step: step {number}
  steps: steps {start} to {end}
  made: forecasts made {when}
  more_times: {one: "{count} more period", other: "{count} more periods"}

title:
  plain: Prediction check
  target: Predictions of {target}
  imputation: Filling missing values
  tested: tested on {counted}
  values: tested on {count} missing values

section:
  more: Also worth knowing
  costs: What the errors cost
  options: More on the errors
  faults: The misses in detail
  outputs: Target by target
  methods: Attribute by attribute
  about: About this model
  appendix: Appendix for the analyst
  forecasts: More on the forecast

about: {note: Note from the author., intended_use: Intended use., limitations: Known limits.}

# The heading of page one is the `title`, or `saves` or `loses` where the money is proven. `line` stands under a title.
# A reason's `text` explains it in a step or a remark.
banner:
  doubt:
    title: Check the data before you trust these figures
    text: "{fault} Until that is put right, the figures say nothing about the model."
  constant_prediction:
    title: "Do not use this model: it gives the same answer every time"
    text: It cannot tell one {row} from another.
  worse_than_baseline:
    title: "Keep {rule}: it does better than this model"
    loses: "Keep {rule}: switching would lose about {money}"
    line: The model is behind by more than chance can explain.
    text: A switch would make the predictions worse.
  costlier_than_baseline:
    title: "Keep {rule}: this model's errors cost more"
    loses: "Keep {rule}: switching would lose about {money}"
    text: At the stated prices, the model's errors do more harm.
  worse_than_constant:
    title: "Do not use this model as it is: one fixed guess does better"
    text: A model has to beat a guess to be worth running.
  only_by_zeros:
    title: "Do not switch: this model wins only by predicting nothing"
    text: Totals built on its predictions would fall short.
  worse_in_segment:
    title: "Keep {rule}: this model is worse in places, and you allow none"
    text: "{Rule} does better for {where}."
  gain_too_small:
    title: "Keep {rule}: this model gains less than you require"
    text: Your conditions ask for a larger lead over {rule}.
  no_skill:
    title: "Do not use this model yet: it does no better than one fixed guess"
    line: Giving every {row} the same number is about as accurate.
  fails: {title: "Do not rely on this model yet: it is not accurate enough"}
  fails_lately: {title: "This model is no longer accurate enough: fix it before you rely on it"}
  collapsed: {title: "This model has broken down lately: do not use it until it is fixed"}
  fails_in_segment: {title: "Do not rely on this model yet: it falls short in a group where you require accuracy"}
  too_close: {title: "Do not rely on this model yet: the test does not show that it is accurate enough"}
  unclear_lately: {title: "Do not rely on this model yet: it got worse in the course of the test"}
  too_little_data: {title: This test is too small to judge the model}
  missing_predictions: {title: "Too many predictions are missing to judge the model: get them first"}
  undefined: {title: "The requirement cannot be measured on this data: choose another"}
  baseline_too_close: {title: "Do not switch yet: this model's lead over {rule} may be less than you require"}
  no_comparison: {title: "Do not switch yet: this model cannot be compared with {rule}"}
  comparison_unfair: {title: "This measure cannot judge the model fairly: choose another"}
  segment_untested: {title: "Do not switch yet: your conditions could not be tested everywhere"}
  no_requirement: {title: Set a limit on this model's errors before you rely on it}
  adjust_it: {title: "Adjust this model before you use it: as it is, it does not pass"}
  meets: {title: "Use this model: it is accurate enough"}
  passes_gate:
    title: "Use this model: it passes your conditions for replacing {rule}"
    saves: "Use this model: it passes your conditions, and would save about {money}"
  # Where the comparison decides
  use_ahead:
    title: "Use this model: it is accurate enough, and beats {rule}"
    saves: "Use this model: it is accurate enough, and would save about {money}"
  use_slipping: {title: "Use this model, but watch it: it still passes, yet has slipped lately"}
  use_adjusted:
    title: "Use this model with an adjustment: then it beats {rule}"
    line: Without the adjustment, any lead could be luck.
  switch_adjusted:
    title: "Switch to this model with an adjustment: then it beats {rule}"
    line: Without the adjustment, any lead could be luck.
  switch:
    title: "Switch to this model: it beats {rule}, and met the requirement in this test"
    saves: "Switch to this model: it would save about {money}, and met the requirement in this test"
    line: It is better by more than chance can explain, though it may not always meet the requirement.
  switch_though_short:
    title: "Switch to this model: it beats {rule}, though it fell short of the requirement"
    saves: "Switch to this model: it would save about {money}, though it fell short of the requirement"
    line: Its lead over {rule} is larger than chance can explain.
  switch_with_checks:
    title: This model beats {rule}, but is not yet accurate enough to run unchecked
    saves: This model would save about {money}, but is not yet accurate enough to run unchecked
  orders:
    title: "Treat this model as a guide to priorities: it ranks {rows} clearly better than chance"
    line: How well it must rank them has not been agreed.
  trial: {title: "Start a trial of this model: it met the requirement, but not by enough to be sure"}
  fell_short: {title: "Do not rely on this model yet: it fell short of the requirement in this test"}
  slipping: {title: "This model has slipped lately: find out why before you rely on it"}
  promising:
    title: "Run this model beside {rule} before you switch: it looks better, but that is not yet proven"
  passes_too: {title: "Keep {rule}: this model is accurate enough, but brings no clear gain"}
  no_gain: {title: "Keep {rule} for now: this model brings no clear gain"}
  behind: {title: "Keep {rule}: this model did worse in the test", tie: "The gap could be chance, but there is no reason to switch."}
  dearer: {title: "Keep {rule}: this model was closer on average, but its misses cost more in the test"}
  neither: {title: "Do not switch: neither this model nor {rule} met the requirement"}
  adjust_rule:
    title: "Do not switch to this model: adjust {rule} instead"
    loses: "Keep {rule}, and adjust it: a switch to this model would lose about {money}"
    line: Even with an adjustment of its own, the model has no clear lead over the adjusted rule.
  like_a_guess: {title: "Do not rely on this model yet: it is not clearly better than one fixed guess", tie: "Giving every {row} the same number may do just as well."}
  bar_is_low: {title: "Do not adopt this model yet: it met the requirement, but so did one fixed guess"}
  # Remarks under the heading
  getting_worse: {text: The model also got worse in the course of the test.}
  accepted_doubt: {text: "The author looked into one doubt, and accepted it: {fault}"}
  measure_rewards_nothing: {text: "On this data the {metric} rewards predicting nothing, so it is a poor guide.", total: "Added up, its predictions are {off}, which the {metric} does not show."}
  segment_worse_than_baseline: {text: "The model does worse than {rule} for {where}."}
  segment_looks_worse: {text: "For {where} it looks worse than {rule}, on too few {rows} to be sure."}
  better_rival: {text: "Another model, {name}, does better."}
  falls_back:
    title: "Keep {rule} for now: this model is better overall, but does worse on your requirement"
  unfit:
    title: "Do not use this model: it is not accurate enough"
  switch_unlimited:
    title: "Switch to this model: it beats {rule}"
    saves: "Switch to this model: it would save about {money}"
    line: Its lead is larger than chance can explain. No limit on its misses has been agreed.
  guide:
    title: "Treat this model as a guide: it clearly beats guessing, and misses by {miss} on average"
    line: No limit on its misses has been agreed, so we do not call it accurate enough.
  barely:
    title: "Do not rely on this model yet: it is only slightly better than one fixed guess"
  rule_meets: {title: "Keep {rule}: it met the requirement, and this model did not", tie: "The model has no proven lead to make up for that."}
  trial_though_short: {title: "Start a trial of this model: it fell just short of the requirement, which could be chance"}

sure:
  saves: We are 95% sure that the saving is {span}.
  saves_a_year: We are 95% sure that the saving is {span}, if the year is like the test.
  loses: We are 95% sure that the loss is {span}.
  loses_a_year: We are 95% sure that the loss is {span}, if the year is like the test.
  either_way: "There is no reliable saving: a switch could lose up to {loss} a year, or save up to {saving}."
  figure: We are 95% sure that {result}.
  typical: That assumes a year like the test.
  costs_less: At the stated prices, its errors cost about {money} less than those of {rule}.
  level: The gap between the two methods could be chance.
  fixed: This holds for {these} as a whole.
  these: these {count} {groups}
  these_periods: The test covers too few dates to speak for other times.
  too_little:
    met: It met the requirement, but on so little data that could be luck.
    missed: It missed the requirement, but on so little data that could be bad luck.
    groups: Results for {these} say too little about other {groups}.
  guess_wins: Even guessing {guess} for every {row} beats the model on the {metric}.
  needs_margin: "It needs a safety margin of its own: without one, simply adjusting {rule} would do as well or better."
  figure_beside: We are 95% sure that {result}; {need}.
  probably_saves: In the test the model's errors cost {saving} a year less, but that could be luck.
  least_gain: Your conditions ask us to be 95% sure that its errors are at least {least} smaller.
  ahead: The model was ahead in the test, but not steadily enough to rule out luck.
  guess_keeps_up: The model's lead over one fixed guess could be chance.
  behind: The model did worse in the test, though that could be chance.
  both_met: Both met the requirement in the test, so there is no need to change.

tile:
  within: Acceptable predictions
  share: "{share} of the average {target}"
  volume: at {number} {rows} a year
  mean: "average {target}: {mean}"
  level: about the same
  constant: with a fixed guess
  scale: on a scale of {low} to {high}

# Step one is the decision. A variant names the segments that miss a requirement.
first_step:
  use:
    lead: Start using this model.
    ahead: Replace {rule} with this model.
    mostly: Replace {rule} with this model, but not everywhere.
    check_by_hand: "Use it, but have someone check its predictions for {where}."
    improve_segment: "Use it, but expect larger misses for {where}."
    watch: "Use it, but watch its predictions for {where}."
    except: Use this model, but keep {rule} for {where}.
  switch_with_checks:
    lead: Use it in place of {rule}, but only as a first estimate.
    text: It does not meet the requirement, so keep every check that you make today.
    check_by_hand: "Switch, but have someone check its predictions for {where}."
    improve_segment: "Switch, but have someone check it, above all for {where}."
    except: Switch, with checks on its predictions, but keep {rule} for {where}.
  switch:
    lead: Replace {rule} with this model.
    reach: Switch, but treat forecasts beyond {ahead} ahead as rough.
  trial:
    lead: Use it on trial for {wait}, and keep track of its misses.
    text: It clearly beats a guess, but could fall short on new data.
    reach: Use it only up to {ahead} ahead, and keep track of its misses.
  run_beside:
    lead: Keep {rule} for now, and run the model beside it.
    text: Compare them again in {wait}, and switch if the model is still ahead.
    sized: Switch if it is clearly ahead after about {size}, which should settle it.
  stay:
    lead: Stay with {rule}.
    text: A switch would take work, for no proven gain.
    ahead: The model was ahead overall, but that is not yet enough.
    fails: "The rule falls short too: {result}, and {need}."
    meets: "It passed the test: {result}, and {need}."
    better: "It wins on the {metric}, but falls short too: {result}, and {need}."
  do_without: {lead: Carry on without this model., text: "Running it would take work, for too little gain.", as_it_is: "Do not use it as it is."}
  hold:
    lead: Do not rely on it yet.
    text: It falls short of the requirement by more than chance can explain.
    unproven: It has not yet shown that it can meet the requirement.
    check_by_hand: "Do not rely on it unchecked, least of all for {where}."
    improve_segment: "Improve it before you rely on it, starting with {where}."
  ask: {lead: Have the requirement reviewed by those who set it., text: "If it stays as it is, one fixed guess will do, and no model is needed."}
  guide:
    lead: Use it where a miss of {miss} does little harm.
    text: One prediction in ten is further off than that.
    rank: Use it to rank, and not for exact figures.
  both_worse: For both, the model did clearly worse than the rule.

step:
  holidays: Teach the model about {names}.
  holiday_days: {lead: Teach the model about public holidays., text: "Until then, have someone check its predictions for those days."}
  switch:
    lead: Put {name} forward instead.
    text: Its {metric} is {theirs}, against this model's {ours}.
  keep_rule:
    lead: Send the model back to the team.
    text: It needs a clear lead over {rule} to be worth a switch.
    lead_rule_passes: Spend no more on this model for now.
    rule_passes: Look at it again only if a new version clearly beats {rule}.
  measure_beside:
    lead: Run it beside {rule}, and then decide once.
    text: Switch only if the model is then clearly ahead.
    sized: About {size} should settle which is better.
  no_comparison:
    lead: Make the model and {rule} comparable.
    text: Fill in what {rule} predicted, or choose a measure that exists for both.
  check_by_hand: {lead: "Have someone check its predictions for {where}."}
  improve_segment: {lead: "Have the team improve the model for {where}.", lead_unsure: "Watch its predictions for {where}."}
  segment:
    text: There, {result}.
    unsure: There, {result}, though that could be chance.
    workload: There, {result}; the checks would cover {share} of all {rows}.
    yearly_workload: There, {result}; that means about {yearly} checks a year.
    yearly_rest: That means about {yearly} checks a year, and the rest then meets the requirement.
  retrain: {lead: Have the team retrain the model on recent data., text: "It got worse, and missed the requirement for {when}."}
  watch_latest: {lead: Test the model again on the newest data., text: "That will show whether its weaker results for {when} were a passing spell."}
  fix_constant:
    lead: Find out why every prediction is the same.
    text: Check that the right column was read, and that the model receives its inputs.
  fix_zeros: {lead: Replace its zeros with real predictions., text: "Then compare again, judging the totals as well."}
  find_signal:
    lead: Have the analyst rule out a mix-up of rows.
    text: If there is none, the model has learnt nothing, and only better inputs can help.
  close_gap:
    lead: Have the team improve the model, and test it again.
    text: They should start from its worst misses, which this report lists.
    lead_gap: Fund more work only if the team can show a way to meet the requirement.
    gap: The model's {metric} has to go from {value} to {goal}.
    lead_running: Have the team bring it up to the requirement.
  set_target:
    lead: Agree on what miss is acceptable.
    text: Ask those who use the predictions how far off is too far.
    lead_order: Agree on how well it must rank.
    order: Ask those who set the priorities how many wrong picks they can bear.
  more_data:
    lead: Settle the model's accuracy with one new test.
    text: Aim for a few hundred {rows} that the model has not seen.
    sized: About {size} should be enough; agree beforehand that this one test decides.
    few_groups: It takes at least five groups of similar size, and twenty would be better.
    few_times: It takes at least five separate dates, and twenty would be better.
    lead_dated: Review the model once new results are in.
    dated: Have this report run again in {wait}.
  say_group_is:
    lead: Decide whether the model is meant only for {these}.
    text: If so, the analyst can settle the matter without a further test.
    how: "To judge the model for the tested groups only, set columns.group_is to fixed."
  on_the_line:
    lead: Have the team improve the model.
    text: No further test of a workable size would show whether it meets the requirement.
    start: Work should start with {where}.
  undefined:
    lead: Replace the requirement on the {metric}.
    text: The average miss, for one, can be measured on any data.
  no_bound:
    lead: Set a requirement that rare, huge misses cannot swamp.
    text: Use the share of acceptable predictions, after correcting any bad data.
    instead: This test does show that the {other} is {other_limit}.
  missing_predictions:
    lead: Get the missing predictions.
    text: The model gave none for {left_out}, enough to change the answer.
  recheck:
    lead: Check it again on new results in {wait}.
    text: A model that passes today can slip when conditions change.
    unmet: If it still falls short then, have the team improve it.
    unproven: Review the decision if it then misses the requirement.
    lead_old: Check it on recent data at once.
    old: The test ended in {year}, and conditions may have changed since.
  tighten:
    lead: Test the model again only if the requirement is tightened.
    text: As it stands, passing says little about a model.
  shelve:
    text: It would have to beat the adjusted rule clearly to be worth a switch.
    lead: Spend no more on this model for now.
  compare: {lead: "Have it compared with how this is done today.", text: "This test had only a fixed guess to go by, which is a low bar."}
  odd_prices: {lead: "Check that your costs leave nothing out.", text: "As stated, they make it cheaper to guess {guess} for every {row} than to use the model."}
  stricter: {lead: "Consider a stricter requirement.", text: "One fixed guess meets it too, so passing says little about a model."}

question:
  accurate: Is it accurate enough?
  how_accurate: How accurate is it?
  baseline: Does it beat {rule}?
  constant: Does it beat a fixed guess?
  where: Where does it go wrong?
  how_far: How far off can it be?
  doubt: How do we know?
  other_doubt: What else looks wrong?

answer:
  meets: "Yes: {result}"
  outdone: "Taken alone, yes: {result}"
  fails: "No: {result}, and {need}"
  one_in: "No: 1 prediction in {number} is too far off"
  undefined: "Unknown: there is no {metric}, because {why}"
  missing_predictions: That depends on the {rows} that got no prediction
  doubt: Unknown until the data has been checked
  fails_lately: "Not any more: in the latest period {result}, and {need}"
  unclear_lately: "Not lately: in the latest period {result}, and {need}"
  near_lately: "Not proven: the latest period is too near the requirement"
  fails_in_segment: Not everywhere that you require it
  spread: 9 in 10 predictions are within {amount} of the real {target}
  on_holidays: On public holidays, which account for {count} of its {total} worst misses
  failing: It falls short for {where}
  failing_most: It falls short above all for {where}
  failing_all: It falls short in every group, above all for {where}
  failing_widely: It falls short in many groups, above all for {where}
  holidays: It does badly around {names}
  many_times: It did badly in {count} separate periods, marked in red
  since: It has got worse since {when}
  size: {highest: Its highest predictions miss by the most, lowest: Its lowest predictions miss by the most}
  single_misses: 9 in 10 predictions are within {nine_in_ten}; the worst was off by {largest}
  largest_miss: The worst prediction was off by {largest}
  further_ahead: The further ahead it looks, the more it misses
  nowhere: We found no weak spot
  too_little: The test is too small to show a weak spot
  met_here: "In this test, yes: {result}, and {need}"
  met_just: "Only just: {result}, and {need}"
  missed_here: "Not in this test: {result}, and {need}"
  missed_just: "Not quite: {result}, and {need}"
  failing_among: It falls short in several groups
  off: It runs {side} for {where}
  off_among: Its total is too far off in several groups
  failing_every: It falls short in every group

why:
  rank: We judge by the {metric}, because you use the predictions to set priorities.
  total: We judge by the {metric}, because the plain average miss would favour a model that runs low.
  mostly_zero: Most real values are zero, so the plain average miss would reward predicting nothing.
  big_misses: Large errors count extra, because one big miss hurts you more than several small ones.
  percent_zero_actuals: We add up the misses before taking a percentage, because some real values are zero.
  percent_tiny_actuals: We add up the misses before taking a percentage, because a few real values are tiny.
  percent_both_signs: We do not judge in percent, because real values lie above and below zero.
  undefined: We judge by the {metric}; there is no {wanted}, because {why}.

requirement:
  limit: {higher: "at least {amount}", lower: "at most {amount}", either_way: "at most {amount} either way"}
  need: {higher: "{amount} is required", lower: "the limit is {amount}", either_way: "the limit is {amount} either way"}
  elsewhere: {new_groups: "for other {groups}", plain: on new data}
  rule_fails_too: "{Rule} misses the requirement too."
  rule_fails: "{Rule} misses the requirement."
  others:
    meets: The model also passes on the {metrics}.
    only: The model does pass on the {metrics}.
    fails: The model fell short on the {metrics} too.
    unclear: The model passed on the {metrics}, but might not on new data.
  unclear:
    met: The model's pass could be luck, and may not hold {elsewhere}.
    missed: The shortfall could be chance.
    no_bound: A test of this size cannot rule out a few huge misses, which would undo that.

prices:
  linear:
    both: Each {unit} of a miss costs {over}, in either direction.
    sides: Each {unit} {too_low} costs {under}, and each {unit} {too_high} costs {over}.
    ratio: Being {side} counts {times} as much as being {other}.
  quadratic:
    both: A miss of {one} costs {over}. One twice as large costs four times as much.
    sides: A miss of {one} costs {under} when {too_low} and {over} when {too_high}. One twice as large costs four times as much.
  per_miss:
    both: Each unacceptable prediction costs {over}, however far off it is.
    sides: Each unacceptable prediction costs {under} when {too_low}, and {over} when {too_high}.
  table: What a miss costs
  charge: {flat: "{flat}", price: "{price} per {unit}", flat_price: "{flat} plus {price} per {unit}"}
  beyond: "{side}, beyond {size}"
  further: a further {charge}
  cap: "{side}, at most"
  column: the {row}'s {name}
  nothing: nothing
  unit: unit

rival:
  model: This model
  baseline: "{rule}"
  adjusted: "{rule}, adjusted"
  constant: a fixed guess
  guessing: always guessing {guess}
  rule_is: “{Rule}” means {name}.
  no_rule: "No current method was tested, so the yardstick is one fixed guess: {guess} for every {row}."
  last_value: The simple rule repeats the last value. It is the usual yardstick for a forecast.
  last_season: The simple rule repeats the last {season}. It is the usual yardstick for a forecast.
  close: The gap to {names} could be chance.
  unacceptable: share of predictions too far off
  same_rows: Compared on the {counted} that both cover.
  top_tenth: Of the tenth that it ranks highest, {found} really belong there; chance would give {by_chance}.
  answer:
    better: "Yes: its {metric} is clearly better"
    cuts: "Yes: it cuts the {metric} by about {share}"
    halves: "Yes: it roughly halves the {metric}"
    lowers: "Yes: it cuts the {metric} from {theirs} to {ours}"
    raises: "No: its {metric} was {ours}, against {theirs}"
    lowers_within: "Yes: {ours} of its predictions are acceptable, against {theirs}"
    worse: "No: its {metric} is clearly worse"
    unclear: "Not clearly: the gap could be chance"
    level: "No: in the test the two were about level"
    ahead: "Perhaps: it was ahead in the test, but that could be chance"
    too_little: The test is too small to tell
    orders: "Yes: it ranks them better than chance"
    not_comparable: The two cannot be compared by the {metric}
    unfair: Not by this measure, which rewards predicting nothing
    only_by_zeros: Only by predicting nothing for some {rows}
    costlier: "No: at the stated prices, its errors do more harm"
    cheaper: Not on this measure, though at the stated prices its errors do less harm
    only_adjusted: Yes, once it is adjusted
    left_out: Only on the {rows} for which it gave a prediction
    not_everywhere: Overall yes, but not everywhere
    previous_wins: Yes, but repeating the previous value does better still
    guess_level: Yes, but one fixed guess does about as well
    margin_advised: Not once the rule is adjusted
    guess_wins: Yes, but one fixed guess does better than both
    guess_wins_tie: Not clearly, and one fixed guess does better than both
    lowers_slightly: "Yes, slightly: it cuts the {metric} from {theirs} to {ours}"
    elsewhere: Not on the {headline}, though it did better on the {metric}
  outcome: {better: Better, worse: Worse, unclear: Gap could be chance, too_little: Too little data, not_comparable: Not comparable}
  guess_misses_more: "Always guessing {guess} scores better here, but is no option: its {metric} is {theirs}, against {own}."
  guess_is: "The fixed guess is the best single number in hindsight: {guess}."
  model_adjusted: this model, adjusted
  chance: A random pick
  decides:
    required: We compare by the {metric}, because the requirement is set on it.
    cost: We compare by the {metric}, because it weighs each miss by the harm that it does.
    mape: We compare by the {metric}, so that small values count as much as large ones.
    chosen: This report was set up to compare by the {metric}.
  guess_beats_rule: Even one fixed guess, of {guess}, beat {rule} in the test.

cost:
  side: Being {side} causes {share} of the {burden}.
  total: In all, the errors in this test cost {total}.
  weighted: In all, and weighted by {column}, the errors in this test cost {total}.
  cheap_side: The average {subject} is {lean}, which is the cheaper side to err on.

faults:
  which_holidays: These are {names}.
  also: It also falls short for {where}.
  also_unsure: The shortfall for {where} could be chance.
  shares: That group is {share} of the {volume}, but causes {cost} of the {burden}.
  searched: We found no clear weak spot by {columns}.
  alike:
    largest: its {count} largest misses
    costliest: its {count} costliest misses
    month: Of {misses}, {number} fell in {month}, in different years.
    side: "{Misses} were all {side}."
    year: "{Misses} fell mostly in {year}."
    tiny: The largest miss is so great in percent because the real {target} was unusually low.
  by_time: period
  more_columns: {one: "{count} more column", other: "{count} more columns"}
  by: "By {name}"
  worst: The {rows} with the largest misses
  percent: The {rows} with the largest misses in percent
  costliest: The {rows} that add most to the {burden}
  worst_name: Worst cases
  row_in_file: Rows are numbered as in {file}.
  below_zero: It predicts as little as {lowest}, yet no real value is below zero. The team should fix that.

note:
  missing: {one: "{count} row lacks a value and was left out.", other: "{count} rows lack a value and were left out."}
  excluded: {one: "{count} row was left out on purpose.", other: "{count} rows were left out on purpose."}
  disagrees: A model that scores better on this measure can still cost more.
  validation_only: These are validation rows, which flatter a model that was tuned on them.
  crossed: "Ranges whose lower end lies above the upper count as missed: {count} in all."
  weighted: Averages, shares and totals are weighted by {column}.

chart:
  higher: "{Metric} (higher is better)"
  cost_per_row: "{Cost_name} per {row}"
  cost_per_year: "{Cost_name} a year"
  required: {higher: "required: {amount}", lower: "limit: {amount}"}
  tested: In the test
  worst_case: Could be as bad as
  best_case: Could be as good as
  cut: The bar for {worst} is cut short to fit.
  sizes: {title: Size of a single miss, half: Half are within, nine_in_ten: 9 in 10 are within, largest: The largest}
  whole: Whole test
  latest: Latest period
  by: "{Metric}, by {column}"
  some_of: {one: "{count} more group is not shown", other: "{count} more groups are not shown"}
  some_small: {one: "{count} more group is too small to judge", other: "{count} more groups are too small to judge"}
  some_short: {one: "{count} more group, not shown, falls short too", other: "{count} more groups, not shown, fall short too"}
  worst_of: The worst {shown} of {count}
  similar: others of the same size
  actual: Real
  level: Average {target}
  acceptable: "{share} are acceptable"
  too: "{share} are {side}"
  nine_in_ten: 9 in 10 predictions
  this_group: This group
  histogram: "A histogram of the misses: {parts}."
  by_size: "{Metric}, by size of the prediction"
  lean: how far off on average
  real_average: real average
  by_size_alt: The {metric} is {lowest} for the lowest predictions, and {highest} for the highest.
  lowest: lowest predictions
  highest: highest
  time:
    title: "{Metric}, {step}"
    alt: "The peak was {worst}, around {when}."
  top_tenth: Share of the top tenth picked that really belongs there (higher is better)

folds:
  steady: Over {count} separate test sets, the {metric} runs from {low} to {high}.
  unsteady: "The {count} separate test sets disagree: the {metric} runs from {low} to {high}."
  table: By test set
  all: Every metric by test set
  mean: Mean over test sets
  spread: Standard deviation

outputs:
  every: every target
  some: "{count} of the {total} targets"
  title:
    check_data: Check the data of {targets} before you decide
    keep_current: "Do not switch: this model loses on {targets}"
    improve: This model still falls short on {targets}
    improve_saves: This model would save about {money}, but still falls short on {targets}
    test_more: This test leaves {targets} undecided
    no_requirement: Agree on how accurate this model must be before you rely on it
    use: "Use this model: it passes on every target that has a requirement"
    use_saves: "Use this model: it passes the requirements, and would save about {money}"
    adjust_it: Adjust this model for {targets} before you use it
  first:
    use: Use it for {names}.
    check_data: Put the data right for {names}.
    keep_current: Do not use it for {names}.
    improve: Do not rely on it yet for {names}.
    test_more: Promise nothing yet for {names}.
    no_requirement: Do not rely on it until the targets have requirements.
  answer:
    meets: Yes, wherever there is a requirement
    fails: "No: {count} of {total} fall short"
    unclear: Not proven for {count} of {total}
    no_target: Each target is measured in its own unit
  beats:
    all: Yes, on every target
    some: On {targets}
    none: Not clearly, on any target
    unclear: The gap could be chance for {names}.
    not_comparable: The two cannot be compared for {names}.
    costlier: At the stated prices, its errors do more harm for {names}.
    only_by_zeros: It leads only by predicting nothing for {names}.
    left_out: Missing predictions could undo its lead for {names}.
    unfair: The measure rewards predicting nothing for {names}.
  chart: Its errors, against those of {other}
  meeting: Targets that pass
  overall: over all targets
  within: Share {tolerance}
  name: Targets
  rest: The others, the most urgent first
  metrics: Metrics by target

imputation:
  simple: Simple fill
  simple_is: The simple fill is the usual shortcut. It puts an attribute's overall average, or commonest value, into every gap.
  banner:
    constant_prediction: "Do not rely on {name}: it fills each attribute with one value"
    gain_too_small: "Keep the simple fill: no method gains the {least} that you require"
    gain_unproven: "Keep the simple fill for now: no method is shown to gain the {least} that you require"
    too_little_data: "This test is too small to choose a method: check more values"
    other_method_judged: The method {name} does best, but another was checked against the requirements
    keep_current: "Keep the simple fill: no method does better"
    improve: Even the best method, {name}, is not yet accurate enough
    test_more: The best method, {name}, may be accurate enough, but this test does not show it
    level: "Keep the simple fill: no method clearly beats it"
    relative_miss: "Fill the gaps with {name}: its misses are {score} than with a simple fill"
    accuracy: "Fill the gaps with {name}: it helps the classifier most"
    use_relative_miss: "Fill the gaps with {name}: it is accurate enough, with misses {score} than a simple fill's"
    use: "Fill the gaps with {name}: it passes what you require"
  sure:
    relative_miss: We are 95% sure that its misses are {span}, if real gaps are like those tested.
    accuracy: We are 95% sure that {span} of rows are then classified correctly.
  tile: {relative_miss: than with the simple fill, accuracy: "simple fill: {simple}", typical: Typical miss, of_the_mean: of an attribute's average value}
  ask: {how_close: "How close are the filled values?", beats: "Does it beat the simple fill?", where: "Is it worse anywhere?"}
  off_by: They are typically about {typical} off
  typical: Typical, across all attributes
  some_of: The worst and the best of {count} attributes
  roughest: {lead: "Treat filled values of {worst} as rough estimates.", text: "They are the furthest off, by {most} of the average value."}
  unknown: "Unknown: the true values are not available"
  see_table: The next page gives the miss for each attribute
  test:
    hidden_cells: We hid known values, filled them in, and compared the result with the truth.
    experiment: We hid known values in rows that the methods had not learned from, and compared their fills with the truth.
    downstream: Instead, we used each filled table to predict {label}. That shows which fill helps, not which is right.
  beats:
    better: Yes, and {name} gains the most
    unclear: "Not clearly: even the lead of {name} could be chance"
    worse: "No: even {name} does worse"
  least: It gains least for {name}, where its misses are {gain}.
  where: {none: "No: it did better than the simple fill on all {count} attributes", worst: "Yes: the simple fill is as good or better for {names}"}
  chart:
    closeness: Average miss, as a share of the average value
    relative_miss: Misses, against those of the simple fill
    accuracy: Share of rows classified correctly
  step:
    use_method: {lead: "Use {name}, and mark the filled cells.", text: Then nobody will take them for measurements.}
    use_simple_fill: {lead: Stay with the simple fill., text: "It is easier to explain, and nothing tried here gains enough."}
    fix_constant: {lead: Try a method that draws on the other attributes., text: Only such a method gives each row a value of its own.}
    more_cells: {lead: Check more values., text: "Aim for a few hundred, spread over many rows."}
    weak_attributes: {lead: "Keep the simple fill for {names}.", text: "There, {name} did no better in this test."}
    close_gap: {lead: "Measure {names} instead of filling the gaps.", text: "If you cannot, add related attributes for the method to draw on."}
    changed_cells: {lead: "Copy only the filled cells back into the table.", text: "The method {name} also changed {count} of the known values."}
    unfilled_cells: {lead: "Close the gaps that {name} left.", text: "It left {count} of the cells empty, which count as simply filled."}
    check_pattern: {lead: Check why values go missing., text: "If it is mostly the very high or low ones, real fills will be further off."}
    confirm_directly: {lead: Confirm it directly., text: "Hide some known values, fill them in, and measure how far off they are."}
  units: Average miss in each attribute's own unit, the smallest gains first
  units_name: Average misses
  right: "{share} right"
  rate: Share of values missing
  rates: Misses against the simple fill's, by share of values missing
  table: Every method, best first
  settings: "The setting chosen for {name}, on a validation part of the training rows: {chosen}."
  by_attribute: "{name}: metrics by attribute"
  method:
    hidden_cells: A cell is scored if it is empty in the masked table and known in the complete one. The simple fill is the mean, or the commonest value, of the masked table.
    experiment: Cells were hidden at random (seed {seed}), and rows dealt into {count} test sets. Every method, the simple fill included, was fitted on the other sets only.
    downstream: Rows were dealt into {count} stratified test sets (seed {seed}). Every method and the classifier were fitted on the other sets only. Methods are compared by their paired hits and misses on each row.
    scoring: Each absolute error is divided by its attribute's mean absolute deviation, and each wrong category by the share of values other than the commonest. The sum of these is set against the same sum for the simple fill. Intervals treat a table row as one unit. Metrics by attribute cover only the cells that a method filled.
  no_limit: No limit has been set on these misses.

tolerance:
  relative: "{relative} of the real {target}"
  both: "{absolute} or {relative} of the real {target}, whichever is more"
  same: within {over}
  sides: at most {over} {too_high}, or {under} {too_low}
  over: at most {over} {too_high}
  under: at most {under} {too_low}
  means: Acceptable means {tolerance}.
  assumed: No required share was given, so we assumed {share}.
  two_percentages: The overall miss counts large values for more; the average miss counts all alike.
  zeros: Some real values are zero, and there a percentage accepts only an exact zero.
  total_only: The limit is on the total only. A single prediction misses by {miss} on average.

change:
  lead: Since the evaluation of {date}.
  lead_period: Compared with {period}.
  value:
    better: The {metric} improved from {before} to {now}, which is beyond chance.
    worse: The {metric} worsened from {before} to {now}, which is beyond chance.
    unclear: The {metric} went from {before} to {now}, which could be chance.
    same: The {metric} is still {now}.
    same_rows: On the same real values, the {metric} went from {before} to {now}.
    untested: The {metric} went from {before} to {now}.
  decision:
    other: The result then was “{before}”.
    by_chance: The result then was “{before}”, but this is a close call.
  unlike: "Not like for like: {differences} changed."
  difference:
    data: the test data
    costs: the costs
    tolerance: the acceptable error
    targets: the requirements
    gate: the conditions for use
    unit: the unit or weights
    headline: the headline measure
    structure: the time or group column
    forecast: the forecast settings
    methods: the methods compared
  trend:
    better: Better, beyond chance
    worse: Worse, beyond chance
    slowly_worse: Slowly worse, beyond chance
    unclear: Within chance
    same_rows: Same test data
    untested: Cannot be told
    unlike: "Not like for like: {differences}"
    first: None yet

history:
  title: History of {name}
  latest:
    one: That is the decision of this model's {count} evaluation in the archive.
    other: That is the decision of the latest of this model's {count} evaluations in the archive.
  ask_use: How often was it fit for use?
  ask_on_track: How often was it on track?
  tally: {one: "In {used} of {count} evaluation", other: "In {used} of {count} evaluations"}
  ask: Has it changed?
  answer:
    first: There is nothing to compare it with yet
    better: "Yes: it has got better"
    worse: "Yes: it has got worse"
    unclear: Not by more than chance
    slowly_better: Not since the last time, but it is better than at first
    slowly_worse: Not since the last time, but it is worse than at first
    untested: The last two evaluations cannot tell
    unlike: The last two evaluations are not like for like
  since_first: "Compared with the earliest one drawn ({period})."
  made: Evaluated {date}
  table: Evaluations, the latest data first
  table_cut: The {shown} evaluations with the latest data
  sheet: History
  chart: "The {metric} in {count} evaluations: {first} in the first, and {last} in the latest."
  note: We are 95% sure of the shaded ranges. The charts leave out figures that meant something else, such as a cost under other prices.
  cut: They show the latest {shown} of {count} evaluations.

# A finding has a `check` (its label), a `title`, a `step` and one sentence of evidence. A doubt also has `advice`.
# The evidence is named after the variant, or `plain`. A variant may have its own title, step and advice.
finding:
  placeholder_values:
    check: Coding of missing values
    title: Some real values look like stand-ins.
    title_predicted: Some predictions look like stand-ins.
    plain: For {count} of {total} {tested}, the real value is exactly {level}.
    latest: For the last {count} of {total} {tested}, the real value is exactly {level}.
    predicted: For {count} of {total} {tested}, the prediction is exactly {level}.
    step: Find out whether {level} stands for “unknown”.
    advice: Leave unknown values empty, and run this report again.
  wrong_scale:
    check: Units and scale
    title: The two columns are on different scales.
    title_limit: Your limit is on another scale than the data.
    large: The predictions are about {large} as large as the real values.
    small: The real values are about {small} as large as the predictions.
    mixed: For {counted}, the prediction is many times larger than any real value.
    sign: The predictions would fit with plus and minus swapped.
    degrees: The predictions would fit after converting between Celsius and Fahrenheit or kelvin.
    logs: The predictions look like logarithms that were never converted back.
    roots: The predictions look like square roots that were never converted back.
    rescaled: The predictions look as if they were still on the scale used in training.
    actual_logs: The real values look like logarithms, and the predictions do not.
    limit: It allows a miss of {limit}, yet no real value is beyond {largest}.
    step: Put both columns on the same scale.
    step_limit: Put the data and the limit on one scale.
    advice: Convert the one that is off, and run this report again.
    advice_factor: Look for cents against dollars, seconds against minutes, or amounts in thousands.
    advice_limit: Both columns may be logarithms. If so, convert them back.
  rows_misaligned:
    check: Matching of the rows
    title: The predictions seem to be on the wrong rows.
    plain: They vary as much as the real values, yet many are unrelated to them.
    both_sorted: Both columns are in exactly the same order, as if each was sorted by itself.
    early:
      one: They fit the next date's real value far better than their own.
      other: They fit the real value {count} steps later far better than their own.
    late: They fit an earlier date's real value far better than their own.
    step: Match each prediction to its own row.
    advice: Join the two columns by an id or a date, and run this report again.
  duplicate_rows:
    check: Uniqueness of the rows
    title: Some rows are in the test more than once.
    plain: Of the {total} rows, {count} are exact copies of others.
    id: Of the {total} rows, {count} repeat another's id and real value.
    step: Remove the copies.
    advice: If they are separate cases, name the date or id that tells them apart.
  suspiciously_perfect:
    check: Independence from the answers
    title: The model seems to have seen the answers.
    plain: Its misses are only {ratio} of those from always guessing the average.
    exact: Every prediction equals the real value.
    copied: "{share} of predictions equal the real value to the last digit."
    step: Check that the model could not see the answers.
    advice: Look for copied values, or for an input that gives them away.
  training_overlap:
    check: Separation from training
    title: The model was trained on its own test.
    plain: "{share} of the tested {rows} are also among those that it learned from."
    step: Take the tested {rows} out of training.
    advice: Then train the model again, and run this report on its new predictions.
  time_leak:
    check: Order of training and test
    title: The test is not later than the training.
    plain: "{share} of the tested {rows} are no later than the last one in training."
    step: Test again on later data.
    advice: Train on earlier dates only, so that the model cannot see the future.
  measure_rewards_nothing:
    check: Fairness of the measure
    title: The {metric} rewards predicting nothing.
    plain: As {share} of the real values are zero, a model that always said zero would score as well.
    in_part: With {share} of the real values at zero, turning small predictions into zeros scores better.
    step: Ask whether the {metric} is the right yardstick.
  capped:
    check: Range of the predictions
    title: Predictions are stuck at a ceiling.
    title_floor: Predictions are stuck at a floor.
    plain: It never predicts more than about {level}; the {counted} at that ceiling cause {share} of the {burden}.
    floor: It never predicts less than about {level}; the {counted} at that floor cause {share} of the {burden}.
    step: Have the team lift the model's ceiling.
    step_floor: Have the team remove the model's floor.
  runs:  # runs_high and runs_low
    check: Cost of running {side}
    title: Overall, it runs {side}.
    title_large: The largest predictions run {side}.
    title_small: The smallest predictions run {side}.
    plain: The average {subject} is {lean}.
    large: Where it predicts {edge} or more, the average {subject} is {lean}.
    small: Where it predicts under {edge}, the average {subject} is {lean}.
    total: Over the whole test, its predictions are {off}.
    step: Find out why the model runs {side}.
    step_small: Find out why its smallest predictions run {side}.
    step_large: Find out why its largest predictions run {side}.
  heavy_tail:
    check: Spread of the misses
    title: {one: One miss is extreme., other: A few misses are extreme.}
    plain:
      one: Just {count} of {total} {tested} causes {share} of the {burden}.
      other: Just {count} of {total} {tested} cause {share} of the {burden}.
    step: Check whether the extreme misses are real.
  error_grows_with_size:
    check: Misses by size
    title: Larger predictions miss by more.
    plain: The average miss is {small} for the smallest predictions and {large} for the largest.
    step: Allow more room around large predictions.
  worse_than_constant:
    check: Loss to a fixed guess
    title: It does worse than one fixed guess.
    plain: "{Result}, against {constant} from always guessing {guess}."
    measure: Even giving every {row} the same number scores better on it.
    step: Have the team check the data, then the model.
    step_measure: Ask whether the {metric} is the right yardstick.
    step_offset: Correct the level of the predictions.
    advice: A sound model should not lose to a guess, so look for a fault.
    advice_offset: The predictions follow the real values, but at the wrong level.
  poor_ranking:
    check: Telling high from low
    title: It hardly tells high from low.
    plain: Its ranking score is {score}, where 1 is perfect and 0 is chance.
    top: Of the tenth that it ranks highest, only {found} really are that high. A random pick would get {chance}.
    constant: It gives the same prediction every time.
    step: Treat its ranking as a rough guide only.
    title_top: Most of its top picks do not belong there.
  trails_actuals:
    check: Timing
    title: It trails the real values.
    plain:
      one: It follows the previous date's real value, and does no better than repeating that.
      other: It follows the real value of {count} steps earlier, and does no better than repeating the latest.
    step: Check the predictions' dates, then the model.
  weak_segment:
    check: Segments, allowing for their size
    title: It is weaker for {where}.
    whole: There, {result}, against {other} overall.
    similar: There, {result}, against {other} for other {rows} of the same size.
    step: Improve the model for {where}.
    also: It is also weaker for {where}.
  segment_leans:
    check: Direction of misses by segment
    title: It runs {side} for {where}.
    plain: There, {result}.
    step: Correct its predictions for {where}.
    also: It also runs {side} for {where}.
  worst_rows_share_trait:  # only in records of formats 1 and 2
    check: Worst cases alike
    title: Many of the worst cases are among {where}.
    plain: Of the {count} worst cases, {share} are there; chance would give {expected}.
    step: Look at the worst cases for {where}.
  segment_worse_than_baseline:
    check: Comparison with {rule} by segment
    title: "{Rule} does better for {where}."
    plain: "The model does worse there: {result}, against {baseline} under {rule}."
    step: Keep {rule} for {where}.
  segment_untested:
    check: Coverage of your conditions
    title: Your condition is untested for {where}.
    plain: It looks worse there than you allow, but the test holds only {counted}.
    undefined: The measure that you require cannot be worked out there.
    too_many: With the measure that you require, only the 100 largest segments can be tested.
    unanswered: The model gave no prediction for {counted} there, enough to change the answer.
    no_baseline: "{Rule} gives no figure to compare with there."
    step: Get more test data for {where}.
    step_undefined: Set a limit on the average miss for {where}.
    step_unanswered: Get the missing predictions for {where}.
    step_no_baseline: Fill in {rule} for {where}.
  drifts_over_time:
    check: Stability over time
    title: It is getting worse.
    title_collapse: It has fallen behind {rule}.
    plain: For {period}, {result}, against {early} earlier.
    lean: For {period}, {result}.
    collapse: For {period}, {result}, against {baseline} under {rule}.
    end: the end of the test
    step: Find out what changed, and retrain.
  bad_stretch:
    check: Single periods
    title: It did badly during {when}.
    plain: At those times, {result}, against {usual} otherwise.
    step: Find out what was different during {when}.
    also: It also did badly during {when}.
  overfit:
    check: Training against test
    title: Its training results flatter it.
    plain: The average miss is {train} on the data that it learned from, and {test} on new data.
    step: Try a simpler model or more training data.
  interval_miscalibrated:
    check: The model's own ranges
    title: The model's ranges are too narrow.
    title_wide: The model's ranges are wider than needed.
    plain: They claim to hold {level} of real values, and held {held}.
    step: Correct the model's ranges.
  too_few_rows:
    check: Amount of data
    title: There is little data.
    plain: The test holds only {counted}, so luck plays a large part.
    weights: A few of the {counted} carry nearly all the weight, so luck plays a large part.
    groups: The test rests on too few groups to say much about others.
    times: The test covers too short a time to say much about other dates.
    step: Test on more data.
    step_groups: Test on more groups.
    step_times: Test over a longer period.
  rows_excluded:
    check: Completeness
    title: Some rows could not be judged.
    plain: The figures leave out {counted}, or {share} of the test, for lack of a value.
    step: Find out why values are missing.
  segment_looks_worse:
    check: Comparison with {rule} in small segments
    title: It looks worse than {rule} for {where}.
    plain: There, {result}, against {baseline}, but on only {counted}.
    step: Keep an eye on {where}.

forecast:
  reach:
    one: Only forecasts made {ahead} ahead were judged.
    none: The model misses the requirement even {ahead} ahead.
    some: The model passes up to {ahead} ahead, but not reliably further out.
    measured: In the test the model passed up to {ahead} ahead, but not reliably further out.
    all: It passes up to {ahead} ahead, the furthest tested.
  horizons:
    title: The {metric} is {near} at {first} ahead, and {far} at {last}
    between: From {first} to {last} ahead, the {metric} lies between {near} and {far}
    table: Accuracy by how far ahead the forecast was made
  counting:
    lead: What is counted.
    once: Averages are over all {forecasts} forecasts. Totals and yearly figures count each of the {actuals} real values only once.
    no_times: The data does not say which period a forecast is for, so totals count every forecast.
    from_zero: What the data calls 0 steps ahead is 1 here.
    unscaled: The appendix's scaled errors leave out {count} of the {total} series, whose past is too short or never changes.
  levels:
    title: Judged {fine_level}, the {metric} is {fine}; added up {coarse_level}, it is {coarse}
    by: by {columns}
    total: over everything
    level: Added up
    note: Opposite misses cancel in a sum.
    whole_periods: Only periods that the forecasts cover whole are added up.
  segments: Accuracy by segment
  items:
    title: {one: "{items} accounts for {share} of the {burden}", other: "{items} account for {share} of the {burden}"}
    change: Change in {burden}
    rise: +{amount}
    note: These are totals over the whole test, in which each real value counts once.
  stages:
    name: Stages
    title: Stage by stage, the {metric} goes from {first} to {last}
    common_rows: On the {tested} that every stage covers.
    overall:
      clear: "{stage} takes the {metric} from {before} to {after}."
      unclear: Over all {tested}, {stage} takes the {metric} from {before} to {after}, which could be chance.
      unchanged: "{stage} changed no forecast."
      too_little: There is too little data to judge {stage}.
    by:
      helps: "{stage} helps most for {helps}, where it cut the {burden} by {helps_by}"
      hurts: "{stage} hurts most for {hurts}, where it raised the {burden} by {hurts_by}"
      helps_hurts: "{stage} cut the {burden} by {helps_by} for {helps}, and raised it by {hurts_by} for {hurts}"
    sheet: Value added, {stage}
    all_rows: All {tested}
    changed: Forecasts changed
    improved: Changes that helped
    before: Miss before
    after: Miss after
    saving: Saved
    result: {better: Helps, worse: Hurts, unclear: Not proven, unchanged: Not changed}
    note: The misses are given as the {metric}.
    harm:
      overall: "{stage} does more harm than good."
      inside: "{stage} does more harm than good for {where}."
      outside: Outside {where}, {stage} does more harm than good.
  quantiles:
    name: Forecast levels
    level: Meant to cover
    share: Did cover
    status: {holds: About right, too_low: Set too low, too_high: Set too high, too_little: Too little data}
    title:
      plain: The {level} forecast was high enough for {share} of {rows}
      too_low: The {level} forecast was high enough for only {share} of {rows}
    ties: Real values that equal a forecast exactly, as zeros often do, count as covered.
    cheapest: The {level} forecast is the cheapest to act on.
  previous:
    better: One step ahead, its {metric} of {own} beats repeating the previous real value ({theirs}).
    worse: One step ahead, just repeating the previous real value gives a better {metric}, {theirs} against {own}.
    unclear: One step ahead, its {metric} of {own} does not clearly beat repeating the previous real value ({theirs}).

shift:
  do: {add: "add {amount} to {what}", subtract: "take {amount} off {what}", raise: "raise {what} by {amount}", lower: "lower {what} by {amount}"}
  doing: {add: "adding {amount} to {what}", subtract: "taking {amount} off {what}", raise: "raising {what} by {amount}", lower: "lowering {what} by {amount}"}
  every: every prediction
  its: each of its predictions
  floor: "{change}, but not below {bound}"
  ceiling: "{change}, but not above {bound}"
  rule: the predictions of {rule}

adjustment:
  lead:
    plain: "{Change}."
    small: For a small further gain, {change}.
    dearer: Being {side} costs more, so {change} as a safety margin.
    add_margin: Keep {rule}, and {change}.
    no_margin: Do not simply add a safety margin.
    withheld: We tried {change}, and do not advise it.
    caveats: A caution on the adjustment.
    drastic: Check that your costs leave nothing out.
    with_model: Use this model, and {change}.
  method:
    later: Adjustments were chosen on the earlier part of the test, and all options were tried on the later part.
    groups: Adjustments were chosen on half of the groups, and all options were tried on the others.
    rows: Adjustments were chosen on half of the test, and all options were tried on the other half.
  saved: Tried on part of the test, that {gain}.
  saved_slightly: Tried on part of the test, that {gain}, at slightly lower accuracy.
  saved_and_raised: Tried on part of the test, that {gain}, but raised the {metric} by {share}.
  saved_but: Tried on part of the test, that {gain}, but the {metric} went from {before} to {after}.
  gain:
    money: saved {amount}
    further: saved a further {amount}
    cost: cut the {burden} by {share}
    errors: clearly reduced the errors
  total: With the adjustment, {result}.
  drastic: As stated, they favour {change}, after which {result}.
  useless: No fixed adjustment to the model's predictions brought a clear gain.
  only_once: Make sure that nobody adds the same margin or correction again later.
  saved_and_lost: Tried on part of the test, that {gain}, but the {metric} worsened by {points} points.
  saved_and_passed: Tried on part of the test, that {gain}; it was less accurate, but still passed.
  held_up: That also paid off on data not used to choose it.
  then_meets: "Tried on part of the test, that paid off and met the requirement: {result}."
  then_misses: "Tried on part of the test, that paid off but fell short of the requirement: {result}."
  held_up_at_a_price: That paid off on data not used to choose it, at some loss of accuracy.

option:
  model: this model
  quantile: the {level} forecast
  on_part: Options, tried on part of the test only, so their figures differ from page one's
  column: Option
  plus: "{name} plus {amount}"
  minus: "{name} minus {amount}"
  remark: Remark
  sheet: Options
  recommended: Recommended
  withheld:
    no_gain: Adjusting brought no proven gain
    unsteady: It helped in some periods and not in others
    too_short: The test is too short to show that a gain would last
    capped: The gain is unreliable while predictions are stuck at a limit
    worsens: It worsens the {metric}
    breaks: That works against the requirement
    narrow: That is too close to the requirement to be safe
    other_option: It is not shown to beat the option that we advise
  use_quantile:
    lead: Plan on {name}.
    text: On part of the test, its {metric} was {own}, against {point} for the main forecast.

margin:
  only: Simply {change} would save only {amount}.
  saves: In hindsight, simply {change} would have saved {amount}.
  of_that: Simply {change} would bring about {amount} of the saving.
  at_a_price: We do not advise {change}. That would save about {amount}, but worsen the {metric}.
  metric: In hindsight, {change} would have taken its {metric} from {before} to {after}.
  unconfirmed: That was picked afterwards, so we cannot count on it.
  behind: The model is clearly better still.
  outdone: Simply {change} did not match the model.

what_if:
  price: Price of being {too_low}
  unit_price: If each {unit} {too_low} costs
  saves: Saving
  saves_a_year: Yearly saving
  switch: Result of switching
  gains: saves {amount}
  loses: loses {amount}
  sheet: If misses cost less or more
  times: {half: half as much, same: as stated, twice: twice as much}

flip:
  below: If being {too_low} cost less than {price}, {winner} would be cheaper than {loser}.
  above: If being {too_low} cost more than {price}, {winner} would be cheaper than {loser}.
  confirm: Confirm our costs for when the {subject} is {too_low}.
  if_lower: If they are {share} lower than we assumed, the model is the cheaper choice.
  if_higher: If they are {share} higher than we assumed, the model is the cheaper choice.
  in_place: "{price} (we assumed {stated})"
  of_stated: "{share} of what we assumed"

other_pick:
  money: We do not choose by the {metric}, which ignores the prices. It would pick {name}, which costs {amount} more.
  metric: "{Name} does better on the {metric}, but we choose by the {headline}."
  side: The model wins on the {metric}, but costs more when the {subject} is {side}.

overview:
  title: Overview of all models
  models: {one: "{count} model", other: "{count} models"}
  attention: {one: "{count} model needs attention", other: "{count} models need attention"}
  all_well: No model needs attention
  roles: "In use, and reviewed: {in_use}. Tested as candidates: {candidates}."
  role: {in_use: In use, candidate: Candidate}
  table: The latest evaluation of each model in use, then of each candidate
  sheet: Models
  concern:
    decision: Look into {name}.
    worse: Find out why {name} got worse.
    stale: Test {name} again.
    no_requirement: Set a requirement for {name}.
  retest: Its latest evaluation is more than three months old.
  note: The trend is against the evaluation before or, for a slow decline, against the first. The age is that of the evaluation.
  unnamed:
    one: "{count} evaluation is left out, as its spec gives neither a model name nor a title."
    other: "{count} evaluations are left out, as their specs give neither a model name nor a title."

review:
  section: The period in detail
  state:
    on_track: "{Period} was on track"
    slipping: "{Period} was on track, but slipping"
    off_track: "{Period} was off track"
    no_requirement: "{Period} in review"
    unknown: "{Period} cannot be judged yet"
  action: {use: On track, improve: Off track, keep_current: Behind the old rule, test_more: Cannot be judged, no_requirement: No requirement set, check_data: Check the data}
  title:
    cost: "{state}: errors cost {cost}"
    saved: "{state}: the model saved {saving} over {rule}"
    saved_though: "{state}, though the model saved {saving} over {rule}"
    lost: "{state}: the model cost {saving} more than {rule}"
    lost_though: "{state}, though the model cost {saving} more than {rule}"
  reason:
    collapsed: The latest predictions have gone badly wrong.
    whole: "{Result}, and {need}."
    part: "{Where}: {result}, and {need}."
    passes_gate: It met the conditions that you set.
    no_requirement: You have set no requirement to hold it to.
    behind: It did not keep ahead of {rule}.
    no_comparison: "{Rule} has no predictions for this period to compare it with."
    missing_predictions: {one: "{count} prediction is missing, and could change the result.", other: "{count} predictions are missing, and could change the result."}
    undefined: The {metric} has no value in this period.
  tile:
    saved: Saved over {rule}
    lost: Lost against {rule}
    would_cost: the rule would have cost {cost}
    partly: where {rule} has a prediction
  change:
    better: "The {metric} improved from {before} to {now}, more than it usually moves."
    worse: "The {metric} worsened from {before} to {now}, more than it usually moves."
    unclear: "The {metric} went from {before} to {now}, which is within its usual ups and downs."
  trend:
    ask: Is it holding up?
    all: The model met the requirement in each of the last {periods}
    some: The model missed the requirement in {missed} of the last {periods}
    none: The model missed the requirement in each of the last {periods}
    better: The model has got better
    worse: The model has got worse
    unclear: The model shows no clear change
    worst: The worst was {period}, at {value}.
    sheet: Trend
    period: Period
    total: "{Burden} in all"
  movers:
    ask: What changed?
    rose: the {burden} rose by {amount}
    fell: the {burden} fell by {amount}
    led: "{change}, led by {leader}"
    absent: "{change}, led by {leader}, which is in only one of the two periods"
    widely: "{change}, in many places"
    usual: "{Answer}, but stayed within its past range"
    chart: Change in {burden} since {before}
    also: For {segment}, {change}.
    sizes: This period had {counted}, and {before} had {earlier}.
  stage:
    ask: Did the changes help?
    saved: "{stage} cut the {burden} by {amount}"
    lost: "{stage} raised the {burden} by {amount}"
    mixed: "{stage} helped for {helps}, but hurt for {hurts}"
    changed: It changed {changed} of the forecasts, and improved {improved} of those.
  items:
    ask: What needs work?
    answer: "{Items}: only {size} of the {volume}, but {share} of the {burden}"
    chart: "{Items}, as a share of the whole"
  step:
    carry_on: {lead: Keep it running., text: It does what you require.}
    watch: {lead: "Keep it running, and watch the next period.", text: "It does what you require, but has got worse."}
    close_gap: {lead: Find out why it missed the requirement., text: "Until then, check its predictions before you act on them."}
    new_gap: {lead: Find out what has gone wrong., text: "{Before} still met the requirement."}
    old_gap: {lead: Improve the model., text: "{Before} missed the requirement too."}
    beat_rule: {lead: "Find out where {rule} did better.", text: "Until then, check the predictions against it."}
    limit_stage: {lead: "Stop the changes by {stage} for {where}.", text: "They added {amount} to the {burden}."}
    drop_stage: {lead: "Stop the changes by {stage}.", text: "They added {amount} to the {burden}."}
    look_into_movers: {lead: "Ask what happened to {items}.", text: "The {burden} there rose by {amount}."}
    fix_items: {lead: "Improve the forecasts for {items}.", text: "Bringing them up to average accuracy would have saved {amount}."}
    set_target: {lead: Agree on a requirement., text: Then each review can say whether it is on track.}
    missing_predictions: {lead: Find the missing predictions., text: Then review the period again.}
  note:
    first: There is no earlier period to compare with, in the data or the archive.
    late_start: The data begins on {date}, so the totals are for part of the period.
    later: {one: "{Period} is not complete yet, so its {count} row is left out.", other: "{Period} is not complete yet, so its {count} rows are left out."}
  targets:
    ask: Which are on track?
    answer: "{on_track} of the {count} targets"
    now: This period
    before: The period before
  method: >-
    The period's figures are facts, so requirements go by the measured value. A moderated t-test sets the
    change against the movements between earlier periods, and the noise of the rows.

appendix:
  purpose: What follows is for checking the figures. A reader who only has to decide can stop here.
  metrics: Every metric
  metric: "{Name} ({short})"
  unavailable: No {names}, because {why}.
  widened: "Widened to allow for rare, very large misses: {names}."
  overridden: The spec allows for several measures, and the bold one takes priority.
  comparisons: Paired comparisons
  checks: Checks of the data and the model
  check: {found: Noted, passed: Passed, too_little_data: Too little data, not_given: "Optional, and no data was given for it", not_run: Did not apply}
  method: Data and method
  rows: "Rows read: {read}. Rows judged: {used}."
  left_out: "Left out: {reasons}."
  detected: "Columns recognised without being named: {columns}."
  searched: "Columns searched for weak spots: {columns}."
  errors: An error is the prediction less the real value.
  intervals:
    new_rows: Ranges are 95% confidence intervals for new rows like these, which are taken as independent.
    new_groups: Ranges are 95% confidence intervals for new groups like these {groups}, clustered by group.
    new_groups_and_times: Ranges are 95% confidence intervals for new groups and times, clustered by {groups} groups and {blocks} blocks of time.
    other_times: Ranges are 95% confidence intervals for the same series at other times, from {blocks} blocks of time.
    these_periods: Ranges are 95% confidence intervals for these dates only, as they are too few to speak for others.
  verdict: A requirement is met or missed only if its whole interval lies on one side. Comparisons are paired, and allow for the number of rivals.
  spec: The settings behind this report (its spec)
  spec_rest: The record holds the rest of the spec.
  origin: Origin
  fact: {source: Data, owner: Model owner, created: Evaluated, id: Record, fingerprint: Data fingerprint, versions: Versions}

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
  no_history: the past of the series was not given
  no_quantiles: the model gives no levels for its ranges
  unfilled: no cell was filled
  not_recorded: this record was made before the measure was added
  no_scale: no series has a past that is long enough and changes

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
  before_cutoff: "{count} not later than their cutoff"
  other_horizons: "{count} made another number of steps ahead"
  excluded: "{count} marked to be left out"
  not_yet_known: "{count} whose real value is still to come"
  before_forecasts: "{count} from before the first prediction"
  earlier_periods: "{count} of earlier periods"
  later_periods: "{count} after the last complete period"
  missing_time: "{count} without a date"

column:
  measure: Measure
  required: Required
  value: Value
  likely: 95% range
  checks: Checks
  result: Result
  method: Method
  lead: Difference in this model's favour
  model_is: This model is
  count: Rows
  cost_share: Share of {burden}
  volume_share: Share of {volume}
  row: Row
  id: Id
  date: Date
  holiday: Holiday
  actual: Real {target}
  predicted: Predicted
  miss: Miss
  cost: "{Burden}"
  fold: Test set
  target: Target
  against_baseline: Against {rule}
  against_constant: Against a simple guess
  against_simple: Against the simple fill
  against_best: Against the best
  unfilled: Left unfilled
  changed: Known cells changed
  attribute: Attribute
  segment: Segment
  data: Data
  model: Model
  version: Version
  use: Role
  decision: Decision
  change: Against the one before
  headline: Judged by
  yearly: Yearly cost of errors
  trend: Trend
  until: Data up to
  age: Age
  mean: Average value

metric:
  cost: {name: "{cost_name}", short: mean cost}
  within: {name: share of acceptable predictions, short: within}
  mae: {name: average miss, short: MAE}
  rmse: {name: risk-weighted miss, short: RMSE, gloss: "large misses count extra"}
  mse: {name: average squared miss, short: MSE}
  median_ae: {name: typical miss, short: median AE}
  p90_ae: {name: miss that 9 in 10 stay under, short: P90 AE}
  max_ae: {name: largest miss, short: max AE}
  mean_error: {name: average lean, short: mean error}
  error_sd: {name: scatter of the errors, short: error SD}
  r2: {name: fit score, short: R², gloss: "0 is no better than the average, 1 is perfect", share: share of differences explained}
  adjusted_r2: {name: adjusted fit score, short: adjusted R²}
  mape: {name: average percentage miss, short: MAPE}
  smape: {name: two-way percentage gap, short: sMAPE}
  wape: {name: overall percentage miss, short: WAPE}
  rmsle: {name: miss on a ratio scale, short: RMSLE}
  spearman: {name: ranking score, short: Spearman's ρ, gloss: "0 is chance, 1 is perfect"}
  ndcg: {name: top-tenth score, short: NDCG}
  coverage: {name: share inside its ranges, short: coverage}
  bias: {name: error in the total, short: bias}
  gini: {name: sorting score, short: normalised Gini, gloss: "0 is chance, 1 is perfect"}
  mase: {name: scaled miss, short: MASE, gloss: under 1 beats repeating the last season}
  rmsse: {name: scaled risk-weighted miss, short: RMSSE}
  wql: {name: miss of the forecast ranges, short: WQL}
  fill_rate: {name: share covered, short: fill rate}
  relative_miss: {name: misses}
  accuracy: {name: share classified correctly, short: Accuracy}
  precision: {name: precision}
  recall: {name: recall}
  f1: {name: F1 score}
trade_off:
  worsens: We advise against that, as it works against your requirement on the {metric}.
  narrow: We advise against that, as it then only just met the requirement.
  gain: On part of the test, {change} {gain}.
  points: We advise against that, as the {metric} fell by {points} points.
