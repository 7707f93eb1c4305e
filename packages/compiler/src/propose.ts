import type { TextOptions } from "@flow/identity";
import type { Recording } from "@flow/ir";
import { captionOf, type Draft } from "./draft";
import { pickOf } from "./keys";
import { readingOptionsOf } from "./knowledge";
import { signInsOf } from "./sign-in";
import { nameAfter, same } from "./text";
import { draftsOf } from "./tidy";

/** A demonstrated value that could become a parameter. */
export interface Proposal {
  name: string;
  value: string;
}

/** The values that an author is likely to want as parameters: what was entered, and what names a picked record. */
export function proposeParams(recording: Recording): Proposal[] {
  return proposalsIn(draftsOf(recording), readingOptionsOf(recording));
}

export function proposalsIn(drafts: readonly Draft[], reading: TextOptions): Proposal[] {
  const signingIn = signInsOf(drafts).flat();
  const found = drafts.flatMap((draft): [label: string, value: string][] => {
    if (signingIn.includes(draft)) return [];
    if (draft.action === "fill") return draft.secret ? [] : [[captionOf(draft.target), draft.text]];
    if (draft.action === "select")
      return draft.options.map((option) => [captionOf(draft.target), option.label]);
    if (draft.action === "pick-date") return [[draft.label ?? "date", draft.text]];
    if (draft.action === "upload") return draft.files.map((file) => ["file", file]);
    if (draft.action !== "click") return [];
    const keys = pickOf(draft.target, { id: draft.id, reading })?.keys ?? [];
    const best =
      keys.find(({ key }) => key.kind === "identifier") ?? keys.find(({ key }) => key.kind === "name");
    return best ? [[best.key.label ?? "record", best.text]] : [];
  });
  const proposals: Proposal[] = [];
  for (const [label, value] of found) {
    if (value.trim() === "" || proposals.some((it) => same(it.value, value))) continue;
    const base = nameAfter(label);
    proposals.push({
      name: proposals.some((it) => it.name === base) ? `${base}_${proposals.length + 1}` : base,
      value,
    });
  }
  return proposals;
}
