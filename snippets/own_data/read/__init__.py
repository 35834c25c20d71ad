"""Read a table in four stages, a batch of rows at a time.

1. form/ finds the encoding, the separator and the header, and cuts out cells.
2. parse/ turns cells into numbers, dates and levels, and applies --where.
3. judge/ finds notes, totals and codes such as -999. It skips such a row when
   it is certain, and otherwise stops and asks the user to choose.
4. reading.py runs these, and adds up the rows that remain.
"""
