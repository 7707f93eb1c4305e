#!/usr/bin/env node
import { main } from "./main";

// A reader such as `head` may leave, and a run must still end with its result on disk.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE" && error.code !== "EIO") throw error;
  });
}

await main(process.argv);
