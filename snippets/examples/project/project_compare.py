"""Compare three sets of columns, on the training rows only."""

from snippets.beyond.pipeline import checkpoint, make_model
from snippets.data.export import split_sales

if __name__ == "__main__":
    train, test = split_sales()
    plain = ["floor", "year"]
    candidates = {
        "Area alone": make_model(["area"], [], []),
        "With floor and year": make_model(["area"], plain, []),
        "With district too": make_model(["area"], plain, ["district"]),
    }
    for name, model in candidates.items():
        print(f"{name}: MAE {checkpoint(model, train):,.0f}")
