// For Flow's own packages. Any release may change it.

export { END } from "./edits/schema";
export { fixedValueOf } from "./edits/values";
export { foreseeRisk, lookUpsIn } from "./foresee";
export type { Proposal } from "./propose";
export { actionsOf, valuesIn } from "./splice/demonstration";
export type { Mixed } from "./splice/part";
export { restAfter, splice } from "./splice/splice";
export { describeInstruction, describeOutcome, describeParam, describeRule } from "./summary";
export { announcesWrite } from "./vocabulary";
