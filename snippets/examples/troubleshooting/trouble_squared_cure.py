"""Ask for the RMSE by its own function."""

from sklearn.metrics import root_mean_squared_error

if __name__ == "__main__":
    rmse = root_mean_squared_error([10, 20], [11, 27])
    print(f"RMSE = {rmse}")
