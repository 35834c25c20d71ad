"""`python -m snippets`: fit the three houses, or a file of your own."""

import os
import sys

if __name__ == "__main__":
    if not __package__:
        # spark-submit runs this file as a script. Its own folder must not
        # stay on the path, where snippets/locale would hide Python's locale.
        sys.path[0] = os.path.dirname(sys.path[0])

    from snippets.own_data.command import main

    sys.exit(main())
