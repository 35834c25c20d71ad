"""Read and clean the invented export that the project works on."""

import pandas as pd
from sklearn.model_selection import train_test_split


def read_export() -> pd.DataFrame:
    """Return the export's rows, with short names."""
    table = pd.read_csv(
        "made_up_export.csv",
        encoding="cp949",  # as Korean Windows saves text
        skiprows=3,  # the notices above the header
        thousands=",",  # 61,100 is one number
        na_values="-",  # a dash is an empty cell
    )
    columns = {
        "시군구": "district",
        "전용면적(㎡)": "area",
        "거래금액(만원)": "price",
        "층": "floor",
        "건축년도": "year",
        "해제사유발생일": "cancelled",
        "거래유형": "kind",
    }
    words = {
        "가상시 강변동": "Creek",
        "가상시 들판동": "Fields",
        "가상시 언덕동": "Hill",
        "가상시 호수동": "Lake",
        "중개거래": "agent",
        "직거래": "private",
    }
    return table.rename(columns=columns).replace(words)


def clean(table: pd.DataFrame) -> pd.DataFrame:
    """Return the sales that pass all three rules."""
    table = table[table["cancelled"].isna()]  # no date of cancellation
    table = table[table["kind"] == "agent"]
    table = table[table["year"] != 0]
    return table


def split_sales() -> tuple[pd.DataFrame, pd.DataFrame]:
    """Return the clean sales in two parts: for training and for the test."""
    sales = clean(read_export())
    train, test = train_test_split(sales, test_size=0.2, random_state=0)
    return train, test
