"""The best line, from four sums."""

from snippets.houses import areas, prices

if __name__ == "__main__":
    sum_x = sum_y = sum_xx = sum_xy = 0.0
    for x, y in zip(areas, prices):
        sum_x += x
        sum_y += y
        sum_xx += x * x
        sum_xy += x * y
    mean_x = sum_x / len(areas)
    mean_y = sum_y / len(areas)
    products = sum_xy - mean_x * sum_y
    squares = sum_xx - mean_x * sum_x
    theta1 = products / squares
    theta0 = mean_y - theta1 * mean_x
    print(f"Slope: {products:,.0f} / {squares:,.0f} = {theta1:,.2f}")
    print(f"Intercept: {theta0:,.2f}")
