/** Holds the app. Tabs take turns, and each catches up with the others before it acts. */
import init, { WebApp } from "#wasm";
import type { AppError, Reply, Variant } from "../../bindings";
import { serve } from "./calls";
import { Database } from "./database";

export interface AppCall {
  module: WebAssembly.Module;
  method: "handle" | "finish";
  json: string;
}

export interface AppResult {
  outcome:
    | { type: "reply"; reply: Reply }
    | { type: "error"; error: AppError }
    | { type: "think"; job: string; variant: Variant };
  /** Whether any job that is out is still wanted. */
  wantsThinking: boolean;
}

const database = new Database();
let app: WebApp | undefined;
let queue: Promise<unknown> = Promise.resolve();

async function run({ module, method, json }: AppCall): Promise<AppResult> {
  await init({ module_or_path: module });
  if ((await database.changedElsewhere()) || !app) {
    app?.free();
    app = await WebApp.open(database);
  }
  return { outcome: JSON.parse(await app[method](json)), wantsThinking: app.wantsThinking() };
}

serve((call: AppCall) => {
  // Plain HTTP has no locks. There, the database's own check keeps tabs from overwriting each other.
  const turn = async (): Promise<AppResult> =>
    navigator.locks ? await navigator.locks.request("tawla", () => run(call)) : run(call);
  const result = queue.then(turn, turn);
  queue = result;
  return result;
});
