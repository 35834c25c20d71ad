"""Keep the rows whose city appears often enough."""

import pandas as pd

if __name__ == "__main__":
    table = pd.DataFrame()
    table["city"] = ["A", "B", "A", "C", "A", "B"]
    counts = table["city"].value_counts()
    count_of_row = table["city"].map(counts)
    common = count_of_row >= 2
    table = table[common]
    print("Each row's count:", count_of_row.tolist())
    print("Rows kept:", table["city"].tolist())
