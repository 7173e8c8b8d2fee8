/** Walks through every screen, sheet and panel of the coach, and calls `visit` with a name at each. */
import { MATCH_FILE } from "../coach/sample.js";

export async function chooseFile(app, action, name, content) {
  const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), app.press(action)]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

async function whilePlaying(app, visit) {
  await app.settings({ hint_button: true, tutor: true });
  await app.press("settings");
  await app.control("restore").scrollIntoViewIfNeeded();
  await visit("coach-settings");
  await app.press("back");

  await app.startScripted("standard");
  await app.dice(3, 1);
  await visit("hint-button");
  await app.press("hint");
  await app.at("hint");
  await visit("hint");
  await app.press("dismiss-hint");
  await app.change(() => app.drag(6, 2));
  await app.press("confirm");
  await app.at("tutor");
  await visit("tutor");
  await app.press("show-better");
  await app.at("correction");
  await visit("correction");
  await app.press("go-on");
  await app.page.waitForSelector('main.play[data-phase="to_roll"]');

  await app.press("hint");
  await app.at("hint");
  await visit("cube-hint");
  await app.press("dismiss-hint");
  await app.press("menu");
  await app.press("end-match");
  await app.change(() => app.press("yes"));
  await visit("review-link");
  await app.press("review");
  await app.find('[data-pending="false"]').waitFor();
  await app.press("back");
  await app.press("leave");
}

async function reviewing(app, visit) {
  await chooseFile(app, "import", "broken.mat", MATCH_FILE.replace("24/13", "24/12"));
  await app.at("bad-file");
  await visit("bad-file");
  await app.press("ok");
  await chooseFile(app, "import", "match.mat", MATCH_FILE);
  await app.find('[data-pending="false"]').waitFor();
  await app.press("side", "white");
  await app.find('[data-action="side"][data-value="white"][aria-pressed="true"]').waitFor();
  await visit("review");
  await app.control("delete").scrollIntoViewIfNeeded();
  await visit("review-end");

  await app.press("replay");
  await app.at("replay");
  await visit("replay");
  await app.press("analyse");
  await app.find('[data-depth="quick"]').waitFor();
  await visit("analysis");
  await app.press("back");
  await app.find('[data-action="move"]').press("End");
  await app.find("[data-take-point]").waitFor();
  await visit("replay-cube");
  await app.press("position-menu");
  await visit("position-menu");
  await app.press("play-on");
  await visit("play-on");
  await app.press("close");
  await app.press("back");
  await app.press("back");
}

async function studying(app, visit) {
  await app.press("practice");
  await app.at("practice");
  await visit("practice");
  await app.drag(6, 2);
  await app.press("confirm");
  await app.find("[data-right]").waitFor();
  await visit("practice-marked");
  await app.press("back");

  await app.press("progress");
  await app.at("progress");
  await visit("progress");
  await app.press("back");

  await app.press("editor");
  await app.at("editor");
  await visit("editor");
  await app.tap(5);
  await app.find("[data-fault]").waitFor();
  await visit("editor-refusal");
  await app.press("terms");
  await app.press("moment", "move");
  await app.control("first-die").waitFor();
  await app.press("length-up");
  await app.find('[data-output="score-white"]').waitFor();
  await visit("terms");
  await app.press("done");
  await app.press("position-menu");
  await app.press("paste");
  await app.press("load");
  await app.find("[data-fault]:not(:empty)").waitFor();
  await visit("paste");
}

export async function coachTour(app, visit) {
  await whilePlaying(app, visit);
  await app.press("coach");
  await app.at("coach");
  await reviewing(app, visit);
  await app.find('[data-action="match"]').nth(1).waitFor();
  await visit("coach");
  await studying(app, visit);
}
