"""Our descent in PyTorch's words, with our own learning rate."""

import torch

if __name__ == "__main__":
    torch.set_default_dtype(torch.float64)  # 16 digits, as in NumPy
    X = torch.tensor([[30.0], [50.0], [10.0]])
    y = torch.tensor([[34000.0], [56000.0], [14000.0]])
    model = torch.nn.Linear(1, 1)
    torch.nn.init.constant_(model.bias, 5000)
    torch.nn.init.constant_(model.weight, 1000)
    optimiser = torch.optim.SGD(model.parameters(), lr=0.001)
    for _ in range(10_000):
        h = model(X)
        loss = torch.nn.functional.mse_loss(h, y)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
    theta = [model.bias.item(), model.weight.item()]
    print(f"θ = ({theta[0]:.2f}, {theta[1]:.2f})")
