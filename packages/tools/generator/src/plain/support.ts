// The few functions that generated code may need. Each file has its own copy of those that it calls.

export type Support =
  | "exact"
  | "multiply"
  | "divide"
  | "modulo"
  | "power"
  | "range"
  | "slot"
  | "filled"
  | "table"
  | "changed"
  | "distinct"
  | "only"
  | "nonEmpty"
  | "isList"
  | "isObject"
  | "GivenSet"
  | "ownSet"
  | "interval"
  | "provided";

/** `use` gives the name that one of them has in the file, which a name of B may have made it change. */
export const SUPPORT: Record<Support, (use: (name: Support) => string) => string> = {
  exact: (use) => `
    /** B's integers have no limit, so one that a number cannot hold is refused rather than rounded. */
    function ${use("exact")}(value: number): number {
      if (!Number.isSafeInteger(value)) throw new RangeError("an integer is too large to be exact");
      return value;
    }`,
  multiply: (use) => `
    /** Adding 0 turns JavaScript's -0 into 0. */
    function ${use("multiply")}(a: number, b: number): number {
      return a * b + 0;
    }`,
  divide: (use) => `
    /** B rounds toward zero. Adding 0 turns JavaScript's -0 into 0. */
    function ${use("divide")}(a: number, b: number): number {
      if (b === 0) throw new RangeError("division by zero");
      return (a - (a % b)) / b + 0;
    }`,
  modulo: (use) => `
    function ${use("modulo")}(a: number, b: number): number {
      if (a < 0 || b < 1) throw new RangeError(\`\${a} mod \${b} is not defined\`);
      return a % b;
    }`,
  power: (use) => `
    /** JavaScript's own ** may round. */
    function ${use("power")}(base: number, exponent: number): number {
      if (exponent < 0) throw new RangeError("a negative power is not defined");
      if (exponent === 0) return 1;
      const root = ${use("power")}(base, Math.floor(exponent / 2));
      return ${use("exact")}(root * root * (exponent % 2 === 1 ? base : 1));
    }`,
  range: (use) => `
    function ${use("range")}(from: number, to: number): number[] {
      const integers: number[] = [];
      for (let each = from; each <= to; each++) integers.push(each);
      return integers;
    }`,
  slot: (use) => `
    /** B lets an assignment add any index to a function, but an array can have no gap. */
    function ${use("slot")}(index: number, last: number): number {
      if (index < 0 || index > last) throw new RangeError("an item is assigned outside its array");
      return index;
    }`,
  filled: (use) => `
    function ${use("filled")}<Item>(length: number, item: Item): Item[] {
      const items = new Array<Item>(Math.max(0, length));
      for (let index = 0; index < length; index++) items[index] = item;
      return items;
    }`,
  table: (use) => `
    function ${use("table")}<Key extends string | boolean, Item>(
      keys: readonly Key[],
      itemAt: (key: Key) => Item,
    ): Record<\`\${Key}\`, Item> {
      return Object.fromEntries(keys.map((key) => [key, itemAt(key)])) as Record<\`\${Key}\`, Item>;
    }`,
  changed: (use) => `
    function ${use("changed")}<Value>(value: Value, change: (value: Value) => void): Value {
      change(value);
      return value;
    }`,
  distinct: (use) => `
    function ${use("distinct")}<Item>(
      items: readonly Item[],
      areEqual?: (a: Item, b: Item) => boolean,
    ): Item[] {
      if (!areEqual) return [...new Set(items)];
      const found: Item[] = [];
      for (const a of items) if (!found.some((b) => areEqual(a, b))) found.push(a);
      return found;
    }`,
  only: (use) => `
    function ${use("only")}<Item>(values: readonly Item[]): Item {
      if (values.length !== 1) throw new RangeError("a function is applied where it has no one value");
      return values[0];
    }`,
  nonEmpty: (use) => `
    function ${use("nonEmpty")}<Item>(items: readonly Item[]): readonly Item[] {
      if (items.length === 0) throw new RangeError("an empty set or sequence has no such part");
      return items;
    }`,
  isList: (use) => `
    /** \`every\` passes over an array's holes, so they are looked for here. */
    function ${use("isList")}(value: unknown): boolean {
      return Array.isArray(value) && !value.includes(undefined);
    }`,
  isObject: (use) => `
    function ${use("isObject")}(value: unknown): boolean {
      return typeof value === "object" && value !== null;
    }`,
  GivenSet: (use) => `
    /** The argument for a set parameter. A \`Set\` is one. */
    interface ${use("GivenSet")}<Element> extends Iterable<Element> {
      has(element: Element): boolean;
    }`,
  ownSet: (use) => `
    /** B takes a set parameter to have an element, and never to change. */
    function ${use("ownSet")}<Element>(set: ${use("GivenSet")}<Element>, name: string): ${use("GivenSet")}<Element> {
      if (typeof set?.has !== "function") throw new TypeError(name + " must be a Set");
      if (set[Symbol.iterator]().next().done) throw new RangeError(name + " must not be empty");
      return set instanceof Set ? new Set<Element>(set) : set;
    }`,
  interval: (use) => `
    function ${use("interval")}(from: number, to: number): ${use("GivenSet")}<number> {
      return {
        has: (element) => Number.isInteger(element) && from <= element && element <= to,
        *[Symbol.iterator]() {
          for (let element = from; element <= to; element++) yield element;
        },
      };
    }`,
  provided: (use) => `
    function ${use("provided")}<Machine>(machine: Machine | undefined, name: string): Machine {
      if (!machine) throw new TypeError(\`the constructor needs an instance of \${name}\`);
      return machine;
    }`,
};
