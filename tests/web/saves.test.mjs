import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { INSECURE_HOST } from "./chromium.mjs";
import { onPhone } from "./phone.mjs";

/** Stores `entries` in the app's database, and returns all that it then holds. */
function database({ page }, entries = {}) {
  return page.evaluate(async (entries) => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const connection = await result(indexedDB.open("tawla"));
    const transaction = connection.transaction("saves", "readwrite");
    const store = transaction.objectStore("saves");
    Object.entries(entries).forEach(([key, value]) => store.put(value, key));
    const [keys, values] = [store.getAllKeys(), store.getAll()];
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    connection.close();
    return Object.fromEntries(keys.result.map((key, index) => [key, values.result[index]]));
  }, entries);
}

const notice = ({ page }, type, state) => page.waitForSelector(`[data-notice="${type}"]`, { state });

test(
  "a half-played turn survives a reload and a restart of the browser",
  onPhone(async (phone) => {
    let tab = await phone.open();
    await tab.start();
    const before = await tab.playHalfATurn();
    await tab.reload();
    assert.deepEqual(await tab.settled(), before);
    await phone.restart();
    tab = await phone.open();
    assert.deepEqual(await tab.settled(), before);
    await tab.change(() => tab.press("undo"));
  }),
);

test(
  "it opens the same save as the desktop app",
  onPhone(async (phone) => {
    const folder = new URL("../../crates/app/tests/saves/v1/", import.meta.url);
    const read = (name) => [name.replace(".json", ""), readFileSync(new URL(name, folder), "utf8")];
    const tab = await phone.open();
    await database(tab, Object.fromEntries(readdirSync(folder).map(read)));
    await tab.reload();
    assert.equal((await tab.settled()).panel, "doubled");
    assert.match(await tab.page.innerText("main.play"), /ليلى/);
  }),
);

test(
  "a tab that has fallen behind catches up, and overwrites nothing",
  onPhone(async (phone) => {
    const first = await phone.open();
    await first.start();
    await first.playUntil((state) => state.movable.length > 0);
    const second = await phone.open();
    const played = await first.playHalfATurn();
    const saved = await database(first);

    await second.tapPoint((await second.state()).movable.at(0));
    await second.page.waitForSelector(`main.play[data-revision="${played.revision}"]`);
    assert.deepEqual(await second.settled(), played);
    assert.deepEqual(await database(second), saved);
  }),
);

for (const locks of [true, false]) {
  test(
    `two tabs that act at the same moment save one move between them, ${locks ? "with locks" : "over plain HTTP"}`,
    onPhone(async (phone) => {
      if (!locks) phone.host.url = phone.host.url.replace("127.0.0.1", INSECURE_HOST);
      const first = await phone.open();
      assert.equal(await first.page.evaluate(() => "locks" in navigator), locks);
      await first.start();
      const { movable, revision } = await first.playUntil((state) => state.movable.length > 0);
      const second = await phone.open();
      const { _generation: writes } = await database(second);
      await Promise.all([first.tapPoint(movable.at(0)), second.tapPoint(movable.at(-1))]);
      const next = `main.play[data-revision="${Number(revision) + 1}"]`;
      await Promise.all([first, second].map(({ page }) => page.waitForSelector(next)));
      assert.equal((await database(first))._generation, writes + 1);
    }),
  );
}

test(
  "a damaged copy is kept, and the last good one is used",
  onPhone(async (phone) => {
    const tab = await phone.open();
    await tab.start();
    const good = await tab.playHalfATurn();
    await tab.change(() => tab.press("undo"));
    const saved = await database(tab);
    const sequence = (key) => JSON.parse(saved[key]).sequence;
    const latest = sequence("state-a") > sequence("state-b") ? "state-a" : "state-b";
    await database(tab, { [latest]: "junk" });
    await tab.reload();
    await notice(tab, "recovered");
    assert.equal((await tab.settled()).checkers, good.checkers);
    const kept = Object.entries(await database(tab)).filter(([key]) => key.startsWith(`${latest}.kept-`));
    assert.equal(kept[0]?.[1], "junk");
  }),
);

test(
  "with no room left it says so and plays on, then saves once there is room",
  onPhone(async (phone) => {
    const origin = new URL(phone.host.url).origin;
    const quota = (tab, quotaSize) => tab.devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
    const tab = await phone.open((tab) => quota(tab, 1));
    await tab.start();
    await notice(tab, "write_failed");
    await tab.playUntil((state) => state.movable.length > 0);

    await quota(tab, 1e9);
    const played = await tab.playHalfATurn();
    await notice(tab, "write_failed", "detached");
    await tab.reload();
    assert.equal((await tab.settled()).checkers, played.checkers);
  }),
);
