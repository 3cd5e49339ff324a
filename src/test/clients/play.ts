// Opens play.html for every type, enters one value in two cells or in every hexagon, and looks for the conflict on the canvas.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { chromium, type Page } from "playwright-core";
import type { Drawing, StoredPuzzle } from "./client";

const [address, executablePath] = process.argv.slice(2);

async function get<T>(path: string): Promise<T> {
  return (await fetch(address + path)).json() as Promise<T>;
}

/** How many pixels within a cell's width of the point have the colour of a conflict. */
function redAround(page: Page, drawing: Drawing, cell: number): Promise<number> {
  return page.locator("canvas").evaluate(
    (canvas: HTMLCanvasElement, { x, y, width }) => {
      const unit = canvas.width / width;
      const { data } = canvas.getContext("2d")!.getImageData((x - 0.5) * unit, (y - 0.5) * unit, unit, unit);
      return data.filter((red, i) => i % 4 === 0 && red === 0xdd && data[i + 1] === 0).length;
    },
    { ...drawing.cells[cell], width: drawing.width },
  );
}

async function play(page: Page, type: string) {
  const puzzle = await get<StoredPuzzle>(`/puzzles/generate?type=${type}&seed=page`);
  const drawing = await get<Drawing>(`/puzzles/${puzzle.id}/drawing`);
  await page.goto(`${pathToFileURL("play.html")}?service=${address}&type=${type}&seed=page`);
  await page.locator("#rules li").first().waitFor();
  const zoom = (await page.locator("canvas").boundingBox())!.width / drawing.width;
  const inOneRow = (a: number, b: number) => drawing.cells[a].y === drawing.cells[b].y;
  const empty = puzzle.givens.flatMap((given, cell) => (given === 0 ? [cell] : []));
  const second = empty.findIndex((cell, i) => i > 0 && inOneRow(cell, empty[i - 1]));
  // A Shestoku is judged only once it is full.
  const cells = puzzle.hexes ? empty : [empty[second - 1], empty[second]];
  for (const cell of cells) {
    assert.equal(await redAround(page, drawing, cells[1]), 0);
    await page.locator("canvas").click({ position: { x: drawing.cells[cell].x * zoom, y: drawing.cells[cell].y * zoom } });
    await Promise.all([page.waitForResponse("**/conflicts"), page.locator("#keys button").first().click()]);
  }
  await page.locator("#status").getByText(/twice|times/).waitFor();
  for (const cell of cells) {
    const shown = async () => (await redAround(page, drawing, cell)) > 0;
    for (let waited = 0; waited < 20 && !(await shown()); waited++) {
      await page.waitForTimeout(100);
    }
    assert.ok(await shown(), `a ${type} shows no conflict in ${drawing.cells[cell].cell}`);
  }
  await page.screenshot({ path: `play-${type}.png` });
}

async function main() {
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage({ viewport: { width: 700, height: 900 } });
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    const types = await get<{ type: string }[]>("/types");
    for (const { type } of types) {
      await play(page, type);
    }
    assert.deepEqual(faults, []);
    console.log(`One page played ${types.length} types`);
  } finally {
    await browser.close();
  }
}

void main();
