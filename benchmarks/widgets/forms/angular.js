import "@angular/compiler";
import "../node_modules/@angular/material/prebuilt-themes/indigo-pink.css";
import { Component, provideZonelessChangeDetection } from "@angular/core";
import { MatSelectModule } from "@angular/material/select";
import { bootstrapApplication } from "@angular/platform-browser";
import { CITIES } from "./data";

export function select(_, set) {
  const form = Component({
    selector: "#form",
    imports: [MatSelectModule],
    template: `<mat-form-field><mat-label>City</mat-label><mat-select (valueChange)="set($event)">
      @for (city of cities; track city) {<mat-option [value]="city">{{ city }}</mat-option>}</mat-select></mat-form-field>`,
  })(
    class {
      cities = CITIES;
      set = set;
    },
  );
  bootstrapApplication(form, { providers: [provideZonelessChangeDetection()] });
}
