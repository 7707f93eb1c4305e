export {
  Address,
  Channel,
  isMutating,
  matchesAddress,
  mayWrite,
  routeOf,
  SentRequest,
  Signature,
  segmentsOf,
  showAddress,
  showSignature,
} from "./address";
export {
  Appearance,
  Block,
  type ClickManner,
  Field,
  TEXT_EVIDENCE,
  type TextEvidence,
  View,
} from "./appearance";
export { BrowserSettings, type Login, splitLogin } from "./browser";
export {
  type Branch,
  bodiesOf,
  type Instruction,
  instructionsOf,
  isOnScreen,
  isStep,
  type Loop,
  mapInstructions,
  Outcome,
  Rule,
  stepsOf,
  When,
} from "./control";
export {
  describeCheck,
  describeRecord,
  describeStep,
  describeTarget,
  describeWhen,
  valuesOfStep,
} from "./describe";
export {
  AddedValue,
  Cell,
  Condition,
  Contract,
  contractHoles,
  Difference,
  EffectVerdict,
  Expectation,
  ExpectedChange,
  Located,
  Lookup,
  Noise,
  ObservedChange,
  Operand,
  Row,
  RowChange,
  Scope,
  Storage,
  StoredRow,
  TableInfo,
} from "./effects";
export { computedText, formulaHolds } from "./evaluate";
export { EVENT_FORMAT, Owner, RunEvent } from "./events";
export { asFormat1, currentFormat, type Format1Workflow } from "./format-1/migrate";
export {
  Assertion,
  Computed,
  Formula,
  isOperation,
  type Operation,
  PRECEDENCE,
  showFormula,
  type Term,
} from "./formula";
export { dayOf, FormulaError, spellDate } from "./formula-values";
export { labelDigest } from "./label-digest";
export { maskSecrets, SECRET_MARK } from "./mask";
export type { ChangeWatcher, Oracle, RowDigests, RowFilter, RowOrigin, StoreView } from "./oracle";
export {
  Column,
  isBlankCell,
  isCurrency,
  Output,
  OutputRecord,
  OutputValue,
  outputValue,
  showOutput,
  type TableOutput,
  unitOf,
} from "./output";
export { applyOverride, OVERRIDE_FORMAT, Override, OverrideError, withPatches, wordsOf } from "./override";
export { formOfParam, mayBeLeftOut, Param, skippedEntries, standingKey } from "./param";
export { FormatError, parseOverride, parseRecording, parseWorkflow } from "./parse";
export { cellOf, type Part, partsOfRecord } from "./parts";
export { applyPatch, Patch, PatchError, patchDifferences } from "./patch";
export {
  hasHoles,
  indexOfWords,
  isGap,
  Pattern,
  type PatternPart,
  patternFrom,
  patternMatcher,
  showPattern,
} from "./pattern";
export {
  base64Of,
  cropsOf,
  DRAWN_PLACE,
  inlinePng,
  Picture,
  PictureCell,
  picturesOf,
} from "./picture";
export type {
  Camera,
  Capture,
  Clock,
  Escalation,
  EventSink,
  Journal,
  Progress,
  Secrets,
  Takeover,
} from "./ports";
export type { PixelQuery, QueryKey, ReadQuery } from "./queries";
export { bareLabel, type Piece, piecesOf, Reading, readValues } from "./reading";
export {
  Mark,
  RECORDING_FORMAT,
  RecordedControl,
  RecordedRequest,
  RecordedStep,
  RecordedView,
  Recording,
  withoutLogins,
} from "./recording";
export type { BodyValue } from "./request";
export {
  fieldDifference,
  fieldsOfRequest,
  idsIn,
  RequestField,
  strayId,
  type ValueSources,
  valuesIn,
} from "./request-fields";
export {
  earlyResult,
  type FinishedResult,
  type Labelled,
  mayHaveLanded,
  type OutcomeResult,
  RESULT_FORMAT,
  RunResult,
  StepReport,
  Stop,
  type StoppedResult,
  StopReason,
  turnOf,
  WriteIntent,
  WriteReport,
} from "./result";
export { readsIn, recordsName, resultsOf } from "./results-of";
export type { Footage, FootageReader, Gesture, Screen, ScreenPoint, Screenshot } from "./screen";
export {
  Check,
  type CheckStep,
  type ClickStep,
  type DragStep,
  ExpectedRequest,
  type FillStep,
  type HistoryStep,
  type HoverStep,
  Input,
  isEntry,
  type NavigateStep,
  type PickDateStep,
  type PressStep,
  type ReadStep,
  type RequestStep,
  type SelectStep,
  Step,
  secretsOf,
  targetOf,
  typesSecret,
  type UploadStep,
} from "./step";
export type {
  Action,
  Activity,
  ActOptions,
  ActResult,
  Candidate,
  CaptureOptions,
  Confinement,
  ControlState,
  Dialog,
  FormProblem,
  HttpRequest,
  LiveRequest,
  Query,
  Surface,
} from "./surface";
export {
  type Download,
  type DownloadReader,
  type TableQuery,
  type TableRow,
  TableSample,
  type TableView,
} from "./tables";
export { Evidence, Key, Pagers, RecordTarget, Shown, Target } from "./target";
export {
  type Bindings,
  fillPart,
  fillTemplate,
  ParamName,
  partsOf,
  Template,
  type TemplatePart,
} from "./template";
export { keysIn, paramsIn } from "./uses";
export {
  everyStep,
  mapSteps,
  revised,
  todayFor,
  WORKFLOW_FORMAT,
  Workflow,
} from "./workflow";
