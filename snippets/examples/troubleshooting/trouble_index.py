"""Ask for the third item by the number 3."""

if __name__ == "__main__":
    areas = [30, 50, 10]
    print(areas[3])
