/** Inside single quotes a POSIX shell gives no character a meaning, bar the quote itself. */
export const quoted = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;

/** The token stays in a variable, so that the command is safe to show. */
export function curlCommand(url: string, body: object | undefined, hasToken: boolean): string {
  return [
    `curl ${quoted(url)}`,
    ...(hasToken ? ['-H "Authorization: Bearer $PARLOR_TOKEN"'] : []),
    `-H ${quoted('Accept: text/plain')}`,
    ...(body ? [`-d ${quoted(JSON.stringify(body))}`] : []),
  ].join(' \\\n  ');
}
