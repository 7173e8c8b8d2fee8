/** Import, export, backup and restore. */
import { browserFiles, type Files } from "../backend/files";
import type { FileFormat, ReviewView } from "../bindings";
import { ask, button, section, sheet } from "../controls";
import { h } from "../dom";
import { toast } from "../messages";
import { close, open } from "../router";
import { backend, send } from "../session";
import { words } from "../words";
import { complain, complaint, obtain, oneAtATime } from "./consult";
import { COACH_ICONS } from "./icons";
import { row } from "./rows";
import { coachWords } from "./words";

const files = (): Files => backend().files ?? browserFiles;

function base64(bytes: ArrayBuffer): string {
  const CHUNK = 0x4000;
  let text = "";
  for (let at = 0; at < bytes.byteLength; at += CHUNK) {
    text += String.fromCharCode(...new Uint8Array(bytes.slice(at, at + CHUNK)));
  }
  return btoa(text);
}

/** What is wrong with a file stays up until it has been read. */
function explain(title: string, thrown: unknown): undefined {
  const text = complaint(thrown);
  if (!text) return undefined;
  const render = () =>
    sheet(title, h("p", { class: "cause", "data-cause": true }, text), button("ok", words().ok, close));
  open({ name: "bad-file", kind: "sheet", render });
  return undefined;
}

export async function importMatch(): Promise<ReviewView | undefined> {
  try {
    const bytes = base64(await files().open(false));
    return (await obtain("review", { type: "import", bytes })).review;
  } catch (thrown) {
    return explain(coachWords().files.notImported, thrown);
  }
}

export const exportMatch = oneAtATime(async (id: number, format: FileFormat) => {
  try {
    const { name, text } = await obtain("file", { type: "export", id, format });
    await files().save(name, text);
    toast(coachWords().files.saved);
  } catch (thrown) {
    complain(thrown);
  }
});

const backUp = oneAtATime(async () => {
  const w = coachWords().files;
  try {
    toast(w.working);
    const { name, text, left_out: leftOut } = await obtain("backup", { type: "back_up" });
    await files().save(name, text);
    toast(leftOut ? w.leftOut(leftOut) : w.saved);
  } catch (thrown) {
    complain(thrown);
  }
});

async function restore(): Promise<void> {
  const w = coachWords().files;
  const fail = (thrown: unknown): undefined => explain(w.notRestored, thrown);
  const bytes = await files().open(true).catch(fail);
  if (!bytes) return;
  ask("restore", { title: w.restoreTitle, text: w.restoreText, yes: w.restoreYes }, async () => {
    toast(w.working);
    const report = await obtain("restored", { type: "restore", text: new TextDecoder().decode(bytes) }).catch(fail);
    await send({ type: "view" });
    // The backup may have changed the language.
    if (report) toast(coachWords().files.restored(report.added));
  });
}

export function backupSection(): HTMLElement {
  const w = coachWords().files;
  return section(
    w.backup,
    row("back-up", COACH_ICONS.save, w.backUp, backUp, { note: w.backUpNote }),
    row("restore", COACH_ICONS.open, w.restore, restore),
  );
}
