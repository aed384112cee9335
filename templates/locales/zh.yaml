# Every sentence of a report, in Simplified Chinese. The text is model-written. en.yaml is the reference for keys and slots.

format:
  locale: zh_Hans_CN
  tag: zh-CN
  date: y年M月d日
  same_month: {start: y年M月d日, end: d日}
  same_year: {start: y年M月d日, end: M月d日}
  month: y年M月
  months: {start: y年M月, end: M月}
  month_alone: M月
  year: y年
  short_date: y年M月d日
  moment: y年M月d日 HH:mm（世界时）
  tick_time: M月d日 HH:mm
  tick_time_year: y年M月d日 HH:mm
  tick_day: M月d日
  tick_month: y年M月
  money: "{number}{name}"
  currencies: {CNY: 元}
  scales: [[1e12, "{number}万亿"], [1e8, "{number}亿"], [1e4, "{number}万"]]
  unit_scales: []
  money_words: []
  plurals: []
  singulars: []
  between_sentences: ""
  between_items: 、
  last_item: "{first}、{last}"
  last_choice: "{first}或{last}"
  # Where a slot meets its sentence, Chinese characters are kept apart from Latin letters and digits, and those from each other.
  space_between: '[一-鿿][A-Za-z0-9$€£¥−]|[A-Za-z0-9%][一-鿿]|[0-9][A-Za-z]|[A-Za-z][0-9$€£¥]'
  # Values of a segment that need their column's name beside them: Latin letters, numbers, and words that fit any column.
  vague: '[A-Za-z\d]|^.$|^(其他|一般|良好|很好|较差|未知|正常|中等)$'
  # A column's label that ends in its unit, which then follows the amount.
  measured_in: '(.+)（(.+)）'
  counted: '(?!)'
  review:
    day: {long: y年M月d日, short: M月d日, tick: M月d日}
    week: {long: y年M月d日当周, short: M月d日当周, tick: M月d日}
    month: {long: y年M月, short: M月, tick: y年M月}
    quarter: {long: y年第Q季度, short: y年第Q季度, tick: "y年'Q'Q"}

word:
  row: 条记录
  rows: "{count}条记录"
  target: 值
  prediction: 预测
  row_of_outputs: 条预测
  rule: {stated: 现行做法, simple: 简单规则, old: 原有规则}
  too_low: 偏低
  too_high: 偏高
  either_way: 任一侧
  low: 偏低
  high: 偏高
  volume: {target: 实际总量, weight: 总权重, rows: 记录数}
  quoted: "“{text}”"
  blank: （空白）
  span: "{low}至{high}"
  between: "{low}至{high}"
  period: "{start}—{end}"
  pair: "{name}：{value}"
  lead: "{text}。"
  more: 另外{count}项
  out_of: "{part} / {total}"
  later: 另有{count}项见完整报告。
  unlisted: 另有{count}项未列出，见工作簿。
  exact: 准确
  forecast_rows: 预测
  forecasts: "{count}条预测"
  new_groups: "{count}个新的分组"
  series: 序列

period:
  step: {other: "{count}步", ahead: 提前期（步）, by: 按单期}
  minute: {other: "{count}分钟", ahead: 提前期（分钟）, by: 按分钟}
  hour: {other: "{count}小时", ahead: 提前期（小时）, by: 按小时}
  working_day: {other: "{count}个工作日", ahead: 提前期（工作日）, by: 按工作日}
  day: {other: "{count}天", ahead: 提前期（天）, by: 按天}
  week: {other: "{count}周", ahead: 提前期（周）, by: 按周}
  month: {other: "{count}个月", ahead: 提前期（月）, by: 按月}
  quarter: {other: "{count}个季度", ahead: 提前期（季度）, by: 按季度}
  year: {other: "{count}年", ahead: 提前期（年）, by: 按年}

result:
  within: "{value}的预测可接受"
  within_poor: 只有{value}的预测可接受
  mae: 平均相差{value}
  mape: 平均相差{value}
  wape: 误差合计为实际总量的{value}
  cost: "{cost_name}为{value}"
  mean_error: 平均{value}
  bias: 预测总量{value}
  plain: "{metric}为{value}"
  explained: 它能解释{value}的差异

unit:
  amount: "{number}{unit}"
  percent: "{number}%"
  points: 个百分点
  penalty: "{number}分"
  times: "{number}倍"
  sided: "{side}{amount}"
  relative: {smaller: "小{amount}", larger: "大{amount}", times: "为其{amount}", same: 相同}
  per_row: 每{row}{amount}
  per_weight: 每单位{column}{amount}
  axis: "{title}（{unit}）"
  left_out: 数值和误差的单位为{unit}。
  per_year: 每年{amount}
  hardly: 偏差不足{amount}

cost_kind:
  money: {burden: 损失, name: 误差损失}
  points: {burden: 罚分, name: 误差罚分}
  none: {burden: 误差总量, name: 平均误差}
  weighed: {burden: "损害", name: 损害加权误差}

page:
  steps: 建议的行动
  number: 页码
  logo: 标志
  sign_off: 签核
  role: 角色
  name: 姓名
  signature: 签字
  date: 日期
  record: 本次评估的数据记录，可据此重新生成本报告
  summary: 摘要
  sheets: 本工作簿的内容
  from: "{column}：下限"
  to: "{column}：上限"

mail:
  subject: "{title}：{verdict}"
  attached: 完整报告见附件。
  with_figure: "{line}（{headline}）"

status: {meets: 达标, fails: 未达标, unclear: 待定, met_as_measured: 达标，但未证实, missed_as_measured: 未达标，但可能是偶然, no_target: 未设要求}

action:
  check_data: 先核查数据
  keep_current: 暂不更换
  improve: 需要改进
  test_more: 继续测试
  no_requirement: 未设定要求
  use: 可以使用

place:
  clause: {group: "{text}的记录", one_column: "{column}为{values}", two_columns: "{first}且{second}", counted: "{column}为{values}", several: "{column}为{values}"}
  label: {group: "某些记录（{text}）", one_column: "{column}：{values}", two_columns: "{first}；{second}"}
  with: 有{column}
  without: 无{column}
  blank: "{column}为空"
  within: "{first}（{second}）"
  below: 低于{low}
  from: "{low}及以上"
  between: "{low}至{high}"
  exact: "{low}"
  below_year: "{low}之前"
  from_year: "{low}及以后"
  known: 已知
  pooled: （其余各类）
  step: 第{number}期
  steps: 第{start}至{end}期
  made: "{when}作出的预测"
  more_times: 另外{count}个时段

title:
  plain: 预测效果评估
  target: "{target}预测效果评估"
  imputation: 缺失值填补效果评估
  tested: 基于{counted}
  values: 基于{count}个缺失值

section:
  more: 其他值得了解的情况
  costs: 误差带来多少损失
  options: 误差的其他情况
  faults: 误差详情
  outputs: 各预测项详情
  methods: 各字段详情
  about: 模型说明
  appendix: 附录：供分析人员参考
  forecasts: 预测详情

about: {note: 作者说明：, intended_use: 适用范围：, limitations: 已知局限：}

