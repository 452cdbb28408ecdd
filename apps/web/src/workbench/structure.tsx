import { useEffect } from "react";
import { useTask } from "../worker/task.ts";
import type { ToolProps } from "./tool.tsx";

export function Structure({ settled, isShown }: ToolProps) {
  const [{ value, refusal }, task] = useTask<"drawStructure">();
  useEffect(() => {
    if (isShown) task.start((api) => api.drawStructure(settled));
  }, [task, settled, isShown]);
  const { nodes = [], edges = [] } = value?.graph ?? {};
  const links = edges.map(
    ({ from, to, label }) => `${nodes[from] ?? ""} ${label} ${nodes[to] ?? ""}`,
  );
  return (
    <figure className="structure">
      {refusal && (
        <p className="false">
          {value ? "This is the structure from before the error" : "There is no diagram"}:{" "}
          {refusal[0]?.message}
        </p>
      )}
      {/* As an image, nothing in the drawing can act on the page. */}
      {value && (
        <img
          src={`data:image/svg+xml,${encodeURIComponent(value.svg)}`}
          alt={links.join(". ") || `${nodes.join()} stands alone`}
        />
      )}
      <figcaption className="quiet">
        A machine calls those that it includes, and only reads those that it sees.
      </figcaption>
    </figure>
  );
}
