"""Our own cost judges our answer and scikit-learn's."""

from sklearn.linear_model import LinearRegression

from snippets.pure_python import Matrix, Vector, cost, descend

if __name__ == "__main__":
    X: Matrix = [[30], [50], [10]]
    y: Vector = [34000, 56000, 14000]
    ours = descend([5000, 1000], X, y, alpha=0.001, steps=10_000)
    model = LinearRegression()
    model.fit(X, y)
    theirs = [model.intercept_, model.coef_[0]]
    our_cost, their_cost = cost(ours, X, y), cost(theirs, X, y)
    print(f"Our descent: J = {our_cost:,.2f}")
    print(f"scikit-learn: J = {their_cost:,.2f}")
