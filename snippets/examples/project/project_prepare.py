"""What the preparation makes of one flat."""

from sklearn.compose import make_column_transformer
from sklearn.preprocessing import OneHotEncoder

from snippets.data.export import split_sales

if __name__ == "__main__":
    train, test = split_sales()
    prepare = make_column_transformer(
        ("passthrough", ["area", "floor", "year"]),  # keep as they are
        (OneHotEncoder(drop="first"), ["district"]),  # turn into 0s and 1s
    )
    numbers = prepare.fit_transform(train)
    print("The first flat is in", train["district"].tolist()[0])
    print("Its row becomes", numbers[0].tolist())
