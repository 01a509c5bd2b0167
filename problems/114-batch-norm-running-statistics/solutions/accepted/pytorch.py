import torch


class BatchNorm(torch.nn.Module):
    """`train`, `eval` and `training` come from `nn.Module`."""

    def __init__(self, channels, momentum, eps):
        super().__init__()
        self.momentum, self.eps = momentum, eps
        self.register_buffer("running_mean", torch.zeros(channels))
        self.register_buffer("running_var", torch.ones(channels))

    def forward(self, x):
        if self.training:
            var, mean = torch.var_mean(x, dim=(0, 2), correction=0)
            with torch.no_grad():
                self.running_mean.lerp_(mean, self.momentum)
                self.running_var.lerp_(x.var(dim=(0, 2), correction=1), self.momentum)
        else:
            mean, var = self.running_mean, self.running_var
        return (x - mean[:, None]) * torch.rsqrt(var[:, None] + self.eps)
