import type { RowChange } from "@flow/ir/internal";
import { cellOf, changedColumns } from "../store/rows";
import { isTelling, timesEmbedded } from "../values/text";
import { type Binding, bindValues } from "./bind-values";
import type { MiningInput } from "./input";
import { RowFinder } from "./row-finder";
import { StoreKnowledge } from "./store-knowledge";
import { type Story, storyOf, type Value } from "./story";

/** One step's changes, set against what the demonstration had entered and picked by then. */
export class StepChanges {
  readonly rows: readonly RowChange[];
  readonly story: Story;
  readonly store: StoreKnowledge;
  readonly finder: RowFinder;
  private readonly bindings: Binding[];

  constructor(
    readonly input: MiningInput,
    readonly from: number,
    readonly at: number,
  ) {
    this.rows = input.steps[at]?.change?.rows ?? [];
    this.story = storyOf(input, from, at);
    this.store = new StoreKnowledge(input, at);
    this.finder = new RowFinder(this.story, this.store);
    this.bindings = bindValues(this.story.form, this.rows, this.store, input.now);
  }

  /** The form's values that changed cells of a row keep beyond chance. */
  kept(change: RowChange): Value[] {
    const changed = changedColumns(change);
    return this.bindings
      .filter(
        (binding) =>
          binding.change === change && changed.includes(binding.column) && isTelling(binding.value.text),
      )
      .map(({ value }) => value.codeOf ?? value);
  }

  /** Whether any cell of a row keeps or embeds a value. */
  holds(change: RowChange, value: Value): boolean {
    return (
      this.bindings.some((binding) => binding.change === change && binding.value === value) ||
      changedColumns(change).some((column) => this.embedded(change, column).includes(value))
    );
  }

  /** The form's values that a changed cell holds among other text. */
  embedded(change: RowChange, column: string): Value[] {
    const cell = cellOf(change.after, column) ?? "";
    return this.story.form.filter(
      ({ text, codeOf }) => !codeOf && isTelling(text) && timesEmbedded(cell, text) > 0,
    );
  }

  /** Whether a row is a picked record or is tied to one. */
  touchesSubject({ table, before, after }: RowChange): boolean {
    return this.finder.bySubject({ table, row: before ?? after ?? {} }) !== undefined;
  }
}
