import { library } from "../../scripts/tsup-base";

export default {
  ...library,
  entry: {
    index: "src/index.ts",
    write: "src/write/index.ts",
    testing: "src/testing/index.ts",
    conformance: "src/testing/conformance.ts",
  },
};
