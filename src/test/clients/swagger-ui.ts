// Presses "Try it out" and "Execute" on every example of every operation, as a newcomer would.
import assert from "node:assert/strict";
import { chromium, type Locator, type Page } from "playwright-core";

const [address, executablePath, operatorKey] = process.argv.slice(2);

/** What the reader types into parameters. `id` also takes the place of the made-up id in an example's body. */
type TypedValues = Record<string, string>;

const MADE_UP_ID = /"(ID|[a-z0-9]{24})"/;

async function open(page: Page, operationId: string): Promise<Locator> {
  const block = page.locator(`.opblock[id$="-${operationId}"]`);
  await block.locator(".opblock-summary-control").click();
  await block.locator(".try-out__btn, .btn.execute").first().waitFor();
  if (!(await block.locator(".btn.execute").isVisible())) {
    await block.getByRole("button", { name: "Try it out" }).click();
  }
  return block;
}

/** Gives the body of the response, once the page shows that it succeeded. */
async function execute(page: Page, block: Locator, label: string): Promise<string> {
  const [response] = await Promise.all([
    page.waitForResponse((each) => !new URL(each.url()).pathname.startsWith("/q/")),
    block.locator(".btn.execute").click(),
  ]);
  const body = response.status() === 204 ? "" : await response.text();
  assert.ok(response.ok(), `${label} answered ${response.status()}: ${body}`);
  await block.locator(".live-responses-table tbody .response-col_status").getByText(`${response.status()}`).waitFor();
  await block.locator(".loading-container").waitFor({ state: "detached" });
  return body;
}

/** Runs each example of the operation, and gives the bodies of the responses. */
async function tryOut(page: Page, operationId: string, typed: TypedValues = {}): Promise<string[]> {
  const block = await open(page, operationId);
  for (const [name, value] of Object.entries(typed)) {
    for (const input of await block.locator(`tr[data-param-name="${name}"] input`).all()) {
      await input.fill(value);
      // Swagger UI takes typed text a moment after the last key.
      await input.blur();
    }
  }
  const examples = block.locator(".opblock-section-request-body .examples-select select");
  const names = await examples.locator("option").allTextContents();
  const bodies: string[] = [];
  for (const name of names.length > 0 ? names : [undefined]) {
    if (name !== undefined) {
      await examples.selectOption({ label: name });
    }
    for (const body of await block.locator("textarea.body-param__text").all()) {
      const example = await body.inputValue();
      if (typed.id && MADE_UP_ID.test(example)) {
        await body.fill(example.replace(MADE_UP_ID, `"${typed.id}"`));
        await body.blur();
      }
    }
    bodies.push(await execute(page, block, `${operationId} ${name ?? ""}`));
  }
  if (operationId === "generateByQuery") {
    const types = await block.locator('tr[data-param-name="type"] select option').allTextContents();
    assert.ok(types.includes("killer"), "the type is chosen from a list");
  }
  if (operationId === "conflicts" || operationId === "generateByQuery") {
    await block.screenshot({ path: `swagger-ui-${operationId}.png` });
  }
  await block.locator(".opblock-summary-control").click();
  console.log(`Swagger UI: ${operationId} (${bodies.length})`);
  return bodies;
}

async function authorize(page: Page, secrets: Record<string, string>) {
  await page.locator(".auth-wrapper .authorize").click();
  for (const [scheme, secret] of Object.entries(secrets)) {
    const form = page.locator(".auth-container", { hasText: scheme });
    await form.locator("input").fill(secret);
    await form.locator("button.authorize").click();
  }
  await page.locator(".close-modal").click();
}

async function tryEverything(page: Page) {
  await page.goto(address);
  await page.locator(".opblock").first().waitFor();
  await page.screenshot({ path: "swagger-ui.png", fullPage: true });
  const operations = await page.locator(".opblock").evaluateAll((blocks) =>
    blocks.map((block) => ({
      id: block.id.slice(block.id.lastIndexOf("-") + 1),
      path: block.querySelector(".opblock-summary-path")?.getAttribute("data-path") ?? "",
    })),
  );
  const needsKeyOrId = ["addPuzzle", "createPack", "setDaily", "setWeekly", "getCalibration", "printSheet"];
  const needsMore = ({ id, path }: (typeof operations)[number]) => /\{(id|\w+Id)}|\/me\b/.test(path) || needsKeyOrId.includes(id);

  const answers = new Map<string, string[]>();
  for (const { id } of operations.filter((each) => !needsMore(each))) {
    answers.set(id, await tryOut(page, id));
  }
  const generated = (answers.get("generate") ?? []).map((body) => JSON.parse(body).type);
  for (const { type } of JSON.parse(answers.get("listTypes")?.[0] ?? "")) {
    assert.ok(generated.includes(type), `generate has no example that gives a ${type}`);
  }

  const player = JSON.parse(answers.get("createPlayer")?.[0] ?? "");
  await authorize(page, { playerToken: player.token, operatorKey });
  await tryOut(page, "addPuzzle");
  // The examples of an attempt are boards of this puzzle.
  const stored = await page.request.post(`${address}/puzzles`, {
    headers: { "X-API-Key": operatorKey },
    data: { puzzle: { size: 4, givens: [1, 0, 0, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1] } },
  });
  const [pack] = await tryOut(page, "createPack");
  const path = { id: (await stored.json()).id, playerId: player.id, packId: JSON.parse(pack).id };
  const year = new Date().getUTCFullYear() + 1;
  for (const [operation, edition] of [["setDaily", { date: `${year}-06-01` }], ["setWeekly", { week: `${year}-W30` }]] as const) {
    const unplayed = await page.request.get(`${address}/puzzles/generate`);
    await tryOut(page, operation, { id: (await unplayed.json()).id, ...edition });
  }
  const [attempt] = await tryOut(page, "startAttempt", path);
  // Only a ranked time can be removed.
  await page.waitForTimeout(JSON.parse(attempt).floorMillis);

  // A solved attempt can no longer be paused or saved.
  const playing = ["pauseAttempt", "resumeAttempt", "saveAttempt", "finishAttempt"];
  const deleting = ["restartAttempt", "removeTime", "moderatePlayer", "deletePack", "deletePuzzle", "deletePlayer"];
  const elsewhere = ["addPuzzle", "createPack", "setDaily", "setWeekly", "startAttempt", "erasePlayer", ...playing, ...deleting];
  const others = operations.filter((each) => needsMore(each) && !elsewhere.includes(each.id));
  for (const id of [...playing, ...others.map((each) => each.id), ...deleting]) {
    await tryOut(page, id, path);
  }
  const another = await page.request.post(`${address}/players`, { data: { name: "Ada" } });
  await tryOut(page, "erasePlayer", { playerId: (await another.json()).id });
}

async function main() {
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    // The page must work where there is no internet.
    await page.route(
      (url) => url.origin !== address,
      (route) => {
        faults.push(`the page asked for ${route.request().url()}`);
        return route.abort();
      },
    );
    await tryEverything(page);
    assert.deepEqual(faults, []);
  } finally {
    await browser.close();
  }
}

void main();
