title: 钻石估价
language: zh
model: {name: 梯度提升（对数价格）, version: "1.0"}
target: {name: 价格, unit: USD, row: 颗}
labels: {gradient_boosting: 梯度提升, linear_model: 线性模型, price_per_carat: 按克拉单价估价, cut: 切工, clarity: 净度}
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
