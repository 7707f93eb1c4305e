export { Badge, Button, Facts, Field, mount, Notice, type Tone } from "./basics";
export { Dialog } from "./dialog";
export { LiveScreen, type ScreenInput } from "./live-screen";
export { request, useWork, withToken } from "./requests";
