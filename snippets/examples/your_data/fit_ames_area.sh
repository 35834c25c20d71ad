python -m snippets ames.csv --target price --features area_ft2
