page:
  summary: Summary
  sheets: In this workbook
