/** The end of a command's help. Each example is what follows `parlor`. */
export function examples(...commands: string[]): string {
  const heading = commands.length > 1 ? 'Examples:' : 'Example:';
  return ['', heading, ...commands.map((command) => `  parlor ${command}`)].join('\n');
}
