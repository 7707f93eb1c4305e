import { pagePanels, testPanels } from "../test/gallery";

await testPanels(pagePanels);
