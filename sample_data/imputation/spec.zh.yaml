title: 葡萄酒检测数据的缺失值填补
language: zh
target: {row: 酒样}
