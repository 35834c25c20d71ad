"""The second piece: the district, as columns of 0 and 1."""

from sklearn.compose import make_column_transformer
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder

from snippets.beyond.pipeline import checkpoint
from snippets.data.export import split_sales

if __name__ == "__main__":
    train, test = split_sales()
    prepare = make_column_transformer(
        ("passthrough", ["area", "floor", "year"]),  # keep as they are
        (OneHotEncoder(drop="first"), ["district"]),  # turn into 0s and 1s
    )
    regression = LinearRegression()
    model = make_pipeline(prepare, regression)

    # Fitting the pipeline fits the regression inside it.
    model.fit(train.drop(columns="price"), train["price"])
    slopes = regression.coef_
    print(f"Slope of year: {slopes[2]:+,.0f}")

    error = checkpoint(model, train)
    print(f"Checkpoint: MAE {error:,.0f}")
