import { DatePicker, Select } from "antd";
import { optionsOf, PEOPLE } from "./data";
import { mount } from "./react";

export const select = mount((set) => (
  <Select aria-label="Owner" options={optionsOf(PEOPLE)} style={{ width: 240 }} onChange={set} />
));

export const date = mount((set) => <DatePicker aria-label="Due" onChange={(_, text) => set(text)} />);
