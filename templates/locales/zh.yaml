# Every sentence of a report, in Simplified Chinese. The text is model-written. en.yaml is the reference for keys and slots.

format:
  locale: zh_Hans_CN
  tag: zh-CN
  date: y年M月d日
  moment: y年M月d日 HH:mm（世界时）
  tick_time: M月d日 HH:mm
  tick_day: M月d日
  tick_month: y年M月
  money: "{number}{name}"
  currencies: {CNY: 元}
  scales: [[1e12, "{number}万亿"], [1e8, "{number}亿"], [1e4, "{number}万"]]
  plurals: []
  between_sentences: ""
  between_items: 、
  last_item: "{first}、{last}"
  # Where a slot meets its sentence, Chinese characters are kept apart from Latin letters and digits, and those from each other.
  space_between: '[一-鿿][A-Za-z0-9$€£¥−]|[A-Za-z0-9%][一-鿿]|[0-9][A-Za-z]|[A-Za-z][0-9$€£¥]'

word:
  row: 条记录
  rows: "{count}条记录"
  target: 值
  quoted: "“{text}”"
  blank: （空白）
  span: "{low}至{high}"
  period: "{start}—{end}"
  with_range: "{value}（很可能为{low}至{high}）"
  pair: "{name}：{value}"
  lead: "{text}。"
  more: 另外{count}项
  out_of: "{part} / {total}"
  where: "{column}为{value}"
  where_both: "{first}且{second}"
  too_low: 偏低
  too_high: 偏高
  acceptable: 可接受
  exact: 完全准确
  all: 合计
  span_below: "{low}至不足{high}"

unit:
  amount: "{number}{unit}"
  squared: "{number}（{unit}的平方）"
  percent: "{number}%"
  points: 个百分点
  times: "{number}倍"
  high: 偏高{amount}
  low: 偏低{amount}
  exact: "{amount}"
  per_row: 每{row}{amount}
  per_weight: 每单位{column}{amount}
  axis: "{title}（{unit}）"

cost_kind:
  money: {burden: 损失, name: 误差损失}
  weighted: {burden: 加权误差总量, name: 加权误差}
  linear: {burden: 误差总量, name: 未计价损失}
  quadratic: {burden: 误差平方总量, name: 平方误差}
  per_miss: {burden: 超标次数, name: 超标率}

title:
  plain: 预测效果评估
  target: "{target}预测效果评估"
  imputation: 缺失值填补效果评估
  version: 版本{version}
  checked: 基于{counted}
  outputs: "{count}个预测项，共{predictions}条预测"
  methods: 比较{count}种缺失值填补方法

page:
  questions: 三个关键问题
  steps: 下一步怎么做
  advice: 建议：
  number: 页码
  logo: 标志
  sign_off: 签核
  role: 角色
  name: 姓名
  signature: 签字
  date: 日期
  record: 本次评估的数据记录，可据此重新生成本报告

mail:
  subject: "{title}：{verdict}（{headline}）"
  attached: 完整报告见附件。

section:
  costs: 误差带来多少损失
  errors: 误差有多大
  faults: 问题出在哪里
  rivals: 与其他方法相比
  folds: 结果是否稳定
  outputs: 各预测项详情
  methods: 各方法对比
  history: 历次评估
  about: 模型说明
  appendix: 附录：供分析人员参考
  weighted: 哪些误差影响最大

about:
  note: 作者说明：
  intended_use: 适用范围：
  limitations: 已知局限：

verdict:
  meets: 准确度达标
  fails: 准确度尚未达标
  unclear: 是否达标尚难断定
  no_target: 未设定达标要求
  too_little: 数据太少，是否达标尚难断定
  cannot_tell: 暂时无法评判
  doubted: 数字达标，但测试本身存疑
  next_to_nothing: 数据太少，无法评判

status:
  meets: 达标
  fails: 未达标
  unclear: 待定
  no_target: 未设要求

requirement:
  none: 尚未约定多大的误差可以接受，因此本报告只给出误差大小，不判断是否达标。
  limit:
    higher: 不低于{amount}
    lower: 不超过{amount}
    either_way: 偏高、偏低均不超过{amount}
  share: "{value}的预测在可接受范围内，要求{limit}。"
  assumed: "{value}的预测在可接受范围内；因未指定比例，按默认要求{limit}。"
  measured: "{metric}为{value}，要求{limit}。"
  undefined: 要求{metric}{limit}，但由于{why}，该指标无法计算。
  interval:
    meets: 明显优于要求，并非偶然。
    fails: 差距明显，并非偶然。
    unclear: 差距很小，可能只是偶然波动。
  hard_limit:
    meets: 这是硬性上限：本次测试未超出，但不排除今后出现更大的误差。
    fails: 这是硬性上限，只要超出一次即不达标。
  no_interval:
    rows: 但记录太少，分不清是实力还是运气。
    groups: 但独立分组太少，分不清是实力还是运气。
    times: 但覆盖的时间点太少，分不清是实力还是运气。
  missing_predictions: 但有{counted}没有预测值；若按预测失误计，就不能确认达标。
  also:
    meets: 此项达标。
    fails: 此项同样未达标。
    unclear: 此项尚难断定。
  all: 全部{count}项要求中，确认达标的有{met}项，详见附录。

tolerance:
  absolute: "{absolute}"
  relative: 实际{target}的{relative}
  both: "{absolute}或实际{target}的{relative}（取较大者）"
  same: 可接受是指误差不超过{over}。
  sides: 偏高不得超过{over}，偏低不得超过{under}。
  over: 偏高不得超过{over}，偏低不作限制。
  under: 偏低不得超过{under}，偏高不作限制。
  weighted: 比例按{column}加权。
  zeros: 部分实际值为零，此时按百分比只有预测恰为零才可接受。

