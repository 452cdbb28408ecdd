// One life of the code, beside all the states of the machine that fit what has been seen of it.

import type { Bindings, Fault, Trace } from "@b-machines/kernel";
import {
  brokenClauses,
  formatCall,
  possibleStarts,
  possibleSteps,
  type Call,
  type Possibilities,
} from "@b-machines/tools/explorer";
import type { ScenarioStep } from "@b-machines/tools/scenarios";
import type { Bench } from "./bench.ts";
import { Thrown } from "./driver.ts";
import {
  assertsOn,
  differences,
  equations,
  outputsIn,
  stateOf,
  stepExpecting,
  stepsOf,
  valuesIn,
  type Finding,
  type Made,
} from "./finding.ts";
import { Misfit } from "./values/from-code.ts";

/** A call that may be made now, with what the machine can do on it. */
export interface Prospect extends Possibilities {
  readonly call: Call;
}

/** It carries a finding out of whatever is choosing the calls. */
class Ended extends Error {
  readonly finding: Finding;

  constructor(finding: Finding) {
    super(finding.got);
    this.finding = finding;
  }
}

export interface Ending {
  readonly made: readonly Made[];
  readonly finding: Finding | undefined;
}

type Setback = Pick<Finding, "expected" | "got"> &
  Partial<Pick<Finding, "verdict" | "at" | "reason" | "cause">>;

export class Trial {
  readonly bench: Bench;
  /** The runs of the machine that fit everything so far. */
  traces: readonly Trace[] = [];
  readonly #made: Made[] = [];
  #code: unknown;
  /** The call that is being judged. */
  #call: Call | undefined;
  /** Why other runs than those may fit too. While there is a reason, nothing is known to be a failure. */
  #doubt: string | undefined;

  private constructor(bench: Bench) {
    this.bench = bench;
  }

  /** Creates the code, lets `play` make calls on it until one goes wrong, and disposes of it. */
  static async run(bench: Bench, play: (trial: Trial) => Promise<void>): Promise<Ending> {
    const trial = new Trial(bench);
    const finding = await findingOf(async () => {
      trial.#code = await trial.#guarded("the code to be made", () =>
        bench.driver.create(bench.settled),
      );
      const dispose = () =>
        trial.#guarded("no error", () => bench.driver.dispose(trial.#code), "the end");
      try {
        await trial.#start();
        await play(trial);
      } catch (error) {
        // What went wrong first is what the developer needs to see.
        await findingOf(dispose);
        throw error;
      }
      await dispose();
    });
    return { made: trial.#made, finding };
  }

  /**
   * Nothing if the call is not to be made: the machine may refuse it and refusals are not checked, or it is
   * not known what the machine does, or the adapter cannot make it.
   */
  prospectOf(call: Call): Prospect | undefined {
    const { driver } = this.bench;
    if (!driver.canMake(call)) return undefined;
    const { taken, refused, broken, cut } = possibleSteps(this.traces, () => call);
    const isOpen = refused.length > 0 ? driver.checksRefusals : taken.length > 0;
    return isOpen || broken.length > 0 ? { call, taken, refused, broken, cut } : undefined;
  }

  /** Makes the call on the code, and ends the trial unless the machine can do the same. */
  async make(prospect: Prospect): Promise<void> {
    const { call, taken, refused, broken, cut } = prospect;
    this.#call = call;
    const [setback] = broken;
    if (setback)
      this.#blameMachine(setback.fault(), setback.trace, [stepExpecting(call, [], false)]);
    // A call with outcomes that are not all known may still be known to be enabled.
    const known = new Set([
      ...taken.map((each) => each.undo()),
      ...refused.map(({ trace }) => trace),
    ]);
    if (!this.traces.every((each) => known.has(each))) this.#doubt ??= cut;
    const outputs = await this.#answerTo(prospect);
    this.#doubt ??= cut;
    if (outputs) await this.#judgeAcceptance(prospect, outputs);
    else await this.#judgeRefusal(prospect);
    this.#made.push({ call, isRefused: !outputs });
    this.#call = undefined;
  }

  /** Ends the trial between two calls, because the sequence cannot be followed. */
  giveUp(setback: Setback & Pick<Finding, "at" | "reason">): never {
    this.#end({ ...setback, verdict: "undecided" }, this.traces[0], []);
  }

