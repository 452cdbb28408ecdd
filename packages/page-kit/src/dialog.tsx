import { useId, useLayoutEffect, useRef, type ReactNode } from "preact/compat";

interface Props {
  readonly title: string;
  /** The label of the button that agrees. */
  readonly yes: string;
  /** If it gives false, the dialog stays open. */
  readonly onYes: (fields: (name: string) => string) => unknown;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A modal form. Escape closes it, and Enter agrees. */
export function Dialog({ title, yes, onYes, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onClose={onClose}
      // The second click of a double click must not answer the question that the first has opened, or take the focus from its field.
      onMouseDown={(event) => {
        const isInField =
          event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
        if (event.detail > 1 && !isInField) event.preventDefault();
      }}
      onClickCapture={(event) => {
        if (event.detail < 2 || !(event.target instanceof HTMLButtonElement)) return;
        event.preventDefault();
        event.stopPropagation();
      }}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          const data = new FormData(event.currentTarget);
          if (onYes((name) => data.get(name) as string) !== false) dialog.current?.close();
        }}
      >
        <h2 id={id}>{title}</h2>
        {children}
        <div className="buttons answers">
          <button type="button" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button className="primary">{yes}</button>
        </div>
      </form>
    </dialog>
  );
}