more_data:
  rows: 若增至约{counted}（现有的{times}），多半可以得出结论。
  groups: 若纳入新的分组，增至约{counted}（现有的{times}），多半可以得出结论。
  times: 若测试期延长到现在的{times}（约{counted}），多半可以得出结论。
  both: 若纳入新的分组和日期，增至约{counted}（现有的{times}），多半可以得出结论。
  hopeless: 结果紧贴达标线，即使大量补充数据也难有定论。
  least_rows: 即使初步判断，也至少需要{counted}。
  least_groups: 至少需要五个规模相近的分组，最好有二十个。
  least_times: 至少需要五个不同的时间点，最好有二十个。

advice:
  doubted: 核实测试之前，请勿依据这些数字做决定，详见下方第一项建议。
  keep_rule: 继续沿用现行做法。按{metric}衡量，它优于本模型。
  worse_than_constant: 不要直接使用本模型。按{metric}衡量，它还不如固定给出一个合适的数。
  too_little: 数据太少，请勿仅凭本次测试做决定。
  rival: 候选模型{name}的表现更好。
  meets:
    better: 可以采用。准确度达标，且优于现行做法。
    unclear: 可以使用，但尚未证明它优于现行做法。
    alone: 可以采用，并持续用新数据复核。
  fails:
    better: 按{metric}衡量，本模型优于现行做法，可以试用；但准确度不足，仍需人工复核。
    unclear: 暂不切换。本模型未达标，也未证明优于现行做法。
    alone: 暂不宜依赖本模型，请改进后重新测试。
  unclear:
    better: 按{metric}衡量，本模型优于现行做法，但暂不要承诺达标。
    unclear: 暂不切换。目前既不能确认达标，也不能确认优于现行做法。
    alone: 暂不要承诺达标。
  no_target:
    better: 按{metric}衡量，本模型优于现行做法。正式使用前，请先约定可接受的误差。
    unclear: 暂不切换。尚未证明本模型优于现行做法。
    alone: 正式使用前，请先约定可接受的误差。
  drifting: 模型效果在变差，全期数字高估了它目前的水平。查明原因之前不宜依赖。
  costlier: 暂不切换。本模型的{metric}虽优于现行做法，但按您的损失设定，它造成的损失更大。

headline:
  label: 核心指标：{metric}
  line: "{metric}：{value}"
  likely: 很可能在{low}至{high}之间
  too_little: 数据太少，无法估计范围
  no_range: 本次测试的实测值
  per_year: 每年约{amount}
  in_test: 本次测试合计{amount}
  of_mean: 相当于平均{target}的{share}
  most: 九成不超过{amount}

why:
  title: 为什么重点看{metric}
  chosen: 该指标由您指定，因此不再按损失设定来选择核心指标。
  rank: 这些预测用于排序。平均误差小并不代表顺序排得对，所以直接评价排序。
  explain: 模型用于解释{target}的变化，因此关键是它能跟上多少起伏，而不是每次差多少。
  uneven_costs: 平均误差对两者一视同仁，反映不出这一差别。
  money: 把平均误差折算成金额，便于与改进模型的投入相比较。
  big_misses: 按您的设定，一次大误差的危害远大于多次小误差，而普通的平均误差会掩盖大误差。
  per_miss: 按您的设定，预测一旦超标，无论差多少危害都相同，所以只看次数，不看平均误差的大小。
  percent: 您按百分比衡量误差。若按原单位求平均，结果会被数值最大的记录左右。
  percent_zero_actuals: 您按百分比衡量误差，但部分实际值为零，算不出百分比，因此改用误差总量占实际总量的比例。
  percent_tiny_actuals: 您按百分比衡量误差，但少数极小的实际值会拉高平均百分比，因此改用误差总量占实际总量的比例。
  percent_both_signs: 您按百分比衡量误差，但实际值有正有负，百分比会产生误导，因此改按原单位计。
  acceptable_error: 您设定了可接受的误差，但未设定损失。平均误差不大时仍可能有许多预测超标，所以直接看可接受的比例。
  default: 您没有指明哪类误差更严重，因此每个误差都按其大小计。其他常见指标要么放大了大误差，要么不够直观。
  undefined: 本应采用{wanted}，但由于{why}而无法计算，故以平均误差代替。
  disagrees: 该指标与您设定的损失并不一致，得分更好的模型损失仍可能更大。
  overridden:
    rank: 该指标优先于您“按排序评价”的设定。
    explain: 该指标优先于您“按解释能力评价”的设定。
    costs: 该指标优先于您设定的损失，损失情况见下一页。
    shape: 该指标优先于您对单次误差危害的设定。
    percent: 该指标优先于您“按百分比评价”的设定。

prices:
  sized: 按您的设定，误差{miss}造成损失{high}，偏高偏低相同。
  sized_uneven: 按您的设定，预测偏低{miss}损失{low}，偏高{miss}损失{high}。
  flat: 按您的设定，每次预测超标损失{high}。
  flat_uneven: 按您的设定，每次偏低超标损失{low}，每次偏高超标损失{high}。
  under: 按您的设定，偏低的危害是偏高的{times}，因此按此比例加权。
  over: 按您的设定，偏高的危害是偏低的{times}，因此按此比例加权。
  only_under: 按您的设定，只有偏低才造成损失。
  only_over: 按您的设定，只有偏高才造成损失。
  quadratic: 误差翻倍，危害变为四倍。

reading:
  mae: 预测平均相差{value}。
  mape: 预测平均偏离实际{target}{value}。
  wape: 这一比例为{value}。
  r2: 与每次都猜平均值相比，模型的平方误差减少了{share}。
  r2_negative: 模型并不比每次都猜平均值更好，请先检查数据。
  top_tenth: 模型排在前一成的记录中，有{found}确实属于前一成；随机挑选为{chance}。
  rmse: 对大误差加重计分后为{value}，而普通平均为{mae}。

question:
  acceptable: 误差能否接受？
  where: 问题出在哪里？
  baseline: 是否优于现行做法？
  constant: 是否优于简单猜测？

