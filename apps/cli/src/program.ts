// The commands and their flags. Each command's code loads only when it runs, which keeps --help quick.

import { GAMES } from "@b-machines/game-list";
import type { InputError } from "@b-machines/kernel";
import { Command, CommanderError, Option } from "commander";
import { EXIT_CODES } from "./exit-codes.ts";
import {
  constantOptions,
  fileOption,
  languageOptions,
  numberOption,
  repeated,
  saveOptions,
  seconds,
} from "./options.ts";
import { SIZE_FLAGS } from "./size-flags.ts";
import type { Result } from "./verdict.ts";

declare const BM_VERSION: string;

/** It takes the command's arguments, and then its flags. */
type Action = (...args: never[]) => Promise<Result>;

const seed = (purpose: string) => numberOption("--seed <number>", purpose, 0, 2 ** 32 - 1);

const effort = () =>
  numberOption(
    "--effort <steps>",
    "the solver's limit for each question (2000000)",
    1,
    2 ** 32 - 1,
  );
const obligationTimeout = () =>
  new Option("--timeout <seconds>", "give up an obligation after this long").argParser(seconds);
const force = () => new Option("--force", "replace files that are there already");

/** What a flag of `play` means to each game that takes it. */
const meanings = (flag: "opponent" | "computers") =>
  GAMES.flatMap(({ name, help }) => (help?.[flag] ? `${name}: ${help[flag]}` : [])).join("; ");

/** A constant belongs to one machine, and an editor has many open. */
const FOR_EDITORS = ["--lib", ...SIZE_FLAGS.map(([, flag]) => flag)];

const NEVER_UNDECIDED = [
  "lsp",
  "play",
  "typecheck",
  "format",
  "web",
  ...GAMES.flatMap(({ commands = [] }) => commands.map(({ name }) => name)),
];

