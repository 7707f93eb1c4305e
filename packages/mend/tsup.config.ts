import { library } from "../../scripts/tsup-base";

export default { ...library, entry: ["src/index.ts", "src/sources.ts"] };
