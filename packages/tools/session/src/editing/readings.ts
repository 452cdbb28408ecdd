// Each file as an editor has read it, in whichever language it is. Nothing here runs a machine.

import { diagnoseProgram, knowledgeOfProgram } from "@b-machines/hoare";
import { excerpt, InputError } from "@b-machines/kernel";
import {
  baseName,
  correction,
  diagnoseDefinitions,
  diagnoseMachine,
  isComponentFile,
  knowledgeOf,
  readerOf,
  stemOf,
  type Diagnosis,
  type Knowledge,
  type MachineDiagnosis,
  type Reader,
  type Source,
  type TypecheckOptions,
} from "@b-machines/language";
import {
  knowledgeOfScenarios,
  machineNamedIn,
  ScenarioDiagnosis,
  settingsOfScenarios,
  statementsOf,
  subjectOf,
} from "@b-machines/scenarios";
import { openSpecification } from "../project/opening.ts";
import { constantsOf } from "../project/project.ts";
import { diagnosticsOf } from "../refusals.ts";
import { Memo, type Basis } from "./basis.ts";
import { languageOf, lookingIn, sourceIn, type Files } from "./files.ts";

export type Rules = Pick<TypecheckOptions, "atelierB">;

export class Readings {
  readonly files: Files;
  readonly rules: Rules;
  readonly diagnosis: Memo<MachineDiagnosis>;
  /** Of a machine's file. */
  readonly reader: Memo<Reader>;
  readonly knowledge: Memo<Knowledge & { readonly source: Source }>;

