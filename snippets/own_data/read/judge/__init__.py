"""Stage 3: find what is not data: notes, totals and codes for a gap."""
