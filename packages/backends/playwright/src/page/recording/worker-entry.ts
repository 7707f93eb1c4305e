import { followTimers } from "./timers";

// A worker that has only just started has no timers yet, and gets this script again.
if (!globalThis.__flowIsPeriodic && typeof setTimeout === "function") followTimers();
