// Headless Chromium, on a folder that is served as static files.
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { preview } from "vite";

/** The one that `SUREFOOT_CHROMIUM` names, or else `chromium` on the path. */
export function launch() {
  const onPath = () => execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const executablePath = process.env.SUREFOOT_CHROMIUM ?? onPath();
  const args = ["--disable-quic", "--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
  return chromium.launch({ executablePath, args });
}

export function addressOf(server: { resolvedUrls: { local: string[] } | null }): string {
  if (!server.resolvedUrls) throw new Error("the server is not listening");
  return server.resolvedUrls.local[0];
}

export function serve(folder: string) {
  const where = { host: "127.0.0.1", port: 0 };
  return preview({ configFile: false, build: { outDir: folder }, preview: where });
}
