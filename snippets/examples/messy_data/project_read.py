"""Read the export, and look at the range of every number."""

from snippets.data.export import read_export

if __name__ == "__main__":
    table = read_export()
    rows = len(table)
    print(f"Rows: {rows:,}")
    for name in ["area", "floor", "year", "price"]:
        column = table[name]
        print(f"{name}: from {column.min():.0f} to {column.max():.0f}")