answer:
  meets: 能。
  fails: 不能。
  unclear: 尚难断定。
  doubted: 若测试可靠，则能。
  no_target: 这需要由您来定。
  spread: 一半的预测误差不超过{half}，九成不超过{most}。
  interval: "{metric}很可能在{low}至{high}之间，要求{limit}。"
  hard_limit: 该上限适用于测试中的每一条预测。
  no_interval: 数据太少，无法排除运气因素。
  undefined: 所要求的指标在这批数据上无法计算。
  missing_predictions: 这取决于那些没有预测值的记录。
  too_little: 数据太少，无法排查薄弱环节。
  nowhere: 已进行的各项检查未能确认薄弱环节。
  no_segments: 本次未按地区、产品等类别做比较。
  lowest: "{where}时只有{share}的预测可接受，但这可能与预测值大小或偶然因素有关。"
  on_the_line: 刚好压线。

rival:
  model: 本模型
  baseline: 现行做法（{name}）
  rival: "{name}"
  constant: 固定按{guess}预测
  table: 本模型与其他方法（由优到劣）
  answer:
    better: 是。
    worse: 否。
    unclear: 难分高下。
    too_little: 尚难断定。
    orders: 是。
    not_comparable: 无法判断。
  text:
    better: 本模型的{metric}为{model}，而{name}为{rival}。
    worse: 本模型的{metric}为{model}，而{name}为{rival}，后者确实更好，并非偶然。
    unclear: 本模型的{metric}为{model}，而{name}为{rival}，这一差距可能只是偶然。
    too_little: 本模型的{metric}为{model}，而{name}为{rival}，但数据太少，无法排除运气因素。
    orders: 本模型的排序优于随机，而{name}根本排不出顺序。
    not_comparable: 按{metric}无法与{name}做出明确比较。
  outcome:
    better: 更好
    worse: 更差
    unclear: 难分高下
    too_little: 数据太少
    orders: 更好
    not_comparable: 无法比较
  tile:
    baseline: 现行做法（同一指标）
    constant: 简单猜测（同一指标）
    better: 明显不如本模型
    worse: 明显优于本模型
    unclear: 差距可能只是偶然
    too_little: 数据太少，无法比较
    orders: 明显不如本模型
    not_comparable: 无法比较
    same_rows: 同一批记录上，本模型为{model}
  money:
    saves: 使用本模型可节省{amount}（很可能为{low}至{high}）。
    loses: 使用本模型会多损失{amount}（很可能为{low}至{high}）。
    saves_yearly: 若全年与测试期相似，使用本模型每年可节省约{amount}（很可能为{low}至{high}）。
    loses_yearly: 若全年与测试期相似，使用本模型每年会多损失约{amount}（很可能为{low}至{high}）。

step:
  adjust: {lead: 对预测值做统一调整。}
  weigh_adjustment: {lead: 权衡统一调整的利弊。}
  no_margin: {lead: 不要简单地加安全余量。}
  switch: {lead: "改试{name}。"}
  keep_rule:
    lead: 暂时沿用现行做法。
    text: 查明它掌握了哪些模型没有的信息，并把这些信息加入模型。
  measure_beside:
    lead: 与现行做法并行观察。
    text: 替换之前，先让两者在同一批新数据上继续比较。
  set_target:
    lead: 约定可接受的误差。
    text: 向使用预测的同事了解误差多大算超标、会造成多少损失，下一份报告即可给出是否达标的结论。
  improve:
    lead: 改进模型，或重新审视要求。
    text: 寻找模型缺少的信息，并与使用方确认现有要求是否合理。
  recheck:
    lead: 用新数据复核。
    text: 本结论适用于与测试数据相似的情形，有了新的实际结果后请再次测试。
  more_data:
    lead: 补充数据再测。
    text: 在此之前，达标与不达标都有可能。
  on_the_line:
    lead: 决定“刚好压线”能否接受。
    text: 若需要明确的余量，就必须改进模型。
  undefined:
    lead: 改用适合这批数据的要求。
    text: 现有要求所用的指标在这里无法计算。
  missing_predictions:
    lead: 补齐缺失的预测。
    text: 查明模型为何没有给出预测，补齐后重新生成报告。

cost:
  unpriced: 由于未设定误差的损失单价，以下按误差大小呈现。
  total: 本次测试共{counted}，误差造成的损失合计{total}。
  yearly: 按每年{volume}次预测计，若全年情况与测试相似，每年损失约{amount}。
  yearly_range: 全年损失很可能在{low}至{high}之间。
  caused:
    under: 低于实际{target}的预测占{part}，占{burden}的{share}。
    over: 高于实际{target}的预测占{part}，占{burden}的{share}。
  worst: 最差的 1% 记录占{burden}的{share}。
  cheap_side: 预测整体平均{lean}。这是损失较小的一侧，可能是有意为之。
  table: 偏低与偏高对比
  low: 偏低（不论幅度）
  high: 偏高（不论幅度）
  exact: 合计含{count}条完全准确的预测。

adjustment:
  title: 统一调整预测值是否有用？
  add: 把每条预测加上{amount}
  subtract: 把每条预测减去{amount}
  raise: 把每条预测上调{amount}
  lower: 把每条预测下调{amount}
  trial:
    later: 后半段数据
    groups: 预留的一半分组
    rows: 预留的一半数据
  method:
    later: 我们用前半段时间选出最佳的固定加减量或调整比例，再用后半段检验。
    groups: 我们用一半分组选出最佳的固定加减量或调整比例，再用其余分组检验。
    rows: 我们用一半数据选出最佳的固定加减量或调整比例，再用其余数据检验。
  saved: 用{trial}试算，{change}后，{burden}下降{share}，由{before}降至{after}。
  saved_but: 用{trial}试算，{change}后，{burden}下降{share}，由{before}降至{after}，但{effects}。
  useless: 用{trial}试算，{change}没有带来明确收益。
  useless_but: 用{trial}试算，{change}没有带来明确收益，而且{effects}。
  effect: "{metric}由{before}变差为{after}"
  range: 收益很可能在{low}至{high}之间。
  yearly: 折合每年约{amount}。
  leave: 建议保持预测值不变。
  none: 结果是不做调整最好。

