import { useEffect, useEffectEvent, useRef, useState } from "react";
import { Problems } from "../editor/problems.tsx";
import { download, messageOf, textOf, UploadButton } from "../storage/files.tsx";
import type { AnimationRequest } from "../worker/animating.ts";
import { useTask, type ResultOf } from "../worker/task.ts";
import { History, Invariant, Operations, Outcomes, Values } from "./animation.tsx";
import { DeferredSets, useMarks, type ToolProps, type Way } from "./tool.tsx";

const MAX_TRACE_MEBIBYTES = 64;

const faultsOf = ({ clauses, refusals }: ResultOf<"animate">) => [
  ...clauses.flatMap(({ fault }) => fault ?? []),
  ...refusals,
];

export function Animator({ way, ...tool }: ToolProps & { way: Way | undefined }) {
  const { project, settled, onReveal } = tool;
  const [{ value, status, refusal }, task] = useTask<"animate">();
  const view = value?.project.main === project.main ? value : undefined;
  const isStale = useMarks(tool, view, faultsOf);
  const [unread, setUnread] = useState<string>();
  /** The trace that a fresh start, a counterexample or a file took the place of. */
  const [earlier, setEarlier] = useState<Way>();
  /** Each machine's trace, for when the user comes back to it. */
  const traces = useRef(new Map<string, AnimationRequest>());
  useEffect(() => {
    if (value)
      traces.current.set(
        value.project.main,
        value.length > 0 ? { trace: value.trace, at: value.at } : {},
      );
  }, [value]);

  const send = (request: AnimationRequest) => {
    setUnread(undefined);
    task.start((api) => api.animate(project, request));
  };
  const act = (action: AnimationRequest) => send({ trace: view?.trace, at: view?.at, ...action });
  const replaceWith = (request: AnimationRequest) => {
    setEarlier(view && view.length > 0 ? { file: project.main, trace: view.trace } : undefined);
    send(request);
  };

  /** A way that was opened for another machine must not be undone when the project settles on it. */
  const sentFor = useRef<object>(null);
  const follow = useEffectEvent(() => {
    if (sentFor.current !== settled) send(traces.current.get(project.main) ?? {});
  });
  useEffect(() => follow(), [settled]);
  const open = useEffectEvent(({ trace, call }: Way) => {
    sentFor.current = project === settled ? null : project;
    replaceWith({ trace, call });
  });
  useEffect(() => way && open(way), [way]);

  const save = () => view && download(project.main.replace(/\.mch$/i, ".prob2trace"), view.trace);
  const load = (file: File) =>
    textOf(file, MAX_TRACE_MEBIBYTES).then(
      (trace) => replaceWith({ trace }),
      (error: unknown) => setUnread(`${file.name} cannot be opened: ${messageOf(error)}`),
    );

  const isUsable = view && !(isStale && refusal);
  const hasErrors = refusal?.some(
    ({ file, snippet }) => file !== undefined && snippet !== undefined,
  );
  return (
    <>
      <div className="buttons">
        <button onClick={() => replaceWith({})}>Start again</button>
        {view && <button onClick={save}>Save trace</button>}
        <UploadButton onFile={load}>Load trace</UploadButton>
        {earlier?.file === project.main && (
          <button onClick={() => replaceWith({ trace: earlier.trace })}>Earlier trace</button>
        )}
        {status === "running" && (
          <button className="late" onClick={task.cancel}>
            Cancel
          </button>
        )}
      </div>
      <div role="alert" className="alerts">
        {unread && <p className="false">{unread}</p>}
        {status === "cancelled" && (
          <p className="false">Cancelled. {view && "The animation is where it was."}</p>
        )}
        {refusal && (
          <>
            <p>
              {hasErrors
                ? "The machine cannot run as it is."
                : isStale
                  ? "The trace does not fit the machine as it is now. Start again, or undo the edit."
                  : "That cannot be animated."}
            </p>
            <Problems
              problems={refusal
                .slice(0, 3)
                .map((each) => (each.file === undefined ? { message: each.message } : each))}
              onReveal={onReveal}
            />
          </>
        )}
        {isUsable && <Problems problems={faultsOf(view)} onReveal={onReveal} />}
      </div>
      {isUsable && (
        <div className="animation" aria-busy={status === "running"}>
          <div>
            <Outcomes view={view} onChoose={(alternative) => act({ alternative })} />
            <Operations operations={view.operations} onCall={(call) => act({ call })} />
          </div>
          <div>
            <History view={view} onGo={(at) => act({ at })} />
            <Values title="Variables" values={view.variables} changed={view.changed} />
            <Invariant clauses={view.clauses} />
            <Values title="Constants" values={view.constants} />
            <DeferredSets sizes={view.sizes} />
          </div>
        </div>
      )}
    </>
  );
}