  constructor(files: Files, rules: Rules) {
    this.files = files;
    this.rules = rules;
    this.diagnosis = new Memo(files, (file, basis) => this.#diagnose(file, basis));
    this.reader = new Memo(
      files,
      async (file, basis) =>
        (await this.diagnosis.of(file, basis)).reader ??
        readerOf(await required(basis, file), lookingIn(basis)),
    );
    this.knowledge = new Memo(files, async (file, basis) => {
      const source = await required(basis, file);
      return { source, ...(await this.#know(source, basis)) };
    });
  }

  /** These files, and every file that needs one of them, however far below it. */
  async usersOf(used: readonly string[], from: string, basis?: Basis): Promise<string[]> {
    const files = basis ?? this.files;
    const others = new Map<Source, Promise<readonly (string | undefined)[]> | undefined>();
    for (const file of files.all(from).filter((each) => languageOf(each) !== "hoare")) {
      const source = await sourceIn(files, file).catch(asMissing);
      if (source) others.set(source, undefined);
    }
    const users = new Set(used);
    for (const file of users)
      for (const [source, known] of others) {
        const language = languageOf(source.file);
        // Only a scenario file can need another without naming it, and reading the rest would be slow.
        if (
          users.has(source.file) ||
          (language !== "scenario" && !source.text.includes(stemOf(file)))
        )
          continue;
        const needs = known ?? this.#needsOf(source, basis);
        others.set(source, needs);
        if (language === "definitions" || (await needs).includes(file)) users.add(source.file);
      }
    return [...users];
  }

  async #needsOf(source: Source, basis: Basis | undefined): Promise<(string | undefined)[]> {
    const language = languageOf(source.file);
    if (language === "scenario") return [machineOf(source, basis ?? this.files)];
    const reader =
      language === "machine"
        ? await this.reader.of(source.file, basis).catch(asMissing)
        : undefined;
    return reader?.files.map(({ file }) => file) ?? [];
  }

  async #diagnose(file: string, basis: Basis): Promise<MachineDiagnosis> {
    try {
      const source = await required(basis, file);
      switch (languageOf(file)) {
        case "machine":
          return await diagnoseMachine(source, { ...this.rules, ...lookingIn(basis) });
        case "definitions":
          return diagnoseDefinitions(source);
        case "hoare":
          return diagnoseProgram(source);
        case "scenario":
          return await this.#diagnoseScenarios(source, basis);
      }
    } catch (error) {
      // A file that cannot be read cannot be shown either, so the error goes to the one that needs it.
      const diagnostics = diagnosticsOf(error).map(({ code, message, file: other = file }) => ({
        code,
        file,
        message: other === file ? message : `${other}: ${message}`,
      }));
      return { diagnostics, fixes: new Map() };
    }
  }

  async #diagnoseScenarios(source: Source, basis: Basis): Promise<Diagnosis> {
    const diagnosis = new ScenarioDiagnosis(source);
    const { reporter, named } = diagnosis;
    const file = basis.machineOf(named?.text, source.file);
    const span = diagnosis.spanOf(named ?? { start: 0, end: 0 });
    if (file === undefined && named) {
      const known = basis
        .beside(source.file)
        .filter(isComponentFile)
        .map(named.text.includes(".") ? baseName : stemOf);
      const [words, ...fixes] = correction(span, known) ?? [];
      reporter.error(
        "no-machine",
        span,
        `there is no machine ${excerpt(named.text)}.${words ? ` ${words}` : ""}`,
        ...fixes,
      );
    } else if (!named) {
      const message =
        'this names no machine, so bm test needs --machine. To name one, begin with a line such as "machine Lift.mch"';
      reporter.warning("no-machine", span, message);
    }
    if (file === undefined || !isComponentFile(file)) return reporter;

    const { specification } = await this.diagnosis.of(file, basis);
    if (!specification) {
      reporter.error(
        "error-elsewhere",
        span,
        `${baseName(file)} has an error, so these scenarios cannot be checked`,
      );
      return reporter;
    }
    const errorsBefore = reporter.errors;
    diagnosis.checkSettings(constantsOf(specification));
    if (reporter.errors > errorsBefore) return reporter;
    try {
      const { text, overrides } = openSpecification(
        specification,
        settingsOfScenarios(diagnosis.file),
      );
      const { meanings } = await this.reader.of(file, basis);
      if (meanings)
        diagnosis.checkSteps(await subjectOf({ model: text, text, overrides }), meanings);
    } catch (error) {
      const [{ line = 1 } = {}] = [
        ...diagnosis.file.settings,
        ...(diagnosis.file.machine ? [diagnosis.file.machine] : []),
      ];
      for (const each of diagnosticsOf(error)) diagnosis.refuse({ ...each, line });
    }
    return reporter;
  }

  async #know(source: Source, basis: Basis): Promise<Knowledge> {
    const { file } = source;
    const readerOfFile = (machine: string) => this.reader.of(machine, basis).catch(asMissing);
    switch (languageOf(file)) {
      case "machine":
        return knowledgeOf(source, [await this.reader.of(file, basis)]);
      case "definitions": {
        const readers: Reader[] = [];
        for (const user of (
          (await this.usersOf([file], file, basis).catch(asMissing)) ?? []
        ).filter(isComponentFile)) {
          const reader = await readerOfFile(user);
          if (reader?.meanings?.hasTextIn(file)) readers.push(reader);
        }
        return knowledgeOf(source, readers);
      }
      case "hoare":
        return knowledgeOfProgram(source);
      case "scenario": {
        const machine = machineOf(source, basis);
        const reader =
          machine && isComponentFile(machine) ? await readerOfFile(machine) : undefined;
        return knowledgeOfScenarios(source, reader?.meanings);
      }
    }
  }
}

export function machineOf(scenarios: Source, files: Files): string | undefined {
  return files.machineOf(machineNamedIn(statementsOf(scenarios))?.text, scenarios.file);
}

async function required(files: Files, file: string): Promise<Source> {
  const source = await sourceIn(files, file);
  if (!source) throw new InputError({ code: "unreadable", file, message: "there is no such file" });
  return source;
}

function asMissing(error: unknown): undefined {
  diagnosticsOf(error);
  return undefined;
}