faults:
  by_segment: 按{column}分类
  by_size: 按预测值大小分类
  pooled: （其余各类）
  marked: 加粗表示确实差于预测值相近的其他记录，并非偶然。仅仅占{burden}的比例高，不算问题。
  unlisted: 其余类别（共{counted}）未列出。
  worst: 对{burden}影响最大的记录
  row_in_file: 行号与{file}一致。
  ranking: 能否找出前一成：
  ranges: 模型给出的区间：
  held: 这些区间覆盖了{share}的实际值。
  claimed: 模型声称的覆盖率为{share}。

finding:
  runs_high:
    check: 造成损失的整体偏高
    title: 预测整体偏高。
    plain: 预测整体平均偏高{lean}，而平均误差为{mae}。
    large: 预测值达到{edge}及以上时，平均偏高{lean}。
    small: 预测值低于{edge}时，平均偏高{lean}。
    step: 查明预测偏高的原因。
    advice: 若没有这一倾向，本次测试的{burden}可减少{saving}。常见原因是缺少某项输入，或训练之后情况有变。
    title_large: 预测值较大时偏高。
    step_large: 查明预测值较大时为何偏高。
    title_small: 预测值较小时偏高。
    step_small: 查明预测值较小时为何偏高。
  runs_low:
    check: 造成损失的整体偏低
    title: 预测整体偏低。
    plain: 预测整体平均偏低{lean}，而平均误差为{mae}。
    large: 预测值达到{edge}及以上时，平均偏低{lean}。
    small: 预测值低于{edge}时，平均偏低{lean}。
    step: 查明预测偏低的原因。
    advice: 若没有这一倾向，本次测试的{burden}可减少{saving}。常见原因是缺少某项输入，或训练之后情况有变。
    title_large: 预测值较大时偏低。
    step_large: 查明预测值较大时为何偏低。
    title_small: 预测值较小时偏低。
    step_small: 查明预测值较小时为何偏低。
  heavy_tail:
    check: 左右全局的极端误差
    title: 存在少数极端误差。
    plain: "{total}条记录中，有{count}条的误差远大于预测值相近的其他记录，占{burden}的{share}。"
    step: 排查极端误差。
    advice: 先核实最差的记录是数据有误还是真实情况。若属实，可请分析人员尝试对目标取对数，或让模型有意偏向损失较小的一侧。
  error_grows_with_size:
    check: 误差随规模增大
    title: 预测值越大，误差越大。
    plain: 预测值最小的一档平均误差为{small}，最大的一档为{large}。
    in_proportion: 预测值最小的一档平均误差为{small}，最大的一档为{large}，但按百分比看并未增大。
    expected: 预测值最小的一档平均误差为{small}，最大的一档为{large}，但按百分比看并未增大。
    step: 为较大的预测留出更多余地。
    advice: 对较大的预测值，应留出更多余地。
    advice_in_proportion: 若误差的影响与规模成比例，建议按百分比评价模型。
    advice_expected: 您本就按百分比评价，因此无需处理。
  worse_than_constant:
    check: 不如固定猜测
    title: 还不如固定猜一个数。
    plain: 一律猜{guess}反而更好，其{metric}为{constant}，而本模型为{model}。
    step: 先检查数据。
    advice: 差到这种程度，往往是行序错乱、单位混淆或选错了列。
    measure: 固定按{guess}预测反而更好，其{metric}为{constant}，而本模型为{model}；不过模型确实能跟随实际值变化。
    step_measure: 确认该指标符合业务需要。
    advice_measure: 若符合，请针对它训练或调整模型。两侧损失悬殊或实际值多为零时，固定猜测都容易占优。
  poor_ranking:
    check: 排序能力差
    title: 排序能力差。
    top: 模型排在前一成的记录中，只有{found}确实属于前一成；随机挑选为{chance}。
    plain: 排序得分为{score}（1 为完全正确，0 与随机无异）。
    constant: 模型每次给出的预测都相同，无法区分高低。
    step: 慎用它来排优先级。
    advice: 模型需要能区分高低的输入。贴近平均值的预测虽然误差可能不大，却提供不了多少信息。
  weak_segment:
    check: 薄弱类别
    title: 存在薄弱环节。
    plain: "{where}时，{cost_name}为{cost}，而预测值相近的其他记录为{similar_cost}。"
    miss: "{where}时，平均误差为{miss}，而预测值相近的其他记录为{similar_miss}。"
    ratio: "{where}时，{burden}是预测值相近的其他记录的{times}。"
    volume_share: 这部分占实际总量的{volume_share}，占{burden}的{cost_share}。
    row_share: 这部分占记录数的{volume_share}，占{burden}的{cost_share}。
    within: 这部分预测有{within}可接受，而预测值相近的其他记录为{similar_within}。
    step: 优先改进{where}的情形。
    advice: 查明模型遗漏了什么；解决之前，对这部分预测进行人工复核。
    weight_share: 这部分占总权重的{volume_share}，占{burden}的{cost_share}。
  worst_rows_share_trait:
    check: 最差记录的共同点
    title: 最差的记录有共同点。
    plain: 最差的{count}条记录中，{share}属于{where}的情形；仅按预测值大小推算，这一比例应为{expected}。
    step: 排查{where}时最差的记录。
    advice: 其中不少可能出自同一原因。
  drifts_over_time:
    check: 误差持续上升或近期骤增
    title: 效果在变差。
    plain: 平均误差从期初的{early}增大到期末的{late}。
    step: 用近期数据重新训练。
    advice: 查明期间发生了什么变化，并定期重新训练。
    recent: 在测试的最后{part}中，平均误差由此前的{early}骤增至{late}。
    step_recent: 查明期末发生了什么变化。
    advice_recent: 若非一时的特殊情况，今后的误差将维持在较高水平，需要重新训练。
  overfit:
    check: 训练与测试表现的差距
    title: 在新数据上表现更差。
    plain: 平均误差在训练数据上为{train}，在新数据上为{test}。
    step: 简化模型或增加训练数据。
    advice: 对外只引用新数据上的结果。这一差距说明模型在死记硬背，或者数据已经变化。
  time_leak:
    check: 测试与训练时间重叠
    title: 测试数据并不晚于训练数据。
    plain: 有{share}的测试记录不晚于最后一条训练记录，模型可能“预先看到了未来”，成绩因而虚高。
    step: 用更晚的数据重新测试。
    advice: 像实际使用时那样，只用较早的数据训练，用较晚的数据测试。
  interval_miscalibrated:
    check: 区间过窄或过宽
    title: 模型给出的区间不准。
    narrow: 模型的区间声称覆盖{level}的实际值，实际只覆盖了{held}。
    wide: 模型的区间声称覆盖{level}的实际值，实际覆盖了{held}，说明区间过宽。
    step: 校正模型的区间。
    advice: 放宽区间，直到覆盖率名副其实。依据这些区间制定的计划，风险比看上去更大。
    advice_wide: 收窄区间后仍能达到声称的覆盖率，也更有参考价值。
  suspiciously_perfect:
    check: 结果好得反常
    title: 结果好得反常。
    exact: 每条预测都与实际值完全相同，真实的模型几乎做不到。
    copied: 有{share}的预测与实际值连小数位都完全相同，像是直接复制的。
    plain: 误差只有“每次都猜平均值”的{ratio}，真实的模型很少能做到。
    step: 确认模型没有提前看到答案。
    advice: 请核实预测值不是实际值的副本，没有输入泄露答案，且这些记录未用于训练。
  too_few_rows:
    check: 数据量不足
    title: 数据量不足。
    rows: 测试只有{counted}，结果受运气影响很大。
    groups: 测试只有{count}个分组，起作用的太少，难以推及其他分组。
    times: 测试只有{count}个时间点，起作用的太少，难以推及其他日期。
    step: 补充数据再测。
    advice: 最好有几百条模型没见过的记录。
    advice_groups: 在原有分组里增加记录没有帮助，需要加入新的分组。
    advice_times: 在原有日期里增加记录没有帮助，需要覆盖更长的时间。
    weights: "{counted}中，权重集中在极少数记录上，结果受运气影响很大。"
  rows_excluded:
    check: 记录被排除
    title: 部分记录无法评估。
    plain: 有{counted}（占测试的{share}）缺少可用的数值，未计入结果。
    step: 查明数值缺失的原因。
    advice: 如果缺失的恰好是难预测的情形，模型的真实水平会比这里显示的差。

