import { invoke } from "@tauri-apps/api/core";
import type { Command, Reply } from "../bindings";
import type { Backend } from "./backend";

/** The commands that have a Tauri command of their own. The rest go through `send`. */
const NAMED: Partial<Record<Command["type"], string>> = {
  roll: "roll",
  move: "move_checker",
  undo: "undo",
  confirm: "confirm",
  double: "offer_double",
  take: "take",
  drop: "drop",
};

export async function connect(): Promise<Backend> {
  return {
    send(request) {
      const { type, ...fields } = request.command;
      const name = NAMED[type];
      return name ? invoke<Reply>(name, { revision: request.revision, ...fields }) : invoke<Reply>("send", { request });
    },
    files: {
      open: (backup) => invoke<ArrayBuffer>("open_file", { backup }),
      save: (name, text) => invoke("save_file", { name, text }),
    },
    haptic(kind) {
      invoke("haptic", { kind }).catch(() => undefined);
    },
  };
}
