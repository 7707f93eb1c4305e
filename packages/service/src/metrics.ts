import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Status } from "./vocabulary";
import { OPEN_STATUSES } from "./vocabulary";

export type Metrics = ReturnType<typeof createMetrics>;

export function createMetrics(count: (status: Status) => number) {
  const registry = new Registry();
  const registers = [registry];
  new Gauge({
    ...{
      name: "flow_runs",
      help: "Runs that have not ended, or need review.",
      labelNames: ["status"],
      registers,
    },
    collect() {
      for (const status of [...OPEN_STATUSES, "needs-review"] as const) this.set({ status }, count(status));
    },
  });
  new Gauge({
    ...{
      name: "process_resident_memory_bytes",
      help: "The service's memory, without its browser.",
      registers,
    },
    collect() {
      this.set(process.memoryUsage.rss());
    },
  });
  const counter = (name: string, help: string, labelNames: string[]) =>
    new Counter({ name, help, labelNames, registers });
  return {
    registry,
    ended: counter("flow_runs_ended_total", "Runs that ended. A resumed run counts again.", [
      "workflow",
      "status",
    ]),
    webhooks: counter("flow_webhook_tries_total", "Tries to deliver a webhook.", ["webhook", "outcome"]),
    skipped: counter("flow_schedule_skips_total", "Times of a schedule that gave no run.", ["schedule"]),
    seconds: new Histogram({
      ...{
        name: "flow_run_seconds",
        help: "How long a run's last attempt took.",
        labelNames: ["workflow"],
        registers,
      },
      buckets: [0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300, 900],
    }),
  };
}
