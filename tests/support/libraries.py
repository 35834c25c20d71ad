"""Check that a lesson's NumPy and the library beside it print the same."""

from sitegen.programs.examples import Example, find, run_examples


def check_library_agrees(by_hand, library):
    """Assert that some NumPy examples' output begins with the library's."""
    ours = [Example(find(name), "en") for name in by_hand]
    theirs = Example(find(library), "en")
    run_examples([*ours, theirs])
    assert all(example.runtime == "numpy" for example in ours)
    assert theirs.output
    assert "".join(one.output for one in ours).startswith(theirs.output)
