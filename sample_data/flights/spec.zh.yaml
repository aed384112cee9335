title: 航班到达延误预测
language: zh
model: {name: 梯度提升（起飞时预测）, version: "1.0"}
target: {name: 到达延误, unit: 分钟, row: 航班}

cost:
  shape: quadratic

acceptable_error:
  absolute: 25
  share: 90%

columns:
  actual: actual
  predicted: predicted
  baseline: departure_delay
  time: date
  segments: [airport, miles]
