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
  worse_than_constant:
    offset: 一律猜{guess}反而更好，其{metric}为{constant}，而本模型为{model}。模型能跟随实际值变化，但整体水平不对。
    step_offset: 校正预测的整体水平。
    advice_offset: 查一查是否漏算或重复计算了某个量，或者训练之后情况有变。
    no_skill: 一律猜{guess}反而更好，其{metric}为{constant}，而本模型为{model}。
    step_no_skill: 重新审视模型的输入。
    advice_no_skill: 先确认没有选错列。若列无误，说明模型缺少有用的输入，或者学到的只是噪声。
  measure_rewards_nothing:
    check: 指标偏袒“预测为零”
    title: 按{metric}衡量，预测为零反而占优。
    plain: 实际值有{share}为零，一律预测为零，{metric}也不比本模型差。
    in_part: 实际值有{share}为零，把较小的预测改成零就能改善{metric}，但总量会因此偏低。
    step: 改用适合总量的指标。
    advice: 如果预测要用于汇总或备货，请把用途设为“total”，或写明预测不足的损失。
  capped:
    check: 预测卡在上限或下限
    title: 预测卡在了上限。
    title_floor: 预测卡在了下限。
    plain: 有{counted}的预测恰好是{level}，从不更高，而其实际值平均为{actual}。这部分占{burden}的{share}。
    floor: 有{counted}的预测恰好是{level}，从不更低，而其实际值平均为{actual}。这部分占{burden}的{share}。
    step: 查明是什么限制了预测。
    advice: 查一查代码中是否设了限值，或者训练数据是否只到这个值为止。
  wrong_scale:
    check: 单位或尺度混淆
    title: 预测值的单位似乎不对。
    plain: 预测值与实际值的大小相差悬殊。
    hundred: 像是混淆了百分数与小数，或者分与元。
    thousand: 像是其中一列以千或百万为单位，如同千克与克。
    power_of_ten: 像是小数点错位，或者其中一列以万、亿为单位。
    clock: 像是混淆了秒、分钟、小时或天。
    calendar: 像是混淆了每天、每周、每月或每年的量。
    imperial: 像是混淆了公制单位与英里、磅、英寸、英尺或加仑。
    with_large: 预测值约为实际值的{large}。
    with_small: 实际值约为预测值的{small}。
    degrees: 在摄氏度与华氏度或开尔文之间换算后，预测值才与实际值吻合。
    mixed: 有{counted}的预测比任何实际值都大许多倍，像是用了另一种单位。
    sign: 把正负号对调后，预测值才与实际值吻合。
    logs: 预测值像是取了对数而没有还原，实际值平均为{actual}。
    roots: 预测值像是开了平方而没有还原，实际值平均为{actual}。
    rescaled: 预测值像是还停留在训练时缩放后的尺度上，实际值平均为{actual}。
    actual_logs: 实际值像是取过对数，而预测值平均为{predicted}。
    title_sign: 预测值的正负号似乎反了。
    title_logs: 预测值似乎是对数。
    title_roots: 预测值似乎是平方根。
    title_rescaled: 预测值的尺度似乎不对。
    title_actual_logs: 实际值似乎是对数。
    title_mixed: 部分预测值的单位似乎不对。
    step: 统一两列的单位和尺度。
    advice: 换算有误的那一列，再重新评估。
  rows_misaligned:
    check: 预测与实际值错行
    title: 预测值似乎与实际值错行了。
    plain: 预测值的起伏与实际值相当，却与之毫无关系。单独打乱、排序或粘贴其中一列，就会出现这种情况。
    one_sorted: 一列随时间只朝一个方向变化，另一列却上下起伏，像是被单独排过序。
    both_sorted: 两列的大小顺序完全一致，像是各自单独排过序。这会掩盖大部分误差。
    early: 预测值与{count}期之后的实际值吻合得多，像是有一列错位了。
    late: 预测值与{count}期之前的实际值吻合得多，像是有一列错位了。
    in_part: 一部分预测很准，另有许多却像是属于别的记录。其中一列少了一行，就会出现这种情况。
    step: 让每条预测对上自己的那一行。
    advice: 按编号或日期重新关联两列，再重新评估。
    advice_plain: 按编号重新关联两列，再重新评估。若对应无误，说明模型学到的只是噪声。
  duplicate_rows:
    check: 重复的记录
    title: 测试中有重复的记录。
    plain: "{total}行中有{count}行与其他行完全相同，使测试显得比实际更大、更可靠。"
    id: "{total}行中有{count}行的编号和实际值与其他行相同，使测试显得比实际更大、更可靠。"
    step: 删除重复的记录。
    advice: 重复多来自表关联，或同一文件被追加了两次。若确为不同的记录，请指明能区分它们的日期或编号。
  placeholder_values:
    check: 代替缺失值的占位数
    title: 部分实际值像是代替缺失值的占位数。
    title_predicted: 部分预测值像是代替缺失值的占位数。
    plain: "{total}条记录中，有{count}条的实际值恰好是{level}，而模型的预测约为{other}。"
    latest: "{total}条记录中，最后{count}条的实际值都恰好是{level}，像是结果还没有出来。"
    predicted: "{total}条记录中，有{count}条的预测恰好是{level}，而其实际值平均为{other}。"
    step: 查明{level}是否表示“未知”。
    advice: 请把未知值的单元格留空，再重新评估。

not_run:
  mix_up: 需要先纠正数据
  unfair_measure: 该指标偏袒预测为零
  many_zeros: 许多实际值为零
