"""Keep the rows whose city appears often enough."""

import pandas as pd

if __name__ == "__main__":
    sales = pd.DataFrame()
    sales["city"] = ["A", "B", "A", "C", "A", "B"]
    counts = sales["city"].value_counts()
    count_of_row = sales["city"].map(counts)
    sales = sales[count_of_row >= 2]
    print("Each row's count:", count_of_row.tolist())
    print("Rows kept:", sales["city"].tolist())
