import { runNode, setUp } from "./setup.mjs";

await setUp({ declarations: false });
runNode("examples/trials/dist/tour.js", process.argv.slice(2));
