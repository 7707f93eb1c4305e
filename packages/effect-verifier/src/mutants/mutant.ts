import type { Bindings, Contract, Noise, Oracle, Row } from "@flow/ir";

export type Store = Record<string, Row[]>;

/** What each operator does to a good write. */
export const OPERATORS = {
  control: "the good write",
  dup: "sent twice",
  extra: "one more field",
  omit: "one field less",
  unsubmit: "filled in, never sent",
  claim: "reported as saved, never done",
};
export type Operator = keyof typeof OPERATORS;

/** What a checker is told before the write. */
export interface Task {
  oracle: Oracle;
  /** The table of the main change, and the values that the write should put there. */
  table: string;
  intended: Row;
  contract: Contract;
  bindings: Bindings;
  noise?: Noise;
}

/** Is called before the write, and returns what is called after it: true accepts the write. */
export type Checker = (task: Task) => Promise<(screen: { banner: string | undefined }) => Promise<boolean>>;

/** One way in which a write could have gone wrong. */
export interface Mutant {
  /** Such as "encounter/dup". */
  name: string;
  operator: Operator;
  description: string;
  task: Omit<Task, "oracle">;
  /** The column that is the key of every table. */
  key: string;
  before: Store;
  after: Store;
  banner: string | undefined;
}
