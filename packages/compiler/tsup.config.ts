import { library, sharedChunks } from "../../scripts/tsup-base";

export default { ...library, ...sharedChunks, entry: ["src/index.ts", "src/internal.ts"] };
