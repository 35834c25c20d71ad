"""Stage 2: from cells to numbers, dates and levels."""
