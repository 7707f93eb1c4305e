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
  // Each window would start a process to draw the address bar's suggestions, at more cost than a whole run.
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "WebUIOmniboxPopup",
];

/** What Flow adds to the command line of a browser that it starts. */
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
