import type { Block } from "@flow/ir";
import { indexOfWords, isMutating, type SentRequest } from "@flow/ir/internal";
import { captionWords, messageWords } from "@flow/locale";

/** For applications that do not mark their errors as such. */
const objects = (text: string) => messageWords.has(text, "invalid") || messageWords.has(text, "failure");
const confirms = (text: string) =>
  messageWords.has(text, "success") &&
  !messageWords.has(text, "failure") &&
  !captionWords.has(text, "negate");
const MAX_QUOTED = 3;

export interface Aftermath {
  before: readonly Block[];
  after: readonly Block[];
  /** The control that was used still shows. */
  stayed: boolean;
  requests: readonly (SentRequest & { periodic?: true })[];
}

/**
 * What the application said in turning an action down, if it did. Many answer a bad form with status 200.
 * `known` holds its earlier complaints, which count again though they are no longer new.
 */
export function rejectionOf(aftermath: Aftermath, known: Set<string>): string | undefined {
  const complaints = complaintsOf(aftermath, known);
  for (const text of complaints) known.add(text);
  if (complaints.length > 0)
    return `The page says ${complaints
      .slice(0, MAX_QUOTED)
      .map((text) => JSON.stringify(text))
      .join(", ")}.`;
  const own = aftermath.requests.filter((it) => !it.periodic);
  const first = own.find(isMutating) ?? own.find((it) => it.loads);
  return typeof first?.answer === "number" && first.answer >= 400
    ? `The server answered ${first.answer}.`
    : undefined;
}

function complaintsOf({ before, after, stayed, requests }: Aftermath, known: ReadonlySet<string>): string[] {
  const old = new Set(before.map((block) => block.text));
  const fresh = after.filter((it) => it.role !== "field" && (!old.has(it.text) || known.has(it.text)));
  if (!stayed || fresh.some((it) => it.role === "message" && confirms(it.text))) return [];
  const labels = after.flatMap((it) => (it.role === "field" && it.label ? [it.label.toLowerCase()] : []));
  const namesField = (text: string) => labels.some((label) => indexOfWords(text.toLowerCase(), label) >= 0);
  const submitted = requests.find(isMutating)?.answer;
  const redirected = typeof submitted === "number" && submitted >= 300 && submitted < 400;
  // A page that a link led to may show errors of its own.
  const led = submitted === undefined && requests.some((it) => it.loads);
  const complains = ({ role, text, listed }: Block) =>
    role === "error" && !listed
      ? namesField(text) || (!led && (!redirected || objects(text)))
      : !led && !listed && namesField(text) && objects(text);
  return fresh.filter(complains).map((block) => block.text);
}
