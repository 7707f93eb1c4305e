import { test } from "vitest";
import { expectPromisesKept } from "../test/histories/promises";

test("no promise about a write is broken in the second 5,000 histories", () => expectPromisesKept(1));
