unavailable:
  no_scale: 没有任何序列具备足够长且有变化的历史
excluded:
  before_cutoff: "{count}行不晚于预测时点"
  other_horizons: "{count}行的提前期不同"
