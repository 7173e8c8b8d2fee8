import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import os from "node:os";
import path from "node:path";
import { test } from "node:test";

import { ROOT } from "../support/root.js";

function ask(request) {
  const program = path.join(ROOT, "target/installed/bin/tawla-cli");
  return JSON.parse(execFileSync(program, ["engine"], { cwd: os.tmpdir(), input: JSON.stringify(request) + "\n" }));
}

/** A side's 26 counts, from `{ point: count }`. */
const side = (counts) => Array.from({ length: 26 }, (_, point) => counts[point] ?? 0);

test("the installed engine makes its 5-point with an opening 3-1", () => {
  const start = side({ 24: 2, 13: 5, 8: 3, 6: 5 });
  const { plays } = ask({ op: "best", variant: "standard", me: start, opp: start, dice: [3, 1], level: "2ply" });
  assert.deepEqual(plays[0].me, side({ 24: 2, 13: 5, 8: 2, 6: 4, 5: 2 }));
});

for (const variant of ["nardy", "mahbousa", "tawla31"]) {
  test(`the installed engine finds the start of ${variant} about even`, () => {
    const start = side({ 24: 15 });
    const { probs } = ask({ op: "eval", variant, me: start, opp: start, level: "0ply" });
    assert.ok(Math.abs(probs[0] - 0.5) < 0.2, `wins ${probs[0]}`);
  });
}