banner:
  doubt:
    title: 先核查数据，再看这些数字
    text: "{fault}更正之前，这些数字不能说明模型的好坏。"
  constant_prediction:
    title: 不要采用本模型：它每次都给出同一个数
    text: 它无法区分不同的情形。
  worse_than_baseline:
    title: 沿用{rule}：它比本模型更好
    loses: 沿用{rule}：切换后损失反而增加，约{money}
    line: 本模型落后的幅度不是偶然所能解释的。
    text: 切换会使预测变差。
  costlier_than_baseline:
    title: 沿用{rule}：本模型的误差损失更大
    loses: 沿用{rule}：切换后损失反而增加，约{money}
    text: 按设定的代价，本模型的误差危害更大。
  worse_than_constant:
    title: 不要直接采用本模型：还不如固定猜一个数
    text: 模型须胜过猜测，才值得投入使用。
  only_by_zeros:
    title: 不要切换：本模型只是靠预测为零取胜
    text: 按它的预测汇总，会低估总量。
  worse_in_segment:
    title: 沿用{rule}：本模型在局部更差，不符合您的条件
    text: 对于{where}，{rule}更好。
  gain_too_small:
    title: 沿用{rule}：本模型的改进小于您的要求
    text: 您的条件要求对{rule}有更大的领先幅度。
  no_skill:
    title: 暂不要采用本模型：它并不比固定猜一个数更好
    line: 每次都给出同一个数，准确度也差不多。
  fails: {title: 暂不要依赖本模型：准确度尚未达标}
  fails_lately: {title: 本模型的准确度已不再达标：修复之前不要依赖}
  collapsed: {title: 本模型近期已经失灵：修复之前不要使用}
  fails_in_segment: {title: 暂不要依赖本模型：在您要求达标的分组中，它未能达标}
  too_close: {title: 暂不要依赖本模型：本次测试未能证明它已达标}
  unclear_lately: {title: 暂不要依赖本模型：它在测试期间逐渐变差}
  too_little_data: {title: 测试规模太小，无法评判本模型}
  missing_predictions: {title: 缺失的预测太多，无法评判本模型：请先补齐}
  undefined: {title: 所设要求在这批数据上无法衡量：请换一项要求}
  baseline_too_close: {title: "暂不要切换：本模型对{rule}的领先幅度可能达不到要求"}
  no_comparison: {title: "暂不切换：本模型无法与{rule}比较"}
  comparison_unfair: {title: 该指标不能公平评判本模型：请换一个指标}
  segment_untested: {title: 暂不切换：您的条件在部分范围内无法检验}
  no_requirement: {title: 依赖本模型之前，请先设定误差上限}
  adjust_it: {title: 先调整再采用：本模型目前还不能过关}
  meets: {title: 可以采用本模型：准确度达标}
  passes_gate:
    title: 可以采用本模型：满足替代{rule}的条件
    saves: 可以采用本模型：满足您的条件，预计可节省{money}
  use_ahead:
    title: 可以采用本模型：准确度达标，且优于{rule}
    saves: 可以采用本模型：准确度达标，预计可节省{money}
  use_slipping: {title: 可以采用本模型，但须留意：它仍然过关，但近期表现变差}
  use_adjusted:
    title: 本模型经调整后即可采用：调整后它优于{rule}
    line: 不调整，即便领先也可能只是运气。
  switch_adjusted:
    title: 本模型经调整后即可切换：调整后它优于{rule}
    line: 不调整，即便领先也可能只是运气。
  switch:
    title: 建议切换：本模型优于{rule}，且在本次测试中达标
    saves: 建议切换：本模型预计可节省{money}，且在本次测试中达标
    line: 它的领先不是偶然所能解释的，但未必总能达标。
  switch_though_short:
    title: 建议切换：本模型优于{rule}，但未达到要求
    saves: 建议切换：本模型预计可节省{money}，但未达到要求
    line: 它对{rule}的领先不是偶然所能解释的。
  switch_with_checks:
    title: 本模型优于{rule}，但准确度还不足以免去人工把关
    saves: 本模型预计可节省{money}，但准确度还不足以免去人工把关
  orders:
    title: 本模型可作为排优先级的参考：它的排序明显优于随机
    line: 排序须达到什么水平，尚未约定。
  trial: {title: 可试用本模型：测试中达标，但余量不足，尚无把握}
  fell_short: {title: 暂不要依赖本模型：它在本次测试中未达标}
  slipping: {title: 本模型近期表现变差：依赖它之前请先查明原因}
  promising:
    title: 切换之前先与{rule}并行试用：本模型看起来更好，但尚未证实
  passes_too: {title: "沿用{rule}：本模型准确度达标，但没有明确收益"}
  no_gain: {title: "暂时沿用{rule}：本模型没有明显改进"}
  behind: {title: "沿用{rule}：本模型在测试中表现更差", tie: 这一差距可能出于偶然，但也没有理由切换。}
  dearer: {title: "沿用{rule}：测试中本模型平均更准，但其误差造成的损失更大"}
  neither: {title: "不要切换：本模型和{rule}都未达标"}
  adjust_rule:
    title: 不必换成本模型：调整{rule}即可
    loses: 沿用并调整{rule}：换成本模型反而多损失约{money}
    line: 即使模型自身也作调整，也不明显优于调整后的做法。
  like_a_guess: {title: 暂不要依赖本模型：它并不明显优于固定猜一个数, tie: 每次都给出同一个数，效果可能不相上下。}
  bar_is_low: {title: 暂不要采用本模型：它达到了要求，但固定猜测也达到了}
  getting_worse: {text: 模型在测试期间还有所变差。}
  accepted_doubt: {text: "作者已核查并接受一项疑点：{fault}"}
  measure_rewards_nothing: {text: "在这批数据上，{metric}偏袒全部预测为零的做法，参考价值有限。", total: "它的预测总量{off}，而{metric}反映不出这一点。"}
  segment_worse_than_baseline: {text: "对于{where}，本模型不如{rule}。"}
  segment_looks_worse: {text: "对于{where}，它似乎不如{rule}，但记录太少，尚不能确定。"}
  better_rival: {text: "另一个模型{name}表现更好。"}
  falls_back:
    title: 暂时沿用{rule}：本模型总体更好，但在您的要求上表现更差
  unfit:
    title: 不要采用本模型：它不够准确
  switch_unlimited:
    title: 建议切换：本模型优于{rule}
    saves: 建议切换：本模型预计可节省{money}
    line: 它的领先不是偶然所能解释的。误差上限尚未约定。
  guide:
    title: 本模型可作参考：它明显优于猜测，平均相差{miss}
    line: 误差上限尚未约定，因此不能说它已经够准。
  barely:
    title: 暂不要依赖本模型：它只比固定猜一个数略好
  rule_meets: {title: "沿用{rule}：它在测试中达标，本模型未达标", tie: "模型也没有已证实的优势可以弥补。"}
  trial_though_short: {title: "可试用本模型：测试中略低于要求，但可能只是偶然"}

sure:
  saves: 我们有 95% 的把握，节省额为{span}。
  saves_a_year: 若全年与测试期相似，我们有 95% 的把握，节省额为{span}。
  loses: 我们有 95% 的把握，多出的损失为{span}。
  loses_a_year: 若全年与测试期相似，我们有 95% 的把握，多出的损失为{span}。
  either_way: 没有可靠的节省：切换后每年可能多损失至多{loss}，也可能节省至多{saving}。
  figure: 我们有 95% 的把握，{result}。
  typical: 前提是全年与测试期相似。
  costs_less: 按设定的代价，它的误差损失比{rule}少约{money}。
  level: 两种方法的差距很小，可能只是偶然。
  fixed: 该结论适用于{these}的整体。
  these: 这{count}个{groups}
  these_periods: 测试涵盖的日期太少，不能代表其他时间。
  too_little:
    met: 它达到了要求，但数据太少，可能只是运气。
    missed: 它未达到要求，但数据太少，可能只是运气不佳。
    groups: "{these}的结果不足以说明其他{groups}的情况。"
  guess_wins: 即使每次都猜{guess}，在{metric}上也胜过本模型。
  needs_margin: 它自身也需要加余量：否则，仅调整{rule}就能做到同样好甚至更好。
  figure_beside: 我们有 95% 的把握，{result}；而{need}。
  probably_saves: 测试中其误差每年少损失{saving}，但这可能只是运气。
  least_gain: 您的条件要求有 95% 的把握确认其误差至少减少{least}。
  ahead: 模型在测试中领先，但不够稳定，不能排除运气。
  guess_keeps_up: 模型相对固定猜测的优势可能只是偶然。
  behind: 模型在测试中落后，但可能只是偶然。
  both_met: 测试中两者都达标，因此无需更换。

tile:
  within: 可接受的预测
  share: 为平均{target}的{share}
  volume: 按每年{number}次预测计
  mean: 平均{target}：{mean}
  level: 大致相同
  constant: 固定猜测
  scale: 量表为{low}至{high}

first_step:
  use:
    lead: 将模型投入使用。
    ahead: 用本模型替代{rule}。
    mostly: 用本模型取代{rule}，但有例外。
    check_by_hand: 可以使用，但{where}须人工复核。
    improve_segment: 可以使用，但{where}的误差会更大。
    watch: 可以使用，但请留意{where}。
    except: 采用本模型，但{where}仍沿用{rule}。
  switch_with_checks:
    lead: 可用它取代{rule}，但只作初步估计。
    text: 它尚未达标，因此现有的核对一项都不要省。
    check_by_hand: 可以切换，但{where}须人工复核。
    improve_segment: 可以切换，但须有人核对，尤其是{where}。
    except: 可以切换并核对其预测，但{where}仍沿用{rule}。
  switch:
    lead: 用本模型替代{rule}。
    reach: 可以切换，但提前{ahead}以上的预测仅供参考。
  trial:
    lead: 先试用{wait}，并跟踪其误差。
    text: 它明显优于猜测，但在新数据上可能不达标。
    reach: 仅用于提前{ahead}以内的预测，并跟踪其误差。
  run_beside:
    lead: 暂时继续使用{rule}，同时并行试用本模型。
    text: "{wait}后再比较一次；若模型仍然领先，即可切换。"
    sized: 约{size}即可分出高下；届时若明显领先，即可切换。
  stay:
    lead: 继续使用{rule}。
    text: 切换要花力气，却没有经证实的收益。
    ahead: 本模型总体领先，但这还不够。
    fails: 该做法同样未达标：{result}，而{need}。
    meets: 它通过了测试：{result}，而{need}。
    better: 它在{metric}上胜出，但同样未达标：{result}，而{need}。
  do_without: {lead: 维持现状，不用本模型。, text: 运行它要花力气，收益却太小。, as_it_is: "不要按现状使用。"}
  hold:
    lead: 暂时不要依赖它。
    text: 它与要求的差距不是偶然所能解释的。
    unproven: 它尚未表明能够达标。
    check_by_hand: 未经复核不要依赖它，尤其是{where}。
    improve_segment: 先改进再依赖，从{where}入手。
  ask: {lead: 请制定要求的人重新审视这项要求。, text: 若要求不变，固定猜一个数即可，无需模型。}
  guide:
    lead: 在相差{miss}也无大碍的场合使用它。
    text: 每十次预测中，有一次的误差比这更大。
    rank: 用它来排序，而不是取得确切数字。
  both_worse: 在这两处，模型都明显不如现行做法。

