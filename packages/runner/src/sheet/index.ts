export { SheetError } from "@flow/sheets";
export { readSheet, type Sheet, type SheetOptions } from "./read-sheet";
export { tableSaver } from "./save-table";
export { writeResults } from "./write-results";
