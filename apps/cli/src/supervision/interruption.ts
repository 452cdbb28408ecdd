// Ctrl-C is meant for the whole command, however many jobs that runs.

export const INTERRUPTED = "it was interrupted";

let isHeard = false;

export const wasInterrupted = (): boolean => isHeard;

/** Until the function that this gives is called, the first Ctrl-C is noted and does not end the process. */
export function hearInterruption(then?: () => void): () => void {
  const listener = () => {
    isHeard = true;
    then?.();
  };
  process.once("SIGINT", listener);
  return () => process.off("SIGINT", listener);
}
