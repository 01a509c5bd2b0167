import { frame } from "./plotter.js";

export function curve(parts, plotter) {
  const along = (axis) =>
    plotter.range(({ lines, points = [] }) =>
      [...Object.values(lines).flat(), ...points].map((point) => point[axis]),
    );
  return plotter.plot({
    x: { domain: along(0), inset: 5 },
    y: { domain: along(1), inset: 6, nice: 2 * plotter.ticks.y },
    marks: [
      plotter.gridLines(),
      frame(),
      plotter.points(parts),
      plotter.lines(parts.lines),
      plotter.overlayLines(),
    ],
  });
}
