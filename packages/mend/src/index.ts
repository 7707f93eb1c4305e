export { type Mended, type Rehearsal, type RehearsalSettings, withRehearsal } from "./rehearsal";
