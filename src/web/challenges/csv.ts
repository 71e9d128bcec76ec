/** Where a spreadsheet would see a formula start, as in the server's own sheets. */
const FORMULA = /(?<=^|;[\s"]*)(?=[-=+@－＝＋＠])/g;

/** The byte order mark is what makes Excel read the file as UTF-8. */
export function csvOf(rows: string[][]): Blob {
  const quoted = (cell: string) => `"${cell.replace(FORMULA, "'").replaceAll('"', '""')}"`;
  const lines = rows.map((row) => `${row.map(quoted).join(',')}\r\n`);
  return new Blob(['\ufeff', ...lines], { type: 'text/csv' });
}
