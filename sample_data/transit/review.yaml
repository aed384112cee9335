# The costs and the requirement are illustrative.
title: Daily riders by station
model: {name: Median and holiday rule, version: "1.0"}
review: month
target: {name: ridership, unit: riders, row: station day}
labels: {statistical: Weekday median, with_holidays: Holiday rule, day: kind of day, seasonal_naive: Same day last week,
  Holiday: holidays, Weekend: weekends, Weekday: weekdays, Downtown: downtown}

cost: {over: 0.1, under: 0.4, currency: USD}
targets: {wape: 12%}

report:
  top: {by: station}
  holidays: US
  note: The prices of a miss are assumptions.

columns:
  actual: riders
  predicted: with_holidays
  time: date
  cutoff: cutoff
  group: station
  segments: [day, area]

forecast:
  season: 7
  horizon: {from: 1, to: 8}   # a forecast is made every eight days, and the latest one counts
  stages: [statistical, with_holidays]
