"""Input beyond these limits is refused. docs/input.md lists them for users."""

SPEC_BYTES = 1_000_000
SPEC_DEPTH = 10
SPEC_VALUES = 50_000  # counted with every alias expanded
COLUMNS = 20_000
SEGMENT_COLUMNS = 50
SEGMENT_VALUES = 10_000
MODELS = 100
FOLDS = 1_000
OUTPUTS = 500
MAGNITUDE = 1e30  # the spread of a squared error needs fourth powers, which must stay finite
LOGO_BYTES = 10_000_000
LOGO_PIXELS = 50_000_000
RECORD_BYTES = 100_000_000
