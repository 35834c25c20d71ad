"""The first piece: pick the columns that are numbers already."""

from sklearn.compose import make_column_transformer
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import make_pipeline

from snippets.beyond.pipeline import checkpoint
from snippets.data.export import split_sales

if __name__ == "__main__":
    train, test = split_sales()
    prepare = make_column_transformer(
        ("passthrough", ["area", "floor", "year"]),
    )
    regression = LinearRegression()
    model = make_pipeline(prepare, regression)
    error = checkpoint(model, train)
    print(f"Checkpoint: MAE {error:,.0f}")

    model.fit(train.drop(columns="price"), train["price"])
    names = ["area", "floor", "year"]
    slopes = regression.coef_
    for name, slope in zip(names, slopes):
        print(f"Slope of {name}: {slope:+,.0f}")
