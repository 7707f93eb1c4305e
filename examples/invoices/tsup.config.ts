import { program } from "../../scripts/tsup-base";

export default { ...program, entry: ["src/index.ts", "src/bin.ts"] };
