import type { Table } from "@b-machines/session";

/** A refinement beside its abstraction. */
export function Levels({ title, table: { columns, rows } }: { title: string; table: Table }) {
  return (
    <table className="levels">
      <caption>{title}</caption>
      <thead>
        <tr>
          <td />
          {columns.map((machine) => (
            <th key={machine} scope="col">
              {machine}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ heading, cells }, row) => (
          <tr key={row}>
            <th scope="row">{heading}</th>
            {cells.map((lines, column) => (
              <td key={column}>
                {lines.map((line) => (
                  <div key={line}>{line}</div>
                ))}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Mismatch({ table }: { table: Table }) {
  return <Levels title="The step, and what the abstraction allows" table={table} />;
}
