import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";

const running = new Set();

process.on("exit", () => running.forEach(killGroup));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

function killGroup(child) {
  try {
    process.kill(-child.pid, "SIGKILL");
  } catch (error) {
    if (error.code !== "ESRCH") throw error;
  }
}

/** Starts a program in a process group of its own, which ends with this process at the latest. */
export async function start(program, args, options) {
  const child = spawn(program, args, { stdio: "ignore", detached: true, ...options });
  child.exited = new Promise((resolve) => child.on("exit", resolve));
  await once(child, "spawn");
  running.add(child);
  return child;
}

/** Kills a program from `start`, and all that it has started. */
export async function stop(child) {
  if (running.delete(child)) killGroup(child);
  await child.exited;
}

/** What Linux says of a process, or null once it has ended. `ticks` is its CPU time, at 100 a second. */
export function status(pid) {
  let line;
  try {
    line = fs.readFileSync(`/proc/${pid}/stat`, "utf8");
  } catch {
    return null;
  }
  const [, name, rest] = line.match(/\((.*)\) (.*)/);
  const fields = rest.split(" ");
  // A dead process shows as a zombie while its other threads still run.
  if (fields[0] === "Z" && fields[17] === "1") return null;
  return { pid, name, parent: Number(fields[1]), ticks: Number(fields[11]) + Number(fields[12]) };
}

/** A process's children, then theirs, and so on. */
export function descendants(pid) {
  const all = fs
    .readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .flatMap((name) => status(Number(name)) ?? []);
  const found = all.filter((other) => other.parent === pid);
  for (const child of found) found.push(...all.filter((other) => other.parent === child.pid));
  return found;
}
