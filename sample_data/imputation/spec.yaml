title: Filling gaps in wine measurements
target: {row: wine}
