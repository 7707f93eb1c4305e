import { library } from "../../scripts/tsup-base";

export default library;
