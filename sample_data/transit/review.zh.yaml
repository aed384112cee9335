# 成本和要求仅作示例。
title: 各车站每日客流预测
language: zh
model: {name: 同星期中位数加节假日规则, version: "1.0"}
review: month
target: {name: 客流量, unit: 人次, row: 站日}
labels: {statistical: 同星期中位数, with_holidays: 节假日规则, day: 日期类型, area: 区域, station: 车站, date: 日期,
  Holiday: 节假日, Weekend: 周末, Weekday: 工作日, Downtown: 市中心, Outer: 外围, seasonal_naive: 上周同日}

cost: {over: 0.1, under: 0.4, currency: USD}
targets: {wape: 12%}

report:
  top: {by: station}
  holidays: US
  note: 误差的代价是假设值，并非实测。

columns:
  actual: riders
  predicted: with_holidays
  time: date
  cutoff: cutoff
  group: station
  segments: [day, area]

forecast:
  season: 7
  horizon: {from: 1, to: 8}   # 每八天预测一次，以最新一次为准
  stages: [statistical, with_holidays]
