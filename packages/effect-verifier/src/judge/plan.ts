import type { Bindings, Contract, Noise, TableInfo } from "@flow/ir";
import type { RowChange } from "@flow/ir/internal";
import type { Found } from "./find-rows";

/** A contract made concrete for one run: all that the pure judge needs besides the changes. */
export interface Plan {
  contract: Contract;
  bindings: Bindings;
  noise: Noise;
  /** The contract's named rows before the write. */
  found: ReadonlyMap<string, Found>;
  /** The audited tables. A change that the contract expects in any other is not judged. */
  tables: ReadonlyMap<string, TableInfo>;
  /** Changes that nothing ties to the write. One may meet the contract, and none refutes it. */
  unrelated?: ReadonlySet<RowChange>;
  /** By their places among the contract's changes, the side rows that were already there as demanded. */
  present?: ReadonlySet<number>;
}
