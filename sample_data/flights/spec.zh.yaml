# 成本和要求仅作示例。
title: 航班到达延误预测
language: zh
model: {name: 梯度提升（起飞时预测）, version: "1.0"}
target: {name: 到达延误, unit: 分钟, row: 航班, too_high: 早于预测, too_low: 晚于预测}
labels: {predicted: 梯度提升, departure_delay: 把起飞延误直接当作到达延误, "≥ 1600": "航程不低于 1,600 英里的航班", airport: 机场, miles: 航程（英里）, date: 日期}

cost:
  currency: USD
  volume: 330000
  over: {free: 5, per_unit: 1}
  under:
    free: 5
    per_unit: 1
    steps: [{beyond: 30, flat: 100}]

acceptable_error:
  absolute: 25
  share: 90%

report:
  holidays: US
  note: 误差的代价是假设值，并非实测。

columns:
  actual: actual
  predicted: predicted
  baseline: departure_delay
  time: date
  segments: [airport, miles]
