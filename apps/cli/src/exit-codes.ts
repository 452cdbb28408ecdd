export const EXIT_CODES = {
  holds: 0,
  fails: 1,
  invalid: 2,
  undecided: 3,
  bug: 70,
  interrupted: 130,
  closedPipe: 141,
};
