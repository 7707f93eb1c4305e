// Playwright reads the stack at each of its calls, and mapping all those to the sources is a sixth of a test's work.
const mapped = Error.prepareStackTrace;

function prepareStackTrace(error: Error, sites: NodeJS.CallSite[]): string {
  const isPlain = !mapped || sites[0]?.getFunctionName() === "captureRawStack";
  return isPlain ? [error, ...sites].join("\n    at ") : mapped(error, sites);
}

// Files that share a process each run this again.
if (!Object.hasOwn(mapped ?? {}, "skipsPlaywright"))
  Error.prepareStackTrace = Object.assign(prepareStackTrace, { skipsPlaywright: true });
