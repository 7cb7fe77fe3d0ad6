// Run by scripts/test-page, which finds the browser.
/* global afterMove, cellName, startPosition, whyIllegal, game, document, innerHeight */
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const source = path.join(__dirname, "..", "..");
const kosumi = path.join(source, "build", "kosumi");
const name = `<img src=x onerror="document.title='run'"> & 黒`;
const comment = "</blockquote><script>document.title='run'</script>\nsecond line";
// Black's ninth move, A1, is thrown away, and White's tenth takes the stone at F6.
const shortGame = `SZ[9]PB[${name}]PW[Bob]RE[W+R];B[ee];W[ed];B[dd];W[fe];B[fd];W[fc];B[de];W[ef];B[ai]C[${comment}];W[gd];B[dc]`;
// White can take the ko at C4, and the wall gives Black the right side.
const koGame = "SZ[9:5]AB[ba][ab][bc][ea:ee][ha:he]AW[ca][db][cc]PL[B];B[cb];W[ae];B[ce]";
// Both sides scatter their stones, and so make many mistakes close together.
const scattered = Array.from({ length: 110 }, (_, index) => (index * 47) % 121)
  .map((cell, index) => `;${"WB"[index % 2]}[${String.fromCharCode(101 + (cell % 11), 101 + Math.floor(cell / 11))}]`);
const longGame = `SZ[19]HA[2]AB[pd][dp]${scattered.join("")}`;
const screens = [[1280, 800], [390, 844], [320, 568], [844, 390], [568, 320]];

let folder, browser;
const pages = {};

function review(title, sgf, ...options) {
  const [input, output] = ["sgf", "html"].map((extension) => path.join(folder, `${title}.${extension}`));
  fs.writeFileSync(input, `(;GM[1]CA[UTF-8]KM[6.5]${sgf})`);
  const network = path.join(source, "tests", "data", "format3.knn");
  const printed = execFileSync(kosumi, ["review", input, "-o", output, "--network", network, "--data-dir", folder, ...options]);
  pages[title] = { address: pathToFileURL(output).href, printed: String(printed) };
}

before(async () => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "kosumi-page-"));
  review("short", shortGame, "--color", "black", "--top", "5");
  review("ko", koGame, "--playouts", "10");
  review("long", longGame, "--playouts", "3", "--top", "8");
  // The page needs no network, so the browser is not to look up any host.
  const args = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND"];
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
});

after(async () => {
  await browser?.close();
  fs.rmSync(folder, { recursive: true });
});

// Runs `steps` on a page, which must raise no error and ask for no other file.
async function visit(title, [width, height], steps, fragment = "") {
  const { address } = pages[title];
  const page = await browser.newPage({ viewport: { width, height }, hasTouch: true });
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => troubles.push(message.text()));
  page.on("request", (request) => request.url().startsWith(address) || troubles.push(request.url()));
  await page.goto(address + fragment);
  await steps(page, page.locator("#game"));
  assert.deepEqual(troubles, []);
  await page.close();
}

const stonesOn = (part) => part.locator(".stone").count();
const statusOf = (part) => part.locator(".status").textContent();
const boxesOf = (locator) => locator.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

async function playAt(main, vertex) {
  const label = async (text) => (await boxesOf(main.locator(".coordinate").getByText(text, { exact: true })))[0];
  await main.locator(".board").scrollIntoViewIfNeeded();
  const [column, row] = [await label(vertex[0]), await label(vertex.slice(1))];
  await main.page().touchscreen.tap(column.x + column.width / 2, row.y + row.height / 2);
}

test("the game can be stepped through, and its texts stay text", () => visit("short", screens[0], async (page, main) => {
  assert.equal(await page.textContent("h1 .black"), name);
  assert.equal(await page.textContent(".result"), "White won by resignation.");
  assert.equal(await stonesOn(main), 10);
  assert.match(await page.textContent(".prisoners"), /Black has taken 0, White 1/);
  await page.keyboard.press("ArrowLeft");
  const captured = main.locator('.stone[data-cell="32"]');
  assert.equal(await captured.count(), 0);
  await main.locator(".back").click();
  assert.equal(await captured.count(), 1);
  assert.match(await page.textContent(".prisoners"), /Black has taken 0, White 0/);
  await main.locator(".back").click();
  assert.match(await statusOf(main), /^Move 9: Black A1, losing about \d+ points/);
  assert.equal(await main.locator("blockquote:visible").textContent(), comment);
  await main.locator(".graph svg").click({ position: { x: 5, y: 100 } });
  assert.equal(await stonesOn(main), 0);
  assert.ok((await page.title()).startsWith(name));
}));

