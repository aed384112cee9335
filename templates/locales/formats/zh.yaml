page:
  summary: 摘要
  sheets: 本工作簿的内容
