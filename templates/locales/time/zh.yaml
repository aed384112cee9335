banner:
  fails_lately:
    text: 最近一段时间，{metric}未达到您的要求。
  unclear_lately:
    title: 近期表现难以定论：请用更新的数据再测
    text: 最近一段时间是否达标，尚不明确。
  getting_worse:
    text: "{fault}全期数字可能高估了它目前的水平。"
answer:
  unclear_lately: 最近一段时间难以定论。
step:
  watch_latest:
    lead: 用最新数据再测一次。
    text: "{when}期间，{metric}为{value}，而要求{limit}。这一差距可能出于偶然。"
outputs:
  reason:
    unclear_lately: "{names}的效果变差，可能已不再达标。"
not_run:
  one_cutoff: 所有预测都在同一时点做出
finding:
  drifts_over_time:
    check: 误差随时间增大或偏向一侧
    within: 在测试的最后{part}中，可接受的预测由{early}降至{late}。
    cost: 在测试的最后{part}中，{burden}由{early}升至{late}。
    percent: 在测试的最后{part}中，平均误差由{early}增至{late}。
    lean: "{subject}起初平均{early}，在测试的最后{part}中变为平均{late}。"
    high: 在测试的最后{part}中，预测变得平均偏高{late}。
    low: 在测试的最后{part}中，预测变得平均偏低{late}。
    title_lean: 误差正偏向一侧。
    title_high: 误差正偏向一侧。
    title_low: 误差正偏向一侧。
  bad_stretch:
    check: 误差明显偏大的时段
    title: 个别时段严重失准。
    plain: "{when}期间，平均误差为{then}，其他时间为{usual}。"
    percent: "{when}期间，平均误差为{then}，其他时间为{usual}。"
    within: "{when}期间，{then}的预测可接受，其他时间为{usual}。"
    cost: "{when}期间，{burden}为{then}，其他时间为{usual}。"
    with_lean: 当时{subject}平均{lean}。
    step: 查明{when}期间有何不同。
    advice: 模型的输入可能缺少节假日或其他事件。