export async function run(argv: readonly string[]): Promise<number> {
  // Known before parsing, so that a usage error is JSON too.
  const json = argv.includes("--json");
  let result: Result = { verdict: "holds", diagnostics: [] };
  let allowUndecided = false;

  const program = new Command("bm")
    .description("Play, animate, check and prove B machines, and verify Hoare triples")
    .version(BM_VERSION)
    .exitOverride()
    .configureHelp({ minWidthToWrap: 30 })
    .configureOutput({ outputError: () => undefined });

  const command = (
    usage: string,
    summary: string,
    options: Option[],
    examples: string[],
    load: () => Promise<Action>,
  ) => {
    const added = program.command(usage).description(summary);
    for (const option of options) added.addOption(option);
    // Every command takes it, so a script can always pass it.
    const allowance = new Option("--allow-undecided", "exit with 0 if the verdict is undecided");
    added
      .addOption(allowance.hideHelp(NEVER_UNDECIDED.includes(added.name())))
      .option("--json", "write only JSON to standard output")
      .addHelpText("after", `\nExamples:\n${examples.map((each) => `  bm ${each}`).join("\n")}`)
      .action(async (...args) => {
        allowUndecided = added.getOptionValue("allowUndecided") === true;
        result = await (await load())(...(args as never[]));
      });
  };

  program.commandsGroup("Play:");
  command(
    "play [game]",
    `play ${GAMES.map(({ name }) => name).join(", ")}, or choose from a menu`,
    [
      new Option("--opponent <who>", meanings("opponent")),
      numberOption("--players <count>", "how many people play", 1, 4),
      numberOption("--computers <count>", meanings("computers"), 0, 3),
      seed("the same seed gives the same game"),
      ...constantOptions(),
      ...saveOptions(),
    ],
    GAMES.flatMap(({ help }) => help?.examples ?? []),
    async () => (await import("./play/index.ts")).play,
  );

  for (const game of GAMES) {
    for (const own of game.commands ?? []) {
      command(own.name, own.summary, constantOptions(), [...own.examples], async () =>
        (await import("./play/game-command.ts")).actionOf(game, own),
      );
    }
  }

  command(
    "web",
    "serve the games and the workbench to a browser, on this computer only",
    [
      numberOption(
        "--port <number>",
        "the port on 127.0.0.1 (8417), or 0 for any that is free",
        0,
        65_535,
      ),
    ],
    ["web", "web --port 3000"],
    async () => (await import("./web.ts")).serve,
  );

  program.commandsGroup("Write a machine:");
  command(
    "typecheck <machine...>",
    "check the syntax, names, types and visibility of B machines",
    [new Option("--atelier-b", "add the rules that only Atelier B enforces"), ...languageOptions()],
    ["typecheck Lift.mch", "typecheck --atelier-b BattleshipsGame SnakesLadders"],
    async () => (await import("./specification/typecheck.ts")).typecheck,
  );

  command(
    "format <file...>",
    "lay out B, Hoare and scenario files in the one style",
    [new Option("--check", "write nothing, and fail if a file would change")],
    ["format Lift.mch", "format --check .", "format - < Lift.mch"],
    async () => (await import("./format.ts")).format,
  );

  command(
    "lsp",
    "give an editor diagnostics, completion, renaming and more, as a language server",
    [
      new Option("--stdio", "talk over standard input and output, which is the only way"),
      // VS Code's client adds this, and the protocol's library reads it.
      new Option("--clientProcessId <id>").hideHelp(),
      new Option("--atelier-b", "add the rules that only Atelier B enforces"),
      ...languageOptions().filter(({ long }) => FOR_EDITORS.includes(long ?? "")),
    ],
    ["lsp --stdio", "lsp --stdio --atelier-b --lib library"],
    async () => (await import("./lsp/index.ts")).serve,
  );

  program.commandsGroup("Try it and test it:");
  command(
    "animate <machine>",
    "call a machine's operations in B notation",
    [seed("the seed of random calls, and of RANDOM"), ...saveOptions(), ...languageOptions()],
    [
      "animate BattleshipsGame",
      "animate Lift.mch --resume fault.prob2trace",
      "animate Fleet --set gridSize=3 --json",
    ],
    async () => (await import("./animate/index.ts")).animate,
  );

  command(
    "test [file...]",
    "run scenarios and saved traces on a machine, or on many",
    [
      new Option("--machine <machine>", "run on this machine or folder (repeatable)").argParser(
        repeated,
      ),
      new Option("--timeout <seconds>", "give up a scenario after this long (10)").argParser(
        seconds,
      ),
      ...[
        fileOption("--junit", "write the results as JUnit XML"),
        fileOption("--markdown", "write a transcript in Markdown"),
        fileOption("--csv", "write the table of machines by scenarios"),
      ].map((option) => option.conflicts(["generate", "mutate"])),
      new Option("--generate", "write scenarios for a machine, to reach every branch and report"),
      new Option("--no-state", "with --generate: assert nothing about the variables"),
      fileOption("-o, --output", "with --generate: write to this file"),
      new Option("--mutate", "plant small faults, and list those that nothing notices").conflicts(
        "generate",
      ),
      seed("the seed of the search, with --generate or --mutate"),
      force(),
      ...languageOptions(),
    ],
    [
      "test lift.scenario",
      "test lift.scenario --machine answers --csv marks.csv",
      "test --generate Lift.mch --output lift.scenario",
      "test lift.scenario --mutate",
    ],
    async () => (await import("./test/index.ts")).test,
  );

  command(
    "check <machine...>",
    "search a machine's states for a fault, or for a goal",
    [
      new Option("--no-deadlock", "let the machine stop"),
      numberOption("--depth <steps>", "search only this deep", 0, 2 ** 31),
      numberOption("--max-states <count>", "stop at this many states", 1, 2 ** 40),
      new Option("--timeout <seconds>", "stop after this long").argParser(seconds),
      new Option("--scope <predicate>", "search on only from the states that satisfy this"),
      new Option("--goal <predicate>", "find a shortest way to a state that satisfies this"),
      new Option(
        "--ltl <formula>",
        "check a temporal formula, or a definition of one (repeatable)",
      ).argParser(repeated),
      new Option("--symmetry", "explore one of the states that differ only by deferred elements"),
      numberOption("--workers <count>", "the most threads for a large search (one a core)", 1, 64),
      seed("the seed of the guided search"),
      fileOption("--save", "write the trace that is found to this file"),
      force(),
      ...languageOptions(),
    ],
    [
      "check Lift.mch --save fault.prob2trace",
      'check SnakesLadders --goal "position = 100"',
      'check Lift.mch --ltl "G ([Call] => F [Open])"',
      "check answers --timeout 10 --allow-undecided",
    ],
    async () => (await import("./check/index.ts")).check,
  );

  command(
    "compare <reference> <other...>",
    "find calls on which machines differ from a reference, or show that there are none",
    [
      new Option("--rename", "work out which operations and elements correspond"),
      new Option("--constants", "also compare the constants, by name"),
      numberOption("--depth <steps>", "compare only this many calls in a row", 0, 2 ** 31),
      numberOption("--max-states <count>", "stop at this many pairs of states", 1, 16_000_000),
      new Option("--timeout <seconds>", "give each machine this long").argParser(seconds),
      seed("the seed of the guided search"),
      ...languageOptions(),
    ],
    ["compare old/Lift.mch Lift.mch", "compare SnakesLadders answers --rename --timeout 10"],
    async () => (await import("./compare/index.ts")).compare,
  );

  command(
    "graph <machine>",
    "draw a machine's SEES and INCLUDES diagram, a trace or its states",
    [
      new Option("--format <format>", "by default, that of the output's name, or dot").choices([
        "dot",
        "mermaid",
        "svg",
      ]),
      fileOption("--trace", "draw this save or counterexample").conflicts("states"),
      new Option("--states", "draw the state space"),
      numberOption("--max-states <count>", "draw at most this many (200)", 1, 2000),
      fileOption("-o, --output", "write to this file"),
      force(),
      ...languageOptions(),
    ],
    ["graph BattleshipsGame --format mermaid", "graph Lift.mch --output lift.svg"],
    async () => (await import("./specification/graph.ts")).graph,
  );

  program.commandsGroup("Prove it:");
  command(
    "prove <machine...>",
    "generate a machine's proof obligations, and prove them",
    [
      new Option("--show <name>", "print, in B, the obligations with this in their name"),
      new Option("--strengthen", "look for the clauses that the invariant lacks"),
      new Option("--development", "also prove the implementations that are found, as for a .imp"),
      new Option("--no-development", "for a .imp, leave out the other machines' implementations"),
      effort(),
      obligationTimeout(),
      numberOption("--workers <count>", "how many obligations to prove at once", 1, 64),
      new Option("--no-cache", "prove everything afresh, and keep nothing"),
      // A proof is for deferred sets of any size, so that flag is taken and has no effect.
      ...languageOptions().map((option) => option.hideHelp(option.long === "--set-size")),
    ],
    [
      "prove BattleshipsGame",
      'prove Fleet --show "Sink keeps onGrid"',
      "prove Lift.mch --strengthen",
    ],
    async () => (await import("./prove/index.ts")).prove,
  );

  command(
    "hoare <file...>",
    "verify a Hoare triple, and print its proof outline",
    [
      new Option("--wp", "give the weakest precondition"),
      new Option("--format <format>", "how to write the proof").choices([
        "text",
        "markdown",
        "latex",
      ]),
      effort(),
    ],
    ["hoare scan.hoare", "hoare --wp swap.hoare", "hoare scan.hoare --format latex > scan.tex"],
    async () => (await import("./prove/index.ts")).hoare,
  );

  program.commandsGroup("Take it to code, or to other tools:");
  command(
    "generate <machine> <folder>",
    "write a machine as TypeScript, or prove an implementation and write it as plain classes",
    [
      new Option("--standalone", "also generate the machines that could be imported from packages"),
      effort(),
      obligationTimeout(),
      new Option("--no-cache", "prove an implementation afresh, and keep nothing"),
      force(),
      ...languageOptions(),
    ],
    [
      "generate Lift.mch src",
      "generate Lift_i.imp src",
      "generate BattleshipsGame game --standalone --set gridSize=8",
    ],
    async () => (await import("./specification/generate.ts")).generate,
  );

  command(
    "conform <machine>",
    "hold a TypeScript machine against its B",
    [
      numberOption("--depth <steps>", "compare every state to this depth", 1, 100),
      seed("the seed of the games"),
      ...languageOptions(),
    ],
    ["conform BattleshipsGame", "conform src/lift.ts"],
    async () => (await import("./check/conform.ts")).conform,
  );

  command(
    "export <machine> <folder>",
    "gather a machine and all that it needs, for ProB or Atelier B",
    [force(), ...languageOptions()],
    [
      "export BattleshipsPlay prob",
      "export BattleshipsSmall small --set gridSize=2 --set fleetSize=2",
    ],
    async () => (await import("./specification/export.ts")).exportMachine,
  );

  program
    .commandsGroup("Learn more:")
    .helpCommand("help [command]", "list a command's flags, with examples");

  try {
    // Help on an unknown command is refused as that command would be, with a suggestion.
    const [first, topic = "-"] = argv;
    const isUnknownTopic =
      first === "help" &&
      !/^(-|help$)/.test(topic) &&
      !program.commands.some((each) => each.name() === topic);
    await program.parseAsync(isUnknownTopic ? argv.slice(1) : argv, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) {
      if (error.exitCode === 0) return EXIT_CODES.holds;
      result = usageError(error);
    } else if (isInputError(error)) {
      result = { verdict: "invalid", diagnostics: error.diagnostics };
    } else {
      throw error;
    }
  }
  return (await import("./verdict.ts")).conclude(result, { json, allowUndecided });
}

function usageError({ code, message }: CommanderError): Result {
  const problem = code === "commander.help" ? "give a command" : message.replace(/^error: /, "");
  return { verdict: "invalid", diagnostics: [{ code: "usage", message: problem }] };
}

/** By name, because importing the class would load the kernel for every command. */
function isInputError(error: unknown): error is InputError {
  return error instanceof Error && error.name === "InputError";
}
