"""A line through two columns of the reader's own table."""

from sitegen.pages.widgets import Settings
from snippets.locale import Translator
from snippets.own_data.read.words import LABELS, NO_NUMBER, STARTS_AS_NUMBER


def settings(_: Translator) -> Settings:
    """Return the settings of the line through the reader's table."""
    labels = {
        "paste": _(
            "Paste cells from a spreadsheet here, with their column names."
        ),
        "open": _("Open a CSV file"),
        "link": _("Copy link"),
        "copy": _("Copy the Python"),
        "copied": _("Copied to the clipboard."),
        "notCopied": _("The browser refused to copy."),
        "longLink": _(
            "A link holds up to {rows} rows. Share the file instead."
        ),
        "x": _("Feature x"),
        "y": _("Target y"),
        "line": _("Line no."),
        "unnamed": _("column {number}"),
        "residual": _("residual, h − y"),
        "loaded": _("A large table is loaded. Paste another to replace it."),
        "sample": _("Until you give a table, these are the three houses."),
        "fitted": _("Fitted {rows} rows."),
        "dropped": _("Left out for a missing value: {gaps}"),
        "days": _("{column} counts the days since {date}."),
        "aside": _("Set aside, line {line}: {cells}"),
        "moreAside": _("Also set aside: lines {lines}"),
        "command": _("The command reads larger and messier files."),
        # The reasons for showing no fit, and the buttons that answer them.
        "total": _("Line {line} may be a total, or real data: {cells}"),
        "total drop": _("Leave it out"),
        "total keep": _("Keep it as data"),
        "decimal": _("Line {line} has {cell}. Which is the decimal mark?"),
        "decimal point": _("Point, as in 1.5"),
        "decimal comma": _("Comma, as in 1,5"),
        "code": _("{column} holds {code}, far from its other values."),
        "code drop": _("It means no value"),
        "code keep": _("It is a real number"),
        "word": _("Line {line} of {column} is not a number: {cell}"),
        "word drop": _("It means no value"),
        "gaps": _("Only {rows} of {all} rows have both values. Gaps: {gaps}"),
        "gaps keep": _("Fit those rows"),
        "number": _("Line {line} of {column} is not a number: {cell}"),
        "quote": _('Line {line} has a quote (") out of place.'),
        "width": _(
            "Line {line} has {cells} cells, but the header has {width}."
        ),
        "tooLarge": _(
            "The page takes up to {rows} rows, {columns} columns and "
            "{megabytes} MB. This table is larger."
        ),
        "notText": _(
            "This is not text in UTF-8, CP949 or UTF-16. From a workbook, "
            "copy the cells and paste them here."
        ),
        "noColumns": _(
            "No two columns of numbers were found. Separate the cells with "
            "tabs, commas or semicolons."
        ),
        "constant": _(
            "A line needs two different values of {column}, each with a "
            "target. Choose other columns."
        ),
        "magnitude": _(
            "These numbers are too large or too small to square. Change "
            "their unit."
        ),
        "failed": _(
            "The table could not be read. Check your connection, and try "
            "again."
        ),
    }
    limits = {"rows": 50_000, "columns": 200, "megabytes": 30, "linkRows": 200}
    patterns = {"gap": NO_NUMBER, "amount": STARTS_AS_NUMBER, **LABELS}
    return {"limits": limits, "words": patterns, "labels": labels}
