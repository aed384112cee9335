title: 钻石估价
language: zh
model: {name: 梯度提升（对数价格）, version: "1.0"}
target: {name: 价格, unit: USD, row: 颗}
judge_by: percent

acceptable_error:
  relative: 20%
  share: 90%
targets:
  mape: 10%

columns:
  actual: price
  predicted: [gradient_boosting, linear_model]
  baseline: price_per_carat
  segments: [cut, clarity]
