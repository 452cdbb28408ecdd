import type { Answer, ProjectRenaming } from "@b-machines/session";
import { useEffect, useEffectEvent, useState } from "preact/compat";
import { NameDialog } from "./naming.tsx";
import { reasonIn } from "./problems.tsx";

interface Props {
  readonly old: string;
  readonly renamingTo: (name: string) => Promise<Answer<ProjectRenaming>>;
  /** It writes the renaming, or says why it cannot. */
  readonly onRenaming: (renaming: ProjectRenaming, name: string) => string | undefined;
  readonly onClose: () => void;
}

/** It stays open until the worker has found no clash. If it is closed before that, nothing is written. */
export function RenameDialog({ old, renamingTo, onRenaming, onClose }: Props) {
  const [asked, ask] = useState<{ name: string }>();
  const [refusal, refuse] = useState<string>();
  const work = useEffectEvent(renamingTo);
  const take = useEffectEvent((answer: Answer<ProjectRenaming>, name: string) =>
    refuse(
      answer.refusal ? `Not renamed: ${reasonIn(answer.refusal)}` : onRenaming(answer.value, name),
    ),
  );
  useEffect(() => {
    if (!asked) return undefined;
    let isWanted = true;
    void work(asked.name).then((answer) => isWanted && take(answer, asked.name));
    return () => {
      isWanted = false;
    };
  }, [asked]);
  return (
    <NameDialog
      title={`Rename ${old}`}
      yes="Rename"
      suggestion={old}
      hint="It changes wherever it stands for the same thing."
      refusal={refusal}
      onName={(name) => {
        refuse(undefined);
        ask({ name });
        return false;
      }}
      onClose={onClose}
    />
  );
}
