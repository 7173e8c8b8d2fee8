import type { Reply, Request } from "../bindings";
import type { Files } from "./files";

export type Haptic = "tick" | "move" | "hit" | "win" | "refuse";

/** The page's one way out. `#backend` names the module whose `connect` gives the one for this build. */
export interface Backend {
  /** Carries out a command, or rejects with an `AppError`. */
  send(request: Request): Promise<Reply>;
  /** Does nothing on a device that cannot. */
  haptic(kind: Haptic): void;
  /** The system's file dialogs. Without them, the browser's serve. */
  files?: Files;
  /** The web app only: resolves once everything is stored for playing offline. */
  offlineReady?: Promise<void>;
}
