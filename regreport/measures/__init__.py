"""Cost, tolerance, metrics and their intervals, each as a statistic of a Sample."""
