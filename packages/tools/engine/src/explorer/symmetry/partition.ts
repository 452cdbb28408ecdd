// The elements in a row, cut into cells of those that have not been told apart yet.

/** The built-in sort costs too much to start for a cell of up to this many. */
const SHORT = 24;

export class Partition {
  /** The element at each place. */
  readonly order: Int32Array;
  /** For each element, the place at which its cell starts. Once every cell has one element, this is a permutation. */
  readonly cells: Int32Array;

  private constructor(order: Int32Array, cells: Int32Array) {
    this.order = order;
    this.cells = cells;
  }

  /** One cell for each set. */
  static ofSizes(sizes: readonly number[]): Partition {
    const cells: number[] = [];
    for (const size of sizes) {
      const start = cells.length;
      while (cells.length < start + size) cells.push(start);
    }
    return new Partition(Int32Array.from(cells.keys()), Int32Array.from(cells));
  }

  copy(): Partition {
    return new Partition(this.order.slice(), this.cells.slice());
  }

  assign(other: Partition): void {
    this.order.set(other.order);
    this.cells.set(other.cells);
  }

  /** The place after the cell that starts here. */
  endOf(start: number): number {
    const { order, cells } = this;
    let end = start + 1;
    while (end < order.length && cells[order[end] ?? 0] === start) end++;
    return end;
  }

  /** The start of the first cell with several elements, from this cell on, or -1. */
  openFrom(start: number): number {
    const { order, cells } = this;
    for (let place = start; place + 1 < order.length; place++)
      if (cells[order[place + 1] ?? 0] === place) return place;
    return -1;
  }

  /** Cuts each cell by its elements' signatures, the lowest first. It is false if none was cut. */
  split(signatures: Int32Array): boolean {
    const { order, cells } = this;
    let isCut = false;
    for (let start = this.openFrom(0); start >= 0;) {
      const end = this.endOf(start);
      this.#sort(start, end, signatures);
      for (let place = start + 1, cell = start; place < end; place++) {
        const element = order[place] ?? 0;
        if (signatures[element] !== signatures[order[place - 1] ?? 0]) cell = place;
        cells[element] = cell;
        isCut ||= cell !== start;
      }
      start = this.openFrom(end);
    }
    return isCut;
  }

  /** Gives each element between these places a cell of its own, as they stand. */
  scatter(start: number, end: number): void {
    for (let place = start; place < end; place++) this.cells[this.order[place] ?? 0] = place;
  }

  /** Gives an element a cell of its own, before the rest of its cell. */
  singleOut(element: number): void {
    const { order, cells } = this;
    const start = cells[element] ?? 0;
    const end = this.endOf(start);
    order[order.indexOf(element, start)] = order[start] ?? 0;
    order[start] = element;
    for (let place = start + 1; place < end; place++) cells[order[place] ?? 0] = start + 1;
  }

  #sort(start: number, end: number, signatures: Int32Array): void {
    const { order } = this;
    if (end - start > SHORT) {
      order.subarray(start, end).sort((a, b) => (signatures[a] ?? 0) - (signatures[b] ?? 0));
      return;
    }
    for (let next = start + 1; next < end; next++) {
      const element = order[next] ?? 0;
      const signature = signatures[element] ?? 0;
      let place = next;
      for (; place > start && (signatures[order[place - 1] ?? 0] ?? 0) > signature; place--)
        order[place] = order[place - 1] ?? 0;
      order[place] = element;
    }
  }
}
