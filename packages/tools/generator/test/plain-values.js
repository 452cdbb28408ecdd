// The evaluator's values as a generated class holds them, written apart from the generator so as to test it.

/** By its type alone: a set is a list, in the kernel's order, and a pair is a tuple. */
export function plain(value) {
  if (typeof value !== "object") return value;
  if (value.kind === "set") return value.elements.map(plain);
  if (value.kind === "pair") return [plain(value.first), plain(value.second)];
  return record({})(value);
}

export const record = (layouts) => (value) =>
  Object.fromEntries(
    Object.entries(value.fields).map(([name, each]) => [
      name,
      (Object.hasOwn(layouts, name) ? layouts[name] : plain)(each),
    ]),
  );

/** A total function. Each dimension is its least index, or "keys" for an object. */
export const array =
  (dimensions, item = plain) =>
  (value) => {
    const root = {};
    for (const { first, second } of value.elements) {
      const indices = [plain(first)].flat(dimensions.length - 1);
      let [holder, key] = [root, "whole"];
      for (const [depth, from] of dimensions.entries()) {
        if (!Object.hasOwn(holder, key)) define(holder, key, from === "keys" ? {} : []);
        [holder, key] = [holder[key], from === "keys" ? indices[depth] : indices[depth] - from];
      }
      define(holder, key, item(second));
    }
    return root.whole ?? [];
  };

/** An assignment would not do for the key `__proto__`. */
const define = (holder, key, value) =>
  Object.defineProperty(holder, key, {
    value,
    enumerable: true,
    writable: true,
    configurable: true,
  });

/** A class lists a set in the order in which it came by the elements. */
export const unordered = (list) =>
  list.toSorted((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));

/** Changes every array and object in a value, which must not matter to a class that gave or was given it. */
export function spoil(value) {
  if (typeof value !== "object") return;
  for (const key of Object.keys(value)) {
    spoil(value[key]);
    define(value, key, "spoilt");
  }
}
