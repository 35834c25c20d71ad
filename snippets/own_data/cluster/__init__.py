"""--master: summarise Parquet on a cluster. No rows come back."""
