import { readBundle } from "@flow/ir/files";
import { NativeConnection } from "@temporalio/worker";
import { runWorker } from "../dist/index.js";

const { address, taskQueue, bundle, out, url, dbPath } = JSON.parse(process.argv[2]);
await runWorker({
  temporal: {
    connection: await NativeConnection.connect({ address }),
    taskQueue,
    stickyQueueScheduleToStartTimeout: 2000,
  },
  workflows: [await readBundle(bundle)],
  out,
  url,
  approve: true,
  timeoutMs: 5000,
  oracle: `sqlite:${dbPath}`,
  onEvent: (event) => event.type === "write-sending" && console.log("sending"),
});
