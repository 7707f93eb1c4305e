// For Flow's own packages. Any release may change it.

export type { Entry } from "./editing/cells";
export { contractDifferences } from "./editing/differences";
export { followEntry } from "./editing/follow";
export { lossesIn, unseenIn } from "./editing/relearn";
export { type Claim, ClaimDetails, claimOf, claimsCollide } from "./judge/claim";
export { SavedBaseline } from "./saved/format";
export { restoreBaseline } from "./saved/restore";
export { saveBaseline } from "./saved/save";
