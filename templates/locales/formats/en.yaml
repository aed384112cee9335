page:
  summary: Summary
  sheets: In this workbook
  also: Also worth knowing
