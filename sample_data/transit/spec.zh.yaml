# 成本和要求仅作示例。
title: 各车站每日客流预测
language: zh
model: {name: 同星期中位数加节假日规则, version: "1.0"}
target: {name: 客流量, unit: 人次, row: 站日}
labels: {statistical: 同星期中位数, with_holidays: 节假日规则, day: 日期类型, area: 区域, station: 车站, date: 日期,
  Holiday: 节假日, Weekend: 周末, Weekday: 工作日, Downtown: 市中心, Outer: 外围,
  Thanksgiving Day: 感恩节, Christmas Day: 圣诞节, "New Year's Day": 元旦}

cost:
  over: 0.1
  under: 0.4
  currency: USD
  volume: 2190

targets: {wape: 12%}

report:
  holidays: US
  note: 误差的代价是假设值，并非实测。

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
