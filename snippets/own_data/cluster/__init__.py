"""--master: summarise Parquet on a cluster. Only sums come back."""
