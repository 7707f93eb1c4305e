// For Flow's own packages. Any release may change it.

export { breaker } from "../batch/breaker";
export { Claims } from "../batch/claims";
export { likenessesOf, originalByKey } from "../batch/originals";
export { countStatuses } from "../batch/results";
export { identifyRows } from "../batch/rows";
export { subjectFinder, subjectNames } from "../batch/subjects";
