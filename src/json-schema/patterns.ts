/** zod leaves out a pattern's flags, and some patterns compile only with `u`, others only without. */
export function toRegExp(pattern: string): RegExp {
  try {
    return new RegExp(pattern, 'u');
  } catch {
    return new RegExp(pattern);
  }
}
