// With a port, serves Vendure and its admin pages. With "seed", fills an empty database and ends.
const vendure = require("@vendure/core");
const { AdminUiPlugin } = require("@vendure/admin-ui-plugin");

const seeding = process.argv[2] === "seed";
const port = seeding ? 0 : Number(process.argv[2]);
// Without a picture of its own, the sign-in page fetches one from another host.
const adminUiConfig = { loginImageUrl: "data:," };
const config = {
  apiOptions: { hostname: "127.0.0.1", port },
  authOptions: {
    superadminCredentials: { identifier: "demo", password: "demo-pass-123" },
    cookieOptions: { secret: "only for this example" },
  },
  dbConnectionOptions: {
    type: "postgres",
    host: "127.0.0.1",
    port: Number(process.env.PGPORT),
    username: "owner",
    database: "app",
    synchronize: seeding,
  },
  paymentOptions: { paymentMethodHandlers: [] },
  plugins: seeding ? [] : [AdminUiPlugin.init({ route: "admin", port, adminUiConfig })],
};

const FIRST = ["John", "Mary", "Joan", "Omar", "Lena"];
const LAST = ["Smith", "Jones", "Park", "Haddad"];

async function main() {
  const app = await vendure.bootstrap(config);
  if (!seeding) return;
  const ctx = await app.get(vendure.RequestContextService).create({ apiType: "admin" });
  // Each name comes more than once, so only the address tells customers apart.
  for (let n = 1; n <= 35; n++) {
    await app.get(vendure.CustomerService).create(ctx, {
      firstName: FIRST[n % FIRST.length],
      lastName: LAST[n % LAST.length],
      emailAddress: `customer${n}@example.test`,
      phoneNumber: `555-01${String(n).padStart(2, "0")}`,
    });
  }
  await app.close();
}

main();
