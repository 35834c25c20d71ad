"""Look at the top of a file before fitting it."""

if __name__ == "__main__":
    # encoding is how a file stores its letters. CP949 is a Korean way.
    with open("made_up_sales.csv", encoding="cp949") as file:
        lines = file.readlines()
    for line in lines[:10]:
        print(line.strip())
