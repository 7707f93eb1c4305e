import type { Template } from "@flow/ir";
import type { Located, ObservedChange } from "@flow/ir/internal";

/** One thing that a step typed or chose. */
export interface Entered {
  /** The typed text, or the option's label. */
  text: string;
  /** The option's value attribute. */
  code?: string;
  checked?: boolean;
  template: Template;
  /** The field's caption. */
  label: string;
}

export interface MiningStep {
  id: string;
  change?: ObservedChange;
  signIn: boolean;
  sentMutatingRequest: boolean;
  /** Its requests are not known to write, and carry nothing that was entered. */
  mayOnlyRead?: boolean;
  /** It is known to have sent no request at all. */
  sentNothing?: boolean;
  /** It opened a record: it followed that record's own link, and the record then showed. */
  opens?: boolean;
  /** The ids of the steps whose entries its requests carried, where that is known. */
  carries?: readonly string[];
  entered: readonly Entered[];
}

/** The record that a step picked, by the keys that the screen showed. */
export interface Subject {
  step: string;
  parameterised: boolean;
  keys: readonly {
    id: string;
    text: string;
    kind: "identifier" | "name" | "date" | "text";
    label?: string;
  }[];
}

export interface MiningInput {
  /** In order. */
  steps: readonly MiningStep[];
  /** The demonstrated values. */
  params: Readonly<Record<string, string>>;
  subjects: readonly Subject[];
  located?: Located;
  /** When the demonstration was made. */
  now: Date;
  overrides?: Readonly<Record<string, "write" | "harmless">>;
}
