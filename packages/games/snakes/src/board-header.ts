// A board file's header row, and the cells that it picks from the rows below.

export interface Header {
  readonly from: number;
  readonly to: number;
  readonly width: number;
}

const FROM = /^(from|start)([ _]square)?$/;
const TO = /^(to|end)([ _]square)?$/;
export const KIND = /^(snake|ladder)s?$/;

/** A header has a whole cell for each end. A title that only contains those words is not one. */
export function headerOf(row: string): Header | undefined {
  const spaced = row.split(/\s+|\s*->\s*/).filter((word) => word !== "" && word !== "->");
  const cells = spaced.length === 2 && !/[,;]/.test(row) ? spaced : cellsOf(row);
  const from = cells.findIndex((cell) => FROM.test(cell));
  const to = cells.findIndex((cell) => TO.test(cell));
  if (from < 0 || to < 0) return undefined;
  return { from, to, width: cells.findLastIndex((cell) => cell !== "") + 1 };
}

/** A row without the header's other columns, unless it is not laid out as the header says. */
export function withoutOtherColumns(row: string, { from, to, width }: Header): string {
  const cells = cellsOf(row);
  const fits = cells.slice(width).every((cell) => cell === "") && cells[from] && cells[to];
  if (!fits) return row;
  return cells.filter((cell, index) => index === from || index === to || KIND.test(cell)).join(",");
}

function cellsOf(row: string): string[] {
  const unquoted = row.replace(/"([^"]*)"/g, (_, cell: string) => cell.replace(/[,;\t]/g, " "));
  return unquoted.split(/[,;\t]/).map((cell) => cell.trim());
}
