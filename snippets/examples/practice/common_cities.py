"""Keep the rows whose city appears often enough."""

import pandas as pd

if __name__ == "__main__":
    table = pd.DataFrame()
    table["city"] = ["A", "B", "A", "C", "A", "B"]
    counts = table["city"].value_counts()
    print("Each city's count:", counts.to_dict())
    count_of_row = table["city"].map(counts)
    print("Each row's count:", count_of_row.tolist())
    common = count_of_row >= 2
    table = table[common]
    print("Number of rows kept:", len(table))
