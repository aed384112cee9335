# The costs and the requirement are illustrative.
title: Flight arrival delay
model: {name: Gradient boosting at departure, version: "1.0"}
target: {name: arrival delay, unit: minutes, row: flight, too_high: earlier than forecast, too_low: later than forecast}
labels: {predicted: Gradient boosting, departure_delay: the delay at departure, miles: distance in miles,
  "≥ 1600": "flights of 1,600 miles or more"}

cost:
  currency: USD
  volume: 330000                       # flights a year
  over: {free: 5, per_unit: 1}         # the flight is early, and waits for its gate crew
  under:                               # the flight is late, and the crew waits
    free: 5
    per_unit: 1
    steps: [{beyond: 30, flat: 100}]   # passengers miss connections that nobody rebooked

acceptable_error:
  absolute: 25
  share: 90%

report:
  holidays: US
  note: The prices of a miss are assumptions.

columns:
  actual: actual
  predicted: predicted
  baseline: departure_delay   # today's rule: a flight arrives as late as it left
  time: date
  segments: [airport, miles]
