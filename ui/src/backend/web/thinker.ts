import type { AppError, Variant } from "../../bindings";
import { Caller } from "./calls";
import type { EngineCall } from "./engine.worker";

const WEIGHTS = import.meta.glob<string>("../../../../crates/engine/weights/*.net", {
  query: "?url",
  import: "default",
  eager: true,
});

const CANCELLED: AppError = { code: "cancelled" };

export async function download(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.arrayBuffer();
}

/** The worker that thinks. It is started when first needed, and given each game's weights likewise. */
export class Thinker {
  private worker: Caller<EngineCall, string> | undefined;
  private readonly loaded = new Map<Variant, Promise<unknown>>();
  private running = 0;

  constructor(private readonly module: WebAssembly.Module) {}

  /** Gets a game's engine ready ahead of its first job. A failure shows when that job comes. */
  async prepare(variant: Variant): Promise<void> {
    await this.engine(variant).catch(() => undefined);
  }

  async think(variant: Variant, job: string): Promise<string> {
    this.running += 1;
    try {
      return await (await this.engine(variant)).call({ variant, job });
    } catch (error) {
      if (error === CANCELLED) throw error;
      this.stop();
      throw { code: "engine_unavailable", detail: String(error) } satisfies AppError;
    } finally {
      this.running -= 1;
    }
  }

  /** Ends every running job as cancelled. */
  cancel(): void {
    if (this.running > 0) this.stop();
  }

  private stop(): void {
    this.worker?.stop(CANCELLED);
    this.worker = undefined;
    this.loaded.clear();
  }

  private async engine(variant: Variant): Promise<Caller<EngineCall, string>> {
    const worker = (this.worker ??= new Caller(
      new Worker(new URL("./engine.worker.ts", import.meta.url), { type: "module" }),
    ));
    if (!this.loaded.has(variant)) this.loaded.set(variant, this.load(worker, variant));
    await this.loaded.get(variant);
    return worker;
  }

  private async load(worker: Caller<EngineCall, string>, variant: Variant): Promise<void> {
    try {
      const url = Object.entries(WEIGHTS).find(([path]) => path.endsWith(`/${variant}.net`))?.[1];
      if (!url) throw new Error(`there are no weights for ${variant}`);
      await worker.call({ variant, module: this.module, weights: await download(url) });
    } catch (error) {
      if (this.worker === worker) this.loaded.delete(variant);
      throw error;
    }
  }
}
