"""Leave out the colon of a loop."""

if __name__ == "__main__":
    lines = [
        "for area in [30, 50, 10]",
        "    print(area)",
    ]
    try:
        exec("\n".join(lines))  # run the lines as a program
    except SyntaxError as error:
        message = f"{type(error).__name__}: {error.msg}"
        print(message)
