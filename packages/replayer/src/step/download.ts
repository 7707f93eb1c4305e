import { normalise } from "@flow/identity";
import type { Step } from "@flow/ir";
import { describeCheck, patternMatcher } from "@flow/ir/internal";
import type { Uses } from "../context";
import { halt, messageOf } from "../halt";
import type { StepEnd } from "./end";

const GAP = { any: true } as const;

/** The step's end, without any file that is not shown to be about the run's subject. Such a file is deleted. */
export async function withOwnDownloads(
  { surface, bindings }: Uses<"surface" | "bindings">,
  step: Step,
  end: StepEnd,
): Promise<StepEnd> {
  const check = step.checks.find((it) => it.kind === "download");
  if (!check?.names || !end.downloads?.length) return end;
  // A record may leave a key blank.
  const tests = check.names.flatMap(
    (name) => patternMatcher([GAP, name, GAP].flat(), bindings, normalise) ?? [],
  );
  const problems = await Promise.all(
    end.downloads.map(async (file) =>
      surface.downloads
        ? surface.downloads.textOf(file).then(
            (text) =>
              tests.length > 0 && tests.every((names) => names(text))
                ? undefined
                : "Its first page does not.",
            (error) => `It cannot be read: ${messageOf(error)}`,
          )
        : "This surface cannot read a download.",
    ),
  );
  const problem = problems.find(Boolean);
  if (!problem) return end;
  await Promise.all(end.downloads.map((file) => surface.downloads?.discard(file)));
  const expected = describeCheck(check, bindings);
  const stop = halt(
    "wrong-subject",
    expected,
    `Expected that ${expected}. ${problem} The file was not kept.`,
    "Report that to the application's makers.",
  );
  return { ...end, checks: "failed", downloads: [], stop: end.stop ?? stop, outcome: undefined };
}
