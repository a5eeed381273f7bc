import fc from "fast-check";
import { expect, test } from "vitest";
import { fromJson } from "./json.js";

test("any JSON reads as itself, and spoilt JSON reads as JSON.parse does or is refused with its line", () => {
  const check = (text, at, junk) => {
    expect(fromJson(text, "It")).toEqual(JSON.parse(text));
    const spoilt = text.slice(0, at % text.length) + junk + text.slice((at % text.length) + 1);
    let value: unknown;
    try {
      value = fromJson(spoilt, "It");
    } catch (error) {
      return expect(error).toMatchObject({ code: "invalid-plan", message: expect.stringMatching(/line \d+|empty/) });
    }
    expect(value).toEqual(JSON.parse(spoilt));
  };
  const junk = fc.constantFrom("", ...',:"{}[]\\/\n 1');
  fc.assert(
    fc.property(fc.json(), fc.nat(), junk, (...given) => void check(...given)),
    { seed: 1, numRuns: 1000 },
  );
});
