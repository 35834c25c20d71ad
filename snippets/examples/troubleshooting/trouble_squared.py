"""Ask for the RMSE in the old way."""

from sklearn.metrics import mean_squared_error

if __name__ == "__main__":
    print(mean_squared_error([10, 20], [11, 27], squared=False))
