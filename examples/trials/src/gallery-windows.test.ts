import { browserPanels, testPanels } from "../test/gallery";

await testPanels(browserPanels);
