// A plain static host for the built app, on a sub-path, that a test can cut off or update.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize, resolve } from "node:path";
import { gzipSync } from "node:zlib";

import { lagFile } from "./lag.js";
import { ROOT } from "./root.js";

/** The build under test. */
export const BUILD = resolve(ROOT, process.env.TAWLA_WEB ?? "ui/dist-web");

const BASE = "/games/tawla/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export async function startHost(folder = BUILD) {
  const host = {
    folder,
    /** Paths for which the connection is dropped. A promise holds the request up. */
    cut: () => false,
    /** What has been served: `{ path, body }`. */
    served: [],
    /** The bytes served so far, as they are and as a compressing host would send them. */
    transferred: () => ({
      plain: host.served.reduce((sum, { body }) => sum + body.length, 0),
      gzip: host.served.reduce((sum, { body }) => sum + gzipSync(body).length, 0),
    }),
  };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const path = normalize(pathname.slice(BASE.length) || "index.html");
    await lagFile();
    if (await host.cut(path)) return request.socket.destroy();
    const body = pathname.startsWith(BASE) && (await readFile(join(host.folder, path)).catch(() => null));
    if (!body) return response.writeHead(404).end();
    host.served.push({ path, body });
    // What GitHub Pages sends: long enough for a stale copy to do harm.
    response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "", "cache-control": "max-age=600" }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.url = `http://127.0.0.1:${server.address().port}${BASE}`;
  host.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}
