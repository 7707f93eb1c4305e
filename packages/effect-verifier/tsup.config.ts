import { library } from "../../scripts/tsup-base";

const entries = [
  "index",
  "internal",
  "open",
  "sqlite",
  "postgres",
  "mysql",
  "rest",
  "graphql",
  "mail",
  "files",
  "memory",
  "mutants",
];

// Shared chunks keep one OracleError class across the entries, in CommonJS too.
export default { ...library, entry: entries.map((name) => `src/${name}.ts`), splitting: true };
