"""One slope for the area suits neither district."""

import matplotlib.pyplot as plt
import statsmodels.formula.api as smf

from snippets.data.export import split_sales
from snippets.drawing import DATA, INK, PREDICTION, canvas, label

if __name__ == "__main__":
    train, _ = split_sales()
    fitted = smf.ols("price ~ area + floor + year + district", train).fit()
    ax = canvas("area (m²)", "price (man-won)")
    for district, mark, lift in [
        ("Creek", "o", 9000),
        ("Fields", "x", -24000),
    ]:
        flats = train[train["district"] == district]
        size = (flats["area"] / 5).round()
        means = flats.groupby(size)[["area", "price"]].mean()
        area, price = means["area"].to_numpy(), means["price"].to_numpy()
        typical = means.assign(
            district=district,
            floor=flats["floor"].mean(),
            year=flats["year"].mean(),
        )
        ax.plot(area, fitted.predict(typical), color=PREDICTION)
        ax.plot(area, price, mark, color=DATA)
        label(ax, district, area[5], price[5] + lift, INK, "n")
    plt.show()
