export { SheetError } from "@flow/sheets";
export { readSheet, type Sheet, type SheetOptions } from "./read-sheet";
export { writeResults } from "./write-results";
