import { signatureProblem } from "@flow/evidence";
import type { Workflow } from "@flow/ir";
import { applyOverride } from "@flow/ir";
import { readBundle, readOverride } from "@flow/ir/files";
import type { Params } from "@flow/replayer";
import { instanceName, RunError, type Settings } from "@flow/runner";
import { bundleName } from "@flow/runner/internal";
import { subjectFinder, subjectNames } from "@flow/runner/internal/batch";
import type { ServiceOptions } from "./options";
import { type ParamReader, paramReader } from "./params";

/** A bundle, with the settings in which its runs differ from the service's. */
export interface ServedBundle {
  bundle: string;
  override?: string;
  settings?: Omit<Settings, "approve" | "operator" | "signal">;
}

/** A workflow that the service runs. */
export interface Offer extends ParamReader {
  /** That of its bundle's folder. */
  name: string;
  workflow: Workflow;
  settings: Settings;
  /** The installation on which it runs. */
  instance: string;
  subjectNames: string[];
  subjectsOf(params: Params): string[];
}

export type Offers = ReadonlyMap<string, Offer>;

/** Reads each bundle once. What is run is what was checked here, whatever becomes of the folder. */
export async function loadOffers(
  bundles: readonly (string | ServedBundle)[],
  options: ServiceOptions,
): Promise<Offers> {
  const offers = new Map<string, Offer>();
  for (const given of bundles) {
    const {
      bundle,
      override,
      settings: own = {},
    }: ServedBundle = typeof given === "string" ? { bundle: given } : given;
    const name = bundleName(bundle);
    if (offers.has(name)) throw new RunError(`Two bundles' folders are named ${name}. Rename one.`);
    const signed = await readBundle(bundle);
    const problem = options.trust && (await signatureProblem(bundle, signed, options.trust));
    if (problem) throw new RunError(`${problem} The service takes only bundles that a trusted key signed.`);
    const workflow = override === undefined ? signed : applyOverride(signed, await readOverride(override));
    const settings = {
      ...options,
      ...Object.fromEntries(Object.entries(own).filter(([, it]) => it !== undefined)),
    };
    const instance = instanceName(workflow, settings);
    offers.set(name, {
      name,
      workflow,
      settings,
      instance,
      subjectNames: subjectNames(workflow),
      subjectsOf: subjectFinder(workflow),
      ...paramReader(workflow),
    });
  }
  return offers;
}
