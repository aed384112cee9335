unavailable:
  no_scale: no series has a past that is long enough and changes
excluded:
  before_cutoff: "{count} not later than their cutoff"
  other_horizons: "{count} made another number of steps ahead"
word:
  forecasts: {one: "{count} forecast", other: "{count} forecasts"}
section:
  forecasts: More on the forecast

forecast:
  step:
    step: {counted: {one: "{count} step", other: "{count} steps"}, axis: Steps ahead, by: by period}
    minute: {counted: {one: "{count} minute", other: "{count} minutes"}, axis: Minutes ahead, by: by minute}
    hour: {counted: {one: "{count} hour", other: "{count} hours"}, axis: Hours ahead, by: by hour}
    working_day: {counted: {one: "{count} working day", other: "{count} working days"}, axis: Working days ahead, by: by working day}
    day: {counted: {one: "{count} day", other: "{count} days"}, axis: Days ahead, by: by day}
    week: {counted: {one: "{count} week", other: "{count} weeks"}, axis: Weeks ahead, by: by week}
    month: {counted: {one: "{count} month", other: "{count} months"}, axis: Months ahead, by: by month}
    quarter: {counted: {one: "{count} quarter", other: "{count} quarters"}, axis: Quarters ahead, by: by quarter}
    year: {counted: {one: "{count} year", other: "{count} years"}, axis: Years ahead, by: by year}
  reach:
    one: Only forecasts made {ahead} ahead were judged.
    none:
      one: Even {ahead} ahead, the forecast fell short of your requirement.
      other: Even {ahead} ahead, the forecast fell short of one of your requirements.
    some:
      one: In this test the forecast stayed within your requirement up to {ahead} ahead, of the {longest} tried.
      other: In this test the forecast stayed within your requirements up to {ahead} ahead, of the {longest} tried.
    all:
      one: In this test the forecast stayed within your requirement as far as it was tried, {ahead} ahead.
      other: In this test the forecast stayed within your requirements as far as it was tried, {ahead} ahead.
  horizons:
    title: The {metric} goes from {near} at {first} ahead to {far} at {last}
    level: The {metric} is {near} both at {first} ahead and at {last}
    alt: "{title}. Each method is a line."
    table: Accuracy by how far ahead the forecast was made
  counting:
    lead: What is counted.
    once: The {forecasts} forecasts are of {actuals} real values. Averages are over all forecasts, and totals count each real value once.
    no_times: The data does not say which period a forecast is for, so totals count every forecast, even several of one real value.
    from_zero: What the data calls 0 steps ahead is 1 here.
  levels:
    title: The {metric} is {parts}
    part: "{value} {level}"
    comma: ", "
    by: by {columns}
    total: in total
    level: Added up
    note: Forecasts and real values are added up before they are compared, so opposite misses cancel.
    partly: A period that the forecasts cover only in part counts with that part.
  segments:
    title: How far off each segment is, and to which side
    segment: Segment
  stages:
    title:
      all: {one: The later stage improves the forecast, other: Each stage improves on the one before}
      some: Of the {count} later stages, {number} clearly improved the forecast overall
      none: No later stage clearly improves the forecast overall
    lead:
      better: The stage {stage} improves on {earlier}.
      worse: The stage {stage} makes the forecast worse.
      unclear: What the stage {stage} changes could be chance.
      too_little: There is too little data to judge the stage {stage}.
    contrast:
      better_worse: The stage {stage} helps for {where}, and hurts elsewhere.
      worse_better: The stage {stage} hurts for {where}, and helps elsewhere.
      better_unclear: The stage {stage} helps for {where}, and has no clear effect elsewhere.
      worse_unclear: The stage {stage} hurts for {where}, and has no clear effect elsewhere.
      unclear_better: The stage {stage} has no clear effect for {where}, and helps elsewhere.
      unclear_worse: The stage {stage} has no clear effect for {where}, and hurts elsewhere.
    overall: It takes the {metric} from {low} to {high}.
    inside: There it takes the {metric} from {low} to {high}.
    outside: Elsewhere that goes from {low} to {high}.
    harm:
      overall: The stage {stage} does more harm than good.
      inside: The stage {stage} does more harm than good for {where}.
      outside: Outside {where}, the stage {stage} does more harm than good.
  quantiles:
    name: Stated levels
    level: Should be enough in
    share: Was enough in
    result: The forecast
    status: {holds: Holds its level, too_low: Is too low, too_high: Is too high, too_little: Too little data}
    title:
      hold: Each forecast level was enough about as often as it claims
      "off":
        one: Of the {total} forecast levels, {count} does not hold what it claims
        other: Of the {total} forecast levels, {count} do not hold what they claim
      too_little: There is too little data to tell whether the forecast levels hold
    ties: Where many real values equal the forecast exactly, as zeros do, it can be enough more often and still hold its level.
    cheapest:
      point: No forecast level is cheaper to act on than the prediction itself.
      level: The {level} level is the cheapest to act on.
    clear: Its errors would cost {own}, against {point} for the prediction itself.
    unclear: Its errors would cost {own}, against {point} for the prediction itself, a gap that could be chance.
    ideal: Your prices call for a forecast that is enough in {level} of cases.
  scale:
    lead: Against the past.
    text: On average, a series' misses are {times} times as large as its past changes over {season}. Under 1, the forecast misses by less than repeating the value of {season} before used to.
    unscaled: This leaves out {count} of the {total} series, for lack of a past that is long enough and changes.
  previous:
    better: The model's {metric} ({own}) beats that of repeating the previous real value ({theirs}).
    worse: Just repeating the previous real value gives a better {metric} ({theirs}) than the model ({own}).
    unclear: The model's {metric} ({own}) is not clearly better than that of repeating the previous real value ({theirs}).
    first_step: That is a fair rival only for forecasts made one step ahead, so only those are compared.
    fair: That is a fair rival only for forecasts made one step ahead.

not_run:
  overlap: the forecast windows overlap too much to tell a pattern from chance