step:
  holidays: 让模型学习{names}前后的规律。
  holiday_days: {lead: 把节假日加入模型。, text: 在此之前，这些日子的预测须人工复核。}
  switch:
    lead: 改为推荐{name}。
    text: 它的{metric}为{theirs}，而本模型为{ours}。
  keep_rule:
    lead: 把模型退回团队。
    text: 它须明显领先{rule}，才值得切换。
    lead_rule_passes: 暂不再为本模型投入。
    rule_passes: 仅当新版本明显胜过{rule}时再作考虑。
  measure_beside:
    lead: 与{rule}并行试用，然后一次性决定。
    text: 届时模型明显领先才切换。
    sized: 约{size}即可分出高下。
  no_comparison:
    lead: 让模型与{rule}可以比较。
    text: 补上{rule}的预测值，或改用两者都能算出的指标。
  check_by_hand: {lead: "人工复核{where}。"}
  improve_segment: {lead: "请团队针对{where}改进。", lead_unsure: "请留意{where}。"}
  segment:
    text: 这部分{result}。
    unsure: 这部分{result}，但可能出于偶然。
    workload: 这部分{result}；需复核全部记录的{share}。
    yearly_workload: 这部分{result}；每年约需复核{yearly}条。
    yearly_rest: 每年约需复核{yearly}条，其余部分即可达标。
  retrain: {lead: 请团队用近期数据重新训练模型。, text: "它逐渐变差，{when}未达到要求。"}
  watch_latest: {lead: 用最新数据再测一次。, text: "由此可知{when}的较差结果是否只是一时现象。"}
  fix_constant:
    lead: 查明预测值为何全部相同。
    text: 确认读取的列无误，且模型确实收到了输入。
  fix_zeros: {lead: 把为零的预测换成真正的预测。, text: 然后重新比较，并同时评判总量。}
  find_signal:
    lead: 请分析人员排除行错位的可能。
    text: 若没有错位，则模型没有学到规律，只有更好的输入才有用。
  close_gap:
    lead: 请团队改进模型，再测一次。
    text: 可从本报告列出的最大误差入手。
    lead_gap: 只有团队拿出达标的办法，才追加投入。
    gap: 模型的{metric}须从{value}改进到{goal}。
    lead_running: 请团队将模型改进到达标。
  set_target:
    lead: 约定可接受的误差。
    text: 向使用预测的同事了解，误差多大算超标。
    lead_order: 约定排序须达到的水平。
    order: 向排优先级的同事了解，能容忍多少误选。
  more_data:
    lead: 用一次新的测试来确定模型的准确度。
    text: 最好有几百条模型没见过的记录。
    sized: 约{size}应已足够；请事先约定以这一次测试为准。
    few_groups: 至少需要五个规模相近的分组，最好有二十个。
    few_times: 至少需要五个不同的日期，最好有二十个。
    lead_dated: 有了新的实际结果后，再评估模型。
    dated: 请在{wait}后重新生成本报告。
  say_group_is:
    lead: 确认模型是否只用于{these}。
    text: 若是，分析人员无需再测即可定论。
    how: 若只针对已测的分组评判模型，请将 columns.group_is 设为 fixed。
  on_the_line:
    lead: 请团队改进模型。
    text: 任何规模可行的补充测试，都无法判定它是否达标。
    start: 建议从{where}入手。
  undefined:
    lead: 更换针对{metric}的要求。
    text: 例如平均误差，在任何数据上都能算出。
  no_bound:
    lead: 改用不受罕见极大误差左右的要求。
    text: 更正有误的数据后，对可接受比例提要求。
    instead: 本次测试足以证明{other}{other_limit}。
  missing_predictions:
    lead: 补齐缺失的预测。
    text: 有{left_out}没有预测值，足以改变结论。
  recheck:
    lead: "{wait}后用新的实际结果再次检查。"
    text: 情况一旦变化，今天过关的模型也可能退步。
    unmet: 届时若仍未达标，请团队改进。
    unproven: 届时若未达标，请重新考虑这一决定。
    lead_old: 请立即用近期数据加以检查。
    old: 测试截至{year}，此后情况可能已有变化。
  tighten:
    lead: 仅当要求收紧后，才需再测本模型。
    text: 按现有要求，达标说明不了模型的好坏。
  shelve:
    text: 它须明显胜过调整后的做法，才值得切换。
    lead: 暂不再为本模型投入。
  compare: {lead: "请将它与现行做法作比较。", text: 本次测试只以固定猜测作对照，门槛很低。}
  odd_prices: {lead: "请核实设定的代价是否有所遗漏。", text: "按现有设定，每次都猜{guess}反而比使用模型更划算。"}
  stricter: {lead: "请考虑提高要求。", text: "固定猜一个数也能达标，因此达标说明不了模型的好坏。"}

question:
  accurate: 准确度达标吗？
  how_accurate: 它有多准？
  baseline: 是否优于{rule}？
  constant: 是否优于固定猜测？
  where: 问题出在哪里？
  how_far: 误差能有多大？
  doubt: 依据是什么？
  other_doubt: 还有哪里可疑？

answer:
  meets: 达标：{result}
  outdone: 单看它自己，达标：{result}
  fails: 未达标：{result}，而{need}
  one_in: 未达标：每{number}条预测就有 1 条误差超标
  undefined: 无法得知：由于{why}，{metric}无法计算
  missing_predictions: 这取决于那些没有预测值的记录
  doubt: 核查数据之前无法得知
  fails_lately: 已不再达标：最近一段时间{result}，而{need}
  unclear_lately: 近期未达标：最近一段时间{result}，而{need}
  near_lately: 尚未证实：最近一段时间的结果与要求过于接近
  fails_in_segment: 并非您要求的各类都达标
  spread: 九成预测与实际{target}相差不超过{amount}
  on_holidays: 节假日：最差的{total}条预测中占{count}条
  failing: "{where}未达到要求"
  failing_most: "{where}最明显未达到要求"
  failing_all: 各类均未达到要求，{where}尤其如此
  failing_widely: 多个类别未达到要求，{where}最明显
  holidays: "{names}前后表现很差"
  many_times: 标红的{count}个时段表现很差
  since: 自{when}起表现变差
  size: {highest: 最高的那些预测误差最大, lowest: 最低的那些预测误差最大}
  single_misses: 九成预测的误差在{nine_in_ten}以内；最大误差为{largest}
  largest_miss: 最大误差为{largest}
  further_ahead: 预测得越远，误差越大
  nowhere: 未发现薄弱环节
  too_little: 测试规模太小，看不出薄弱环节
  met_here: 本次测试中达标：{result}，而{need}
  met_just: 勉强达标：{result}，而{need}
  missed_here: 本次测试中未达标：{result}，而{need}
  missed_just: 略有不足：{result}，而{need}
  failing_among: 有多个类别未达到要求
  off: 对{where}，预测{side}
  off_among: 有多个类别的总量偏差过大
  failing_every: 各类均未达到要求

why:
  rank: 我们按{metric}评判，因为预测用于排定优先次序。
  total: 我们按{metric}评判，因为普通的平均误差会偏袒总量偏低的模型。
  mostly_zero: 多数实际值为零，普通的平均误差会偏袒全部预测为零的做法。
  big_misses: 我们对大误差加重计算，因为一次大误差的危害大于多次小误差。
  percent_zero_actuals: 部分实际值为零，因此先加总误差，再算百分比。
  percent_tiny_actuals: 少数实际值极小，因此先加总误差，再算百分比。
  percent_both_signs: 实际值有正有负，因此不按百分比评判。
  undefined: 由于{why}，{wanted}无法计算，故按{metric}评判。

requirement:
  limit: {higher: "不低于{amount}", lower: "不超过{amount}", either_way: "两个方向均不超过{amount}"}
  need: {higher: "要求为{amount}", lower: "上限为{amount}", either_way: "两个方向的上限均为{amount}"}
  elsewhere: {new_groups: "对其他{groups}", plain: 在新数据上}
  rule_fails_too: "{rule}同样未达标。"
  rule_fails: "{rule}并未达标。"
  others:
    meets: 模型的{metrics}也已达标。
    only: 模型的{metrics}已经达标。
    fails: 模型的{metrics}也未达标。
    unclear: "{metrics}这次已达标，但在新数据上未必如此。"
  unclear:
    met: 模型这次达标可能只是运气，{elsewhere}未必能够保持。
    missed: 未达标可能只是偶然。
    no_bound: 这一规模的测试无法排除少数极大误差，而它们足以推翻结果。

prices:
  linear:
    both: 无论偏向哪一侧，每{unit}误差的代价均为{over}。
    sides: 每{unit}误差的代价，{too_low}时为{under}，{too_high}时为{over}。
    ratio: "{side}的误差按{other}的{times}计。"
  quadratic:
    both: 误差{one}的代价为{over}。误差每翻一倍，代价变为四倍。
    sides: "{too_low}{one}的代价为{under}，{too_high}则为{over}。误差每翻一倍，代价变为四倍。"
  per_miss:
    both: 无论相差多少，每次超标的代价均为{over}。
    sides: 每次超标的代价，{too_low}时为{under}，{too_high}时为{over}。
  table: 一次误差的代价
  charge: {flat: "{flat}", price: "每{unit}{price}", flat_price: "{flat}外加每{unit}{price}"}
  beyond: "{side}超过{size}"
  further: 再加{charge}
  cap: "{side}，合计最多"
  column: 该记录的{name}
  nothing: 零
  unit: 单位

