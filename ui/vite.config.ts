import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { webApp } from "./web/plugin";

export default defineConfig(({ mode }) => ({
  // Relative, so that the same files work inside Tauri and from any host and sub-path.
  base: "./",
  plugins: mode === "web" ? webApp() : [],
  resolve: {
    alias: {
      "#backend": fileURLToPath(new URL(`src/backend/${mode === "web" ? "web" : "tauri"}.ts`, import.meta.url)),
    },
  },
  clearScreen: false,
  server: { port: 1420, strictPort: true },
  worker: { format: "es" },
  build: {
    // An old WebView shows a blank page on syntax that it does not know.
    target: ["es2019", "chrome87", "safari14"],
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
}));
