export { type DateOrder, dateReader } from "./dates";
export { type Grid, readGrids } from "./grids";
export { foldName } from "./header";
export { type NumberColumn, numberReader } from "./numbers";
export { readTable, type Table, type TableOptions } from "./read-table";
export { decodeText } from "./sources";
export { type Cell, type Reading, SheetError, tidyText } from "./table";
export { damageOf, readText } from "./texts";
export { writeTable } from "./write";
