python -m snippets ames.csv --target price --features area_ft2 year_built --test 0.25 --predict 1500 1990
