# The costs and the requirement are illustrative.
title: Daily riders by station
model: {name: Median and holiday rule, version: "1.0"}
target: {name: ridership, unit: riders, row: station day}
labels: {statistical: Weekday median, with_holidays: Holiday rule, day: kind of day,
  Holiday: holidays, Weekend: weekends, Weekday: weekdays, Downtown: downtown,
  Thanksgiving Day: Thanksgiving, Christmas Day: Christmas, "New Year's Day": New Year}

cost:
  over: 0.1      # room that nobody uses
  under: 0.4     # crowding, and riders who give up
  currency: USD
  volume: 2190   # 6 stations, 365 days

targets: {wape: 12%}

report:
  holidays: US
  note: The prices of a miss are assumptions.

columns:
  actual: riders
  predicted: with_holidays
  time: date
  cutoff: cutoff
  group: station
  segments: [day, area]
  quantiles: {10%: p10, 50%: p50, 80%: p80, 90%: p90}

forecast:
  season: 7
  levels: [[area], total]
  periods: [week]
  stages: [statistical, with_holidays]