not_run:
  too_little_data: 数据太少
  constant_predictions: 预测值全部相同
  constant_actuals: 实际值全部相同
  no_time: 没有时间列
  no_segments: 没有可比较的类别
  no_training_rows: 训练数据不足
  no_model_ranges: 模型未给出区间
  no_stated_level: 区间未注明覆盖率
  not_comparable: 核心指标无法用于比较

unavailable:
  no_acceptable_error: 未设定可接受的误差
  constant_actuals: 实际值全部相同
  constant_predictions: 预测值全部相同
  all_actuals_zero: 实际值全部为零
  zero_actuals: 部分实际值为零
  both_zero: 部分记录的实际值和预测值均为零
  negative_actuals: 部分实际值为负
  negative_predictions: 部分预测值为负
  no_feature_count: 未给出模型的输入个数
  too_many_features: 记录数相对输入个数太少
  one_row: 只有一条记录
  no_model_ranges: 模型未给出区间
  mixed_units: 各预测项的单位不同
  not_for_every_target: 并非每个预测项都有该指标

excluded:
  training_rows: 训练用{count}行
  validation_rows: 验证用{count}行
  total_rows: 合计行{count}行
  note_rows: 备注{count}行
  missing_split: 未标明训练或测试{count}行
  missing_actual: 缺少实际值{count}行
  infinite_actual: 实际值为无穷大{count}行
  missing_weight: 缺少权重{count}行
  zero_weight: 权重为零{count}行
  missing_prediction: 缺少可用预测值{count}行

note:
  no_money: 由于未设定误差的损失单价，本报告不估算损失金额。
  test_only: 只评估了{column}列中标为测试的记录。
  validation_only: 只评估了{column}列中标为验证的记录；若曾用它们调参，结果会偏乐观。
  left_out: 全部{total}行中有{count}行未计入：{reasons}。
  crossed: 有{counted}的区间下限高于上限，按未覆盖实际值计。
  weighted: 平均值和比例按{column}加权，条数不加权。
  found_time: 已将{column}列作为时间。
  league: 比较时只使用各方法都有预测的{counted}。
  likely:
    rows: “很可能”指有 95% 的把握，并假定各条记录相互独立。
    groups: “很可能”指有 95% 的把握，已考虑同组记录的相关性。
    times: “很可能”指有 95% 的把握，已考虑相邻时段的相关性。
    both: “很可能”指有 95% 的把握，已考虑同组记录及相邻时段的相关性。

column:
  measure: 指标
  required: 要求
  value: 数值
  likely: 可能范围
  result: 结论
  meaning: 含义
  method: 方法
  model_is: 本模型表现
  saving: 使用本模型可节省
  prediction: 预测
  count: 条数
  cost_share: 占{burden}
  volume_share: 占实际总量
  row_share: 占记录数
  test_cost: 本次测试损失
  yearly_cost: 全年损失
  row: 行号
  id: 编号
  group: 分组
  actual: 实际{target}
  predicted: 预测值
  miss: 误差
  cost: 损失
  fold: 折
  target: 预测项
  against_baseline: 对比现行做法
  against_constant: 对比简单猜测
  against_simple: 对比简单填补
  against_best: 对比最佳方法
  unfilled: 未填补
  changed: 改动已知值
  attribute: 字段
  date: 日期
  version: 版本
  headline: 核心指标
  differs: 与上一次的不同之处
  weight_share: 占总权重

