// The package's own types would bring all of Node's globals into the page's code.
export function parse(
  text: string,
  options: Record<string, unknown> & { info: true },
): { record: string[]; info: { lines: number } }[];
