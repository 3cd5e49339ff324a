// Plays through the generated client alone, with no cast and no raw request: what it cannot say, a game cannot either.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import {
  BatchesApi,
  ChallengesApi,
  Configuration,
  LibraryApi,
  PacksApi,
  PlayersApi,
  ProblemFromJSON,
  PuzzlesApi,
  PuzzleType,
  ResponseError,
  TeachingApi,
  TypesApi,
  type StoredPuzzle,
} from "./client";

const [basePath, operatorKey] = process.argv.slice(2);
const anonymous = new Configuration({ basePath });
const puzzles = new PuzzlesApi(anonymous);
const teaching = new TeachingApi(anonymous);

function indexOf(cell: string, puzzle: StoredPuzzle): number {
  const [first, second] = cell.split(/[RCH]/).slice(1).map(Number);
  return puzzle.hexes ? first - 1 : (first - 1) * puzzle.size + second - 1;
}

async function problemOf(request: Promise<unknown>) {
  const failure = await request.then(() => undefined).catch((error: unknown) => error);
  assert.ok(failure instanceof ResponseError, "the request should have been refused");
  return ProblemFromJSON(await failure.response.json());
}

async function playFromGenerateToSolved() {
  const puzzle = await puzzles.generate({ generateRequest: { type: "killer", difficulty: "medium", seed: "client" } });
  const puzzleId = puzzle.id;
  assert.ok(puzzle.constraints.some((each) => each.kind === "cage" && each.sum && each.cells?.length));

  const board = [...puzzle.givens];
  const clash = await puzzles.conflicts({ conflictsRequest: { puzzleId, board: [5, 5, ...board.slice(2)] } });
  assert.ok(clash.cells.includes("R1C1") && clash.cells.includes("R1C2"));
  const { candidates } = await teaching.candidates({ boardRequest: { puzzleId, board } });
  assert.equal(candidates.length, board.length);

  for (let empty = board.filter((value) => value === 0).length; empty > 0; empty--) {
    const hint = await teaching.hint({ boardRequest: { puzzleId, board } });
    assert.deepEqual(hint.mistakes, []);
    for (const { cell, value } of hint.steps.flatMap((step) => step.placements)) {
      board[indexOf(cell, puzzle)] = value;
    }
  }
  assert.ok((await puzzles.conflicts({ conflictsRequest: { puzzleId, board } })).solved);
  assert.equal((await puzzles.validate({ boardRequest: { puzzleId, board } })).status, "solved");
}

async function sendBackAPuzzleOfEachType() {
  const types = await new TypesApi(anonymous).listTypes();
  assert.ok(types.length > 0);
  for (const entry of types) {
    const type = Object.values(PuzzleType).find((known) => known === entry.type);
    assert.ok(type, `${entry.type} is in the enum`);
    const puzzle = await puzzles.generate({ generateRequest: { type, seed: "client" } });
    assert.deepEqual(await new LibraryApi(anonymous).getPuzzle({ id: puzzle.id }), { ...puzzle, seed: undefined });
    const { solution } = await puzzles.solve({ solveRequest: { puzzle } });
    assert.ok(solution, `${type} has a solution`);
    assert.ok((await puzzles.conflicts({ conflictsRequest: { puzzle, board: solution } })).solved, type);
  }
}

async function takeAPlaceOnALeaderboard() {
  const player = await new PlayersApi(anonymous).createPlayer({ playerRequest: { name: "数独 Zoë" } });
  const challenges = new ChallengesApi(new Configuration({ basePath, accessToken: player.token }));
  // A small puzzle, since a time is ranked only above a floor for each empty cell.
  const { id, givens, solution } = await puzzles.generate({ generateRequest: { size: 4, includeSolution: true } });
  assert.ok(solution);

  const started = await challenges.startAttempt({ id });
  const notes = givens.map((given) => (given === 0 ? [1, 2] : []));
  await challenges.saveAttempt({ id, progressRequest: { board: givens, notes } });
  const resumed = await challenges.getAttempt({ id });
  assert.deepEqual([resumed.startedAt, resumed.notes], [started.startedAt, notes]);

  await sleep(started.floorMillis);
  assert.equal((await challenges.finishAttempt({ id, finishRequest: { board: solution } })).rank, 1);
  const { items, me } = await challenges.getLeaderboard({ id });
  assert.equal(me?.name, player.name);
  assert.deepEqual(items, [me]);
}

