title: Filling gaps in wine measurements
target: {row: wine}
labels:
  neighbours: the average of similar wines
  regression: a formula on the other measurements
  median: the middle value
  od280_od315: light absorbance
  alcalinity_of_ash: alkalinity of ash
