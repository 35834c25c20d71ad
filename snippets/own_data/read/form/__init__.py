"""Stage 1: from a file to its header, and batches of cells."""
