import type { RunEvent, RunResult } from "@flow/ir";
import type { DriftSignal } from "../folder/drift";
import type { RunHeader, Shot } from "../folder/formats";
import { commandsFor } from "./commands";
import { html } from "./html";
import { type Content, note, section } from "./parts";
import { embedPictures } from "./pictures";
import { renderPage } from "./shell";
import { about, attention, drift, inputs, outputs, timings } from "./summaries";
import { timeline } from "./timeline";
import { turnsOf } from "./turns";
import { VERDICTS, verdict } from "./verdict";

/** All of it is redacted already. */
export interface ReportedRun {
  header: RunHeader;
  events: readonly RunEvent[];
  result: RunResult;
  shots: readonly Shot[];
  drift: readonly DriftSignal[];
  /** What the folder lacks, or holds in doubt. */
  notices: readonly string[];
  bundle?: string;
}

export async function renderReport(run: ReportedRun, dir: string): Promise<string> {
  const { header, events, result, notices } = run;
  const turns = turnsOf(events, run.shots, "stop" in result ? result.stop : undefined);
  const all: [id: string, title: string, content: Content][] = [
    ["outputs", "Outputs", outputs(result)],
    ["attention", "Worth a look", attention(turns)],
    ["timeline", "Timeline", timeline(turns, embedPictures(turns, dir))],
    ["drift", "Drift", drift(run.drift, turns)],
    ["timings", "Slowest steps", timings(turns)],
    ["inputs", "Inputs", inputs(header)],
    ["about", "About this run", about(header, result, events)],
  ];
  const sections = all.filter(([, , content]) => content);
  const body = html`${verdict(header, result, turns, commandsFor(result, dir, run.bundle))}
${
  notices.length > 0 &&
  note(
    "warn",
    "About this evidence",
    notices.map((text) => html`<p>${text}</p>`),
  )
}
<nav aria-label="Sections">${sections.map(([id, title]) => html`<a href="#${id}">${title}</a>`)}</nav>
${sections.map((parts) => section(...parts))}
<footer>Sensitive values are redacted. Check that no file of this run has changed with <code>flow verify</code>.</footer>`;
  return renderPage({ title: `${VERDICTS[result.status].title}: ${header.workflow.name}`, body });
}
