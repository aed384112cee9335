unavailable:
  no_scale: no series has a past that is long enough and changes
