import { normalise } from "@flow/identity";
import type { Bindings, Block, Check, Recording, Step } from "@flow/ir";
import {
  DRAWN_PLACE,
  hasHoles,
  isMutating,
  matchesAddress,
  type Pattern,
  patternMatcher,
  type RecordedView,
} from "@flow/ir/internal";
import { messageWords } from "@flow/locale";
import { addressOf } from "./addresses";
import { captionOf, type Draft, freshBlocks, isShowing, recordedControlOf } from "./draft";
import { holdsData, type Knowledge, loosen } from "./knowledge";
import { letters, literalOf, same, unique } from "./text";

export interface CheckOptions {
  knowledge: Knowledge;
  forWording: Knowledge;
  /** The demonstrated values, to try each check on the demonstration itself. */
  bindings: Bindings;
  write: boolean;
  next?: Draft;
  /** The page some time after `after`. A message that is gone by then was a toast. */
  later?: RecordedView;
}

/** Fewer letters than this could be anything. */
const MIN_LETTERS = 2;
const MAX_LENGTH = 160;

/** What appeared because of the step, outlived it, and will read the same in another run. */
export function checksOf(draft: Draft, options: CheckOptions): Check[] {
  const { before, after } = draft;
  const { knowledge, next, write } = options;
  const checks: Check[] = draft.download ? [{ kind: "download" }] : [];
  const address = before?.url === after?.url ? undefined : addressOf(after?.url, knowledge);
  if (address && !(before?.url && matchesAddress(address, before.url, options.bindings, normalise))) {
    checks.push({ kind: "address", address });
  }
  const moved = checks.some((check) => check.kind === "address");
  const target = recordedControlOf(next);
  const appears = target !== undefined && (next?.window !== draft.window || !isShowing(target, before));
  const entry = ["fill", "select", "check", "pick-date"].includes(draft.action);
  if (after && (write || !entry)) {
    const wording = (role: Block["role"]) => appeared(role, before, after, options);
    // Each further check is one more thing that a release can reword, so only what is needed is taken.
    const text =
      (write || !next ? wording("message") : undefined) ??
      (moved && appears ? undefined : wording("heading"));
    // The heading that a pick replaces is another record's, which a run may well be asked for.
    const picks = !write && recordedControlOf(draft)?.record !== undefined;
    const fallback = () =>
      (write || !next ? wording("text") : undefined) ??
      (before && !picks ? vanished(before, after, options) : undefined);
    // A form that is answered in place has the same address whether it was accepted or not.
    const arrived =
      moved &&
      !(write && draft.requests.some((it) => isMutating(it) && it.url === after.url && it.answer === 200));
    const found =
      text ??
      (draft.action === "click" ? filledIn(draft, options) : undefined) ??
      (arrived || appears ? undefined : fallback());
    if (found) checks.push(found);
  }
  return appears ? [...checks, { kind: "next-target" }] : checks;
}

/** What the page said after a write that left no message to check, so that a run can tell another reply from it. */
export function repliesOf(draft: Draft, checks: readonly Check[], forWording: Knowledge): Step["replies"] {
  if (!draft.messages || !draft.after || checks.some((it) => it.kind === "text" && it.role === "message"))
    return undefined;
  const fresh = freshBlocks(draft).filter((it) => !it.listed && it.role !== "field");
  const said = fresh.filter((it) => it.role === "message" || it.role === "error");
  const texts = [...draft.messages, ...said.map((it) => it.text)];
  return {
    messages: unique(texts.map((text) => loosen(text, forWording, { numbers: true }))),
    only: (said.length === fresh.length && checks.length === 0) || undefined,
  };
}

/** Where the demonstration ended, and what its last step left standing. */
export function checkpointOf(end: Recording["end"], last: readonly Check[], knowledge: Knowledge) {
  const address = addressOf(end?.later.url, knowledge);
  const checks: Check[] = [
    ...(address ? [{ kind: "address" as const, address }] : []),
    ...last.filter((it) => it.kind === "text"),
  ];
  return { window: end?.window || undefined, checks };
}

const drawnOf = (block: Block) => block.place.startsWith(DRAWN_PLACE) || undefined;

function shows(
  view: RecordedView | undefined,
  role: Block["role"],
  text: Pattern,
  bindings: Bindings,
): boolean {
  const matches = patternMatcher(text, bindings, normalise);
  return view?.blocks.some((block) => block.role === role && matches?.(block.text)) ?? false;
}

function stablePattern(block: Block, knowledge: Knowledge): Pattern | undefined {
  if (block.listed || block.text.length > MAX_LENGTH) return undefined;
  const pattern = loosen(block.text, knowledge, { numbers: true });
  const words = literalOf(pattern);
  return (letters(words).length >= MIN_LETTERS || hasHoles(pattern)) && !holdsData(words, knowledge)
    ? pattern
    : undefined;
}

function appeared(
  role: Block["role"],
  before: RecordedView | undefined,
  after: RecordedView,
  options: CheckOptions,
): Check | undefined {
  const { forWording: knowledge, bindings, later } = options;
  // Which groups of fields a page has may depend on its record.
  const titles = (block: Block) => role !== "heading" || !/(legend|caption)$/.test(block.place);
  const fresh = after.blocks.filter(
    (block) =>
      block.role === role &&
      titles(block) &&
      !before?.blocks.some((it) => it.role === role && it.text === block.text),
  );
  for (const block of role === "text" ? ownWords(fresh) : fresh) {
    const text = stablePattern(block, knowledge);
    if (!text || shows(before, role, text, bindings) || !shows(after, role, text, bindings)) continue;
    const fleeting = later ? !shows(later, role, text, bindings) : role === "message" && block.floating;
    if (!fleeting) return { kind: "text", role, text, drawn: drawnOf(block) };
  }
  return undefined;
}

/** Among many new lines any could be data. A confirmation and the terms before values are the application's own. */
function ownWords(fresh: Block[]): Block[] {
  if (fresh.length === 1) return fresh;
  return [
    ...fresh.filter((block) => messageWords.has(block.text, "success")),
    ...fresh.filter((block) => /[:：]$/.test(block.text)),
  ];
}

/** The title of a dialog or a form that the step closed. */
function vanished(
  before: RecordedView,
  after: RecordedView,
  { forWording: knowledge, bindings }: CheckOptions,
): Check | undefined {
  for (const block of before.blocks.filter((it) => it.role === "heading")) {
    const text = stablePattern(block, knowledge);
    if (text && shows(before, "heading", text, bindings) && !shows(after, "heading", text, bindings)) {
      return { kind: "text", role: "heading", text, absent: true, drawn: drawnOf(block) };
    }
  }
  return undefined;
}

/** The one field that a click filled in, as a calendar or a list of suggestions does. */
function filledIn(draft: Draft, { knowledge }: CheckOptions): Check | undefined {
  const { before, after } = draft;
  const target = recordedControlOf(draft);
  const fields = (view?: RecordedView) =>
    view?.blocks.filter((block) => block.role === "field" && block.label) ?? [];
  const [block, ...more] = fields(after).filter(
    (it) => it.text && fields(before).some((old) => old.label === it.label && old.text !== it.text),
  );
  if (!block || more.length > 0 || before?.url !== after?.url) return undefined;
  const hole = knowledge.holes.find((it) => same(it.text, block.text));
  const day = /^\d{1,2}$/.test(target ? captionOf(target) : "");
  if (!hole && !day) return undefined;
  return { kind: "text", role: "field", label: block.label, text: hole ? [hole.part] : block.text };
}
