import { parseArgs } from "node:util";
import { compile, describeWorkflow } from "@flow/compiler";
import { isFinished, type Lab, openLab } from "@flow/example-trials";
import { inParallel, printTable } from "../report";
import { CASES, type WidgetCase } from "./cases";
import { buildForms, serveForm } from "./forms";
import { handOn } from "./hands";

const PACES = ["script", "person"] as const;
const GRADES = ["correct", "halted", "not compiled", "wrong value", "not demonstrated"] as const;

interface Trial {
  grade: (typeof GRADES)[number];
  story?: string;
}

export default async function widgets(): Promise<void> {
  const { only, pace } = parseArgs({
    strict: false,
    options: { only: { type: "string" }, pace: { type: "string" } },
  }).values;
  const cases = CASES.filter(({ name }) => typeof only !== "string" || new RegExp(only, "i").test(name));
  const paces = PACES.filter((it) => pace === undefined || it === pace);
  await buildForms(cases);
  const lab = await openLab();
  const rows = await inParallel(cases, async (widget) => {
    const trials = [];
    for (const it of paces) {
      const trial = await tryWidget(lab, widget, it);
      if (trial.story) console.error(`${widget.name}, by a ${it}: ${trial.grade}\n${trial.story}\n`);
      trials.push(trial.grade);
    }
    return [widget.name, ...trials];
  });
  await lab.close();
  printTable(["Widget", ...paces.map((it) => `At a ${it}'s pace`)], rows);
  const counts = GRADES.map((grade) => rows.flat().filter((it) => it === grade).length);
  printTable(GRADES, [counts]);
  if (counts.slice(1).some(Boolean)) process.exitCode = 1;
}

/** Records the form with one value, replays it with another, and grades what the server stored. */
async function tryWidget(lab: Lab, widget: WidgetCase, pace: (typeof PACES)[number]): Promise<Trial> {
  const { url, stored, close } = await serveForm(widget);
  const holds = (values: Record<string, string>) =>
    JSON.stringify(stored) === JSON.stringify([Object.values(values).join(" ")]);
  let failure: Trial["grade"] = "not demonstrated";
  try {
    const recording = await lab.record(url, async (page) => {
      const hand = handOn(page, pace);
      page.setDefaultTimeout(15_000);
      if (pace === "person") await hand.click(page.locator("h1"));
      await widget.demonstrate(hand);
      await hand.click(page.locator("#save"));
      await page.getByText("Saved").waitFor();
    });
    if (!holds(widget.demonstrated)) return { grade: failure, story: `It stored ${JSON.stringify(stored)}.` };
    stored.length = 0;
    failure = "not compiled";
    const { workflow } = compile(recording, { params: widget.demonstrated });
    failure = "halted";
    const result = await lab.replay(workflow, { params: widget.asked });
    if (holds(widget.asked) && isFinished(result)) return { grade: "correct" };
    const isWrong = !holds(widget.asked) && (stored.length > 0 || isFinished(result));
    const story = [...describeWorkflow(workflow), result.message, `It stored ${JSON.stringify(stored)}.`];
    return { grade: isWrong ? "wrong value" : "halted", story: story.join("\n") };
  } catch (error) {
    return { grade: failure, story: String(error) };
  } finally {
    close();
  }
}
