// Asks before something of the user's is replaced, and offers it for download first.

import { useEffect, useId, useRef, useState, type ReactNode } from "react";

export interface Question {
  readonly title: string;
  readonly consequence: string;
  readonly yes: string;
  readonly onYes: () => void;
  readonly onDownload: () => void;
}

/** Gives the dialog to render, and the function that opens it. */
export function useConfirmation(): [ReactNode, (question: Question) => void] {
  const [question, ask] = useState<Question>();
  return [question && <Confirmation question={question} onClose={() => ask(undefined)} />, ask];
}

function Confirmation({ question, onClose }: { question: Question; onClose: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => dialog.current?.showModal(), []);
  const agree = () => {
    dialog.current?.close();
    question.onYes();
  };
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose}>
      <h2 id={id}>{question.title}</h2>
      <p>{question.consequence}</p>
      <div className="buttons">
        <button onClick={() => dialog.current?.close()}>Cancel</button>
        <button onClick={question.onDownload}>Download it first</button>
        <button className="primary" onClick={agree}>
          {question.yes}
        </button>
      </div>
    </dialog>
  );
}
