const TEXT = Symbol('JSON');

interface Reused {
  readonly [TEXT]?: string;
}

/** Marks a part that later views will hold again, and that nothing may change. A view needs other parts too. */
export function reused<Part extends object>(part: Part): Part {
  // Joined, since V8 keeps what it stringifies in pieces, and would gather them for every answer.
  return Object.defineProperty(part, TEXT, { value: [':', JSON.stringify(part)].join('') });
}

/** As `JSON.stringify`, but each reused part was written only once, and comes after the others. */
export function formatView(view: unknown): string {
  if (typeof view !== 'object') return JSON.stringify(view);
  const rest: Record<string, unknown> = {};
  let written = '';
  for (const name in view) {
    const part = (view as Record<string, Reused | null | undefined>)[name];
    if (part?.[TEXT]) written += `,"${name}"${part[TEXT]}`;
    else rest[name] = part;
  }
  return written ? `${JSON.stringify(rest).slice(0, -1)}${written}}` : JSON.stringify(view);
}
