/** The backend of the web build: the same Rust as WebAssembly, in two workers. */
import wasmUrl from "#wasm-file?url";
import type { AppError, Reply, Request, View } from "../bindings";
import type { Backend } from "./backend";
import type { AppCall, AppResult } from "./web/app.worker";
import { Caller } from "./web/calls";
import { goOffline } from "./web/offline";
import { download, Thinker } from "./web/thinker";

export async function connect(): Promise<Backend> {
  const app = new Caller<AppCall, AppResult>(
    new Worker(new URL("./web/app.worker.ts", import.meta.url), { type: "module" }),
  );
  // Streaming lets the browser keep the compiled code, but needs a host that labels the file rightly.
  const module = await WebAssembly.compileStreaming(fetch(wasmUrl)).catch(async () =>
    WebAssembly.compile(await download(wasmUrl)),
  );
  const thinker = new Thinker(module);
  let playing = (): void => undefined;
  const firstGame = new Promise<void>((resolve) => (playing = resolve));

  async function call(method: AppCall["method"], json: string): Promise<Reply> {
    const { outcome, wantsThinking } = await app.call({ module, method, json }).catch((error: unknown) => {
      throw { code: "engine_unavailable", detail: String(error) } satisfies AppError;
    });
    if (!wantsThinking) thinker.cancel();
    switch (outcome.type) {
      case "reply":
        void prepare(outcome.reply.view);
        return outcome.reply;
      case "think":
        return call("finish", await thinker.think(outcome.variant, outcome.job));
      case "error":
        throw outcome.error;
    }
  }

  async function prepare({ game }: View): Promise<void> {
    if (!game) return;
    if (game.options.computer && !document.hidden) await thinker.prepare(game.options.variant);
    playing();
  }

  // Some browsers ask the player, so this waits until there is something to keep.
  firstGame.then(() => navigator.storage.persist()).catch(() => undefined);

  return {
    send: (request: Request) => call("handle", JSON.stringify(request)),
    haptic: () => void navigator.vibrate?.(8),
    offlineReady: goOffline(firstGame),
  };
}
