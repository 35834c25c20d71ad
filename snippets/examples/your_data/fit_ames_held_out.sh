python -m snippets ames.csv --target price --features area_ft2 --test 0.25 --predict 1500
