// Run by scripts/test-page, which finds the browser.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const source = path.join(__dirname, "..", "..");
const name = `<img src=x onerror="document.title='run'"> & 黒`;
const comment = "</blockquote><script>document.title='run'</script>\nsecond line";
// Black's ninth move, A1, is thrown away, and White's tenth takes the stone at F6.
const moves = `B[ee];W[ed];B[dd];W[fe];B[fd];W[fc];B[de];W[ef];B[ai]C[${comment}];W[gd];B[dc]`;

let folder, browser, address;

before(async () => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "kosumi-page-"));
  const [input, output] = ["game.sgf", "review.html"].map((file) => path.join(folder, file));
  fs.writeFileSync(input, `(;GM[1]CA[UTF-8]SZ[9]KM[6.5]PB[${name}]PW[Bob];${moves})`);
  const network = path.join(source, "tests", "data", "format3.knn");
  const options = ["--color", "black", "--top", "5", "--network", network, "--data-dir", folder];
  execFileSync(path.join(source, "build", "kosumi"), ["review", input, "-o", output, ...options]);
  address = pathToFileURL(output).href;
  // The page needs no network, so the browser is not to look up any host.
  const args = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND"];
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
});

after(async () => {
  await browser?.close();
  fs.rmSync(folder, { recursive: true });
});

for (const width of [1280, 360]) {
  test(`the page can be stepped through at ${width} pixels`, async () => {
    const page = await browser.newPage({ viewport: { width, height: 800 } });
    const troubles = [];
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("console", (message) => troubles.push(message.text()));
    page.on("request", (request) => request.url() === address || troubles.push(request.url()));
    await page.goto(address);
    assert.ok((await page.locator("html").evaluate((root) => root.scrollWidth)) <= width);
    assert.equal(await page.textContent("h1 .black"), name);

    const game = page.locator("#game");
    const stonesOn = (part) => part.locator(".stone").count();
    assert.equal(await stonesOn(game), 10);
    await page.keyboard.press("ArrowLeft");
    await game.locator(".back").click();
    assert.match(await game.locator(".status").textContent(), /^Move 9: Black A1, losing about \d+ points/);
    assert.equal(await game.locator("blockquote:visible").textContent(), comment);
    const captured = game.locator('[data-cell="32"]');
    assert.equal(await captured.count(), 1);
    await game.locator(".next").click();
    assert.equal(await captured.count(), 0);
    await game.locator(".graph svg").click({ position: { x: 5, y: 5 } });
    assert.equal(await stonesOn(game), 0);

    await game.locator('a[href="#move-9"]').click();
    const card = page.locator(".mistake:target");
    assert.equal(await stonesOn(card), 8);
    assert.equal(await card.locator(".spot").count(), 2);
    for (const kind of ["played", "better"]) {
      const button = card.locator(`button.${kind}`);
      await button.click();
      const first = (await button.textContent()).split(": ")[1];
      assert.match(await card.locator(".status").textContent(), new RegExp(`^1 of \\d: Black ${first}`));
      const line = JSON.parse(await button.getAttribute("data-line"));
      assert.ok(line.length >= 3);
      for (const [color, cell] of line.slice(1)) {
        await page.keyboard.press("ArrowRight");
        assert.equal(await card.locator(`.${color > 0 ? "black" : "white"}[data-cell="${cell}"]`).count(), 1);
      }
      assert.ok(await card.locator(".next").isDisabled());
    }
    assert.ok((await page.title()).startsWith(name));
    assert.deepEqual(troubles, []);
  });
}
