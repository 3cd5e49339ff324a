// Only compiled, never run. Each expected error fails the build if its line compiles.
import {
  instanceOfCageConstraint,
  type ChallengesApi,
  type DrawnShape,
  type FilesApi,
  type KnownConstraint,
  type PuzzlesApi,
  type StoredPuzzle,
} from "./client";

export async function misspellings(puzzles: PuzzlesApi, challenges: ChallengesApi, files: FilesApi) {
  await puzzles.generate({ generateRequest: { type: "killer", difficulty: "hard", mixWith: ["anti-knight"] } });
  // @ts-expect-error
  await puzzles.generate({ generateRequest: { type: "kiler" } });
  // @ts-expect-error
  await puzzles.generate({ generateRequest: { mixWith: ["shestoku"] } });
  // @ts-expect-error
  await challenges.getDaily({ difficulty: "hrad" });
  // @ts-expect-error
  await files.getDrawing({ id: "any", theme: "night" });
}

export function width(shape: DrawnShape): number {
  if (shape.shape === "circle") {
    return shape.radius * 2;
  }
  // @ts-expect-error
  shape.radius;
  return shape.shape === "text" ? shape.text.length * shape.fontSize : shape.points.length;
}

export function kinds(puzzles: PuzzlesApi) {
  const cage: KnownConstraint = { kind: "cage", cells: ["R1C1", "R1C2"], sum: 3 };
  // @ts-expect-error
  const noSum: KnownConstraint = { kind: "sandwich", cells: ["R1C1"] };
  // @ts-expect-error
  const misspelt: KnownConstraint = { kind: "thermos", cells: ["R1C1", "R1C2"] };
  return puzzles.solve({ solveRequest: { puzzle: { constraints: [cage, noSum, misspelt] } } });
}

export function responsesStayOpen(puzzles: PuzzlesApi, puzzle: StoredPuzzle) {
  const later: StoredPuzzle = { ...puzzle, type: "a-later-type", constraints: [{ kind: "a-later-kind" }] };
  const caged: string[] = later.constraints.flatMap((each) => (instanceOfCageConstraint(each) ? each.cells : []));
  return [caged, puzzles.solve({ solveRequest: { puzzle: later } })];
}
