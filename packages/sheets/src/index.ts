export { type DateOrder, dateReader, spellDate } from "./dates";
export { type Grid, readGrids } from "./grids";
export { columnOf, findHeader, foldName, namesOf } from "./header";
export { type DecimalMark, numberReader } from "./numbers";
export { type Cell, columnLetters, LIMITS, type Line, type Reading, SheetError, type Table } from "./table";
export { decodeText, readTables } from "./tables";
export { writeTable } from "./write";
