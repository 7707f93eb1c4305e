import { cpus } from "node:os";

const BENCHMARKS: Record<string, () => Promise<{ default: () => Promise<void> }>> = {
  speed: () => import("./speed"),
  "pixel-speed": () => import("./pixel-speed"),
  "pixel-scale": () => import("./pixel-scale"),
  drift: () => (process.argv.includes("--pixels") ? import("./pixel-drift") : import("./drift")),
  identity: () => import("./identity"),
  effects: () => import("./effects"),
  batch: () => import("./batch"),
  tables: () => import("./tables"),
  text: () => import("./text"),
  languages: () => import("./languages"),
  serve: () => import("./serve"),
  crash: () => import("./crash"),
  "oracle-scale": () => import("./oracle-scale"),
  widgets: () => import("./widgets"),
  "real-apps": () => import("./real-apps"),
};

const name = process.argv[2] ?? "";
const load = Object.hasOwn(BENCHMARKS, name) ? BENCHMARKS[name] : undefined;
if (load) {
  console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}\n`);
  await (await load()).default();
} else {
  console.error(`Usage: pnpm bench <${Object.keys(BENCHMARKS).join(" | ")}>`);
  process.exitCode = 2;
}
