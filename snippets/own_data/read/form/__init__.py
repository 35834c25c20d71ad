"""Stage 1: open a file of any format, find its header, and cut out cells."""
