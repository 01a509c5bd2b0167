import torch


def kalman_filter(zs, seen, x, P, F, Q, H, R):
    means, covariances = [], []
    for z, is_seen in zip(zs, seen):
        x = F @ x
        P = F @ P @ F.T + Q
        if is_seen:
            K = torch.linalg.solve(H @ P @ H.T + R, P @ H.T, left=False)
            x = x + K @ (z - H @ x)
            P = P - K @ H @ P
        means.append(x)
        covariances.append(P)
    return torch.stack(means), torch.stack(covariances)
