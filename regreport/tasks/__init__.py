"""What is particular to backtests, several targets and imputation."""
