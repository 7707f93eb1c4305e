export { bannerChecker, contractChecker, inclusionChecker } from "./mutants/checkers";
export { contractMutants } from "./mutants/from-contracts";
export type { Checker, Mutant } from "./mutants/mutant";
export { checkMutants, describeMutants, runMutant, weakCheckers } from "./mutants/run";
export { listMutants } from "./mutants/stores";
