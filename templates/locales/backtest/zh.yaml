unavailable:
  no_scale: 没有任何序列具备足够长且有变化的历史
