export { drawsAt, type Draw } from "./chance.ts";
export { refusal } from "./refusal.ts";
export { keptSettings, MATCH_FIELDS, MATCH_VERSION, newSeed, readMatch } from "./settings.ts";