rival:
  model: 本模型
  baseline: "{rule}"
  adjusted: 调整后的{rule}
  constant: 固定猜测
  guessing: 固定按{guess}预测
  rule_is: "{rule}：{name}。"
  no_rule: 本次测试不含现行做法，因此以固定猜测作对照：每次都猜{guess}。
  last_value: 简单规则照搬最近一个已知值，是衡量预测的常用对照。
  last_season: 简单规则照搬最近{season}，是衡量预测的常用对照。
  close: 与{names}的差距可能只是偶然。
  unacceptable: 误差超标的预测占比
  same_rows: 比较只使用双方都有预测的{counted}。
  top_tenth: 模型排在前一成的记录中，有{found}确实属于前一成；随机挑选为{by_chance}。
  answer:
    better: 是：{metric}明显更好
    cuts: 是：{metric}降低了约{share}
    halves: 是：{metric}大约减半
    lowers: 是：{metric}从{theirs}降至{ours}
    raises: 否：测试中其{metric}为{ours}，对方为{theirs}
    lowers_within: 是：其预测有{ours}可接受，对方为{theirs}
    worse: 否：{metric}明显更差
    unclear: 难分高下：差距可能只是偶然
    level: 否：测试中两者大致持平
    ahead: 也许：测试中它领先，但可能只是偶然
    too_little: 测试规模太小，无法判断
    orders: 是：它的排序优于随机
    not_comparable: 按{metric}无法比较
    unfair: 按该指标不是，但该指标偏袒预测为零的做法
    only_by_zeros: 只是靠把部分记录预测为零才领先
    costlier: 否：按设定的代价，它的危害更大
    cheaper: 按该指标不是，但按设定的代价，它的危害更小
    only_adjusted: 是，但须先调整
    left_out: 仅就它给出了预测的记录而言是的
    not_everywhere: 总体上是，但并非各类都如此
    previous_wins: 是，但直接照搬上一个实际值还要更好
    guess_level: 是，但固定猜一个数也差不多好
    margin_advised: 该做法调整之后，就不再优于它
    guess_wins: 是，但固定猜一个数比两者都好
    guess_wins_tie: 不明显，而且固定猜一个数比两者都好
    lowers_slightly: 是，但幅度不大：{metric}从{theirs}降至{ours}
    elsewhere: 就{headline}而言并不占优，尽管它在{metric}上表现更好
  outcome: {better: 更好, worse: 更差, unclear: 差距可能只是偶然, too_little: 数据太少, not_comparable: 无法比较}
  guess_misses_more: 一律猜{guess}在这一项上更好，但不可行：其{metric}为{theirs}，而模型为{own}。
  guess_is: 固定猜测是事后看来最好的单一数值：{guess}。
  model_adjusted: 调整后的本模型
  chance: 随机挑选
  decides:
    required: 按{metric}比较，因为要求正是针对它设定的。
    cost: 按{metric}比较，因为它按每次误差的危害加权。
    mape: 按{metric}比较，使小的数值与大的数值同等重要。
    chosen: 本报告按设定以{metric}作比较。
  guess_beats_rule: 测试中，连固定猜{guess}都胜过{rule}。

cost:
  side: "{burden}的{share}来自{side}。"
  total: 本次测试的误差共造成损失{total}。
  weighted: 按{column}加权，本次测试的误差共造成损失{total}。
  cheap_side: 整体平均{lean}，这是代价较小的一侧。

faults:
  which_holidays: 分别是{names}。
  also: "{where}也未达到要求。"
  also_unsure: "{where}未达要求，可能只是偶然。"
  shares: 这部分占{volume}的{share}，却占{burden}的{cost}。
  searched: 按{columns}查看，未发现明显的薄弱环节。
  alike:
    largest: 最大的{count}次误差
    costliest: 代价最高的{count}次误差
    month: "{misses}中，有{number}次出现在不同年份的{month}。"
    side: "{misses}全都{side}。"
    year: "{misses}大多出现在{year}。"
    tiny: 最大误差的百分比之所以这么高，是因为其实际{target}异常低。
  by_time: 时间
  more_columns: 另外{count}列
  by: 按{name}分类
  worst: 误差最大的记录
  percent: 百分比误差最大的记录
  costliest: 对{burden}影响最大的记录
  worst_name: 最差记录
  row_in_file: 行号与{file}一致。
  below_zero: 其预测最低为{lowest}，而实际值均不为负。请团队修正。

note:
  missing: 有{count}行缺少数值，未计入。
  excluded: 有{count}行按标记排除。
  disagrees: 按该指标得分更好的模型，损失仍可能更大。
  validation_only: 这些是验证记录；若曾用它们调参，结果会偏乐观。
  crossed: 有{count}个区间的下限高于上限，按未覆盖计。
  weighted: 平均值、比例和总额按{column}加权。

chart:
  higher: "{metric}（越高越好）"
  cost_per_row: 每{row}的{cost_name}
  cost_per_year: 每年的{cost_name}
  required: {higher: "要求：{amount}", lower: "上限：{amount}"}
  tested: 测试结果
  worst_case: 最差可能为
  best_case: 最好可能为
  cut: "{worst}的条形过长，已截短。"
  sizes: {title: 单次误差的大小, half: 半数不超过, nine_in_ten: 九成不超过, largest: 最大}
  whole: 全部测试
  latest: 最近一段时间
  by: "{metric}，按{column}分类"
  some_of: 另有{count}个类别未显示
  some_small: 另有{count}个类别记录太少，无法评判
  some_short: 另有{count}个未列出的类别同样未达标
  worst_of: "{count}项中最差的{shown}项"
  similar: 预测值相近的其他记录
  actual: 实际
  level: 平均{target}
  acceptable: "{share}可接受"
  too: "{share}{side}"
  nine_in_ten: 九成预测
  this_group: 这一类
  histogram: 误差的直方图：{parts}。
  by_size: "{metric}，按预测值大小分档"
  lean: 平均偏离多少
  real_average: 实际平均值
  by_size_alt: 最低一档预测的{metric}为{lowest}，最高一档为{highest}。
  lowest: 最低的预测
  highest: 最高
  time:
    title: "{metric}，{step}"
    alt: 峰值为{worst}，在{when}前后。
  top_tenth: 所选前十分之一中确实名列前茅的比例（越高越好）

folds:
  steady: 在{count}个测试集中，{metric}介于{low}与{high}之间。
  unsteady: "{count}个测试集的结果差别较大：{metric}介于{low}与{high}之间。"
  table: 各测试集的结果
  all: 各测试集的全部指标
  mean: 各测试集平均
  spread: 标准差

outputs:
  every: 所有预测项
  some: "{total}个预测项中的{count}个"
  title:
    check_data: 请先核查{targets}的数据，再作决定
    keep_current: 不要切换：本模型在{targets}上落败
    improve: 本模型在{targets}上尚未达标
    improve_saves: 本模型预计可节省{money}，但在{targets}上尚未达标
    test_more: 本次测试对{targets}尚无定论
    no_requirement: 依赖本模型之前，请先约定它应有多准
    use: 可以采用本模型：设有要求的预测项均已过关
    use_saves: 可以采用本模型：达到要求，预计可节省{money}
    adjust_it: 先针对{targets}调整本模型，再采用
  first:
    use: 可用于{names}。
    check_data: 更正{names}的数据。
    keep_current: 不要用于{names}。
    improve: "{names}暂不要依赖它。"
    test_more: 对{names}暂不要作出承诺。
    no_requirement: 各预测项设定要求之前，不要依赖它。
  answer:
    meets: 设有要求的各项均已达标
    fails: "{total}项中有{count}项未达标"
    unclear: "{total}项中有{count}项尚难断定"
    no_target: 各预测项按各自的单位衡量
  beats:
    all: 是，所有预测项都更好
    some: 在{targets}上更好
    none: 没有哪个预测项明显更好
    unclear: 在{names}上，差距可能只是偶然。
    not_comparable: 在{names}上，两者无法比较。
    costlier: 在{names}上，按设定的代价，它的危害更大。
    only_by_zeros: 在{names}上，它只是靠预测为零才领先。
    left_out: 在{names}上，缺失的预测可能抵消它的领先。
    unfair: 在{names}上，所用指标偏袒预测为零的做法。
  chart: 误差与{other}相比
  meeting: 达标的预测项
  overall: 全部预测项合计
  within: "{tolerance}的比例"
  name: 预测项
  rest: 其余各项，最需关注的在前
  metrics: 各预测项的指标

