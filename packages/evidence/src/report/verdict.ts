import type { RunResult } from "@flow/ir";
import { type Labelled, mayHaveLanded } from "@flow/ir/internal";
import type { RunHeader } from "../folder/formats";
import type { Command } from "./commands";
import { html } from "./html";
import { type Content, count, duration, facts, moment, sentence, type Tone } from "./parts";
import type { Turn } from "./turns";
import { wordsFor } from "./write-words";

export const VERDICTS: Record<RunResult["status"], { tone: Tone; title: string; sign: string }> = {
  verified: { tone: "good", title: "Verified", sign: "M6 12.5l4 4 8-9" },
  completed: { tone: "info", title: "Completed", sign: "M6 12.5l4 4 8-9" },
  outcome: { tone: "info", title: "Outcome", sign: "M6 12h12M13 7l5 5-5 5" },
  halted: { tone: "warn", title: "Halted", sign: "M9 7v10M15 7v10" },
  "needs-review": { tone: "bad", title: "Needs review", sign: "M12 6v8M12 18v.01" },
};

export function verdict(
  header: RunHeader,
  result: RunResult,
  turns: readonly Turn[],
  commands: readonly Command[],
): Content {
  const { tone, title, sign } = VERDICTS[result.status];
  const totals = [
    count(result.steps.length, "step"),
    count(result.writes.length, "write"),
    duration(result.durationMs),
  ];
  return html`<header class="verdict ${tone}">
<h1><svg viewBox="0 0 24 24" aria-hidden="true"><path d="${sign}"/></svg>${title}${result.status === "outcome" && html` <code>${result.code}</code>`}</h1>
<p class="quiet"><strong>${header.workflow.name}</strong> · ${moment(header.startedAt)} · ${totals.join(" · ")}</p>
${account(result, turns)}
${forWhom(result, turns)}
<div class="next"><h2>What to do next</h2>${nextSteps(result, turns).map((text) => html`<p>${text}</p>`)}
${facts(commands.map(([when, line]) => [when, html`<code>${line}</code>`]))}</div>
</header>`;
}

function account(result: RunResult, turns: readonly Turn[]): Content {
  if (!("stop" in result)) {
    const lines = result.message.replace(/^(?:Verified|Completed): \d+ steps?\. /, "").split("\n");
    return lines.map((text, at) => html`<p class="${at === 0 && "lead"}">${text.trim()}</p>`);
  }
  const { step, expected, seen, reason } = result.stop;
  const turn = turns.find(({ stopped }) => stopped);
  const where = step && `Step ${step.number} of ${step.of}`;
  const elsewhere = result.steps.length > 0 ? "After the last step." : "Before the first step.";
  return [
    html`<p class="lead">${step ? html`${turn ? html`<a href="#${turn.anchor}">${where}</a>` : where}: ${step.description}` : elsewhere}</p>`,
    facts([
      ["Expected", expected ? sentence(expected) : undefined],
      ["Seen", sentence(seen)],
      ["Written", written(result)],
      ["Reason", html`<code>${reason}</code>`],
    ]),
  ];
}

/** The record and the values of the latest write, or the record that was picked, as the screen names them. */
function forWhom({ writes }: RunResult, turns: readonly Turn[]): Content {
  const events = turns.flatMap((turn) => turn.events);
  const intent = events.findLast((event) => event.type === "approval")?.write;
  const picked = events
    .findLast((event) => event.type === "record-picked")
    ?.keys.map(({ label, live }) => ({ label, value: live }));
  const list = (values: readonly Labelled[] = []) =>
    values.map(({ label, value }) => `${label}: ${value}`).join("\n") || undefined;
  const isSent = writes.some((write) => write.step === intent?.step && mayHaveLanded(write));
  return facts([
    ["Record", list(intent?.subject) ?? list(picked)],
    [isSent ? "Values sent" : "Values entered", list(intent?.entries)],
  ]);
}

function written({ writes }: RunResult): string {
  const fates = writes.map((write) => wordsFor(write).fate);
  const parts = [...new Set(fates)].map(
    (fate) => `${count(fates.filter((it) => it === fate).length, "write")} ${fate}`,
  );
  return parts.length > 0 ? `${parts.join("; ")}.` : "Nothing.";
}

function nextSteps(result: RunResult, turns: readonly Turn[]): Content[] {
  const has = (state: string) => result.writes.some((write) => write.state === state);
  const again =
    (has("verified") || has("unverified")) && "What was already written would be written again by a new run.";
  const heal =
    result.patches.length > 0 &&
    html`The application has changed. Review the proposed patches with <code>flow heal</code>.`;
  const meddled = turns.find(({ events }) =>
    events.some((event) => event.type === "input" && event.outOfTurn),
  );
  const check =
    meddled && html`Someone gave <a href="#${meddled.anchor}">input out of turn</a>. Check what it did.`;
  const advice = (): (string | false)[] => {
    switch (result.status) {
      case "verified":
        return [heal || meddled ? "The work is done." : "Nothing. The work is done."];
      case "completed":
        return has("unverified")
          ? [
              "If the write matters, look for it in the application. With an oracle, a run checks that by itself.",
            ]
          : [heal || meddled ? "The work is done." : "Nothing. The work is done."];
      case "outcome":
        return result.code === "invalid_input"
          ? ["Correct the input, and run again.", again]
          : ["Act on this answer. It comes from the application, and is no fault of the run.", again];
      case "halted":
        return [result.stop.advice];
      case "needs-review":
        return ["Do not run this again yet: that could write twice.", result.stop.advice];
    }
  };
  return [...advice(), check, heal].filter(Boolean);
}
