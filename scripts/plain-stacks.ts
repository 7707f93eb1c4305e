// Playwright reads the stack at each of its calls, and mapping all those to the sources is a sixth of a test's work.
// The backend makes nearly all of them, and shows only the first line of an error.
const mapped = Error.prepareStackTrace;

function isOfBackendCall(sites: NodeJS.CallSite[]): boolean {
  if (sites[0]?.getFunctionName() !== "captureRawStack") return false;
  const caller = sites.find((site) => site.getFileName()?.endsWith(".ts"))?.getFileName() ?? "";
  return caller === "" || (caller.includes("/backends/playwright/src/") && !caller.endsWith(".test.ts"));
}

function prepareStackTrace(error: Error, sites: NodeJS.CallSite[]): string {
  return !mapped || isOfBackendCall(sites) ? [error, ...sites].join("\n    at ") : mapped(error, sites);
}

// Files that share a process each run this again.
if (!Object.hasOwn(mapped ?? {}, "skipsPlaywright"))
  Error.prepareStackTrace = Object.assign(prepareStackTrace, { skipsPlaywright: true });