imputation:
  simple: 简单填补
  simple_is: 简单填补是常用的省事做法：每个空缺都填入该字段的平均值或最常见的值。
  banner:
    constant_prediction: 不要依赖{name}：它对每个字段只填同一个值
    gain_too_small: 沿用简单填补：没有方法达到您要求的{least}改进
    gain_unproven: 暂时沿用简单填补：尚未证明有方法达到您要求的{least}改进
    too_little_data: 测试规模太小，无法选定方法：请检验更多的值
    other_method_judged: "{name}最好，但按要求检验的是另一种方法"
    keep_current: 沿用简单填补：没有方法比它更好
    improve: 即使最好的方法{name}，准确度也尚未达标
    test_more: 最好的方法{name}也许已经达标，但本次测试未能证明
    level: 沿用简单填补：没有方法明显更好
    relative_miss: 建议用{name}填补：误差比简单填补{score}
    accuracy: 建议用{name}填补：它对分类模型帮助最大
    use_relative_miss: 建议用{name}填补：准确度达标，误差比简单填补{score}
    use: 建议用{name}填补：它达到了您的要求
  sure:
    relative_miss: 若实际缺失与测试相似，我们有 95% 的把握，其误差{span}。
    accuracy: 我们有 95% 的把握，填补后的分类正确率为{span}。
  tile: {relative_miss: 与简单填补相比, accuracy: "简单填补：{simple}", typical: 典型误差, of_the_mean: 占字段平均值}
  ask: {how_close: 填补值有多接近？, beats: 是否优于简单填补？, where: 有更差的地方吗？}
  off_by: 通常相差约{typical}
  typical: 各字段的典型值
  some_of: "{count}个字段中最差和最好的"
  roughest: {lead: "{worst}的填补值只作粗略估计。", text: "它们的误差最大，为平均值的{most}。"}
  unknown: 无法得知：真实值未知
  see_table: 各字段的误差见下页
  test:
    hidden_cells: 我们先隐藏部分已知值，填补后再与真实值比较。
    experiment: 我们在各方法没见过的记录中隐藏已知值，填补后再与真实值比较。
    downstream: 因此改用各方法填补后的数据预测{label}。这说明哪种填补更有帮助，而不是哪种更接近真实值。
  beats:
    better: 是，其中{name}改进最大
    unclear: 难分高下：即使{name}的领先也可能只是偶然
    worse: 否：即使{name}也更差
  least: "{name}的改进最小，误差{gain}。"
  where: {none: "没有：全部{count}个字段都优于简单填补", worst: "有：{names}用简单填补并不更差"}
  chart:
    closeness: 平均误差占字段平均值的比例
    relative_miss: 误差与简单填补相比
    accuracy: 分类正确率
  step:
    use_method: {lead: "采用{name}，并给填补的单元格做上标记。", text: 以免被误当作实测值。}
    use_simple_fill: {lead: 继续使用简单填补。, text: 它更容易解释，而所试方法的改进都不够大。}
    fix_constant: {lead: 试用能利用其他字段的方法。, text: 只有这类方法才能为每条记录给出各自的值。}
    more_cells: {lead: 检验更多的值。, text: 最好有几百个，并分散在许多行中。}
    weak_attributes: {lead: "{names}沿用简单填补。", text: "本次测试中，{name}在这些字段上并不更好。"}
    close_gap: {lead: "{names}应实测，而不是填补。", text: 若无法实测，请补充相关字段，供填补方法参考。}
    changed_cells: {lead: 只把填补的单元格写回原表。, text: "{name}还改动了{count}个已知值。"}
    unfilled_cells: {lead: "补上{name}遗留的空缺。", text: "它有{count}个单元格未填补，按简单填补计分。"}
    check_pattern: {lead: 查明数值为何缺失。, text: 若缺失的多是很高或很低的值，实际填补的误差会更大。}
    confirm_directly: {lead: 直接验证一次。, text: 隐藏部分已知值，填补后测量误差。}
  units: 平均误差（按各字段自己的单位，改进最小的在前）
  units_name: 平均误差
  right: 正确率{share}
  rate: 缺失比例
  rates: 不同缺失比例下，误差与简单填补相比
  table: 各方法（由优到劣）
  settings: "{name}在训练数据的验证部分上选出的参数：{chosen}。"
  by_attribute: "{name}：各字段的指标"
  method:
    hidden_cells: 在遮蔽表中为空、在完整表中已知的单元格参与计分。简单填补取遮蔽表的平均值或最常见值。
    experiment: 随机隐藏单元格（随机种子{seed}），并把记录分为{count}个测试集。包括简单填补在内，各方法都只用其余数据拟合。
    downstream: 记录按类别分层为{count}个测试集（随机种子{seed}）。各填补方法和分类模型都只用其余数据拟合，方法之间按每条记录的对错配对比较。
    scoring: 数值的绝对误差除以该字段的平均绝对离差，类别错误除以非众数所占比例；两者之和再与简单填补的相应总和比较。计算区间时以表中一行为一个单位。各字段的指标只涵盖该方法实际填补的单元格。
  no_limit: 尚未对这些误差设定上限。

tolerance:
  relative: 实际{target}的{relative}
  both: "{absolute}或实际{target}的{relative}（取较大者）"
  same: 误差不超过{over}
  sides: "{too_high}不超过{over}，{too_low}不超过{under}"
  over: "{too_high}不超过{over}"
  under: "{too_low}不超过{under}"
  means: 可接受是指{tolerance}。
  assumed: 未设定达标比例，按{share}计。
  two_percentages: 总体误差中，数值大的记录权重更高；平均误差则一视同仁。
  zeros: 部分实际值为零，此时按百分比只有预测恰为零才可接受。
  total_only: 上限只针对总量。单条预测平均相差{miss}。

change:
  lead: 与{date}的评估相比：
  lead_period: 与{period}相比：
  value:
    better: "{metric}由{before}改善为{now}，已超出偶然波动。"
    worse: "{metric}由{before}恶化为{now}，已超出偶然波动。"
    unclear: "{metric}由{before}变为{now}，可能只是偶然波动。"
    same: "{metric}仍为{now}。"
    same_rows: 在同一批实际值上，{metric}由{before}变为{now}。
    untested: "{metric}由{before}变为{now}。"
  decision:
    other: 当时的结论是“{before}”。
    by_chance: 当时的结论是“{before}”，但模型本就接近界线。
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
  ask_on_track: 有几次达标？
  tally: "{count}次评估中有{used}次"
  ask: 表现有变化吗？
  answer:
    first: 目前还没有可供比较的评估
    better: 有，变好了
    worse: 有，变差了
    unclear: 变化未超出偶然波动
    slowly_better: 与上一次相比没有，但比最初好
    slowly_worse: 与上一次相比没有，但比最初差
    untested: 仅凭最近两次评估无法判断
    unlike: 最近两次评估口径不同
  since_first: 与图中最早的一次（{period}）相比：
  made: "{date}评估"
  table: 历次评估（数据由新到旧）
  table_cut: 数据最新的{shown}次评估
  sheet: 历次评估
  chart: "{count}次评估中的{metric}：最早为{first}，最新为{last}。"
  note: 我们有95%的把握认为真实水平在阴影范围内。含义不同的数值（如按其他单价计算的损失）未画入。
  cut: 图中为{count}次评估中最新的{shown}次。

