export { createActivities } from "./activities";
export { batchResults } from "./results";
export { connectToWorkers } from "./served";
export { runWorker, runWorkerAt } from "./worker";
