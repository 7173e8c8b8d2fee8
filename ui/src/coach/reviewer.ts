/** Reviews matches in the background, one after another, a few turns at a time. Each step is saved. */
import type { ReviewView } from "../bindings";
import { sleep } from "../dom";
import { asAppError } from "../session";
import { complain, obtain } from "./consult";

/** `review` is missing when the queue has changed for another reason. */
type Listener = (id: number, review?: ReviewView) => void;

/** Thinking that was called off for something else is asked for again after this long. */
const RETRY_MILLISECONDS = 200;

let queue: number[] = [];
let running = false;
const listeners = new Set<Listener>();

export function isReviewing(id: number): boolean {
  return queue.includes(id);
}

/** Returns a function that stops listening. */
export function onReview(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** These go before any that are waiting. */
export function startReviews(...ids: number[]): void {
  queue = [...new Set([...ids, ...queue])];
  if (!running) void run();
}

export function stopReviews(...ids: number[]): void {
  queue = queue.filter((id) => !ids.includes(id));
}

function visible(): Promise<void> {
  return new Promise((resolve) => {
    if (document.hidden) document.addEventListener("visibilitychange", () => resolve(), { once: true });
    else resolve();
  });
}

async function step(id: number): Promise<void> {
  let review: ReviewView | undefined;
  try {
    ({ review } = await obtain("review", { type: "review_more", id }));
  } catch (thrown) {
    if (asAppError(thrown).code === "cancelled") return sleep(RETRY_MILLISECONDS);
    if (isReviewing(id)) complain(thrown);
  }
  if (!review?.pending) stopReviews(id);
  [...listeners].forEach((listener) => listener(id, review));
}

async function run(): Promise<void> {
  running = true;
  for (let id = queue[0]; id !== undefined; id = queue[0]) {
    await step(id);
    await visible();
  }
  running = false;
}
