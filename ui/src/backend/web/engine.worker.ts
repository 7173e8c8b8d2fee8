/** Thinks. A job cannot be interrupted from inside, so the page cancels it by ending this worker. */
import init, { WebEngine } from "#wasm";
import type { Variant } from "../../bindings";
import { serve } from "./calls";

export type EngineCall =
  { variant: Variant; module: WebAssembly.Module; weights: ArrayBuffer } | { variant: Variant; job: string };

const engines = new Map<Variant, WebEngine>();

serve(async (call: EngineCall) => {
  if ("job" in call) return engines.get(call.variant)?.think(call.job) ?? Promise.reject("no weights were given");
  await init({ module_or_path: call.module });
  engines.set(call.variant, new WebEngine(new Uint8Array(call.weights)));
  return "";
});
