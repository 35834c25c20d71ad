"""Read a table in four stages, a batch of rows at a time.

1. form/ finds the encoding, the separator and the header, and cuts out cells.
2. parse/ turns cells into numbers, dates and levels, and applies --where.
3. judge/ decides whether a doubtful row is data, is set aside, or is a
   question for the user.
4. reading.py runs these, and adds up the rows that remain.
"""
