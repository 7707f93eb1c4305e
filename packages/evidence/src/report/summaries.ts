import { basename } from "node:path";
import type { RunEvent, RunResult } from "@flow/ir";
import type { DriftSignal } from "../folder/drift";
import type { RunHeader } from "../folder/formats";
import { flagsOf, isTrouble } from "./flags";
import { html } from "./html";
import { badge, type Content, count, duration, facts, quiet, sentence, table } from "./parts";
import { nameOf, type Turn } from "./turns";

/** A summary points into the timeline, which holds everything. */
const MAX_ROWS = 20;
const SLOWEST = 5;

const link = (turn: Turn) => html`<a href="#${turn.anchor}">${nameOf(turn)}</a>`;
const what = (turn: Turn) => sentence(turn.start?.description ?? "");
const more = (total: number) => total > MAX_ROWS && html`<p>${quiet(`And ${total - MAX_ROWS} more.`)}</p>`;

export function outputs({ outputs, downloads, tables = [] }: RunResult): Content {
  const all = Object.entries(outputs).map(([name, value]) => {
    const records = [value].flat().filter((it) => typeof it === "object");
    return { name, value, records };
  });
  const read = all.map(({ name, value, records }) => {
    const isPartial = tables.some((it) => it.name === name && !it.whole);
    const size = [
      count([value].flat().length, "row"),
      isPartial && html` ${badge("warn", "May not be whole")}`,
    ];
    return [name, records.length > 0 || String(value) === "" ? size : [value].flat().join("\n")] as const;
  });
  const files = downloads.map(({ name, path }) => (path ? `downloads/${basename(path)}` : name));
  const summary = facts([...read, ["Downloaded", files.length > 0 && files.join("\n")]]);
  const samples = all.flatMap(({ name, records }) => {
    const titles = Object.keys(records[0] ?? {});
    const rows = records.slice(0, MAX_ROWS).map((record) => titles.map((title) => record[title] ?? ""));
    return rows.length > 0 ? [html`<h3>${name}</h3>`, table(titles, rows), more(records.length)] : [];
  });
  return summary && [summary, samples];
}

/** The steps in which something out of the ordinary happened, where the timeline is too long to show that. */
export function attention(turns: readonly Turn[]): Content {
  const flagged = turns
    .map((turn) => ({ turn, flags: flagsOf(turn).filter((flag) => flag.tone === "info" || isTrouble(flag)) }))
    .filter(({ flags }) => flags.length > 0)
    .sort((a, b) => Number(b.flags.some(isTrouble)) - Number(a.flags.some(isTrouble)));
  if (turns.length <= MAX_ROWS || flagged.length === 0) return false;
  const rows = flagged
    .slice(0, MAX_ROWS)
    .map(({ turn, flags }) => [
      link(turn),
      what(turn),
      flags.map(({ tone, text }) => html`${badge(tone, text)} `),
    ]);
  return [table(["Where", "Step", "What happened"], rows), more(flagged.length)];
}

function describeSignal(signal: DriftSignal): string {
  switch (signal.kind) {
    case "evidence-changed":
      return `Changed: ${signal.changed.join(", ")}. Found by ${signal.foundBy.join(", ")}.`;
    case "healed":
      return "A patch is proposed.";
    case "interrupted":
      return `Interrupted by ${signal.rule}.`;
  }
}

export function drift(signals: readonly DriftSignal[], turns: readonly Turn[]): Content {
  const byStep = new Map<string | undefined, Set<string>>();
  for (const signal of signals)
    byStep.set(signal.step, (byStep.get(signal.step) ?? new Set()).add(describeSignal(signal)));
  const rows = [...byStep].slice(0, MAX_ROWS).map(([step, texts]) => {
    const within = signals.find((signal) => signal.step === step)?.within;
    const turn = turns.find(({ start }) => start?.step === step && start?.within === within);
    return [turn ? link(turn) : step, [...texts].join(" ")];
  });
  return rows.length > 0 && [table(["Where", "Signal"], rows), more(byStep.size)];
}

export function timings(turns: readonly Turn[]): Content {
  const timed = turns.flatMap((turn) => (turn.report ? [{ turn, ms: turn.report.durationMs }] : []));
  const slowest = timed.sort((a, b) => b.ms - a.ms).slice(0, SLOWEST);
  const bar = (ms: number) =>
    html`<span class="bar"><svg aria-hidden="true"><rect width="${(100 * ms) / (slowest[0]?.ms || 1)}%" height="100%" rx="3"/></svg>${duration(ms)}</span>`;
  return table(
    ["Where", "Step", "Time"],
    slowest.map(({ turn, ms }) => [link(turn), what(turn), bar(ms)]),
  );
}

export function inputs({ params }: RunHeader): Content {
  return facts(Object.entries(params).map(([name, value]) => [name, [value].flat().join("\n")]));
}

const CHECKPOINTS = {
  passed: "Passed",
  unchecked: "Unchecked",
  failed: "Failed",
  "not-reached": "Not reached",
};

export function about(header: RunHeader, result: RunResult, events: readonly RunEvent[]): Content {
  const { workflow } = header;
  const calls = events.filter((event) => event.type === "model-call");
  const tokens = (key: "inputTokens" | "outputTokens") =>
    calls.reduce((sum, call) => sum + (call[key] ?? 0), 0);
  const usage = `${count(calls.length, "call")}; ${tokens("inputTokens")} input and ${tokens("outputTokens")} output tokens reported`;
  return facts([
    ["Workflow", `${workflow.name}, revision ${workflow.revision}`],
    ["Description", workflow.description],
    ["Bundle SHA-256", workflow.sha256 && html`<code>${workflow.sha256}</code>`],
    ["Start", header.url],
    ["Oracle", header.oracle ?? "None"],
    ["Final checkpoint", CHECKPOINTS[result.checkpoint]],
    ["Model", calls.length > 0 ? usage : "No calls"],
    ["Made by", `Flow ${header.flowVersion}, ${header.kind}`],
  ]);
}
