"""Encode a level that training never saw."""

from sklearn.preprocessing import OneHotEncoder

if __name__ == "__main__":
    encoder = OneHotEncoder().fit([["north"], ["south"]])
    encoder.transform([["east"]])