chart:
  bars: 条形图。{axis}。{values}。
  better:
    lower: "{metric}（越低越好）"
    higher: "{metric}（越高越好）"
  histogram:
    too_far: "{share}的预测误差超标"
    all_fine: 所有预测都可接受
    half: 一半的预测误差不超过{half}
    plain: 各条预测的误差
    exact: 所有预测都完全准确
    zero: 准确
    low: 低{number}
    high: 高{number}
    axis: 误差大小
    clipped: "{axis}，超出范围的计入两端"
    alt: 误差分布图。偏低：{low}。偏高：{high}。
    alt_bounded: 误差分布图。可接受：{fine}。偏低超标：{low}。偏高超标：{high}。
    far_low: 偏低且超标
    far_high: 偏高且超标
    relative: 百分比误差
  scatter:
    title: "{low}的预测低于实际，{high}高于实际"
    actual: 实际{target}
    predicted: 预测值
    alt: 预测值与实际值对照图，完全准确的预测落在对角线上。
    note: 颜色越深，记录越多。
    band: 绿色区域为可接受范围。
    outside: "{counted}未显示。"
  curve:
    title: 九成预测的误差不超过{amount}
    miss: 误差大小
    relative: 误差占实际{target}的比例
    share: 不超过该误差的预测占比
    half: 一半不超过{amount}
    most: 九成不超过{amount}
    alt: 误差累计分布图。一半的预测不超过{half}，九成不超过{most}。
  segment:
    title: 薄弱环节：{where}
    similar: 预测值相近的其他记录
    required: 总体要求：{share}
    lowest: "{metric}：{count}类中最差的{shown}类"
  size:
    title: 预测值越大，误差越大
    predicted: 预测值{span}
  time:
    found: 误差已经变大
    passed: 误差时有起伏，但无持续上升趋势
    not_run: 平均误差随时间的变化
    miss: 平均误差
    miss_alt: 平均误差随时间变化图，介于{least}与{most}之间。
    levels: "{when}前后平均{lean}，为全期之最"
    level: 平均{target}
    levels_alt: 实际值与预测值随时间变化图，按时段取平均。
    actual: 实际
    predicted: 预测
    step: 第{number}期
  league:
    ahead: 本模型明显优于其他各方法
    level: 与{name}难分高下
    behind: 有方法优于本模型
  ratio:
    always: 无论哪侧损失更大，{name}都最好
    depends: 哪个最好，取决于哪侧损失更大
    close: 部分损失设定下难分高下
    never: 无论哪侧损失更大，都难分高下
    over: ← 偏高损失更大
    under: 偏低损失更大 →
    own: 您的设定
    note: 横轴为一侧损失是另一侧的几倍，圆点标出损失最低的方法，空心表示其领先可能只是偶然。
    alt: 不同损失设定下损失最低的方法。偏高损失最大时：{first}。偏低损失最大时：{last}。
    equal: 两侧相同

folds:
  steady: "{count}组测试数据（折）的结果一致：{metric}介于{low}与{high}之间，通常偏离均值{share}。"
  unsteady: "{count}组测试数据（折）的结果差别较大：{metric}介于{low}与{high}之间，通常偏离均值{share}。"
  table: 各折结果
  mean: 各折平均
  spread: 各折波动（标准差）
  pooled: 全部合并计算
  unlisted: 仅列出{count}折中的前{shown}折，最后三行涵盖全部。
  noisy: 在{count}组测试数据（折）中，{metric}介于{low}与{high}之间，通常偏离均值{share}；每组数据不多，这可能只是偶然波动。

outputs:
  status:
    fails: "{total}个预测项中有{count}个未达标：{names}。"
    unclear: "{total}个预测项中有{count}个尚难断定：{names}。"
    meets: "{total}个预测项中有{count}个达标：{names}。"
    no_target: "{total}个预测项中有{count}个未设要求：{names}。"
  advice:
    meets: 设有要求的预测项均已达标，请持续用新数据复核。
    fails: "{names}的预测暂勿使用。"
    unclear: 暂不要承诺所有预测项都达标。
    no_target: 正式使用前，请先为各预测项约定可接受的误差。
    usable: "{names}的预测可以使用。"
  doubted: 核实{names}的测试之前，请勿依据这些数字做决定。
  answer:
    meets: 能，设有要求的预测项均已达标。
    fails: 不能，并非所有预测项都达标。
    unclear: 部分预测项尚难断定，但没有明确未达标的。
    no_target: 这需要由您逐个预测项来定。
  why:
    cost: 单位不同的误差不能相加，但折算成金额后可以。这里是所有预测项全部预测的平均损失。
    within: 单位不同的误差不能相加，因此先按各预测项自己的标准判断每条预测是否可接受，再统计比例。
    mean: 单位不同的误差不能相加，否则数值大的预测项会淹没其余预测项。该指标没有单位，这里取各预测项的平均值。
  meeting: 达标的预测项
  beating:
    baseline: 优于现行做法的预测项
    constant: 优于简单猜测的预测项
  beats: "{total}个预测项中，本模型明显更好的有{better}个，明显更差的有{worse}个，难分高下的有{unclear}个。"
  chart: "{name}得分最差"
  table: 各预测项的结果，最需关注的在前
  unlisted: 此处为{count}个预测项中的{shown}个，全部预测项见下一页。
  about: "{name}：{text}"
  headline: "{metric}为{value}。"
  assumed: 未指定比例的预测项，默认要求 90% 的预测可接受。
  metrics: 各预测项的指标
  metrics_note: 短横线表示该预测项没有此指标。全部指标见随附的数据记录。

