"""Let PyTorch find the gradient at the first guess."""

import torch

if __name__ == "__main__":
    x = torch.tensor([30.0, 50.0, 10.0])
    y = torch.tensor([34000.0, 56000.0, 14000.0])
    theta = torch.tensor([5000.0, 1000.0], requires_grad=True)
    r = theta[0] + theta[1] * x - y
    J = (r**2).mean() / 2
    J.backward()
    grad = theta.grad.tolist()  # type: ignore[union-attr]
    print(f"J = {J.item():,.0f}")
    print(f"∇J = ({grad[0]:.2f}, {grad[1]:.2f})")
