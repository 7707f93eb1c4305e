import { join } from "node:path";
import { RunEvent } from "@flow/ir";
import { EVENT_FORMAT } from "@flow/ir/internal";
import type { Redactor } from "../redact/redactor";
import { type Disk, jsonLine, jsonText, serial } from "./disk";
import { FILES, RUN_FORMAT, type RunHeader } from "./formats";
import { readLines } from "./read";

/** Keeps events.jsonl, and a record of each approval. */
export function openEventLog(disk: Disk, redactor: Redactor, workflow: RunHeader["workflow"]) {
  const earlier = readLines(join(disk.dir, FILES.events), RunEvent, EVENT_FORMAT);
  const earlierApprovals = earlier.items.filter((event) => event.type === "approval").length;
  const logged: RunEvent[] = [];
  let approvals = earlierApprovals;
  // This drops a torn last line.
  disk.write(FILES.events, earlier.text);

  function keepApproval({ at, approved, by, write }: Extract<RunEvent, { type: "approval" }>): void {
    const record = { format: RUN_FORMAT, at, workflow, approved, by, write };
    disk.write(`approvals/${serial(++approvals)}.json`, jsonText(record));
  }

  return {
    earlier: earlier.items,
    count: () => earlier.items.length + logged.length,
    add(event: RunEvent): void {
      const redacted = redactor.value(event);
      logged.push(redacted);
      disk.append(FILES.events, jsonLine(redacted));
      if (redacted.type === "approval") keepApproval(redacted);
    },
    /** Every event of the run. A value may prove sensitive only after it was logged, so they are redacted again. */
    close(): RunEvent[] {
      const events = redactor.value(logged);
      const text = events.map(jsonLine).join("");
      if (disk.problems().length > 0 || text !== logged.map(jsonLine).join("")) {
        disk.write(FILES.events, earlier.text + text);
        approvals = earlierApprovals;
        for (const event of events) if (event.type === "approval") keepApproval(event);
      }
      return [...redactor.value(earlier.items), ...events];
    },
  };
}
