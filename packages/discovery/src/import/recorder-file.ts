import { readJsonFile } from "@flow/ir/internal/files";
import { messageOf } from "@flow/ir/internal/text";
import type { Step } from "@puppeteer/replay";
import { z } from "zod";
import { DiscoveryError } from "../error";

/** A Chrome DevTools Recorder file, all of whose steps Flow can take. */
export interface RecorderFile {
  title: string;
  /** Where it starts. */
  url: string;
  /** In milliseconds, for each step. */
  timeout?: number;
  /** `number` counts from 1, as in the file. */
  steps: { number: number; step: Step }[];
  /** The steps that are left out, a sentence each. */
  notes: string[];
}

/** A task takes a few dozen. */
const MAX_STEPS = 2000;

const Outline = z.object({
  steps: z.array(z.unknown()).max(MAX_STEPS, `it has more than ${MAX_STEPS} steps`),
});

/** Reads the file and performs nothing. It names every step that could not be taken. */
export async function readRecorderFile(path: string): Promise<RecorderFile> {
  const { parse, parseStep } = await import("@puppeteer/replay");
  const data = await readJsonFile(path, "Recorder file");
  const refuse = (problems: string[]) =>
    new DiscoveryError([`${path} cannot be imported, and nothing was done.`, ...problems].join("\n  "));
  const outline = Outline.safeParse(data);
  if (!outline.success)
    throw refuse([`It is not the JSON that Chrome's Recorder exports: ${z.prettifyError(outline.error)}`]);

  const [problems, notes]: [string[], string[]] = [[], []];
  const steps = outline.data.steps.flatMap((raw, at) => {
    try {
      const step = parseStep(raw);
      const name = nameOf({ number: at + 1, step });
      const [problem, needless] = [problemOf(step), needlessness(step)];
      if (needless) notes.push(`${name} is left out: ${needless}.`);
      else if (problem) problems.push(`${name}: ${problem}.`);
      return needless ? [] : [{ number: at + 1, step }];
    } catch (error) {
      problems.push(`Step ${at + 1}: ${messageOf(error)}`);
      return [];
    }
  });
  if (problems.length > 0) throw refuse(problems);
  const first = steps.find(({ step }) => step.type !== "setViewport")?.step;
  if (first?.type !== "navigate") throw refuse(["It must begin by opening an http:// or https:// address."]);
  try {
    const { title, timeout } = parse(data);
    return { title, url: first.url, timeout, steps, notes };
  } catch (error) {
    throw refuse([messageOf(error)]);
  }
}

export function nameOf({ number, step }: RecorderFile["steps"][number]): string {
  const [selector] = ("selectors" in step && step.selectors) || [];
  return `Step ${number} (${[step.type, selector ?? []].flat().join(" ")})`;
}

function problemOf(step: Step): string | undefined {
  if (step.type === "customStep") return `"${step.name}" belongs to an extension of the Recorder`;
  if (step.type === "waitForExpression")
    return "Flow runs no code from a file. Remove it, or wait for an element";
  if (step.type === "navigate" && !(/^https?:/.test(step.url) && URL.canParse(step.url)))
    return "only http:// and https:// addresses can be opened";
  if (step.type === "change" && step.value.startsWith("C:\\fakepath\\"))
    return "the Recorder keeps no uploaded file. Use flow record for this task";
  return undefined;
}

function needlessness(step: Step): string | undefined {
  if (step.type === "emulateNetworkConditions") return "a slow network is no part of a task";
  if (step.type === "navigate" && /^(chrome|edge|about):/.test(step.url))
    return "it is a page of the browser's own";
  return undefined;
}
