from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from judge.grading.domain.sampling import Sampler


def adjust(
    sampler: "Sampler", points: list[list[float]], centroids: list[list[float]], max_iters: int
) -> list[Any]:
    """Centroids often start on points. From one end of the data, they take longest to settle."""
    if sampler.chance(0.4):
        starts = sorted(points) if sampler.chance(0.5) else sampler.shuffled(points)
        centroids = [list(start) for start in [*starts, *centroids][: len(centroids)]]
    return [points, centroids, max_iters]
