// Runs the built command once for each message, and says when a process of its own would have ended.
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

// It notes the temporary folder as it loads, and that of the first command will not last.
createRequire(import.meta.url)("playwright-core");

const [node, , bin] = process.argv;
let count = 0;

process.on("message", async ({ args, cwd, env, mark }) => {
  process.chdir(cwd);
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.argv = [node, bin, ...args];
  process.exitCode = 0;
  // The entry adds its own each time.
  for (const stream of [process.stdout, process.stderr]) stream.removeAllListeners("error");

  process.channel.unref();
  process.once("beforeExit", () => {
    process.channel?.ref();
    process.stdout.write(`${mark}${process.exitCode}${mark}`);
    process.stderr.write(`${mark}${process.exitCode}${mark}`);
  });
  // The query has the entry run again. What it imports is loaded once.
  await import(`${pathToFileURL(bin)}?${count++}`);
});
