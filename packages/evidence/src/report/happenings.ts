import type { RunEvent } from "@flow/ir";
import { type Owner, patchDifferences } from "@flow/ir/internal";
import { html } from "./html";
import { type Content, count, facts, moment, note, quiet, sentence, table } from "./parts";
import type { EventOf } from "./turns";
import { writeNote } from "./writes";

const OWNERS: Record<Owner, string> = {
  automation: "automation",
  waiting: "waiting for a person",
  person: "a person",
  resuming: "resuming",
};

const REFUSED = { origin: "an origin", action: "an action", secret: "to type a secret", write: "a write" };

const line = (at: string, text: Content) =>
  html`<p class="line"><time datetime="${at}">${at.slice(11, 19)}</time> <span>${text}</span></p>`;

/** One event of a step, as the timeline shows it. */
export function happening(event: RunEvent): Content {
  switch (event.type) {
    case "record-picked":
      return identity(event);
    case "approval":
      return approval(event);
    case "write-sending":
      return line(event.at, "The write was sent.");
    case "write-settled":
      return writeNote(event.write);
    case "output-read":
      return line(event.at, html`Read <code>${event.name}</code>: ${event.value}`);
    case "patch-proposed":
      return heal(event);
    case "recovery":
      return note(
        event.recovered ? "info" : "warn",
        event.recovered ? "Recovered from an interruption" : "Could not recover from an interruption",
        html`<p>Rule <code>${event.rule}</code>, use ${event.use} of ${event.budget}.</p>`,
      );
    case "guardrail":
      return note("warn", `A guardrail refused ${REFUSED[event.refused]}`, html`<p>${event.detail}</p>`);
    case "owner-changed":
      return line(
        event.at,
        `Owner: ${OWNERS[event.from]} → ${OWNERS[event.to]} (${event.actor}). ${sentence(event.reason)}`,
      );
    case "input": {
      const input = line(event.at, `${event.actor}: ${event.description}`);
      return event.outOfTurn
        ? note("bad", `Input out of turn (owner: ${OWNERS[event.owner]})`, input)
        : input;
    }
    case "model-call":
      return line(event.at, modelCall(event));
    case "run-started":
      return note("info", `The run was resumed at ${moment(event.at)}`);
    case "step-started":
    case "step-finished":
    case "run-finished":
      return false;
  }
}

function identity({ keys }: EventOf<"record-picked">): Content {
  const rows = keys.map(({ label, expected, live }) => [
    label,
    expected ?? quiet("read from the record"),
    live,
  ]);
  return note(
    "plain",
    keys.some((key) => key.expected !== undefined) ? "The record matched" : "The record",
    table(["Key", "Recorded or given", "Live"], rows),
  );
}

function approval({ approved, by, at, write }: EventOf<"approval">): Content {
  const pairs = (items: typeof write.subject) =>
    items.length > 0 && items.map(({ label, value }) => html`<div>${quiet(label)} ${value}</div>`);
  return note(
    approved ? "plain" : "warn",
    approved ? "Approved" : "Not approved",
    facts([
      ["By", html`${by} ${quiet(moment(at))}`],
      ["Subject", pairs(write.subject)],
      ["Entered", pairs(write.entries)],
    ]),
  );
}

function heal({ patch }: EventOf<"patch-proposed">): Content {
  const none = quiet("none");
  const rows = patchDifferences(patch).map(({ evidence, before, after }) => [
    evidence,
    before ?? none,
    after ?? none,
  ]);
  return note("info", "Healed: the target was found by other evidence", [
    table(["Evidence", "Recorded", "Live"], rows),
    html`<p>The bundle is unchanged. Review the patch with <code>flow heal</code>.</p>`,
  ]);
}

function modelCall({ model, responseId, inputTokens, outputTokens }: EventOf<"model-call">): Content {
  const tokens = [
    inputTokens !== undefined && count(inputTokens, "input token"),
    outputTokens !== undefined && count(outputTokens, "output token"),
  ].filter(Boolean);
  return html`Asked <code>${model}</code>${tokens.length > 0 && `: ${tokens.join(", ")}`}. ${quiet(responseId)}`;
}
