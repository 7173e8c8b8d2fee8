/** What `vite --mode web` adds to the page to make it an installable, offline app. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { transformWithEsbuild, type Plugin } from "vite";
import type { Release } from "./release";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

export function webApp(): Plugin[] {
  let folder = "";
  let entry = "";
  const backend: Plugin = {
    name: "tawla-web-backend",
    config: ({ build }) => ({
      build: { outDir: build?.outDir ?? "dist-web" },
      server: { fs: { allow: [here("../..")] } },
      resolve: {
        alias: [
          { find: /^#wasm-file/, replacement: here("../../target/web/tawla_web_bg.wasm") },
          { find: "#wasm", replacement: here("../../target/web/tawla_web.js") },
        ],
      },
    }),
  };
  const offline: Plugin = {
    name: "tawla-web-offline",
    apply: "build",
    configResolved({ root, build }) {
      folder = resolve(root, build.outDir);
    },
    transformIndexHtml: () => [
      { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
      { tag: "link", attrs: { rel: "manifest", href: "./manifest.webmanifest" }, injectTo: "head" },
      { tag: "link", attrs: { rel: "icon", href: "./icons/icon-192.png" }, injectTo: "head" },
      { tag: "link", attrs: { rel: "apple-touch-icon", href: "./icons/apple-touch-icon.png" }, injectTo: "head" },
    ],
    generateBundle(_, bundle) {
      entry = Object.values(bundle).find((file) => file.type === "chunk" && file.isEntry)?.fileName ?? "";
      this.emitFile({
        type: "asset",
        fileName: "manifest.webmanifest",
        source: readFileSync(here("manifest.webmanifest")),
      });
    },
    writeBundle: () => writeServiceWorker(folder, entry),
  };
  return [backend, offline];
}

/** Writes `sw.js` for the release in `folder`, whose page loads the script `entry`. */
async function writeServiceWorker(folder: string, entry: string): Promise<void> {
  const hash = (data: string | Buffer): string => createHash("sha256").update(data).digest("base64");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort()
    .map((path) => ({
      path: path.split(sep).join("/"),
      integrity: `sha256-${hash(readFileSync(join(folder, path)))}`,
      later: /\.(net|png|woff)$/.test(path),
    }));
  const release: Release = {
    version: hash(JSON.stringify(files)).slice(0, 12),
    entry,
    files: files.filter(({ path }) => path !== "index.html"),
  };
  const source = here("service-worker.ts");
  const { code } = await transformWithEsbuild(readFileSync(source, "utf8"), source, {
    format: "iife",
    target: "es2019",
  });
  writeFileSync(join(folder, "sw.js"), `const RELEASE = ${JSON.stringify(release)};\n${code}`);
}
