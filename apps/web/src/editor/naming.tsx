import { useState, type ReactNode } from "preact/compat";
import { Dialog } from "@b-machines/page-kit/dialog";

interface Wording {
  readonly yes: string;
  readonly suggestion?: string;
  readonly hint?: ReactNode;
}

interface DialogProps extends Wording {
  readonly title: string;
  /** Why the name that was last given will not do. It is shown until another is typed. */
  readonly refusal: string | undefined;
  /** If it gives false, the dialog stays open. */
  readonly onName: (name: string) => boolean;
  readonly onClose: () => void;
}

const LONGEST = 100;

export function NameDialog({
  title,
  yes,
  suggestion = "",
  hint,
  refusal,
  onName,
  onClose,
}: DialogProps) {
  const [form, setForm] = useState({ name: suggestion, isGiven: false });
  const submit = (name: string) => {
    setForm({ name, isGiven: true });
    return name.trim() !== "" && onName(name.trim());
  };
  const said = form.isGiven && (form.name.trim() ? refusal : "Type a name.");
  return (
    <Dialog title={title} yes={yes} onYes={(field) => submit(field("name"))} onClose={onClose}>
      {hint && <p>{hint}</p>}
      <label className="field">
        Name
        <input
          type="text"
          name="name"
          value={form.name}
          maxLength={LONGEST}
          autoComplete="off"
          autoCapitalize="off"
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => setForm({ name: currentTarget.value, isGiven: false })}
        />
      </label>
      {said && (
        <p className="false" role="alert">
          {said}
        </p>
      )}
    </Dialog>
  );
}

interface Props extends Wording {
  /** The button's label, and the title of its form. */
  readonly children: string;
  /** Why a name will not do, if it will not. */
  readonly whyNot?: (name: string) => string | undefined;
  readonly onName: (name: string) => void;
}

/** A button that asks for a name. */
export function Naming({ children, whyNot, onName, ...wording }: Props) {
  const [form, setForm] = useState<{ refusal?: string | undefined }>();
  const submit = (name: string) => {
    const refusal = whyNot?.(name);
    setForm({ refusal });
    if (refusal === undefined) onName(name);
    return refusal === undefined;
  };
  return (
    <>
      <button onClick={() => setForm({})}>{children}</button>
      {form && (
        <NameDialog
          {...wording}
          title={children}
          refusal={form.refusal}
          onName={submit}
          onClose={() => setForm(undefined)}
        />
      )}
    </>
  );
}
