/** The pips of each face, as places on a three by three grid. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** 0 is a dice that has not been thrown. */
export function Dice({ face }: { face: number }) {
  return (
    <svg
      className={face === 0 ? "dice" : "dice thrown"}
      viewBox="0 0 60 60"
      role="img"
      aria-label={face === 0 ? "The dice, not yet thrown" : `The dice shows ${face}`}
    >
      <rect x="2" y="2" width="56" height="56" rx="12" />
      {face === 0 && (
        <text x="30" y="40">
          ?
        </text>
      )}
      {PIPS[face]?.map((place) => (
        <circle key={place} cx={16 + 14 * (place % 3)} cy={16 + 14 * Math.floor(place / 3)} r="5" />
      ))}
    </svg>
  );
}
