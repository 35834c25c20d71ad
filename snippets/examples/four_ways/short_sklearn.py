"""Linear regression in one short program, with scikit-learn."""

import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

if __name__ == "__main__":
    table = pd.read_csv("ames.csv")  # CHANGE: your file
    features = ["area_ft2", "bedrooms", "year_built"]  # CHANGE: the inputs
    target = "price"  # CHANGE: the column to predict
    new = pd.DataFrame([[1500, 3, 1990]], columns=features)  # CHANGE: new row

    train, test = train_test_split(table, test_size=0.2, random_state=0)
    scaler, line = StandardScaler(with_mean=False), LinearRegression()
    model = make_pipeline(scaler, line).fit(train[features], train[target])
    slopes = pd.Series(line.coef_ / scaler.scale_, index=features)
    score = model.score(test[features], test[target])
    print(slopes.to_string())
    print(f"Intercept: {line.intercept_:,.2f}")
    print(f"R² on held-out rows: {score:.3f}")
    print(f"Prediction for the new row: {model.predict(new)[0]:,.2f}")
