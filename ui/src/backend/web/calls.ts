/** Calling a function in a worker. */

type Result<Output> = { id: number; output: Output } | { id: number; failure: string };

/** The worker's side: answers every call with `respond`. */
export function serve<Input, Output>(respond: (input: Input) => Promise<Output>): void {
  const send = (result: Result<Output>): void => self.postMessage(result);
  self.onmessage = ({ data: { id, input } }: MessageEvent<{ id: number; input: Input }>) => {
    respond(input).then(
      (output) => send({ id, output }),
      (error: unknown) => send({ id, failure: String(error) }),
    );
  };
}

/** The page's side. */
export class Caller<Input, Output> {
  private readonly waiting = new Map<number, { resolve(output: Output): void; reject(reason: unknown): void }>();
  private lastId = 0;
  private end: { reason: unknown } | undefined;

  constructor(private readonly worker: Worker) {
    worker.onmessage = ({ data }: MessageEvent<Result<Output>>) => {
      const call = this.waiting.get(data.id);
      this.waiting.delete(data.id);
      if ("output" in data) call?.resolve(data.output);
      else call?.reject(new Error(data.failure));
    };
    worker.onerror = (event) => this.stop(new Error(event.message || "a worker could not be loaded"));
  }

  call(input: Input): Promise<Output> {
    return new Promise((resolve, reject) => {
      if (this.end) return reject(this.end.reason);
      this.waiting.set(++this.lastId, { resolve, reject });
      this.worker.postMessage({ id: this.lastId, input });
    });
  }

  /** Ends the worker at once. Its calls, waiting or to come, fail with `reason`. */
  stop(reason: unknown): void {
    this.end = { reason };
    this.worker.terminate();
    this.waiting.forEach((call) => call.reject(reason));
    this.waiting.clear();
  }
}
