import Select from "react-select";
import { optionsOf, PEOPLE } from "./data";
import { mount } from "./react";

export const select = mount((set) => (
  <Select aria-label="Owner" options={optionsOf(PEOPLE)} onChange={(it) => set(it.value)} />
));
