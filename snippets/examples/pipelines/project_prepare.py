"""What the preparation makes of one flat."""

from sklearn.compose import make_column_transformer
from sklearn.preprocessing import OneHotEncoder

from snippets.data.export import split_sales

if __name__ == "__main__":
    train, test = split_sales()
    keep = ("passthrough", ["area", "floor", "year"])
    encode = (OneHotEncoder(drop="first"), ["district"])
    prepare = make_column_transformer(keep, encode)
    prepared = prepare.fit_transform(train)
    row = prepared[0].tolist()
    print("The first flat is in", train["district"].tolist()[0])
    print("Its row becomes", row)
