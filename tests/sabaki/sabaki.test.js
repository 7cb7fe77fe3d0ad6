const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { test } = require("node:test");
const { Controller, ControllerStateTracker } = require("@sabaki/gtp");
const sgf = require("@sabaki/sgf");

/** The file to start and its arguments. KOSUMI_WINDOWS_BUILD names a build to run under Wine. */
function program(name, args) {
  const windows = process.env.KOSUMI_WINDOWS_BUILD;
  if (windows) return ["wine", [path.join(windows, `${name}.exe`), ...args]];
  return [path.join(__dirname, "..", "..", "build", name), args];
}

/** Starts the engine and greets it as Sabaki does. */
async function attach(context) {
  const data = fs.mkdtempSync(path.join(os.tmpdir(), "kosumi-sabaki-"));
  const options = ["--seed", "1", "--threads", "1", "--player", "tester", "--data-dir", data];
  const controller = new Controller(...program("kosumi", options));
  const tracker = new ControllerStateTracker(controller);
  context.after(async () => {
    await controller.stop();
    fs.rmSync(data, { recursive: true });
  });
  controller.start();
  const greeting = ["name", "version", "protocol_version", "list_commands"];
  const replies = await Promise.all(greeting.map((name) => controller.sendCommand({ name })));
  assert.equal(replies[0].content, "Kosumi");
  return { controller, tracker, data };
}

test("a game with a take-back is played to the end and counted once", async (context) => {
  const { controller, tracker, data } = await attach(context);
  const history = [];
  async function turn(vertex) {
    history.push({ name: "play", args: ["B", vertex] });
    await tracker.sync({ komi: 6.5, boardsize: [9, 9], history: [...history] });
    const reply = await controller.sendCommand({ name: "kata-genmove_analyze", args: ["W", "50"] });
    const move = reply.content.match(/^play (\w+)$/m)[1];
    history.push({ name: "play", args: ["W", move] });
    return move;
  }
  await turn("A1");
  await turn("J9");
  history.length = 2;
  await turn("J1");
  while ((await turn("pass")) !== "pass") assert.ok(history.length < 200);

  const csv = execFileSync(...program("kosumi-stats", ["--csv", "--data-dir", data]));
  assert.equal(csv.toString().split("\n")[1], "tester,9,normal,0,1,0.000,0,0");
});

test("analysis streams candidates until the next command", async (context) => {
  const { controller, tracker } = await attach(context);
  await tracker.sync({ komi: 6.5, boardsize: [9, 9], history: [] });
  const lines = [];
  const analysis = { name: "kata-analyze", args: ["B", "5"] };
  await controller.sendCommand(analysis, ({ line }) => {
    if (!line.startsWith("info ")) return;
    if (lines.push(line) === 3) controller.sendCommand({ name: "protocol_version" });
  });

  assert.ok(lines.length >= 3);
  for (const block of lines.at(-1).split("info ").slice(1)) {
    assert.match(block, /^move (\w+) visits \d+ .*winrate [01]\.\d+ .*scoreLead -?\d.* pv \1( \w+)* ?$/);
  }
});

test("a reviewed game opens with its graph, its notes and the better move", (context) => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "kosumi-sabaki-"));
  context.after(() => fs.rmSync(folder, { recursive: true }));
  const [input, output] = ["game.sgf", "reviewed.sgf"].map((name) => path.join(folder, name));
  // Black throws a move away on A1.
  const moves = "B[ee];W[ed];B[dd];W[fe];B[fd];W[ef];B[de];W[ec];B[ai]C[oops \\] 黒];W[gd];B[dc]";
  fs.writeFileSync(input, `(;GM[1]CA[UTF-8]SZ[9]KM[6.5];${moves})`);
  execFileSync(...program("kosumi", ["review", input, "--color", "black", "-o", output]));

  const line = sgf.parseFile(output);
  while (line.at(-1).children.length > 0) line.push(line.at(-1).children[0]);
  assert.equal(line.length, 12);
  for (const { data } of line) {
    assert.ok(+data.SBKV[0] >= 0 && +data.SBKV[0] <= 100 && Number.isFinite(+data.SBKS[0]));
  }
  const [before, blunder] = line.slice(8);
  assert.ok(+blunder.data.SBKV[0] < +before.data.SBKV[0]);
  assert.ok(+blunder.data.SBKS[0] < +before.data.SBKS[0]);
  assert.match(blunder.data.C[0], /^oops \] 黒\n\nKosumi: A1 lost/);
  assert.deepEqual([...blunder.data.LB].sort(), ["ai:?", `${before.children[1].data.B[0]}:A`].sort());
});