  async #start(): Promise<void> {
    const { target, driver, starts, settled } = this.bench;
    const state = await this.#guarded("an initial state", () => driver.read(this.#code));
    const isFound = starts.taken.some((each) => differences(state, valuesIn(each)).length === 0);
    const { taken, cut } =
      starts.cut === undefined || isFound
        ? starts
        : possibleStarts(target.model, target.overrides, state);
    this.#doubt = cut;
    const fair = taken.filter(({ setup }) => differences(settled, setup.constants).length === 0);
    if (fair.length === 0)
      this.#end({ expected: "an initial state", got: "none that is known" }, undefined, []);
    this.#keep(fair, state, () => []);
  }

  /** The outputs, or nothing if the code refuses and may. */
  async #answerTo({ call, taken, refused, cut }: Prospect): Promise<Bindings | undefined> {
    const { driver } = this.bench;
    try {
      return await driver.call(this.#code, call);
    } catch (error) {
      if (!(error instanceof Thrown || error instanceof Misfit)) throw error;
      if (error instanceof Thrown && refused.length > 0 && (await driver.isRefusal(error)))
        return undefined;
      const got = { got: error.message, cause: error.cause };
      const [first] = taken;
      if (!first) this.#endUnrefused(call, refused, got);
      const expected = equations(Object.keys(outputsIn(first)), taken.map(outputsIn)) || "accepted";
      this.#end({ expected, ...got }, first.undo(), [
        stepExpecting(call, taken, cut === undefined),
      ]);
    }
  }

  async #judgeAcceptance(prospect: Prospect, outputs: Bindings): Promise<void> {
    const { call, refused, cut } = prospect;
    const answering = (traces: readonly Trace[]) =>
      traces.filter((each) => differences(outputs, outputsIn(each)).length === 0);
    const outcomesWith = (wanted: Bindings) =>
      cut === undefined ? prospect.taken : possibleSteps(this.traces, () => call, wanted).taken;
    const stepsFor = (outcomes: readonly Trace[]) => [
      stepExpecting(call, outcomes, cut === undefined),
    ];

    // A wrong output says more than a state that cannot be read, so that waits until the outputs are judged.
    const state = await this.bench.driver.read(this.#code).catch(setbackOf);
    const taken = outcomesWith({ ...(state instanceof Error ? {} : state), ...outputs });
    const [first] = taken;
    const names = Object.keys(outputs);
    const got = equations(names, [outputs]);
    if (!first)
      this.#endUnrefused(call, refused, { got: got ? `accepted, with ${got}` : "accepted" });
    const fitting = answering(taken);
    const [witness] = fitting;
    if (!witness)
      this.#end(
        { expected: equations(names, taken.map(outputsIn)), got },
        first.undo(),
        stepsFor(taken),
      );
    if (state instanceof Error) {
      const setback = {
        expected: "a state that can be read",
        got: state.message,
        cause: state.cause,
      };
      this.#end(setback, witness.undo(), stepsFor(fitting));
    }
    this.#keep(fitting, state, stepsFor);
  }

  async #judgeRefusal({ call, refused }: Prospect): Promise<void> {
    const unchanged = refused.flatMap(({ trace }) => trace ?? []);
    const steps: ScenarioStep[] = [{ kind: "refused", call: formatCall(call) }];
    const state = await this.bench.driver.read(this.#code).catch(setbackOf);
    if (state instanceof Error)
      this.#end(
        { expected: "a state that can be read", got: state.message, cause: state.cause },
        unchanged[0],
        steps,
      );
    this.#keep(unchanged, state, () => steps);
  }

  /** Goes on with those of the outcomes that have the state which was read. */
  #keep(
    outcomes: readonly Trace[],
    state: Bindings,
    stepsFor: (outcomes: readonly Trace[]) => ScenarioStep[],
  ): void {
    const before = (trace: Trace | undefined) =>
      !trace || this.traces.includes(trace) ? trace : trace.undo();
    const wrongIn = outcomes.map((each) => differences(state, valuesIn(each)));
    const fitting = outcomes.filter((_, index) => wrongIn[index]?.length === 0);
    if (fitting.length === 0) {
      const names = [...new Set(wrongIn.flat())];
      const setback = {
        expected: equations(names, outcomes.map(valuesIn)),
        got: equations(names, [state]),
      };
      const asserts = this.#doubt === undefined ? assertsOn(names, outcomes) : [];
      this.#end(setback, before(outcomes[0]), [...stepsFor(outcomes), ...asserts]);
    }
    for (const trace of fitting) {
      const fault = brokenClauses(trace).find(({ kind }) => kind !== "limit");
      if (fault) this.#blameMachine(fault, before(trace), stepsFor([trace]));
    }
    this.traces = fitting;
    // Once every value has been seen, it no longer matters that some choices on the way were not listed.
    if (this.bench.uncertain.every((name) => Object.hasOwn(state, name))) this.#doubt = undefined;
  }

  async #guarded<T>(expected: string, ask: () => Promise<T>, at = "the start"): Promise<T> {
    try {
      return await ask();
    } catch (error) {
      const { message: got, cause } = setbackOf(error);
      this.#end({ verdict: "fails", at, expected, got, cause }, this.traces[0], []);
    }
  }

  #endUnrefused(call: Call, [refusal]: Prospect["refused"], got: Omit<Setback, "expected">): never {
    const expected = `refused, since ${refusal?.fault()?.message ?? "it is not enabled"}`;
    this.#end({ expected, ...got }, refusal?.trace, [{ kind: "refused", call: formatCall(call) }]);
  }

  #blameMachine(fault: Fault | undefined, witness: Trace | undefined, last: ScenarioStep[]): never {
    const got = fault?.message ?? "a fault";
    this.#end({ verdict: "invalid", expected: "no fault in the machine", got }, witness, last);
  }

  /** The `witness` is a run of the machine up to the call, and `last` is what it does from there. */
  #end(setback: Setback, witness: Trace | undefined, last: readonly ScenarioStep[]): never {
    const call = this.#call;
    const isDoubted = setback.verdict === undefined && this.#doubt !== undefined;
    throw new Ended({
      verdict: isDoubted ? "undecided" : "fails",
      reason: isDoubted ? `not all the machine's choices are known: ${this.#doubt}` : undefined,
      at: call ? formatCall(call) : "the start",
      calls: [...this.#made.map((each) => each.call), ...(call ? [call] : [])],
      state: stateOf(witness),
      steps: [...stepsOf(this.#made, witness), ...last],
      ...setback,
    });
  }
}

/** What the code did wrong. Any other error is thrown again. */
function setbackOf(error: unknown): Thrown | Misfit {
  if (error instanceof Thrown || error instanceof Misfit) return error;
  throw error;
}

async function findingOf(work: () => Promise<void>): Promise<Finding | undefined> {
  try {
    await work();
    return undefined;
  } catch (error) {
    if (error instanceof Ended) return error.finding;
    throw error;
  }
}
