python -m snippets ames.csv --target price --features area_ft2 --where "year_built>=2000"
