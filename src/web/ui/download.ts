const REVOKE_MS = 60_000;

/** Saves a file as, say, `Year 9 grades.csv`. The browser replaces what a name cannot hold. */
export function download(title: string, ending: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = `${Array.from(title).slice(0, 50).join('')} ${ending}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_MS);
}
