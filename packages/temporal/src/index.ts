export { type ActivityOptions, createActivities } from "./activities";
export type { RowReader } from "./plan";
export { batchResults } from "./results";
export { type FlowWorkerOptions, runWorker } from "./worker";
