import { contractDifferences } from "@flow/effect-verifier/internal";
import { type Check, describeStep, type Step } from "@flow/ir";
import {
  describeCheck,
  describeRecord,
  patchDifferences,
  showAddress,
  showPattern,
  showSignature,
  targetOf,
} from "@flow/ir/internal";
import { steadyFields } from "./varying";

/** One difference between two workflows, in plain words. */
export interface Change {
  /** The step that it is about, if it is about one. */
  step?: string;
  text: string;
  /** It changes a write, a key or a contract, or takes a safeguard away. */
  review: boolean;
}

type Said = Omit<Change, "step">;
export const plain = (text: string): Said => ({ text, review: false });
export const grave = (text: string): Said => ({ text, review: true });
export const differs = (one: unknown, other: unknown) => JSON.stringify(one) !== JSON.stringify(other);
const lacking = <Item>(these: readonly Item[] = [], those: readonly Item[] = []) =>
  these.filter((it) => those.every((other) => differs(it, other)));

export function checkChanges(before: readonly Check[], after: readonly Check[]): Said[] {
  return [
    ...lacking(before, after).map((it) =>
      (it.kind === "next-target" ? plain : grave)(`No longer checks that ${describeCheck(it)}.`),
    ),
    ...lacking(after, before).map((it) => plain(`Now checks that ${describeCheck(it)}.`)),
  ];
}

const shownIn = (subject: Step["subject"] = []) =>
  [
    ...new Set(
      subject.map(
        ({ label, text }) => showPattern(text).replace(/^…|…$/g, "") + (label ? ` as "${label}"` : ""),
      ),
    ),
  ].join(", ");

type Telling = (before: Step, after: Step, deleted: ReadonlySet<string>) => Said[];

/** How each field of a step is told when it differs. */
const TELLINGS: Record<string, Telling> = {
  risk: (_, { risk }) => [
    grave(
      risk === "write"
        ? "Is now a write, which needs approval."
        : "Is now taken for harmless: it needs no approval, and gets no verdict.",
    ),
  ],
  doubt: (_, { doubt }) => [
    plain(doubt ? `Its risk is in doubt: ${doubt}.` : "Its risk is no longer in doubt."),
  ],
  timeoutSeconds: (_, { timeoutSeconds }) => [
    plain(timeoutSeconds ? `Waits up to ${timeoutSeconds} s.` : "Waits as long as the run says."),
  ],
  enters: (_, { enters }) => [
    plain(enters ? `Is skipped when ${enters} has no value.` : "Is no longer skipped for want of a value."),
  ],
  checks: (before, after) => checkChanges(before.checks, after.checks),
  subject: ({ subject: was }, { subject: is }) => [
    ...(lacking(was, is).length > 0
      ? [grave(`No longer checks first that the page shows ${shownIn(lacking(was, is))}.`)]
      : []),
    ...(lacking(is, was).length > 0
      ? [plain(`Now checks first that the page shows ${shownIn(lacking(is, was))}.`)]
      : []),
  ],
  holds: ({ holds: was }, { holds: is }, deleted) => [
    ...lacking(was, is).flatMap((id) =>
      deleted.has(id) ? [] : grave(`No longer checks that the entry of ${id} still stands.`),
    ),
    ...lacking(is, was).map((id) => plain(`Now checks that the entry of ${id} still stands.`)),
  ],
  page: (_, { page }) => [
    grave(page ? `Now acts only on the page ${showAddress(page)}.` : "No longer checks which page it is on."),
  ],
  samePageAs: (_, { samePageAs }) => [
    samePageAs
      ? plain(`Now checks that the page is still that of ${samePageAs}.`)
      : grave("No longer checks that the page is still that of an earlier step."),
  ],
  contract: ({ contract: was }, { contract: is }) =>
    (was && is
      ? contractDifferences(was, is)
      : [is ? "Now has a contract." : "No longer has a contract, so no oracle can confirm it."]
    ).map(grave),
  requests(before, after) {
    const [was, is] = [before, after].map(
      ({ requests = [] }) => requests.map(showSignature).join(", ") || "nothing",
    );
    return was === is
      ? lacking(steadyFields(before), steadyFields(after)).map((it) =>
          grave(`No longer checks that its request has the recorded value in "${it}".`),
        )
      : [(after.risk === "write" ? grave : plain)(`Now sends ${is}, and no longer ${was}.`)];
  },
  blanks: (_, { blanks }) => [
    grave(`May leave these required fields empty: ${blanks?.join(", ") ?? "none"}.`),
  ],
  dialogs: (_, { dialogs = [] }) => [
    grave(
      `Now answers ${dialogs.map((it) => `"${showPattern(it.message)}" with ${it.accept ? "yes" : "no"}`).join(", ") || "no dialog"}.`,
    ),
  ],
  target(before, after) {
    const [was, is] = [targetOf(before), targetOf(after)];
    const evidence = was && is ? patchDifferences({ before: was.evidence, after: is.evidence }) : [];
    const by = evidence
      .map((it) => `${it.evidence} ${it.after === undefined ? "none" : `"${it.after}"`}`)
      .join(", ");
    const keys = is?.record && describeRecord(is.record.keys);
    return [
      ...(differs(was?.record, is?.record)
        ? [grave(keys ? `Now picks its record by ${keys}.` : "No longer picks a record.")]
        : []),
      ...(by ? [(after.risk === "write" ? grave : plain)(`Its control is now known by: ${by}.`)] : []),
    ];
  },
};
/** The step's own words tell these. */
const DOING = ["action", "value", "options", "checked", "url", "files", "key", "from", "rejudged"];

/** How a step differs from what it was. A field that has no words of its own is still named. */
export function stepChanges(before: Step, after: Step, deleted: ReadonlySet<string>): Said[] {
  const [was, is] = [describeStep(before), describeStep(after)];
  const fields = [...new Set([...Object.keys(before), ...Object.keys(after)])].filter((name) =>
    differs(Reflect.get(before, name), Reflect.get(after, name)),
  );
  const untold = fields.filter(
    (name) =>
      !Object.hasOwn(TELLINGS, name) && !(DOING.includes(name) && (was !== is || name === "rejudged")),
  );
  const said = [
    ...(was === is ? [] : [(after.risk === "write" ? grave : plain)(`Now: ${is}. Before: ${was}.`)]),
    ...fields.flatMap((name) => TELLINGS[name]?.(before, after, deleted) ?? []),
    ...(untold.length > 0 ? [grave(`Differs in: ${untold.join(", ")}.`)] : []),
  ];
  return said.length > 0 || fields.length === 0
    ? said
    : [plain(`Differs in details of its ${fields.join(" and ")}.`)];
}
