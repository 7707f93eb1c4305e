export { type Billing, type Invoice, startBilling } from "./billing";
export { startLedger } from "./ledger";
