import { frame } from "./scene.js";

export function curve(parts, scene) {
  const along = (axis) =>
    scene.range(({ lines, points = [] }) =>
      [...Object.values(lines).flat(), ...points].map((point) => point[axis]),
    );
  return scene.plot({
    x: { domain: along(0), inset: 5 },
    y: { domain: along(1), inset: 6, nice: 2 * scene.ticks.y },
    marks: [
      scene.gridLines(),
      frame(),
      scene.points(parts),
      scene.lines(parts.lines),
      scene.ghostLines(),
    ],
  });
}