finding:
  placeholder_values:
    check: 缺失值的写法
    title: 部分实际值像是占位数。
    title_predicted: 部分预测值像是占位数。
    plain: "{total}条记录中，有{count}条的实际值恰好是{level}。"
    latest: "{total}条记录中，最后{count}条的实际值都恰好是{level}。"
    predicted: "{total}条记录中，有{count}条的预测恰好是{level}。"
    step: 查明{level}是否表示“未知”。
    advice: 请把未知值留空，再重新生成报告。
  wrong_scale:
    check: 单位与尺度
    title: 两列的尺度不一致。
    title_limit: 所设限值与数据的尺度不一致。
    large: 预测值约为实际值的{large}。
    small: 实际值约为预测值的{small}。
    mixed: 有{counted}的预测比任何实际值都大许多倍。
    sign: 把正负号对调后，预测值才与实际值吻合。
    degrees: 在摄氏度与华氏度或开尔文之间换算后，预测值才与实际值吻合。
    logs: 预测值像是取了对数而没有还原。
    roots: 预测值像是开了平方而没有还原。
    rescaled: 预测值像是还停留在训练时的尺度上。
    actual_logs: 实际值像是取过对数，而预测值没有。
    limit: 允许的误差为{limit}，而实际值最大不过{largest}。
    step: 统一两列的尺度。
    step_limit: 统一数据与限值的尺度。
    advice: 换算有误的那一列，再重新生成报告。
    advice_factor: 查一查是否混淆了分与元、秒与分钟，或以千、万为单位。
    advice_limit: 两列可能都是对数。若是，请先还原。
  rows_misaligned:
    check: 行的对应
    title: 预测值似乎与实际值错行了。
    plain: 预测值的起伏与实际值相当，许多却与之毫无关系。
    both_sorted: 两列的大小顺序完全一致，像是各自单独排过序。
    early: 预测值与{count}期之后的实际值吻合得多。
    late: 预测值与更早日期的实际值吻合得多。
    step: 让每条预测对上自己的那一行。
    advice: 按编号或日期重新关联两列，再重新生成报告。
  duplicate_rows:
    check: 记录的唯一性
    title: 测试中有重复的记录。
    plain: "{total}行中有{count}行与其他行完全相同。"
    id: "{total}行中有{count}行的编号和实际值与其他行相同。"
    step: 删除重复的记录。
    advice: 若确为不同的记录，请指明能区分它们的日期或编号。
  suspiciously_perfect:
    check: 预测与答案的独立性
    title: 模型似乎提前看到了答案。
    plain: 误差只有“每次都猜平均值”的{ratio}。
    exact: 每条预测都与实际值完全相同。
    copied: 有{share}的预测与实际值一位不差。
    step: 确认模型没有提前看到答案。
    advice: 查一查是否复制了实际值，或有输入泄露了答案。
  training_overlap:
    check: 测试与训练的分离
    title: 模型用测试数据训练过。
    plain: 有{share}的测试记录也在训练数据之中。
    step: 把测试记录从训练数据中剔除。
    advice: 然后重新训练，用新的预测再生成报告。
  time_leak:
    check: 训练与测试的先后
    title: 测试数据并不晚于训练数据。
    plain: 有{share}的测试记录不晚于最后一条训练记录。
    step: 用更晚的数据重新测试。
    advice: 只用较早的数据训练，以免模型预先看到未来。
  measure_rewards_nothing:
    check: 指标的公平性
    title: 按{metric}衡量，预测为零反而占优。
    plain: 实际值有{share}为零，一律预测为零也不比本模型差。
    in_part: 实际值有{share}为零，把较小的预测改成零，得分反而更好。
    step: 请确认{metric}是否是合适的衡量标准。
  capped:
    check: 预测的范围
    title: 预测卡在了上限。
    title_floor: 预测卡在了下限。
    plain: 它的预测从不高于约{level}；处于该上限的{counted}占{burden}的{share}。
    floor: 它的预测从不低于约{level}；处于该下限的{counted}占{burden}的{share}。
    step: 请团队解除模型的上限。
    step_floor: 请团队解除模型的下限。
  runs:
    check: "{side}的代价"
    title: 预测整体{side}。
    title_large: 预测值较大时{side}。
    title_small: 预测值较小时{side}。
    plain: 整体平均{lean}。
    large: 预测值达到{edge}及以上时，平均{lean}。
    small: 预测值低于{edge}时，平均{lean}。
    total: 在整个测试中，预测总量{off}。
    step: 查明模型预测{side}的原因。
    step_small: 查明最小的那些预测为何{side}。
    step_large: 查明最大的那些预测为何{side}。
  heavy_tail:
    check: 误差的分布
    title: 存在少数极端误差。
    plain: "{total}条记录中，仅{count}条就占{burden}的{share}。"
    step: 核实极端误差是否属实。
  error_grows_with_size:
    check: 误差与规模的关系
    title: 预测值越大，误差越大。
    plain: 预测值最小的一档平均误差为{small}，最大的一档为{large}。
    step: 为较大的预测留出更多余地。
  worse_than_constant:
    check: 是否不如固定猜测
    title: 还不如固定猜一个数。
    plain: 本模型{result}，而一律猜{guess}为{constant}。
    measure: 连每次都给出同一个数，在这一指标上也更好。
    step: 请团队先查数据，再查模型。
    step_measure: 请确认{metric}是否是合适的衡量标准。
    step_offset: 校正预测的整体水平。
    advice: 正常的模型不该输给猜测，请查找故障。
    advice_offset: 预测与实际值同起同落，但整体水平不对。
  poor_ranking:
    check: 区分高低的能力
    title: 几乎分不出高低。
    plain: 排序得分为{score}（1 为完全正确，0 与随机无异）。
    top: 模型排在前一成的记录中，只有{found}确实属于前一成；随机挑选为{chance}。
    constant: 模型每次给出的预测都相同。
    step: 其排序只能作粗略参考。
    title_top: 它排在最前的记录，多数并不属于前列。
  trails_actuals:
    check: 预测的及时性
    title: 预测落后于实际值。
    plain: 预测跟随的是{count}期之前的实际值，并不比直接沿用上一期更好。
    step: 先查预测的日期，再查模型。
  weak_segment:
    check: 各类别的表现（已考虑规模）
    title: 对{where}的预测较差。
    whole: 这部分{result}，而总体为{other}。
    similar: 这部分{result}，而预测值相近的其他记录为{other}。
    step: 改进模型对{where}的预测。
    also: 对{where}的预测也较差。
  segment_leans:
    check: 各类别的误差方向
    title: 对{where}的预测{side}。
    plain: 这部分{result}。
    step: 校正对{where}的预测。
    also: 此外，对{where}的预测{side}。
  worst_rows_share_trait:
    check: 最差记录的共同点
    title: 最差的记录多属于{where}。
    plain: 最差的{count}条记录中，{share}属于这部分；若纯属偶然，应为{expected}。
    step: 排查{where}中最差的几条。
  segment_worse_than_baseline:
    check: 各类别与{rule}的比较
    title: 对{where}，{rule}更好。
    plain: 模型在这部分更差：{result}，而{rule}为{baseline}。
    step: 对{where}继续使用{rule}。
  segment_untested:
    check: 所设条件的覆盖面
    title: 所设条件未能在{where}上检验。
    plain: 这部分看起来达不到要求，但只有{counted}，无法确定。
    undefined: 这部分无法计算所要求的指标。
    too_many: 所要求的指标只能检验最大的100个类别。
    unanswered: 这部分有{counted}没有预测，足以改变结论。
    no_baseline: "{rule}在这部分没有可供比较的数值。"
    step: 为{where}补充测试数据。
    step_undefined: 对{where}改为限定平均误差。
    step_unanswered: 补齐{where}缺少的预测。
    step_no_baseline: 补上{rule}对{where}的数值。
  drifts_over_time:
    check: 随时间的稳定性
    title: 效果在变差。
    title_collapse: 效果已不如{rule}。
    plain: "{Period}：{result}，此前为{early}。"
    lean: "{Period}：{result}。"
    collapse: "{Period}：{result}，而{rule}为{baseline}。"
    end: 测试末期
    step: 查明发生了什么变化，并重新训练。
  bad_stretch:
    check: 各时段的表现
    title: "{when}期间预测失准。"
    plain: 当时{result}，其他时间为{usual}。
    step: 查明{when}期间有何不同。
    also: "{when}期间预测也失准。"
  overfit:
    check: 训练与测试的差距
    title: 训练成绩高估了模型。
    plain: 平均误差在训练数据上为{train}，在新数据上为{test}。
    step: 简化模型或增加训练数据。
  interval_miscalibrated:
    check: 模型给出的区间
    title: 模型的区间过窄。
    title_wide: 模型的区间过宽。
    plain: 区间声称覆盖{level}的实际值，实际覆盖了{held}。
    step: 校正模型的区间。
  too_few_rows:
    check: 数据量
    title: 数据量不足。
    plain: 测试只有{counted}，结果受运气影响很大。
    weights: "{counted}中，权重集中在极少数记录上，结果受运气影响很大。"
    groups: 测试涉及的分组太少，难以推及其他分组。
    times: 测试覆盖的时间太短，难以推及其他日期。
    step: 补充数据再测。
    step_groups: 加入更多分组再测。
    step_times: 覆盖更长的时间再测。
  rows_excluded:
    check: 数据的完整性
    title: 部分记录无法评估。
    plain: 有{counted}（占测试的{share}）缺少数值，未计入结果。
    step: 查明数值缺失的原因。
  segment_looks_worse:
    check: 小类别与{rule}的比较
    title: 对{where}，它看起来不如{rule}。
    plain: 这部分{result}，而{rule}为{baseline}，但只有{counted}。
    step: 请继续留意{where}。

