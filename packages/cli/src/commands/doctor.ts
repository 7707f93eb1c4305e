import { launchBrowser } from "@flow/backend-playwright";
import { requireBrowser } from "@flow/backend-playwright/internal";
import type { Workflow } from "@flow/ir";
import { readBundle } from "@flow/ir/files";
import { messageOf } from "@flow/ir/internal/text";
import { needsPixels } from "@flow/runner";
import { importOptional, withOracle } from "@flow/runner/internal";
import { missingSecrets, type RunFlags } from "../settings";
import { print } from "../terminal";

interface Finding {
  state: "ok" | "failed" | "skipped";
  detail: string;
}

const BLANK_LINE = { width: 64, height: 32, data: new Uint8Array(64 * 32).fill(255) };

export async function doctorCommand(bundle: string | undefined, options: RunFlags): Promise<number> {
  const workflow = bundle === undefined ? undefined : await readBundle(bundle);
  const wantsPixels = options.pixels === true || (workflow !== undefined && needsPixels(workflow));
  const findings = {
    browser: await checkBrowser().catch(failed),
    ocr: await checkOcr().catch((error): Finding => {
      const needless = error.name === "InstallError" && !wantsPixels;
      return needless ? { state: "skipped", detail: error.message } : failed(error);
    }),
    oracle: await checkOracle(options).catch(failed),
    secrets: checkSecrets(workflow),
  };
  const lines = Object.entries(findings).map(
    ([name, { state, detail }]) => `${state.padEnd(8)}${name.padEnd(8)} ${detail}`,
  );
  print(options.json ? JSON.stringify(findings) : lines.join("\n"));
  return Object.values(findings).some(({ state }) => state === "failed") ? 1 : 0;
}

function failed(error: unknown): Finding {
  return { state: "failed", detail: messageOf(error) };
}

async function checkBrowser(): Promise<Finding> {
  const browser = await launchBrowser();
  await browser.newPage().finally(() => browser.close());
  return { state: "ok", detail: `${requireBrowser()} starts, and is version ${browser.version()}.` };
}

async function checkOcr(): Promise<Finding> {
  const vision = await importOptional("@flow/vision", "Working from pixels", () => import("@flow/vision"));
  const engine = vision.tesseractEngine();
  await engine.readLine(BLANK_LINE).finally(() => engine.release());
  return { state: "ok", detail: "Tesseract starts with its English data." };
}

function checkOracle(flags: RunFlags): Promise<Finding> {
  return withOracle(flags, async (oracle) => {
    if (!oracle) return { state: "skipped", detail: "Name one with --oracle." };
    const count = await oracle.look(async ({ tables }) => tables.length);
    return count > 0 || oracle.tablesAppear
      ? { state: "ok", detail: `${oracle.name} shows ${count} ${count === 1 ? "table" : "tables"}.` }
      : { state: "failed", detail: `${oracle.name} shows no table, so it could confirm no write.` };
  });
}

function checkSecrets(workflow: Workflow | undefined): Finding {
  if (!workflow) return { state: "skipped", detail: "Name a bundle." };
  const problems = missingSecrets(workflow);
  if (problems.length > 0) return { state: "failed", detail: problems.join(" ") };
  const names = Object.keys(workflow.secrets).map((name) => `FLOW_SECRET_${name}`);
  return { state: "ok", detail: names.length > 0 ? `Set: ${names.join(", ")}.` : "The bundle needs none." };
}
