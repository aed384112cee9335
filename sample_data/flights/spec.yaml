# The requirement is illustrative.
title: Flight arrival delay
model: {name: Gradient boosting at departure, version: "1.0"}
target: {name: arrival delay, unit: minutes, row: flight}

cost:
  shape: quadratic   # one hour off hurts far more than six times ten minutes

acceptable_error:
  absolute: 25
  share: 90%

columns:
  actual: actual
  predicted: predicted
  baseline: departure_delay   # today's rule: a flight arrives as late as it left
  time: date
  segments: [airport, miles]
