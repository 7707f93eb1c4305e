import { library, sharedChunks } from "../../scripts/tsup-base";

export default { ...library, ...sharedChunks };
