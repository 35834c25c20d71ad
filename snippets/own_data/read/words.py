"""The words that mark a gap or a total. The page's table uses them too.

Each pattern must match a whole cell, in lower case and without its padding.
"""

NO_LEVEL = (
    r"|-+|–|—|\?|\.+|na|n/a|<na>|nan|nat|null|\\n"
    r"|#n/a|#nv|#getting_data|#[a-z/0_]+[!?]|err:[0-9]+"
)
NO_NUMBER = NO_LEVEL + "|none"  # among words, "none" is a value
STARTS_AS_NUMBER = r"^[-+−($€£₩¥ ]*\.?[0-9]"
LABELS = {
    "total": r"(.+ |grand-?|sub-?)totals?|.*[합소총누] *계|(전체|총)? *[계합]"
    r"|전국|.+ 요약",
    "total or name": r"totals?|sum|summe|gesamt|전체",
    "mean": r"(.+ )?(average|평 *균[값치]?)|avg\.?|mean|(전체|총)평균",
    "median": r"median|중[앙위]값",
    "max": r"max(imum|\.)?|최[대댓]값?",
    "min": r"min(imum|\.)?|최[소솟]값?",
    "std": r"std?\.? ?dev\.?|std\.?|s\.?d\.?|standard deviation|표준 *편차",
    "count": r"count|n|obs(\.|ervations)?|[개건] ?수",
}
# As in "[Total]", "** Total:" or "합계(명)".
LABELS = {
    name: rf"^[ *<(\[]*({words}) *(\(.*\))?[ :>)\]]*$"
    for name, words in LABELS.items()
}
