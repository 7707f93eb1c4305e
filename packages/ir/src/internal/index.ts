// For Flow's own packages. Any release may change it.

export {
  Address,
  isMutating,
  matchesAddress,
  mayWrite,
  routeOf,
  SentRequest,
  Signature,
  segmentsOf,
  showAddress,
  showSignature,
} from "../address";
export { TEXT_EVIDENCE, type TextEvidence } from "../appearance";
export { BrowserSettings, type Login, splitLogin } from "../browser";
export {
  type Branch,
  bodiesOf,
  instructionsOf,
  isOnScreen,
  isStep,
  type Loop,
  mapInstructions,
} from "../control";
export { describeCheck, describeRecord, describeTarget, describeWhen, valuesOfStep } from "../describe";
export {
  AddedValue,
  Condition,
  contractHoles,
  Difference,
  Expectation,
  ExpectedChange,
  Located,
  Lookup,
  ObservedChange,
  Operand,
  RowChange,
  Storage,
  StoredRow,
} from "../effects";
export { computedText, formulaHolds } from "../evaluate";
export { EVENT_FORMAT, Owner } from "../events";
export type { Format1Workflow } from "../format-1/migrate";
export {
  Computed,
  Formula,
  isOperation,
  type Operation,
  PRECEDENCE,
  showFormula,
  type Term,
} from "../formula";
export { dayOf, FormulaError, spellDate } from "../formula-values";
export { labelDigest } from "../label-digest";
export { maskSecrets, SECRET_MARK } from "../mask";
export type { RowDigests, RowOrigin } from "../oracle";
export {
  Column,
  isBlankCell,
  isCurrency,
  Output,
  OutputRecord,
  outputValue,
  showOutput,
  type TableOutput,
  unitOf,
} from "../output";
export { OVERRIDE_FORMAT, wordsOf } from "../override";
export { formOfParam, mayBeLeftOut, skippedEntries, standingKey } from "../param";
export { cellOf, type Part, partsOfRecord } from "../parts";
export { patchDifferences } from "../patch";
export {
  hasHoles,
  indexOfWords,
  isGap,
  Pattern,
  type PatternPart,
  patternFrom,
  patternMatcher,
  showPattern,
} from "../pattern";
export { base64Of, cropsOf, DRAWN_PLACE, inlinePng, Picture, PictureCell, picturesOf } from "../picture";
export type { PixelQuery, QueryKey, ReadQuery } from "../queries";
export { bareLabel, type Piece, piecesOf, readValues } from "../reading";
export {
  Mark,
  RECORDING_FORMAT,
  RecordedControl,
  RecordedRequest,
  RecordedStep,
  RecordedView,
  withoutLogins,
} from "../recording";
export type { BodyValue } from "../request";
export {
  changedCode,
  fieldDifference,
  fieldsOfRequest,
  hasFields,
  holdsDecision,
  idsIn,
  namesOperation,
  strayId,
  type ValueSources,
  valuesIn,
} from "../request-fields";
export { earlyResult, type Labelled, mayHaveLanded, RESULT_FORMAT, turnOf } from "../result";
export { readsIn, recordsName, resultsOf } from "../results-of";
export type { FootageReader, Gesture } from "../screen";
export { Input, isEntry, secretsOf, targetOf, typesSecret } from "../step";
export type { CaptureOptions, Confinement, FormProblem, HttpRequest } from "../surface";
export {
  type Download,
  type DownloadReader,
  type TableQuery,
  type TableRow,
  TableSample,
  type TableView,
} from "../tables";
export { Evidence, Pagers, RecordTarget, Shown } from "../target";
export { fillPart, fillTemplate, ParamName, partsOf, type TemplatePart } from "../template";
export { keysIn, paramsIn } from "../uses";
export { mapSteps, revised, todayFor, WORKFLOW_FORMAT } from "../workflow";
