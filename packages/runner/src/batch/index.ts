export { breaker, failureLimit } from "./breaker";
export { Claims } from "./claims";
export { writeJUnit } from "./junit";
export type { BatchOptions, BatchProgress } from "./options";
export { type BatchResult, countStatuses, endingOf, type RowResult, type RowStatus } from "./results";
export { type BatchRow, identifyRows } from "./rows";
export { planBatch, runBatch } from "./run-batch";
export { subjectFinder, subjectNames } from "./subjects";
export { renderSummary, writeSummary } from "./summary";
