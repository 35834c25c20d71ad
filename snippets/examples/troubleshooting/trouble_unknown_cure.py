"""Let an unseen level become all zeros."""

from sklearn.preprocessing import OneHotEncoder

if __name__ == "__main__":
    encoder = OneHotEncoder(handle_unknown="ignore")
    encoder.fit([["north"], ["south"]])
    rows = encoder.transform([["north"], ["east"]]).toarray()
    print(rows)
