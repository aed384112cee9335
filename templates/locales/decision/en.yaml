action:
  check_data: Check the data
  keep_current: Do not switch
  improve: Improve it
  test_more: Test more
  no_requirement: No requirement set
  use: Use it

unavailable:
  not_recorded: this record was made before the measure was added
