"""Plant known parameters in some data, and let the descent find them."""

from snippets.pure_python import Matrix, Vector, descend

if __name__ == "__main__":
    X: Matrix = [[0, 1], [1, 0], [2, 1], [1, 3], [3, 2]]
    y: Vector = []
    for x1, x2 in X:
        y.append(4 + 2 * x1 - 3 * x2)
    theta = descend([0, 0, 0], X, y, alpha=0.1, steps=1000)
    print(f"θ = ({theta[0]:.4f}, {theta[1]:.4f}, {theta[2]:.4f})")
