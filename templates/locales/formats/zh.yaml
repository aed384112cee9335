page:
  summary: 摘要
  sheets: 本工作簿的内容
  also: 其他值得了解的情况
  from: "{column}：下限"
  to: "{column}：上限"
