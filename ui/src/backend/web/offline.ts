/** How long a visitor who starts no game waits before the other games are fetched anyway. */
const IDLE_MS = 15_000;

/**
 * Installs the service worker, and resolves once every game can be played offline. The other games'
 * weights wait for `firstGame`, so that they never slow it. Where there can be no service worker, it
 * never resolves.
 */
export async function goOffline(firstGame: Promise<void>): Promise<void> {
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return new Promise(() => undefined);
  const idle = new Promise((resolve) => {
    setTimeout(resolve, IDLE_MS);
    addEventListener("appinstalled", resolve);
  });
  const due = Promise.race([firstGame, idle]);
  while (!(await cacheEverything(due).catch(() => false))) {
    await new Promise((resolve) => {
      addEventListener("online", resolve, { once: true });
      document.addEventListener("visibilitychange", resolve, { once: true });
    });
  }
}

async function cacheEverything(due: Promise<unknown>): Promise<boolean> {
  const worker = await activeWorker();
  if (await ask(worker, "check")) return true;
  await due;
  return ask(worker, "complete");
}

async function activeWorker(): Promise<ServiceWorker> {
  const { active, waiting, installing } = await navigator.serviceWorker.register("./sw.js");
  const worker = active ?? waiting ?? installing;
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  if (worker?.state !== "activated") throw new Error("the service worker could not be installed");
  return worker;
}

/** Whether the worker then holds every file. */
function ask(worker: ServiceWorker, request: "check" | "complete"): Promise<boolean> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<boolean>) => resolve(data);
    worker.postMessage(request, [port2]);
  });
}