async function pauseAndLookBack() {
  const { token } = await new PlayersApi(anonymous).createPlayer({ playerRequest: { name: "Ada" } });
  const own = new Configuration({ basePath, accessToken: token });
  const [me, challenges] = [new PlayersApi(own), new ChallengesApi(own)];
  assert.equal((await me.renamePlayer({ playerRequest: { name: "Grace" } })).name, "Grace");

  const puzzle = await challenges.getDaily({ size: 6, difficulty: "easy", mixWith: ["diagonal"] });
  const { id } = puzzle;
  await challenges.startAttempt({ id });
  const paused = await challenges.pauseAttempt({ id });
  await sleep(50);
  const { items } = await me.listAttempts({ status: "paused" });
  assert.deepEqual(items.map((item) => [item.puzzleId, item.activeMillis]), [[id, paused.activeMillis]]);
  assert.equal((await challenges.resumeAttempt({ id })).status, "playing");

  const { solution } = await puzzles.solve({ solveRequest: { puzzle } });
  assert.ok(solution);
  const { elapsedMillis } = await challenges.finishAttempt({ id, finishRequest: { board: solution } });
  const { solved, streak, byType } = await me.getStats();
  assert.deepEqual([solved, streak], [1, 1]);
  assert.ok(elapsedMillis < paused.floorMillis && byType[0].bestMillis === undefined, "too fast to set a best time");

  const next = await me.getNextPuzzle({ minutes: 3 });
  assert.ok(next.minutes && !next.challenge);
}

async function newPlayer(name: string) {
  const { token } = await new PlayersApi(anonymous).createPlayer({ playerRequest: { name } });
  const own = new Configuration({ basePath, accessToken: token });
  return { me: new PlayersApi(own), challenges: new ChallengesApi(own) };
}

async function playOfflineThenSyncAndReadTheCalendar() {
  const { id: packId } = await new PacksApi(new Configuration({ basePath, apiKey: operatorKey })).createPack({
    packRequest: { title: "For the flight", sections: [{ generate: { size: 4 }, count: 2 }] },
  });
  const { me, challenges } = await newPlayer("Amelia");
  const pack = await new PacksApi(anonymous).getPack({ packId, includeSolution: true, includeDrawing: true });
  const date = new Date().toISOString().slice(0, 10);
  const daily = await challenges.getDaily({ date, size: 4 });
  const { solution } = await puzzles.solve({ solveRequest: { puzzle: daily } });

  // On the plane.
  assert.ok(pack.puzzles.every((level) => level.drawing?.cells.length === 16));
  const solves = [...pack.puzzles, { ...daily, solution }].map((level) => {
    assert.ok(level.solution);
    return { puzzleId: level.id, board: level.solution, activeMillis: 45_000, finishedAt: new Date() };
  });

  for (let sync = 0; sync < 2; sync++) {
    const { items } = await me.handInSolves({ offlineSolves: { solves: [...solves, { ...solves[0], puzzleId: "gone" }] } });
    assert.deepEqual(items.map((item) => item.unrankedReason ?? item.problem?.status), ["offline", "offline", "offline", 404]);
  }
  const { solved, streak, byType } = await me.getStats();
  assert.deepEqual([solved, streak, byType[0].bestMillis], [3, 1, 45_000]);
  assert.equal((await me.listAttempts({ packId })).items.length, 2);
  const { days } = await me.getCalendar({ month: date.slice(0, 7), size: 4 });
  assert.deepEqual(days.filter((day) => day.status === "solved").map((day) => [day.date, day.puzzleId]), [[date, daily.id]]);
  assert.equal((await me.exportPlayer()).attempts.length, 3);
}

async function saveFromTwoDevices() {
  const { challenges } = await newPlayer("Grace");
  const { id } = await puzzles.generate({ generateRequest: { size: 4 } });
  const ifMatch = (await challenges.startAttemptRaw({ id })).raw.headers.get("ETag") ?? undefined;

  await challenges.saveAttempt({ id, ifMatch, progressRequest: { state: { undo: [3] } } });
  const stale = await problemOf(challenges.saveAttempt({ id, ifMatch, progressRequest: { state: { undo: [] } } }));
  assert.deepEqual([stale.status, (await challenges.getAttempt({ id })).state], [412, { undo: [3] }]);
  await challenges.restartAttempt({ id });
  assert.equal((await challenges.getAttempt({ id })).unrankedReason, "replay");
}

async function getTheDailyButNotItsSolution() {
  const daily = await new ChallengesApi(anonymous).getDaily({ date: new Date().toISOString().slice(0, 10) });
  assert.ok(daily.challenge && daily.challenge.closesAt > new Date());
  assert.equal((await problemOf(puzzles.solve({ solveRequest: { puzzleId: daily.id } }))).status, 401);
}

async function readABatchAndAProblem() {
  const batches = new BatchesApi(anonymous);
  const lines = await batches.generateBatch({ accept: "application/json", batchRequest: { size: 4, count: 2 } });
  assert.deepEqual(lines.map((line) => line.puzzle?.size), [4, 4]);
  const problem = await problemOf(puzzles.conflicts({ conflictsRequest: { puzzle: { size: 4 }, board: [1] } }));
  assert.deepEqual([problem.status, problem.errors[0].pointer], [422, "/board"]);
}

async function main() {
  for (const check of [
    playFromGenerateToSolved,
    sendBackAPuzzleOfEachType,
    takeAPlaceOnALeaderboard,
    pauseAndLookBack,
    playOfflineThenSyncAndReadTheCalendar,
    saveFromTwoDevices,
    getTheDailyButNotItsSolution,
    readABatchAndAProblem,
  ]) {
    await check();
    console.log(`TypeScript client: ${check.name}`);
  }
}

void main();
