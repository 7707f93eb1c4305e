export { openStudio } from "./studio";
