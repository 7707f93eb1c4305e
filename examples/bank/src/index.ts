export {
  credentials,
  lookUpBalance,
  lookupValues,
  openSubAccount,
  type SubAccountValues,
  signIn,
  subAccountRisks,
  subAccountValues,
} from "./demonstrations";
export { type Drift, type DriftName, drifts } from "./drifts";
export {
  type IntendedSubAccount,
  judgeStore,
  type Snapshot,
  type StoreVerdict,
  savingsBalance,
  snapshotStore,
} from "./ground-truth";
export { type Bank, type BankOptions, type BankSwitches, startBank } from "./start-bank";
export type { Tenant } from "./tenants";
