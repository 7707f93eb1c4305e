import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import type { WidgetCase } from "./cases";

const ROOT = fileURLToPath(new URL("../widgets", import.meta.url));
const BUILT = join(ROOT, "dist");

/** The libraries are large, so they are installed only for this benchmark. */
export async function buildForms(cases: readonly WidgetCase[]): Promise<void> {
  const flags = ["--no-package-lock", "--ignore-scripts", "--legacy-peer-deps"];
  if (!existsSync(join(ROOT, "node_modules")))
    execFileSync("npm", ["install", ...flags], { cwd: ROOT, stdio: "inherit" });
  await build({
    entryPoints: [...new Set(cases.map(({ form: [file] }) => join(ROOT, "forms", file)))],
    outdir: BUILT,
    bundle: true,
    minify: true,
    format: "esm",
    jsx: "automatic",
    loader: { ".png": "dataurl" },
    define: { "process.env.NODE_ENV": '"production"', "process.env": "{}" },
    logLevel: "error",
  });
}

const pageOf = (
  module: string,
  name: string,
) => `<!doctype html><html lang="en"><link rel="stylesheet" href="/${module}.css">
<body style="font-family: sans-serif; margin: 24px"><h1>Settings</h1><div id="form"></div>
<p style="margin-top: 24px; text-align: right"><button id="save">Save</button></p><p role="status"></p>
<script type="module">
  import { ${name} as mount } from "/${module}.js";
  let value;
  mount(document.querySelector("#form"), (it) => { value = it; });
  document.querySelector("#save").onclick = async () => {
    await fetch("/save", { method: "POST", body: JSON.stringify({ value }) });
    document.querySelector("[role=status]").textContent = "Saved";
  };
</script>`;

/** Serves one form. `stored` has the value of each save. */
export async function serveForm({ form: [file, name] }: WidgetCase) {
  const stored: unknown[] = [];
  const module = file.replace(/\.jsx?$/, "");
  const server = createServer(async (request, response) => {
    const send = (type: string, body: string | Buffer) =>
      response.writeHead(200, { "content-type": type }).end(body);
    const asset = [".js", ".css"].find(
      (it) => request.url === `/${module}${it}` && existsSync(join(BUILT, module + it)),
    );
    if (request.method === "POST") stored.push(JSON.parse(await text(request)).value);
    if (asset)
      send(asset === ".js" ? "text/javascript" : "text/css", readFileSync(join(BUILT, module + asset)));
    else send("text/html; charset=utf-8", request.url === "/" ? pageOf(module, name) : "");
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = server.address();
  const url = `http://127.0.0.1:${typeof address === "object" && address?.port}/`;
  return { url, stored, close: () => server.close().closeAllConnections() };
}
