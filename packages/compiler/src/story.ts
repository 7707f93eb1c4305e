import { isPartial, kindOf, type TextOptions } from "@flow/identity";
import {
  isEntry,
  type RecordedControl,
  type RecordedView,
  type Shown,
  type TemplatePart,
} from "@flow/ir/internal";
import { type Draft, recordedControlOf } from "./draft";
import { type ParamValue, paramFor } from "./inputs";
import { overwriteNote, type Pick, pickOf } from "./keys";
import type { Knowledge } from "./knowledge";
import { identifiersWithin, laterKeys, type SubjectKey, shownIn } from "./subject";
import { GAP, type Known, mentions, same } from "./text";

/** A looked-up value is a number or a name. Longer text is a note, which a page may shorten. */
const MAX_LOOKUP_LENGTH = 60;

/** What the demonstration has established so far, step by step: the records picked, and the values in play. */
export class Story {
  /** The demonstrated text of every key, by id. */
  readonly keys: Record<string, string> = {};
  readonly picks: { step: string; pick: Pick; later: SubjectKey[] }[] = [];
  #subject: SubjectKey[] = [];
  /** The keys of the records that parameters picked, latest first, and those of them that a run reads. */
  #holes: Known<TemplatePart>[] = [];
  #free: Known<TemplatePart>[] = [];
  #gaps = new Set<string>();
  #foreign = new Set<string>();

  constructor(
    private readonly params: readonly ParamValue[],
    private readonly reading: TextOptions,
    /** The values that will be read as outputs. Another run sees others. */
    outputs: readonly string[] = [],
  ) {
    for (const text of outputs) this.#gaps.add(text);
  }

