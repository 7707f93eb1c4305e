import type { Shot } from "../folder/formats";
import { flagsOf, isTrouble } from "./flags";
import { happening } from "./happenings";
import { html } from "./html";
import { badge, type Content, count, duration, quiet, sentence } from "./parts";
import { picture } from "./pictures";
import { nameOf, type Turn } from "./turns";

/** A longer timeline is folded into parts of this many, so that the eye and the Tab key can pass over them. */
const PART = 50;

const CHECKS = {
  passed: "Its checks passed.",
  unchecked: "Nothing on the screen confirmed this step.",
  failed: "The step failed.",
  skipped: "The step was skipped.",
};

export function timeline(turns: readonly Turn[], pictures: ReadonlyMap<Shot, string>): Content {
  if (turns.length === 0) return html`<p>${quiet("The run ended before its first step.")}</p>`;
  const short = turns.length <= PART;
  const list = (some: readonly Turn[]) =>
    html`<ol class="timeline">${some.map((turn) => item(turn, pictures, needsEyes(turn) || (short && isProof(turn))))}</ol>`;
  if (short) return list(turns);
  return Array.from({ length: Math.ceil(turns.length / PART) }, (_, index) => {
    const some = turns.slice(index * PART, (index + 1) * PART);
    const writes = some.filter((turn) => turn.start?.write).length;
    const troubled = some.filter(needsEyes).length;
    return html`<details class="part"${troubled > 0 && " open"}><summary><span class="what">${index * PART + 1} to ${index * PART + some.length} of ${turns.length}</span>
<span class="badges">${writes > 0 && quiet(count(writes, "write"))}${troubled > 0 && badge("warn", `${troubled} to look at`)}</span></summary>${list(some)}</details>`;
  });
}

/** Which record was taken, and what was written, are what a reader comes for. */
const isProof = ({ start, events }: Turn) =>
  start?.write === true || events.some(({ type }) => type === "record-picked");

const needsEyes = (turn: Turn) =>
  flagsOf(turn).some(isTrouble) || turn.shots.some((shot) => shot.moment === "stop");

function item(turn: Turn, pictures: ReadonlyMap<Shot, string>, open: boolean): Content {
  const { start, report, events, shots } = turn;
  const flags = flagsOf(turn);
  const tone =
    (["bad", "warn", "good"] as const).find((one) => flags.some((flag) => flag.tone === one)) ?? "plain";
  const figures = shots.map((shot) => picture(shot, pictures.get(shot)));
  return html`<li id="${turn.anchor}"><details${open && " open"}><summary><span class="number ${tone}">${start?.number ?? "·"}</span>
<span class="what">${start ? sentence(start.description) : nameOf(turn)} ${start?.within && quiet(start.within)}</span>
<span class="badges">${flags.map((flag) => badge(flag.tone, flag.text))}</span><span class="time">${report && duration(report.durationMs)}</span></summary>
<div class="body">${events.map(happening)}${figures.length > 0 && html`<div class="pictures">${figures}</div>`}${footnote(turn)}</div></details></li>`;
}

function footnote({ start, report, stopped }: Turn): Content {
  if (!start) return false;
  const { by = [], changed = [] } = report?.found ?? {};
  const checks = report ? CHECKS[report.checks] : "The run ended during this step.";
  const sentences = [
    stopped && report?.checks !== "failed" ? "The run stopped here." : checks,
    by.length > 0 && `Found by ${by.join(", ")}.`,
    changed.length > 0 && `No longer as recorded: ${changed.join(", ")}.`,
  ];
  return html`<p class="quiet"><code>${start.step}</code> ${sentences.filter(Boolean).join(" ")}</p>`;
}
