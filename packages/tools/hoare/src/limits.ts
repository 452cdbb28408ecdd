// A file past any of these is refused with the code `too-large`. So is nesting past B's limit.

export const MAX_CHARACTERS = 200_000;
export const MAX_STATEMENTS = 1000;
export const MAX_BRACKETS = 100;
export const MAX_FUNCTIONS = 50;
export const MAX_PARAMETERS = 10;

/** Names, numbers and operators in one expression. */
export const MAX_EXPRESSION = 10_000;
