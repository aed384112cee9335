action:
  check_data: 先核查数据
  keep_current: 暂不更换
  improve: 需要改进
  test_more: 继续测试
  no_requirement: 未设定要求
  use: 可以使用

unavailable:
  not_recorded: 生成这份记录时还没有该指标