  /** For finding controls and reading addresses, where a value stands just as it was entered. */
  get knowledge(): Knowledge {
    const holes = [...this.#holes, ...this.params];
    const values = this.params.map((param) => param.text);
    return { reading: this.reading, holes, gaps: [...this.#gaps], foreign: [...this.#foreign], values };
  }

  /** For messages, in which an application rounds, shortens and rewords what was entered. */
  get forWording(): Knowledge {
    const holes = [...this.#holes, ...this.#subject.filter((key) => key.picked)];
    const reworded = this.params.filter((param) => !holes.some((hole) => same(hole.text, param.text)));
    const texts = reworded.flatMap(({ text }) => [text, text.replace(/.*[\\/]/, "")]);
    return { ...this.knowledge, holes: [...holes, ...texts.map((text) => ({ text, part: GAP }))] };
  }

  /** The keys that a run reads from the record that it finds. Typing one means that record's. */
  get freeKeys(): readonly Known<TemplatePart>[] {
    return this.#free;
  }

  /** The records that the demonstration picked, as contracts follow them. */
  get subjects() {
    return this.picks.map(({ step, pick, later }) => ({
      step,
      parameterised: pick.parameterised || later.some(({ part }) => typeof part !== "string"),
      keys: [
        ...pick.keys.map(({ key, text }) => ({ id: key.id, text, kind: key.kind, label: key.label })),
        ...later.map(({ text }, index) => ({
          id: `${step}.opened.${index}`,
          text,
          kind: "identifier" as const,
        })),
      ],
    }));
  }

  /** What stands in the workflow for a key that only an opened record showed: its parameter, or its text. */
  openedKey(id: string): TemplatePart | undefined {
    const [step, , index] = id.split(".");
    return index === undefined
      ? undefined
      : this.picks.find((it) => it.step === step)?.later[Number(index)]?.part;
  }

  /** The keys that say which record the task is about by now. */
  get subject(): readonly SubjectKey[] {
    return this.#subject;
  }

  shown(view: RecordedView | undefined): Shown[] {
    return shownIn(view, this.#subject);
  }

  /** Typing a value that was read means whatever a run reads there. */
  remember(key: string, text: string): void {
    this.keys[key] = text;
    this.#free.push({ text, part: { key } });
  }

  /** Takes in the record that a step picks, and gives its keys and those that only its opened page shows. */
  pick(
    draft: Draft,
    target: RecordedControl,
    following: readonly Draft[],
    id = draft.id,
  ): (Pick & { opened: Shown[] }) | undefined {
    const { params, reading } = this;
    const entries = following.flatMap((it) =>
      it.action === "fill"
        ? [it.text]
        : it.action === "select"
          ? it.options.map((option) => option.label)
          : [],
    );
    const overwritten = [draft, ...following].flatMap((it) =>
      "previous" in it && it.previous ? [it.previous] : [],
    );
    const entered = params.filter((param) => paramFor(entries, [param]));
    const opens = following[0] && isEntry(following[0]) ? recordedControlOf(following[0])?.sight : undefined;
    const caption = opens?.label ?? opens?.name;
    const pick = pickOf(target, { id, reading, params, subject: this.#holes, entered, overwritten, caption });
    // One of a form's repeated lines, still empty, is a field like any other.
    const blank =
      pick?.keys.length === 0 && (!pick.twins || draft.action === "fill" || draft.action === "select");
    if (!pick || blank) return undefined;
    const later: SubjectKey[] = [];
    this.picks.push({ step: id, pick, later });
    const naming = this.#adopt(pick, draft, target);
    if (draft.action !== "click" || !naming) return { ...pick, opened: [] };

    const identified =
      !pick.twins &&
      pick.keys.some(
        ({ key, text }) => key.kind === "identifier" && key.equals !== undefined && !isPartial(text, reading),
      );
    const chosenByName = !identified && target.record?.neighbours.length !== 0;
    later.push(...this.#laterKeys(draft, pick, overwritten, chosenByName));
    this.#subject.push(...later);
    return { ...pick, opened: identified ? [] : shownIn(draft.after, later) };
  }

  /** Makes the picked record the subject. Says whether anything names it. */
  #adopt(pick: Pick, draft: Draft, { sight }: RecordedControl): boolean {
    const known = pick.keys.map(({ key, text, primary }) => ({ key, text, primary, part: { key: key.id } }));
    for (const { key, text } of known) this.keys[key.id] = text;
    // An entry of a menu leads to a fixed address, which the step checks. It is nobody's record.
    if (!pick.parameterised && known.length === 1 && sight.href !== undefined && !/\d/.test(sight.href))
      return false;
    const identified = known.some(({ key }) => key.kind === "identifier");
    // Beside an identifier, a reason or a doctor's name adds nothing, and a page may shorten it.
    const naming = known.filter(({ key, primary }) =>
      key.kind === "text" ? primary && pick.parameterised : primary || key.kind === "date" || !identified,
    );
    const fresh = [
      ...naming.map(({ key, text, part }) => ({ text, part, identifier: key.kind === "identifier" })),
      ...known.flatMap(({ key, text }) => identifiersWithin(key, text, this.params)),
    ];
    // An earlier record that this list shows too may still be a party to the task, as a transfer's payer is.
    const earlier = this.#subject
      .filter((old) => !fresh.some(({ text }) => same(text, old.text)))
      .map((old) =>
        pick.others.some((text) => mentions(text, old.text)) ? { ...old, unlisted: true } : old,
      );
    this.#subject = [...earlier, ...fresh.map((key) => ({ ...key, picked: draft.id, origin: draft.before }))];
    if (pick.parameterised) {
      this.#holes.unshift(...known);
      this.#free.unshift(...known.filter(({ key, primary }) => key.equals === undefined && primary));
      const names = known.filter(({ key, primary }) => key.kind === "name" && primary);
      for (const gap of [...pick.data, ...names.flatMap(({ text }) => text.split(/[\s,]+/))])
        this.#gaps.add(gap);
    }
    if (pick.keys.length + pick.data.length > 1) {
      for (const text of pick.others) if (/name|identifier/.test(kindOf({ text }))) this.#foreign.add(text);
    }
    return naming.length > 0;
  }

  #laterKeys(draft: Draft, pick: Pick, overwritten: readonly string[], chosenByName: boolean): SubjectKey[] {
    const found = laterKeys(
      draft.before,
      draft.after,
      [...pick.keys.map((it) => it.text), ...pick.data],
      this.reading,
    );
    const isWritten = (text: string) => overwritten.some((old) => same(old, text));
    const asked = found.some(({ text }) => this.params.some((param) => same(param.text, text)));
    const recordedSubject = !asked && !this.picks.some((it) => it.pick.parameterised);
    return found.flatMap(({ text, inBanner }): SubjectKey[] => {
      const key = { text, identifier: true, origin: draft.before };
      const param = this.params.find((it) => same(it.text, text));
      if (param) return [{ ...key, part: param.part }];
      const needed = isWritten(text)
        ? pick.twins && found.every((it) => isWritten(it.text))
        : inBanner || chosenByName;
      if (!needed || !recordedSubject) return [];
      if (isWritten(text)) pick.notes.push(overwriteNote(text));
      return [{ ...key, part: text }];
    });
  }

  /** A value that was typed to look a record up is a key of that record, though no row was picked. */
  lookUp(draft: Draft, text: string, part: TemplatePart, label?: string): void {
    // A field that has no label of its own may have been given the page's title, such as "Orders".
    const isTitle = draft.before?.blocks.some((block) => block.role === "heading" && block.text === label);
    const kind = kindOf({ text, label: isTitle ? undefined : label }, this.reading);
    const names = kind === "identifier" || (kind === "name" && typeof part !== "string" && /\s/.test(text));
    if (!names || text.length > MAX_LOOKUP_LENGTH || this.#subject.some((key) => mentions(key.text, text)))
      return;
    this.#subject.push({ text, part, identifier: kind === "identifier", origin: draft.before });
  }

  /** The field that a step overwrites no longer shows a key. */
  forget(text: string): void {
    this.#subject = this.#subject.filter((key) => !same(key.text, text));
  }
}