forecast:
  reach:
    one: 只评估了提前{ahead}做出的预测。
    none: 即使只提前{ahead}，预测也未达到要求。
    some: 模型在提前{ahead}以内达标，更远则不能保证。
    measured: 测试中模型在提前{ahead}以内达标，更远则不能保证。
    all: 本次测试最远提前{ahead}，各提前期的预测都达到了您的要求。
  horizons:
    title: 提前{first}时{metric}为{near}，提前{last}时为{far}
    between: 提前{first}至{last}，{metric}在{near}与{far}之间
    table: 各提前期的准确度
  counting:
    lead: 统计口径。
    once: 平均值按全部{forecasts}条预测计算。合计数和年度数字中，{actuals}个实际值各计一次。
    no_times: 数据未说明每条预测针对哪一期，因此合计数计入每条预测。
    from_zero: 数据中的提前期 0 在这里记作 1。
    unscaled: "{total}个序列中有{count}个因历史太短或毫无变化，未计入附录中的标度化误差。"
  levels:
    title: "{metric}{fine_level}为{fine}，{coarse_level}为{coarse}"
    by: 按{columns}
    total: 按总量
    level: 汇总层级
    note: 汇总后，方向相反的误差会相互抵消。
    whole_periods: 只汇总被预测完整覆盖的期间。
  segments: 各分组的准确度
  items:
    title: "{items}占{burden}的{share}"
    change: "{burden}变化"
    rise: "+{amount}"
    note: 以上为整个测试期的合计，每个实际值只计一次。
  stages:
    name: 环节
    title: 经过各环节，{metric}从{first}变为{last}
    common_rows: 只计各环节都有预测的{tested}。
    overall:
      clear: "{stage}使{metric}从{before}变为{after}。"
      unclear: 总体上，{stage}使{metric}从{before}变为{after}，可能只是偶然。
      unchanged: "{stage}没有改动任何预测。"
      too_little: 数据太少，无法评价{stage}。
    by:
      helps: "{stage}对{helps}帮助最大，使{burden}减少{helps_by}"
      hurts: "{stage}对{hurts}害处最大，使{burden}增加{hurts_by}"
      helps_hurts: "{stage}使{helps}的{burden}减少{helps_by}，却使{hurts}的增加{hurts_by}"
    sheet: "{stage}的增值"
    all_rows: 全部{tested}
    changed: 改动的预测
    improved: 有益的改动
    before: 改动前误差
    after: 改动后误差
    saving: 节省
    result: {better: 有帮助, worse: 有害, unclear: 尚无定论, unchanged: 未改动}
    note: 误差以{metric}表示。
    harm:
      overall: "{stage}这一环节弊大于利。"
      inside: 对{where}，{stage}这一环节弊大于利。
      outside: 除{where}以外，{stage}这一环节弊大于利。
  quantiles:
    name: 预测水平
    level: 应当够用的比例
    share: 实际够用的比例
    status: {holds: 大致相符, too_low: 定得偏低, too_high: 定得偏高, too_little: 数据太少}
    title:
      plain: 应在{level}的情况下够用的预测，实际有{share}够用
      too_low: 应在{level}的情况下够用的预测，实际只有{share}够用
    ties: 实际值恰好等于预测值（例如都为零）也算够用。
    cheapest: 按{level}的预测水平行事，损失最小。
  previous:
    better: 提前一步时，模型的{metric}（{own}）优于直接照搬上一个实际值（{theirs}）。
    worse: 提前一步时，直接照搬上一个实际值，{metric}（{theirs}）就比模型（{own}）更好。
    unclear: 提前一步时，模型的{metric}（{own}）并不明显优于直接照搬上一个实际值（{theirs}）。

shift:
  do: {add: "把{what}加上{amount}", subtract: "把{what}减去{amount}", raise: "把{what}上调{amount}", lower: "把{what}下调{amount}"}
  doing: {add: "把{what}加上{amount}", subtract: "把{what}减去{amount}", raise: "把{what}上调{amount}", lower: "把{what}下调{amount}"}
  every: 每条预测
  its: 其每条预测
  floor: "{change}，但不低于{bound}"
  ceiling: "{change}，但不高于{bound}"
  rule: "{rule}的预测"

adjustment:
  lead:
    plain: "{Change}。"
    small: 若想再小幅获益，可{change}。
    dearer: "{side}的代价更高，因此{change}，留作安全余量。"
    add_margin: 继续使用{rule}，并{change}。
    no_margin: 不要简单地加安全余量。
    withheld: 我们试过{change}，不建议这样做。
    caveats: 关于调整的提醒。
    drastic: 请核实设定的代价是否有所遗漏。
    with_model: 采用本模型，并{change}。
  method:
    later: 调整幅度用前半段数据选出，各方案均用后半段试算。
    groups: 调整幅度用一半分组选出，各方案均用其余分组试算。
    rows: 调整幅度用一半数据选出，各方案均用其余数据试算。
  saved: 用部分测试数据试算，这样{gain}。
  saved_slightly: 用部分测试数据试算，这样{gain}，准确度略有下降。
  saved_and_raised: 用部分测试数据试算，这样{gain}，但使{metric}上升{share}。
  saved_but: 用部分测试数据试算，这样{gain}，但{metric}由{before}变为{after}。
  gain:
    money: 可节省{amount}
    further: 在模型本身的节省之外可再节省{amount}
    cost: 可使{burden}下降{share}
    errors: 可明显减小误差
  total: 调整后，{result}。
  drastic: 按目前的设定，应当{change}，但那样{result}。
  useless: 对模型的预测作固定调整，均未带来明确收益。
  only_once: 注意后续环节不要再叠加同样的余量或修正。
  saved_and_lost: 用部分测试数据试算，这样{gain}，但{metric}变差了{points}个百分点。
  saved_and_passed: 用部分测试数据试算，这样{gain}；准确度有所下降，但仍然达标。
  held_up: 在未参与选定的数据上，这样做同样划算。
  then_meets: 用部分测试数据试算，这样有效且达标：{result}。
  then_misses: 用部分测试数据试算，这样有效但仍未达标：{result}。
  held_up_at_a_price: 在未参与选定的数据上，这样做同样划算，但准确度略有下降。

option:
  model: 本模型
  quantile: "{level}分位预测"
  on_part: 各方案仅用部分测试数据试算，因此数字与第一页不同
  column: 方案
  plus: "{name}加{amount}"
  minus: "{name}减{amount}"
  remark: 说明
  sheet: 方案
  recommended: 推荐
  withheld:
    no_gain: 调整没有经过证实的收益
    unsteady: 它在某些时段有帮助，在其他时段则没有
    too_short: 测试时间太短，无法说明收益能够持续
    capped: 预测值卡在界限上，收益并不可靠
    worsens: 会使{metric}变差
    breaks: 这不利于达标
    narrow: 这离要求太近，没有把握
    other_option: 未能证明它优于我们建议的方案
  use_quantile:
    lead: 按{name}安排计划。
    text: 用部分测试数据试算，其{metric}为{own}，而主预测为{point}。

margin:
  only: 仅{change}，只能节省{amount}。
  saves: 事后看，仅{change}，就能节省{amount}。
  of_that: 仅{change}，就能得到其中约{amount}。
  at_a_price: 我们不建议{change}。那样能节省约{amount}，但会使{metric}变差。
  metric: 事后看，{change}，其{metric}就会由{before}变为{after}。
  unconfirmed: 这是事后选定的，因此不能指望。
  behind: 本模型仍明显更好。
  outdone: 仅{change}，仍赶不上模型。

what_if:
  price: "{too_low}的代价"
  unit_price: 若{too_low}时每{unit}的代价为
  saves: 可节省
  saves_a_year: 每年可节省
  switch: 切换的结果
  gains: 节省{amount}
  loses: 多损失{amount}
  sheet: 若代价不同
  times: {half: 设定值的一半, same: 设定值, twice: 设定值的两倍}

flip:
  below: 若{too_low}的代价低于{price}，{winner}的损失会小于{loser}。
  above: 若{too_low}的代价高于{price}，{winner}的损失会小于{loser}。
  confirm: 核实{too_low}时的代价。
  if_lower: 若比我们的假设低{share}，模型的损失就更小。
  if_higher: 若比我们的假设高{share}，模型的损失就更小。
  in_place: "{price}（现设为{stated}）"
  of_stated: 设定值的{share}

other_pick:
  money: 我们不按{metric}选择，因为它不考虑代价。按它会选出{name}，多损失{amount}。
  metric: "{name}的{metric}更好，但我们按{headline}选择。"
  side: 模型的{metric}更小，但在{side}时损失更多。

overview:
  title: 全部模型总览
  models: "{count}个模型"
  attention: "{count}个模型需要关注"
  all_well: 没有需要关注的模型
  roles: 在用并定期复盘的：{in_use}个。作为候选测试的：{candidates}个。
  role: {in_use: 在用, candidate: 候选}
  table: 各在用模型与候选模型的最新评估
  sheet: 模型
  concern:
    decision: 请关注{name}。
    worse: 查明{name}变差的原因。
    stale: 重新测试{name}。
    no_requirement: 为{name}设定达标要求。
  retest: 其最新评估距今已超过三个月。
  note: 趋势是与上一次评估的比较，“逐渐变差”则是与最早一次的比较。“距今”从评估之日算起。
  unnamed: 另有{count}次评估未列入，因为其配置中既没有模型名称，也没有标题。

