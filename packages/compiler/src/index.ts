export { type Compiled, type CompileOptions, compile } from "./compile";
export { type Editor, edit } from "./edit";
export { applyEdit } from "./edits/apply";
export { asRevision, type Change, describeChanges } from "./edits/changes";
export { Edit, END } from "./edits/schema";
export { fixedValueOf } from "./edits/values";
export { CompileError } from "./error";
export { foreseeRisk, lookUpsIn } from "./foresee";
export { withAssertion, withComputed } from "./formulas";
export { lint, type WeakSpot } from "./lint";
export { withDefault, withOptional, withRequired } from "./optional";
export { type Proposal, proposeParams } from "./propose";
export { actionsOf, valuesIn } from "./splice/demonstration";
export type { Mixed } from "./splice/part";
export { retarget } from "./splice/retarget";
export { restAfter, splice } from "./splice/splice";
export {
  describeInstruction,
  describeOutcome,
  describeParam,
  describeRule,
  describeWorkflow,
} from "./summary";
export { teachOutcome, teachRule } from "./teach";
export { teachPagers } from "./teach-pagers";
export { teachRisks } from "./teach-risks";
export { teachWords, wordsTemplate } from "./teach-words";
export { type JsonSchema, schemasOf, typesOf } from "./types";
export { announcesWrite } from "./vocabulary";
