import Autocomplete from "@mui/material/Autocomplete";
import MenuItem from "@mui/material/MenuItem";
import Slider from "@mui/material/Slider";
import TextField from "@mui/material/TextField";
import { AdapterDayjs } from "@mui/x-date-pickers/AdapterDayjs";
import { DatePicker } from "@mui/x-date-pickers/DatePicker";
import { LocalizationProvider } from "@mui/x-date-pickers/LocalizationProvider";
import { CITIES, PEOPLE } from "./data";
import { mount } from "./react";

export const select = mount((set) => (
  <TextField
    select
    label="City"
    defaultValue=""
    sx={{ width: 240 }}
    onChange={(event) => set(event.target.value)}
  >
    {CITIES.map((city) => (
      <MenuItem key={city} value={city}>
        {city}
      </MenuItem>
    ))}
  </TextField>
));

export const autocomplete = mount((set) => (
  <Autocomplete
    options={PEOPLE}
    sx={{ width: 300 }}
    onChange={(_, value) => set(value)}
    renderInput={(given) => <TextField {...given} label="Owner" />}
  />
));

export const slider = mount((set) => (
  <Slider
    aria-label="Pain score"
    defaultValue={5}
    max={10}
    sx={{ width: 300 }}
    onChange={(_, value) => set(String(value))}
  />
));

export const date = mount((set) => (
  <LocalizationProvider dateAdapter={AdapterDayjs}>
    <DatePicker label="Due" onChange={(day) => set(day?.format("YYYY-MM-DD"))} />
  </LocalizationProvider>
));