review:
  section: 本期详情
  state:
    on_track: "{period}运行达标"
    slipping: "{period}运行达标，但在下滑"
    off_track: "{period}运行未达标"
    no_requirement: "{period}运行回顾"
    unknown: "{period}暂时无法评价"
  action: {use: 达标, improve: 未达标, keep_current: 不如原有规则, test_more: 无法评价, no_requirement: 未设要求, check_data: 请核对数据}
  title:
    cost: "{state}：误差损失{cost}"
    saved: "{state}：模型比{rule}节省{saving}"
    saved_though: "{state}，但模型仍比{rule}节省{saving}"
    lost: "{state}：模型比{rule}多损失{saving}"
    lost_though: "{state}，但模型比{rule}多损失{saving}"
  reason:
    collapsed: 最近的预测出现了严重偏差。
    whole: "{result}，{need}。"
    part: "{where}：{result}，而{need}。"
    passes_gate: 模型满足您设定的条件。
    no_requirement: 您尚未设定要求，无法判断是否达标。
    behind: 模型未能领先于{rule}。
    no_comparison: "{rule}在本期没有可供比较的预测。"
    missing_predictions: 缺少{count}条预测，结果可能因此改变。
    undefined: 本期无法算出{metric}。
  tile:
    saved: 比{rule}节省
    lost: 比{rule}多损失
    would_cost: 用它会损失{cost}
    partly: 只计{rule}有预测的部分
  change:
    better: "{metric}由{before}改善为{now}，超出了平时的波动。"
    worse: "{metric}由{before}恶化为{now}，超出了平时的波动。"
    unclear: "{metric}由{before}变为{now}，仍在平常的波动范围内。"
  trend:
    ask: 表现稳定吗？
    all: 模型最近{periods}全部达标
    some: 模型最近{periods}中有{missed}期未达标
    none: 模型最近{periods}全部未达标
    better: 模型比上一期更好
    worse: 模型比上一期更差
    unclear: 模型没有明显变化
    worst: 最差的是{period}，为{value}。
    sheet: 趋势
    period: 期间
    total: "{burden}合计"
  movers:
    ask: 有什么变化？
    rose: "{burden}增加{amount}"
    fell: "{burden}减少{amount}"
    led: "{change}，{leader}变化最大"
    absent: "{change}，{leader}变化最大（只有其中一期有数据）"
    widely: "{change}，分散在多处"
    usual: "{Answer}，但仍在以往范围之内"
    chart: 与{before}相比的{burden}变化
    also: 就{segment}而言，{change}。
    sizes: 本期共{counted}，{before}为{earlier}。
  stage:
    ask: 改动有帮助吗？
    saved: "{stage}使{burden}减少{amount}"
    lost: "{stage}使{burden}增加{amount}"
    mixed: "{stage}对{helps}有帮助，对{hurts}却有害"
    changed: 它改动了{changed}的预测，其中{improved}得到改善。
  items:
    ask: 哪里最值得改进？
    answer: "{items}只占{volume}的{size}，却占{burden}的{share}"
    chart: "{items}在整体中的占比"
  step:
    carry_on: {lead: 继续运行。, text: 模型达到了您的要求。}
    watch: {lead: 继续运行，并留意下一期。, text: 模型仍然达标，但已变差。}
    close_gap: {lead: 查明未达标的原因。, text: 在此之前，先核对预测再据以行事。}
    new_gap: {lead: 查明哪里出了问题。, text: "{before}还是达标的。"}
    old_gap: {lead: 改进模型。, text: "{before}也未达标。"}
    beat_rule: {lead: "查明{rule}在哪些地方更好。", text: 在此之前，请用该规则核对模型的预测。}
    limit_stage: {lead: "停止{stage}对{where}的改动。", text: "这些改动使{burden}增加了{amount}。"}
    drop_stage: {lead: "停止{stage}的改动。", text: "这些改动使{burden}增加了{amount}。"}
    look_into_movers: {lead: "了解{items}发生了什么。", text: "这部分的{burden}增加了{amount}。"}
    fix_items: {lead: "改进{items}的预测。", text: "这部分若达到平均准确度，可节省{amount}。"}
    set_target: {lead: 商定一项要求。, text: 此后每次回顾都能判断是否达标。}
    missing_predictions: {lead: 找回缺失的预测。, text: 然后重新回顾本期。}
  note:
    first: 数据和档案中都没有更早的期间可供比较。
    late_start: 数据从{date}才开始，因此合计数只涵盖本期的一部分。
    later: "{period}尚未结束，其{count}行未计入。"
  targets:
    ask: 哪些达标？
    answer: "{count}个预测目标中有{on_track}个"
    now: 本期
    before: 上一期
  method: 本期的数字都是已发生的事实，因此是否达标以实测值为准。只有当变动超出以往各期的波动和数据本身的随机性时（调节 t 检验），才认定为变化。
appendix:
  purpose: 以下内容供核对数字之用。只需作决定的读者，读到这里即可。
  metrics: 全部指标
  metric: "{name}（{short}）"
  unavailable: 由于{why}，{names}无法计算。
  widened: 为防范罕见的极大误差而放宽范围的指标：{names}。
  overridden: 配置中有多个可选指标，以加粗的为准。
  comparisons: 配对比较
  checks: 各项检查
  check: {found: 有问题, passed: 通过, too_little_data: 数据太少, not_given: 可选项，未提供相应数据, not_run: 不适用}
  method: 数据与方法
  rows: 共读取{read}行，评估{used}行。
  left_out: 未计入：{reasons}。
  detected: 自动识别的列：{columns}。
  searched: 查找薄弱环节时检索的列：{columns}。
  errors: 误差等于预测值减实际值。
  intervals:
    new_rows: 范围为 95% 置信区间，针对同类的新记录，并假定各行独立。
    new_groups: 范围为 95% 置信区间，针对与这{groups}个分组同类的新分组，按分组聚类。
    new_groups_and_times: 范围为 95% 置信区间，针对新的分组和时间，按{groups}个分组和{blocks}个时间段聚类。
    other_times: 范围为 95% 置信区间，针对相同序列的其他时间，依据{blocks}个时间段。
    these_periods: 范围为 95% 置信区间，仅针对这些日期，因为日期太少，不能代表其他时间。
  verdict: 只有整个区间都落在达标线一侧，才判定达标或未达标。方法之间配对比较，并已考虑候选模型的个数。
  spec: 本报告所用的配置
  spec_rest: 配置的其余部分见数据记录。
  origin: 来源信息
  fact: {source: 数据, owner: 模型负责人, created: 评估时间, id: 报告编号, fingerprint: 数据指纹, versions: 软件版本}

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
  no_history: 未提供各序列的历史数据
  no_quantiles: 模型未给出分位预测
  unfilled: 没有单元格得到填补
  not_recorded: 生成这份记录时还没有该指标
  no_scale: 没有任何序列具备足够长且有变化的历史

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
  before_cutoff: "{count}行不晚于预测时点"
  other_horizons: "{count}行的提前期不同"
  excluded: 标记为不参与评估{count}行
  not_yet_known: 实际值尚未产生{count}行
  before_forecasts: 早于首次预测{count}行
  earlier_periods: "{count}行属于更早的期间"
  later_periods: "{count}行在最近一个完整期间之后"
  missing_time: "{count}行没有日期"

column:
  measure: 指标
  required: 要求
  value: 数值
  likely: 95% 范围
  checks: 检查项
  result: 结论
  method: 方法
  lead: 本模型领先幅度的可能范围
  model_is: 本模型表现
  count: 条数
  cost_share: 占{burden}
  volume_share: 占{volume}
  row: 行号
  id: 编号
  date: 日期
  holiday: 节假日
  actual: 实际{target}
  predicted: 预测值
  miss: 误差
  cost: "{burden}"
  fold: 测试集
  target: 预测项
  against_baseline: 对比{rule}
  against_constant: 对比简单猜测
  against_simple: 对比简单填补
  against_best: 对比最佳方法
  unfilled: 未填补
  changed: 改动已知值
  attribute: 字段
  segment: 分组
  data: 数据
  model: 模型
  version: 版本
  use: 状态
  decision: 结论
  change: 与上一次相比
  headline: 评判指标
  yearly: 全年误差损失
  trend: 趋势
  until: 数据截至
  age: 距今
  mean: 平均值

metric:
  cost: {name: "{cost_name}", short: 平均}
  within: {name: 可接受比例, short: 合格率}
  mae: {name: 平均误差, short: MAE}
  rmse: {name: 加重误差, short: RMSE, gloss: "大误差加重计算"}
  mse: {name: 均方误差, short: MSE}
  median_ae: {name: 典型误差, short: 中位数}
  p90_ae: {name: 九成预测的误差上限, short: P90}
  max_ae: {name: 最大误差, short: 最大误差}
  mean_error: {name: 整体偏向, short: ME}
  error_sd: {name: 误差波动, short: 标准差}
  r2: {name: 拟合度, short: R², gloss: 0 表示不比平均值更好，1 表示完美, share: 可解释的差异比例}
  adjusted_r2: {name: 调整后拟合度, short: 调整 R²}
  mape: {name: 平均百分比误差, short: MAPE}
  smape: {name: 对称百分比误差, short: sMAPE}
  wape: {name: 误差总量占比, short: WAPE}
  rmsle: {name: 对数误差, short: RMSLE}
  spearman: {name: 排序得分, short: 秩相关系数, gloss: 0 表示随机，1 表示完美}
  ndcg: {name: 头部排序得分, short: NDCG}
  coverage: {name: 区间覆盖率, short: PICP}
  bias: {name: 总量偏差, short: 偏差率}
  gini: {name: 区分度, short: 标准化基尼系数, gloss: 0 表示随机，1 表示完美}
  mase: {name: 相对历史波动的误差, short: MASE, gloss: 小于 1 即优于重复上一季}
  rmsse: {name: 相对历史波动且对大误差加重的误差, short: RMSSE}
  wql: {name: 预测区间误差, short: WQL}
  fill_rate: {name: 满足率, short: 供货率}
  relative_miss: {name: 误差}
  accuracy: {name: 分类正确率, short: 正确率}
  precision: {name: 精确率}
  recall: {name: 召回率}
  f1: {name: F1 值}
trade_off:
  worsens: 我们不建议这样做，因为它不利于{metric}达标。
  narrow: 我们不建议这样做，因为那样只能勉强达标。
  gain: 在部分测试数据上，{change}{gain}。
  points: 我们不建议这样做，因为{metric}下降了{points}个百分点。