test("a mistake's card shows both lines", () => visit("short", screens[1], async (page) => {
  const card = page.locator("#mistake-9");
  assert.equal(await stonesOn(card), 8);
  assert.equal(await card.locator(".spot").count(), 2);
  for (const kind of ["played", "better"]) {
    const button = card.locator(`button.${kind}`);
    await button.click();
    const first = (await button.textContent()).split(": ")[1];
    assert.match(await statusOf(card), new RegExp(`^1 of \\d: Black ${first}`));
    const line = JSON.parse(await button.getAttribute("data-line"));
    assert.ok(line.length >= 3);
    for (let place = 1; place < line.length; place++) {
      await page.keyboard.press("ArrowRight");
      assert.equal(await card.locator(`.stone.${place % 2 ? "white" : "black"}[data-cell="${line[place]}"]`).count(), 1);
    }
    assert.ok(await card.locator(".next").isDisabled());
  }
}));

test("every move has candidates, whose lines can be played out", () => visit("short", screens[0], async (page, main) => {
  for (let number = 1; number <= 11; number++) {
    assert.match(await statusOf(main), new RegExp(`^Move ${number}:`));
    const choices = await main.locator(".choices button").allTextContents();
    assert.match(choices.join(), /^\w+ best(,\w+ (0|\u2212[\d.]+))*$/);
    assert.equal(await main.locator(".candidate, .coming").count(), choices.filter((text) => !text.startsWith("pass")).length);
    assert.equal(await main.locator(".choices .in-game").count(), 1);
    await main.locator(".choices .best").click();
    assert.match(await statusOf(main), new RegExp(`^A variation at move ${number}\\. 1.* ${choices[0].split(" ")[0]}\\.`));
    await main.locator(".leave").click();
    await page.keyboard.press("ArrowRight");
  }
}, "#move-1"));

test("a mistake has one cost, on the page and in the terminal", () => visit("long", screens[0], async (page, main) => {
  assert.match(await page.textContent(".facts"), /2 handicap stones/);
  for (const card of await page.locator(".mistake").all()) {
    const [words, cost] = /\w+ lost about (\d+) points/.exec(await card.textContent());
    assert.ok(pages.long.printed.replace(/\s+/g, " ").includes(words));
    await card.locator("h3 a").click();
    assert.match(await statusOf(main), new RegExp(`losing about ${cost} points`));
    assert.equal(await main.locator(".in-game small").textContent(), `\u2212${cost}`);
  }
}));

test("a drop without a mark says why", () => visit("long", screens[1], async (page, main) => {
  const links = await main.locator(".unmarked a").all();
  assert.ok(links.length > 0);
  for (const link of links) {
    await link.click();
    await main.locator(".status", { hasText: `Move ${await link.textContent()}:` }).waitFor();
    assert.match(await main.locator("p[data-number]:visible").textContent(), /^Not marked: /);
  }
}));

test("an oblong board shows its territory, and takes moves by the rules", () => visit("ko", screens[2], async (page, main) => {
  assert.equal((await main.locator(".coordinate text").allTextContents()).join(""), "ABCDEFGHJ54321");
  await main.getByLabel("Territory").check();
  assert.equal(await main.locator('.territory.black[data-cell="26"]').count(), 1);
  const stones = await stonesOn(main);
  await playAt(main, "B4");
  assert.equal(await main.locator('.stone.white[data-cell="10"]').count(), 1);
  assert.equal(await stonesOn(main), stones);
  assert.match(await page.textContent(".prisoners"), /White 1/);
  await playAt(main, "C4");
  assert.match(await statusOf(main), /^Black cannot play C4.* ko /);
  await playAt(main, "J1");
  await main.locator(".pass").click();
  await playAt(main, "C4");
  assert.match(await page.textContent(".prisoners"), /Black has taken 1, White 1/);
  await playAt(main, "A5");
  assert.match(await statusOf(main), /^White cannot play A5.* no liberties/);
  for (let moves = 0; moves < 4; moves++) await main.locator(".undo").click();
  assert.match(await statusOf(main), /^Move 2: White A1/);
  assert.equal(await main.locator('.stone.black[data-cell="11"]').count(), 1);
}, "#move-2"));

