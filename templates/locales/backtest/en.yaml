unavailable:
  no_scale: no series has a past that is long enough and changes
excluded:
  before_cutoff: "{count} not later than their cutoff"
  other_horizons: "{count} made another number of steps ahead"