imputation:
  simple: 简单填补
  best_is: 误差指数{score}
  simple_is: 误差指数的基准
  question: 是否优于简单填补？
  verdict:
    better: 建议采用{name}
    short: "{name}最好，但未能确认达标"
    unclear: 没有方法明显优于简单填补
    worse: 简单填补效果最好
    too_little: 数据太少，无法选定方法
    unchecked: "{name}最好，但尚未按要求检验"
  result:
    smaller: "{name}的误差比简单填补（填入平均值或最常见的值）小{gap}。"
    larger: "{name}的误差比简单填补（填入平均值或最常见的值）大{gap}。"
    indirect: 用{name}填补后，分类正确率为{score}；填入平均值或最常见值时为{simple}。
    same: "{name}的误差与简单填补（填入平均值或最常见的值）相同。"
  certainty:
    better: 改善明显，不是运气所致。
    unclear: 这一差距可能只是偶然。
    worse: 它确实更差，并非偶然。
    too_little: 数据太少，无法排除运气因素。
  ahead: 在同一批数据上比较，它也明显优于其他各方法。
  level: 它对{names}的领先可能只是偶然。
  judged: 达标情况按排在首位的方法{name}评判。
  indirect: 这只是间接证据。真实值未知，因此它检验的是哪种填补对该分类模型更有利，而不是哪种更接近真实值。
  cells:
    direct: 检验的隐藏值个数
    indirect: 填补的缺失值个数
  why:
    direct: 先隐藏部分已知值，填补后再与真实值比较。各字段单位不同，因此每个误差都按本字段通常的波动幅度折算，避免数值大的字段淹没其余字段。0% 为完全准确，100% 与简单填补无异。
    indirect: 没有真实值就无法测量误差，因此用各方法填补后的数据预测{label}，并在填补方法和分类模型都没见过的记录上检验。
  chart:
    best: "{name}效果最好"
    none: 没有方法明显优于简单填补
    hardest: "{name}最难填准的字段"
    rates: 缺失增多时误差如何变化
    rate: 缺失比例
  over_rates: 缺失{low_rate}时，其误差指数为{first}；缺失{high_rate}时为{last}。简单填补始终为 100%。
  acceptable:
    meets: 能。{name}填补的值达到要求。
    fails: 不能。{name}填补的部分字段未达到要求。
    unclear: "{name}填补的值是否达到要求，尚难断定。"
    no_target: 这需要由您来定。由于未设定可接受的误差，这里只做方法之间的比较。
    indirect: 真实值未知，无法判断。
  where:
    at: 在{name}上表现最差，误差为简单填补的{share}。
    unknown: 本项测试无法回答这个问题。
  beats:
    better: "{name}确实更好，并非偶然。"
    unclear: 即使最好的{name}，与它的差距也可能只是偶然。
    worse: 即使最好的{name}也不如它。
    too_little: 检验的值太少。
  unfilled: "{name}有{count}个单元格未填补，按简单填补计分。"
  changed: "{name}改动了{count}个原本已知的单元格。"
  note:
    hidden_cells: 只对隐藏的单元格计分。“很可能”指有 95% 的把握，已考虑同一行的单元格彼此相关。
    experiment: 只对隐藏的单元格计分，分{count}折在各方法没见过的数据上检验；本页合并了所有缺失比例。“很可能”指有 95% 的把握。
    downstream: 数据分为{count}折，每条记录检验一次。“很可能”指有 95% 的把握。
  step:
    better:
      lead: 用{name}填补缺失值。
      text: 给填补的单元格做上标记，以免被误当作实测值。
    simple:
      lead: 沿用简单填补。
      text: 它更容易解释，而且所试的方法都没有明显更好。
    too_little:
      lead: 检验更多的值。
      text: 最好有几百个，并分散在许多行中。
    weak:
      lead: 留意{names}。
      text: 本次测试中，{name}在这些字段上并不比简单填补好。
    changed:
      lead: 不要让{name}改动已知值。
      text: 只把填补的单元格写回原表。
    unfilled:
      lead: 补上{name}遗留的空缺。
      text: 其得分对这些单元格按简单填补计。
    pattern:
      lead: 确认实际缺失是随机发生的。
      text: 如果缺失另有原因（例如数值过高），各方法的实际效果都可能比这里差。
    confirm:
      lead: 直接验证一次。
      text: 隐藏部分已知值，填补后测量误差。
  table: 各方法（由优到劣）
  table_note:
    direct: “更好”“更差”指在同一批隐藏单元格上的差距并非偶然。
    indirect: “更好”“更差”指在同一批记录上的差距并非偶然。精确率、召回率和 F1 先按类别平均，再按折平均。
  rates: 不同缺失比例下的误差指数
  rates_note: 各折平均值 ± 各折波动，越低越好。
  settings: "{name}在训练数据的验证部分上选出的参数：{chosen}。"
  times: "{name}{count}次"
  attributes: 各字段的误差指数
  attributes_note: 简单填补为 100%，越低越好。单个字段的隐藏值不多，较小的差距可能只是偶然。
  over_folds: "{name}：各折及各缺失比例的平均（上文的误差指数为合并计算）"
  method:
    hidden_cells: 在遮蔽表中为空、在完整表中已知的单元格参与计分。简单填补取遮蔽表的平均值或最常见值。
    experiment: 随机隐藏单元格（随机种子{seed}），并把记录分为{count}折。包括简单填补在内，各方法都只用其余各折拟合。
    downstream: 记录按类别分层为{count}折（随机种子{seed}）。各填补方法和分类模型都只用其余各折拟合，方法之间按每条记录的对错配对比较。
    scoring: 数值的绝对误差除以该字段的平均绝对离差，类别错误除以非众数所占比例；两者之和再除以简单填补的相应总和，即为得分。计算区间时以表中一行为一个单位。以上各表只涵盖各方法实际填补的单元格。
  tile:
    label: 核心指标：{name}的误差
    smaller: 小{gap}
    larger: 大{gap}
    same: 相同
  line:
    smaller: 误差比简单填补小{gap}
    larger: 误差比简单填补大{gap}
    same: 误差与简单填补相同

