"""Count what each of the three rules objects to, and apply them."""

from snippets.data.export import clean, read_export

if __name__ == "__main__":
    table = read_export()
    # The sum of a column of True and False counts the Trues.
    cancelled = table["cancelled"].notna().sum()
    private = (table["kind"] == "private").sum()
    no_year = (table["year"] == 0).sum()
    kept = len(clean(table))
    print(f"Cancelled: {cancelled}, private: {private}, no year: {no_year}")
    print(f"Kept: {kept:,}")
