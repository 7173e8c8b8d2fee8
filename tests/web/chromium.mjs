/** Real Chromium, set up as a phone. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const PORTRAIT = { width: 390, height: 844 };
export const LANDSCAPE = { width: 844, height: 390 };
/** A name for this machine that the browser does not trust as it trusts its own address. */
export const INSECURE_HOST = "plain.test";

function executable() {
  const folders = process.env.PATH.split(delimiter);
  const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) => folders.map((f) => join(f, name)));
  const path = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!path) throw new Error("Chromium is not on PATH: install it, or set CHROMIUM");
  return path;
}

/** Starts a browser that keeps its data in `profile`. A private window could not install the app. */
export function launch(profile, options = {}) {
  return chromium.launchPersistentContext(profile, {
    executablePath: executable(),
    args: [
      "--disable-gpu",
      "--no-proxy-server",
      "--disable-quic",
      `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`,
    ],
    viewport: PORTRAIT,
    isMobile: true,
    hasTouch: true,
    locale: "en",
    ...options,
  });
}
