import { program } from "../scripts/tsup-base";

export default {
  ...program,
  entry: ["src/main.ts", "src/oracle-audit.ts", "src/plain-script.ts", "src/plain-loop.ts"],
};
