"""Turn cells into numbers, without stopping at a bad one."""

import math

if __name__ == "__main__":
    for cell in ["59.6", "82,200", "-", "nan"]:
        try:
            number = float(cell.replace(",", ""))  # without its commas
            if math.isfinite(number):
                print(f"{cell}: the number {number}")
            else:
                print(f"{cell}: no error, but not a usable number")
        except ValueError:
            print(f"{cell}: float cannot read it")
