import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { PassThrough } from "node:stream";
import { environmentWith, flowBin } from "../src/cli";

const STREAMS = ["stdout", "stderr"];
const idle = new Set();

function startHost() {
  const host = fork(new URL("command-host.mjs", import.meta.url), [flowBin], {
    execArgv: process.execArgv.filter((flag) => /semi-space|interrupt-budget/.test(flag)),
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });
  for (const name of STREAMS) host[name].setEncoding("utf8");
  return host.once("exit", () => idle.delete(host));
}

/**
 * Like `runFlow`, in a process that earlier commands have used: loading is most of what a command costs.
 * The process runs one command at a time, and takes signals and kills as the command's own would.
 */
export function runWarmFlow(args, { cwd, env }) {
  const [host = startHost()] = idle;
  idle.delete(host);
  const mark = randomUUID();
  const ending = new RegExp(`${mark}(\\d+)${mark}$`);
  const output = { stdout: "", stderr: "" };
  let isOver = false;
  const child = { pid: host.pid, stderr: new PassThrough({ encoding: "utf8" }) };
  child.kill = (signal) => isOver || host.kill(signal);

  const exit = new Promise((resolve) => {
    function end(code) {
      isOver = true;
      host.off("close", end);
      for (const name of STREAMS) host[name].removeAllListeners("data");
      resolve({ code, stdout: output.stdout.replace(ending, ""), stderr: output.stderr.replace(ending, "") });
    }
    host.on("close", end);
    host.stderr.on("data", (text) => child.stderr.write(text));
    for (const name of STREAMS) {
      host[name].on("data", (text) => {
        output[name] += text;
        if (!STREAMS.every((it) => ending.test(output[it]))) return;
        // A signal that came late may still end it.
        if (host.killed) host.disconnect();
        else idle.add(host);
        end(Number(ending.exec(output.stdout)[1]));
      });
    }
  });
  host.send({ args, cwd, env: environmentWith(env), mark });
  return Object.assign(exit, { child });
}
