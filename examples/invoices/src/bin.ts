import { startBilling, startLedger } from "./index";

const [billing, ledger] = await Promise.all([
  startBilling({ port: 4200 }),
  startLedger({ path: "ledger.db", port: 4201 }),
]);
console.log(`Billing: ${billing.url}\nLedger: ${ledger.url}, in ledger.db`);
