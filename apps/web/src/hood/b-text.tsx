import { highlight } from "@b-machines/tools/language";

/** B, in colour. The names that are `marked` stand out, such as the report that a call gave. */
export function BText({
  text,
  marked = [],
  lexer = highlight,
}: {
  text: string;
  marked?: readonly (string | undefined)[];
  lexer?: typeof highlight;
}) {
  return (
    <code>
      {lexer(text).map((piece, index) => {
        if (piece.kind === "name" && marked.includes(piece.text))
          return <mark key={index}>{piece.text}</mark>;
        return piece.kind === "plain" || piece.kind === "name" ? (
          piece.text
        ) : (
          <span key={index} className={`b-${piece.kind}`}>
            {piece.text}
          </span>
        );
      })}
    </code>
  );
}
