"""Fit a line whose intercept is negative, and rightly so."""

from sklearn.linear_model import LinearRegression

if __name__ == "__main__":
    years = [[2000], [2010], [2020]]
    model = LinearRegression().fit(years, [100, 120, 140])
    intercept = model.intercept_
    in_2010 = model.predict([[2010]])[0]
    print(f"θ0 = {intercept:,.0f}")
    print(f"h(2010) = {in_2010:,.0f}")
