page:
  summary: Summary
  sheets: In this workbook
  also: Also worth knowing
  from: "{column}: from"
  to: "{column}: to"
