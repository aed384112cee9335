finding:
  weak_segment:
    mape: "{where}，平均误差为实际{target}的{mape}，而预测值相近的其他记录为{similar_mape}。"
    wape: "{where}，误差合计为实际总量的{wape}，而预测值相近的其他记录为{similar_wape}。"
  segment_leans:
    check: 偏向一侧的类别
    title: 部分类别的预测偏向一侧。
    high: "{where}，平均{too_high}{lean}。"
    low: "{where}，平均{too_low}{lean}。"
    high_percent: "{where}，预测值合计比实际值多{lean}。"
    low_percent: "{where}，预测值合计比实际值少{lean}。"
    with_cost: 这部分的{cost_name}为{cost}，而预测值相近的其他记录为{similar_cost}。
    step: 纠正{where}的偏向。
    advice: 给模型补充能区分这部分记录的输入，或单独修正它们的预测值。
  segment_worse_than_baseline:
    check: 不如{rule}的类别
    title: 部分类别不如{rule}。
    plain: "{where}，{metric}为{model}，而{rule}为{baseline}。"
    step: 对{where}继续使用{rule}。
    advice: 查明{rule}在这部分用到了哪些模型没有的信息。
  segment_untested:
    check: 无法检验所设条件的类别
    title: 所设条件未能在每个类别上检验。
    plain: "{where}，表现看起来达不到要求，但数据太少（{counted}），无法确定。"
    undefined: "{where}，无法计算所要求的指标。"
    too_many: 所要求的指标只能检验最大的100个类别，{where}不在其中。
    unanswered: "{where}中，模型有{counted}没有给出预测，足以改变结论。"
    no_baseline: "{where}，{rule}没有可供比较的数值。"
    step: 用更多{where}再测一次。
    advice: 也可以把少见的取值合并成较大的类别。
    step_undefined: 改用适合{where}的指标。
    advice_undefined: 平均误差的上限在任何类别上都能检验。
    step_too_many: 改用适合小类别的指标。
    advice_too_many: 平均误差的上限不受类别数量的限制。
    step_unanswered: 补齐{where}缺少的预测。
    advice_unanswered: 补齐后重新生成本报告。
    step_no_baseline: 补上{rule}对{where}的数值。
    advice_no_baseline: 如果{rule}不覆盖这部分，请为它们单独生成一份报告。

not_run:
  no_baseline: 没有{rule}的数值
  no_gated_segments: 没有对单个类别设定条件
  no_named_segments: 没有指定分类列