test("the page's rules are the engine's", () => visit("ko", screens[0], async (page) => {
  const ruleSets = { japanese: {}, aga: { superko: "situational" }, "tromp-taylor": { superko: "positional", suicide: true } };
  for (const [ruleSet, rules] of Object.entries(ruleSets)) {
    const tries = await page.evaluate((terms) => {
      const shape = { ...game, columns: 3, rows: 3, black: [], white: [] };
      let [position, seed] = [startPosition(shape), 1];
      return Array.from({ length: 1500 }, () => {
        seed = (seed * 48271) % 2147483647;
        const cell = (seed % 10) - 1;
        const command = `play ${position.color > 0 ? "w" : "b"} ${cellName(shape, cell)}`;
        const next = position.stones[cell] ? null : afterMove(position, cell);
        const isLegal = next !== null && !whyIllegal(next, terms);
        if (isLegal) position = next;
        return { command, isLegal, prisoners: position.prisoners[1] };
      });
    }, rules);
    const input = ["boardsize 3", ...tries.map(({ command }) => command), "captures black", ""].join("\n");
    const replies = String(execFileSync(kosumi, ["--rules", ruleSet, "--record", "never", "--data-dir", folder], { input })).trim().split("\n\n");
    assert.equal(replies.pop(), `= ${tries.at(-1).prisoners}`);
    assert.deepEqual(replies.slice(1).map((reply) => reply[0] === "="), tries.map(({ isLegal }) => isLegal));
  }
}));

for (const screen of screens) {
  const size = screen.join("x");

  test(`nothing is cut or too tall at ${size}`, () => visit("long", screen, async (page, main) => {
    assert.ok((await page.locator("html").evaluate((root) => root.scrollWidth)) <= screen[0]);
    for (const { height } of await boxesOf(page.locator(".board"))) assert.ok(height <= screen[1]);
    const overflowing = (all) => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent);
    assert.deepEqual(await page.locator("button, .buttons, th, td").evaluateAll(overflowing), []);
    const [frame] = await boxesOf(main.locator(".graph svg"));
    const labels = await boxesOf(main.locator(".graph text"));
    for (const label of labels) {
      assert.ok(label.left >= frame.left && label.right <= frame.right && label.top >= frame.top && label.bottom <= frame.bottom);
      const overlaps = (other) => other.left < label.right && label.left < other.right && other.top < label.bottom && label.top < other.bottom;
      assert.equal(labels.filter(overlaps).length, 1);
    }
  }, "#move-50"));

  test(`a tap on a mark opens that move at ${size}`, () => visit("long", screen, async (page, main) => {
    const marks = await main.locator(".graph a").all();
    assert.ok(marks.length >= 4);
    for (const mark of marks) {
      await mark.scrollIntoViewIfNeeded();
      const [{ x, y, width, height }] = await boxesOf(mark.locator("circle"));
      await page.touchscreen.tap(x + width * 0.9, y + height / 2);
      await main.locator(".status", { hasText: `Move ${await mark.textContent()}:` }).waitFor({ timeout: 10000 });
      assert.ok(await main.locator(".board").evaluate((board) => {
        const { top, bottom } = board.getBoundingClientRect();
        return top > -4 && bottom < innerHeight + 4;
      }));
    }
  }));

  test(`after Back the keys move the board on the screen at ${size}`, () => visit("short", screen, async (page, main) => {
    const card = page.locator("#mistake-9");
    await main.getByRole("link", { name: "Compare" }).click();
    await card.locator("button.better").click();
    await page.keyboard.press("ArrowRight");
    assert.match(await statusOf(card), /^2 of/);
    await page.goBack();
    await page.waitForFunction(() => document.querySelector("#game").getBoundingClientRect().bottom > innerHeight / 2);
    await page.keyboard.press("ArrowRight");
    assert.match(await statusOf(main), /^Move 10:/);
    const [{ top, bottom }] = await boxesOf(main.locator(".board"));
    assert.ok((top + bottom) / 2 >= 0 && (top + bottom) / 2 <= screen[1]);
    assert.match(await statusOf(card), /^2 of/);
  }, "#move-9"));
}

test("a report on many games fits a phone, and its examples can be played out", async () => {
  const games = [7, 16, 23, 31, 47, 59].map((stride, month) => {
    const cells = Array.from({ length: 40 }, (_, index) => (index * stride + month) % 81);
    const moves = cells.map((cell, index) => `;${"BW"[index % 2]}[${String.fromCharCode(97 + (cell % 9), 97 + Math.floor(cell / 9))}]`);
    return `SZ[9]PB[${name}]PW[${name} ${month}]DT[2026-0${month + 1}-01]${moves.join("")}`;
  });
  review("many", games.join(")(;"), "--playouts", "2");
  await visit("many", [320, 568], async (page) => {
    assert.equal(await page.textContent("h1"), `${name}: 6 games`);
    assert.ok((await page.locator("html").evaluate((root) => root.scrollWidth)) <= 320);
    assert.equal(await page.locator("table").count(), 4);
    const cards = page.locator(".finding").first().locator(".mistake");
    assert.equal(await cards.count(), 3);
    const card = cards.last();
    assert.ok((await card.locator("h4").textContent()).includes(name));
    const better = /Better was (\w+)\./.exec(await card.textContent())[1];
    await card.locator("button.better").tap();
    assert.match(await statusOf(card), new RegExp(`^1 of \\d: Black ${better}`));
  });
});
