"""The top of the export, as text."""

if __name__ == "__main__":
    with open("made_up_export.csv", encoding="cp949") as file:
        for line in file.readlines()[:6]:
            print(line, end="")
