/** The page's only state: the last view that Rust gave. Every command goes through here. */
import type { Backend, Haptic } from "./backend/backend";
import type { AppError, Command, Reply, Settings, View } from "./bindings";

type Listener = (reply: Reply, command: Command) => void;
type FailureListener = (error: AppError, command: Command) => void;

let connection: Backend | undefined;
let latest: View | undefined;
const listeners = new Set<Listener>();
const failureListeners = new Set<FailureListener>();

export async function start(to: Backend): Promise<void> {
  connection = to;
  await request({ type: "view" });
}

export function backend(): Backend {
  if (!connection) throw new Error("the session has not started");
  return connection;
}

export function view(): View {
  if (!latest) throw new Error("the session has not started");
  return latest;
}

/** Hears every reply, after `view()` has taken it up. Returns a function that stops listening. */
export function onReply(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Hears every refusal that the player should be told of. */
export function onFailure(listener: FailureListener): () => void {
  failureListeners.add(listener);
  return () => failureListeners.delete(listener);
}

export function asAppError(thrown: unknown): AppError {
  if (typeof thrown === "object" && thrown !== null && "code" in thrown && typeof thrown.code === "string") {
    return thrown as AppError;
  }
  return { code: "bad_request", detail: String(thrown) };
}

/** Sends a command, and rejects with an `AppError` if it is refused. */
export async function request(command: Command, revision = latest?.revision ?? 0): Promise<Reply> {
  const reply = await backend()
    .send({ revision, command })
    .catch((thrown: unknown) => Promise.reject(asAppError(thrown)));
  latest = reply.view;
  [...listeners].forEach((listener) => listener(reply, command));
  return reply;
}

/** Sends a command. A refusal is shown to the player, and gives `undefined`. */
export async function send(command: Command, revision?: number): Promise<Reply | undefined> {
  try {
    return await request(command, revision);
  } catch (thrown) {
    const error = asAppError(thrown);
    // The match has moved on since this was asked, as after a repeated tap: catch up, and say nothing.
    if (error.code === "stale" || error.code === "cancelled") await send({ type: "view" });
    else failureListeners.forEach((listener) => listener(error, command));
    return undefined;
  }
}

let settingsSaved: Promise<unknown> = Promise.resolve();

/** Changes are sent one after another, so that two quick ones do not undo each other. */
export function changeSettings(change: Partial<Settings>): void {
  settingsSaved = settingsSaved.then(() => send({ type: "set_settings", settings: { ...view().settings, ...change } }));
}

export function haptic(kind: Haptic): void {
  if (view().settings.haptics) backend().haptic(kind);
}
