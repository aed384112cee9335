finding:
  runs_high:
    total: 整体平均{too_high}{lean}。
    with_off: 合计相当于实际总量的{off}。
    with_saving: 若没有这一倾向，本次测试的{burden}可减少{saving}。
    advice: 常见原因是缺少某项输入，或训练之后情况有变。
  runs_low:
    total: 整体平均{too_low}{lean}。
    with_off: 合计相当于实际总量的{off}。
    with_saving: 若没有这一倾向，本次测试的{burden}可减少{saving}。
    advice: 常见原因是缺少某项输入，或训练之后情况有变。
