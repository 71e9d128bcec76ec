/** How far a seeded sweep goes: a short way in `npm test`, and all the way in CI. */
export const sweep = (short, full) => (process.env.FULL_SWEEPS ? full : short);