change:
  lead: 与{date}的评估相比：
  verdict: 达标情况由“{before}”变为“{now}”。
  same_verdict: 达标情况仍为“{now}”。
  value: "{metric}由{before}变为{now}。"
  same_value: "{metric}仍为{now}。"
  alike: 两次所用的实际值、损失设定和要求均相同。
  unlike: 两次口径不同，不能直接比较，不同之处：{differences}。
  difference:
    data: 测试数据
    costs: 损失设定
    tolerance: 可接受的误差
    targets: 达标要求
    unit: 单位或权重
    headline: 核心指标
    structure: 时间列或分组列
    methods: 所比较的方法

history:
  title: "{name}的历次评估"
  latest: 最新结论：{verdict}
  tally: 档案中有该模型的{count}次评估，其中{met}次达标。
  table: 历次评估（由新到旧）
  chart: 核心指标的变化（由旧到新）
  chart_note: 只有深色条与最新一次口径相同；指标含义不同的评估未列入。
  unlike: 口径不同
  nothing: 口径相同

appendix:
  requirements: 达标要求
  metrics: 全部指标
  metric: "{name}（{short}）"
  unavailable: 由于{why}，无法计算。
  tail:
    ordinary: RMSE 是 MAE 的{ratio}倍；误差服从正态分布时为{normal}倍。
    notable: RMSE 是 MAE 的{ratio}倍，而误差服从正态分布时为{normal}倍。这值得留意，原因可能是异常值，也可能是误差随规模增大。
    heavy: RMSE 是 MAE 的{ratio}倍，而误差服从正态分布时为{normal}倍。这属于厚尾，原因可能是异常值，也可能是误差随规模增大。若异常值属实，可考虑对目标取对数或改用分位数损失。
  by_actual: 按实际值大小分档的百分比误差
  checks: 各项检查
  check:
    found: 发现问题：
    passed: 已检查，未发现：
    not_run: 未检查（{why}）：
  check_list: "{checks}。"
  method: 数据与方法
  rows: 共读取{read}行，评估{used}行。
  detected: 自动识别的列：{columns}。
  errors: 误差等于预测值减实际值。
  intervals:
    rows: 可能范围为 95% 置信区间，假定各行独立；比例采用威尔逊区间。
    groups: 可能范围为 95% 置信区间，按{groups}个分组聚类；比例采用基于有效样本量的威尔逊区间。
    times: 可能范围为 95% 置信区间，按{blocks}个时间段聚类；比例采用基于有效样本量的威尔逊区间。
    both: 可能范围为 95% 置信区间，按{groups}个分组和{blocks}个时间段聚类；比例采用基于有效样本量的威尔逊区间。
  verdict: 只有整个区间都落在达标线一侧，才判定达标或未达标。
  findings: 方法之间逐行配对比较。问题须既非偶然、又有实际影响，才会列出。
  spec: 评估配置（原文）
  origin: 来源信息
  role: {actual: 实际值, predicted: 预测值, time: 时间, group: 分组, fold: 折, split: 数据集划分, interval: 区间}
  fact:
    source: 数据
    owner: 模型负责人
    created: 评估时间
    id: 报告编号
    fingerprint: 数据指纹
    versions: 软件版本

metric:
  cost:
    name: "{cost_name}"
    short: 平均
    meaning: 按配置中的单价和计价方式，平均每条记录的损失。
  within:
    name: 可接受比例
    short: 合格率
    meaning: 误差在可接受范围内（含边界）的预测所占比例。
  mae:
    name: 平均误差
    short: MAE
    meaning: 不论偏高偏低，预测平均差多少。
  rmse:
    name: 大误差加权误差
    short: RMSE
    meaning: 对大误差计分更重的平均值，不会小于普通的平均误差。
  mse:
    name: 均方误差
    short: MSE
    meaning: 每个误差平方后的平均值。
  median_ae:
    name: 典型误差
    short: 中位数
    meaning: 一半的预测误差小于此值。
  p90_ae:
    name: 九成预测的误差上限
    short: P90
    meaning: 每十条预测约有一条的误差大于此值。
  max_ae:
    name: 最大误差
    short: 最大误差
    meaning: 本次测试中最差的一条预测。
  mean_error:
    name: 整体偏向
    short: ME
    meaning: 偏高与偏低相互抵消后剩下的部分。
  error_sd:
    name: 误差波动
    short: 标准差
    meaning: 误差围绕整体偏向的分散程度。
  r2:
    name: 拟合度
    short: R²
    meaning: 与每次都猜平均值相比，平方误差减少的比例。1 为完全准确，小于 0 则更差。
  adjusted_r2:
    name: 调整后拟合度
    short: 调整 R²
    meaning: 按输入个数扣减后的拟合度，适用于训练数据。
  mape:
    name: 平均百分比误差
    short: MAPE
    meaning: 每个误差占其实际值的比例，再取平均。
  smape:
    name: 对称百分比误差
    short: sMAPE
    meaning: 每个误差占实际值与预测值中点的比例，范围为 0% 至 200%。
  wape:
    name: 总体百分比误差
    short: WAPE
    meaning: 误差总量占实际总量的比例。
  rmsle:
    name: 对数误差
    short: RMSLE
    meaning: 取对数后的误差，侧重较大者。0 为完全准确。
  spearman:
    name: 排序得分
    short: 秩相关系数
    meaning: 得分为 1 表示顺序完全正确，0 表示与随机无异。
  ndcg:
    name: 头部排序得分
    short: NDCG
    meaning: 排在前一成的记录的实际值与理想排序之比，越靠前权重越大。1 为完全正确。
  coverage:
    name: 区间覆盖率
    short: PICP
    meaning: 实际值落在模型所给区间内的比例。
  relative_miss: {name: 误差指数}
  accuracy: {name: 分类正确率, short: 正确率}
  precision: {name: 精确率}
  recall: {name: 召回率}
  f1: {name: F1 值}
