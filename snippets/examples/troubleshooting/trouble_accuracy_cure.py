"""Score predicted prices by the size of their misses."""

from sklearn.metrics import mean_absolute_error

if __name__ == "__main__":
    mae = mean_absolute_error([3.5, 5.5], [3.4, 5.8])
    print(f"MAE = {mae:.1f}")
