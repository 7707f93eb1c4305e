/** Chromium reads only the last such list, so this one repeats all of Playwright's. A test holds that. */
const DISABLED_FEATURES = [
  "AimEnabled",
  "AvoidCorsURLLoaderRestartOnRedirect",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "SuppressFullscreenFromUnfocusedView",
  "TcpPortRandomizationWin",
  "ThirdPartyStoragePartitioning",
  "msEdgeUpdateLaunchServicesPreferredVersion",
  "msForceBrowserSignIn",
  // Each page would get a new frame and a new compositor, which adds a sixth to a page's load.
  "RenderDocument",
  // Each window would start a process to draw the address bar's suggestions, at more cost than a whole run.
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "WebUIOmniboxPopup",
];

/** What Flow adds to Playwright's command line for a browser. */
export const BROWSER_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // A write is never sent twice on a new HTTP/1.1 connection, and the first flag lets a page close the idle ones.
  // From HTTP/2 on, Chromium resends on any connection.
  "--enable-net-benchmarking",
  "--disable-http2",
  "--disable-quic",
  `--disable-features=${DISABLED_FEATURES.join(",")}`,
];

/** What Playwright would give a browser that it started itself. A test holds that none is missing. */
const AS_PLAYWRIGHT = [
  "--allow-pre-commit-input",
  "--disable-back-forward-cache",
  "--disable-background-timer-throttling",
  "--disable-backgrounding-occluded-windows",
  "--disable-breakpad",
  "--disable-component-extensions-with-background-pages",
  "--disable-default-apps",
  "--disable-dev-shm-usage",
  "--disable-edgeupdater",
  "--disable-extensions",
  "--disable-field-trial-config",
  "--disable-hang-monitor",
  "--disable-infobars",
  "--disable-ipc-flooding-protection",
  "--disable-popup-blocking",
  "--disable-prompt-on-repost",
  "--disable-renderer-backgrounding",
  "--disable-search-engine-choice-screen",
  "--disable-stack-profiler",
  "--disable-updater-scheduler",
  "--do-not-de-elevate",
  "--edge-skip-compat-layer-relaunch",
  "--enable-features=CDPScreenshotNewSurface,SkipListAccountsWithoutGaiaCookies",
  "--enable-unsafe-swiftshader",
  "--force-color-profile=srgb",
  "--metrics-recording-only",
  "--no-default-browser-check",
  "--no-first-run",
  "--no-sandbox",
  "--no-service-autorun",
  "--no-startup-window",
  "--optimization-guide-performance-class=8",
  "--password-store=basic",
  "--remote-debugging-pipe",
  "--unsafely-disable-devtools-self-xss-warnings",
  "--use-mock-keychain",
];

const HEADLESS = [
  "--headless",
  "--hide-scrollbars",
  "--mute-audio",
  // Pages are told that there is a mouse.
  "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
];

/** The whole command line of a browser that Flow starts. */
export function commandLine(profile: string, { headed }: { headed?: boolean }): string[] {
  return [...AS_PLAYWRIGHT, ...(headed ? [] : HEADLESS), ...BROWSER_FLAGS, `--user-data-dir=${profile}`];
}
