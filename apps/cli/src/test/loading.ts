// The machine on which a file of tests runs, with the file's settings and the flags'.

import { excerpt, hasType, InputError } from "@b-machines/kernel";
import { didYouMean } from "@b-machines/language";
import type { Suite } from "@b-machines/scenarios";
import { openSpecification } from "@b-machines/session";
import type { LanguageOptions } from "../options.ts";
import { loadRunnable } from "../specification/model.ts";

/** A flag takes the place of a setting in the file. */
export async function loadFor(name: string, { file, settings }: Suite, options: LanguageOptions) {
  const loaded = await loadRunnable(name, { ...settings.sizes, ...options });
  if (Object.keys(settings.overrides).length === 0) return loaded;
  const overrides = { ...settings.overrides, ...loaded.overrides };
  const refusal = (message: string) => new InputError({ code: "bad-setting", file, message });
  const { constants } = loaded.model.declarations;
  for (const [constant, value] of Object.entries(settings.overrides)) {
    const declared = constants.find((each) => each.name === constant);
    if (!declared) {
      const hint = didYouMean(
        constant,
        constants.map((each) => each.name),
      );
      throw refusal(`this sets ${excerpt(constant)}, and ${name} has no such constant.${hint}`);
    }
    // A setting may make a deferred set larger, so a B text judges the value itself.
    if (!loaded.text && !hasType(value, declared.type))
      throw refusal(`${constant} must be in ${declared.notation}`);
  }
  if (!loaded.text) return { ...loaded, overrides };
  const { text } = openSpecification(loaded.specification, { sizes: loaded.sizes, overrides });
  return { ...loaded, overrides, text, model: loaded.model === loaded.text ? text : loaded.model };
}
