action:
  check_data: 先核查数据
  keep_current: 暂不更换
  improve: 需要改进
  test_more: 继续测试
  no_requirement: 未设定要求
  use: 可以使用

unavailable:
  not_recorded: 生成这份记录时还没有该指标

change:
  lead: 与{date}的评估相比：
  lead_period: 与{period}相比：
  value:
    better: "{metric}由{before}改善为{now}，已超出偶然波动。"
    worse: "{metric}由{before}恶化为{now}，已超出偶然波动。"
    unclear: "{metric}由{before}变为{now}，可能只是偶然波动。"
    same: "{metric}仍为{now}。"
    same_rows: 在同一批实际值上，{metric}由{before}变为{now}。要判断是否出于偶然，请把两个版本放在同一份报告中比较。
    untested: "{metric}由{before}变为{now}，无法判断是否出于偶然。"
  decision:
    same: 结论仍为“{now}”。
    other: 结论由“{before}”变为“{now}”。
    by_chance: 结论由“{before}”变为“{now}”，但模型本就接近界线，这一变化可能只是偶然。
  verdict:
    same: 达标情况仍为“{now}”。
    other: 达标情况由“{before}”变为“{now}”。
  unlike: 两次口径不同，不能直接比较，不同之处：{differences}。
  difference:
    data: 测试数据
    costs: 损失设定
    tolerance: 可接受的误差
    targets: 达标要求
    gate: 上线条件
    unit: 单位或权重
    headline: 核心指标
    structure: 时间列或分组列
    forecast: 预测设置
    methods: 所比较的方法
  trend:
    better: 变好，超出偶然波动
    worse: 变差，超出偶然波动
    slowly_worse: 逐渐变差，超出偶然波动
    unclear: 在偶然波动之内
    same_rows: 测试数据相同
    untested: 无法判断
    unlike: 口径不同：{differences}
    first: 首次评估

history:
  title: "{name}的历次评估"
  latest: 档案中有该模型的{count}次评估，以上是最新一次的结论。
  ask_use: 有几次可以使用？
  tally: "{count}次评估中有{used}次。"
  ask: 表现有变化吗？
  answer:
    first: 目前还没有可供比较的评估。
    better: 有，变好了。
    worse: 有，变差了。
    unclear: 变化未超出偶然波动。
    slowly_better: 与上一次相比没有，但比最初好。
    slowly_worse: 与上一次相比没有，但比最初差。
    untested: 仅凭最近两次评估无法判断。
    unlike: 最近两次评估口径不同。
  since_first: 与图中最早的一次（{period}）相比：
  made: "{date}评估"
  steps: 第{first}至{last}期
  table: 历次评估（数据由新到旧）
  table_cut: 数据最新的{shown}次评估
  sheet: 历次评估
  column:
    data: 数据
    version: 版本
    decision: 结论
    likely: 可能范围
    change: 与上一次相比
  chart: "{count}次评估中的{metric}：最早为{first}，最新为{last}。"
  chart_mark: "{mark}。"
  note: 图中阴影为可能范围，把握为95%。含义不同的数值（如按其他单价计算的损失）未画入。
  cut: 图中为{count}次评估中最新的{shown}次。

overview:
  title: 全部模型总览
  models: "{count}个模型"
  attention: "{count}个模型需要关注"
  all_well: 没有需要关注的模型
  usable: 档案中共有{count}个模型，其中{usable}个的最新结论是“{use}”。
  table: 各模型的最新评估（需要关注的在前）
  sheet: 模型
  column:
    model: 模型
    decision: 结论
    headline: 核心指标
    yearly: 全年误差损失
    trend: 趋势
    until: 数据截至
    age: 距今
  age: "{count}天"
  concern:
    decision: 请关注{name}。
    worse: 查明{name}变差的原因。
    stale: 重新测试{name}。
    no_requirement: 为{name}设定达标要求。
  banner: "{title}。"
  retest: 其最新评估距今已超过三个月。
  note: 趋势是核心指标与该模型上一次评估的比较，“逐渐变差”则是与历史中最早一次的比较；“距今”从评估之日算起。
  unnamed: 另有{count}次评估未列入，因为其配置中既没有模型名称，也没有标题。

banner:
  segment_untested:
    title: 部分范围无法判断：请补充数据再测
    text: 对于{where}，无法检验所设的上线条件。

outputs:
  reason:
    segment_untested: 在{names}上，部分范围无法检验所设的上线条件。
