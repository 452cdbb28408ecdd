// Each machine's animation, and the actions on it, which are taken one after another.

import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Action, Position } from "../worker/animating.ts";
import type { Project } from "../worker/project.ts";
import { isSame } from "../worker/sameness.ts";
import { useTask } from "../worker/task.ts";
import type { Way } from "./tool.tsx";

/** By the machine's file. They outlast a visit to another page. */
const positions = new Map<string, Position | undefined>();

export function useAnimation(project: Project, settled: Project, way: Way | undefined) {
  const { main } = project;
  const [state, task] = useTask<"animate">();
  /** The trace that a fresh start, a counterexample or a file took the place of. */
  const [earlier, setEarlier] = useState<Position>();
  const waiting = useRef<Action[]>([]);
  const sent = useRef<{ project?: Project; way?: Way | undefined }>({});

  const send = (action: Action) => {
    sent.current = { project, way };
    task.start(async (api, isLatest) => {
      const answer = await api.animate(project, positions.get(main), action);
      if (answer.value && isLatest()) positions.set(main, answer.value.position);
      return answer;
    });
  };
  const act = (action: Action) => {
    if (task.getSnapshot().status === "running") waiting.current.push(action);
    else send(action);
  };
  const replace = (position: Position | undefined, action: Action = {}) => {
    setEarlier(positions.get(main));
    positions.set(main, position);
    waiting.current = [];
    send(action);
  };

  const goOn = useEffectEvent(() => {
    if (state.status === "running") return;
    const next =
      state.status === "done" && state.value?.project.main === main
        ? waiting.current.shift()
        : undefined;
    if (next) send(next);
    else waiting.current = [];
  });
  useEffect(() => goOn(), [state]);

  const keepUp = useEffectEvent(() => {
    if (way && way !== sent.current.way) replace(way.position, { call: way.call });
    else if (!isSame(project, sent.current.project) || task.getSnapshot().status === "cancelled")
      send({});
  });
  useEffect(() => keepUp(), [settled, main, way]);

  return {
    ...state,
    act,
    replace,
    load: (text: string) => replace(positions.get(main), { load: text }),
    cancel: task.cancel,
    earlier: earlier?.madeFor.main === main ? earlier : undefined,
  };
}
