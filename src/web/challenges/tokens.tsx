import { signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { confirm } from '../state/notices';
import { signOuts } from '../state/sign-in';
import { download } from '../ui/download';
import { counted } from '../ui/words';
import type { Challenge, Credentials, Entrant } from './api';
import { entryAddress } from './links';

/** Where a spreadsheet would see a formula start, as in the server's own sheets. */
const FORMULA = /(?<=^|;[\s"]*)(?=[-=+@－＝＋＠])/g;

/** Tokens just made, by challenge. They are never stored, so they last as long as the page. */
const fresh = signal<Partial<Record<string, { items: Credentials[]; isSaved: boolean }>>>({});

export const hasUnsavedTokens = () =>
  Object.values(fresh.value).some((tokens) => tokens?.isSaved === false);

addEventListener('beforeunload', (event) => {
  if (hasUnsavedTokens()) event.preventDefault();
});
signOuts.subscribe(() => (fresh.value = {}));

export function keepTokens(id: string, made: Credentials[]): void {
  const replaced = new Set(made.map((credentials) => credentials.id));
  const others = fresh.value[id]?.items.filter((old) => !replaced.has(old.id)) ?? [];
  fresh.value = { ...fresh.value, [id]: { items: [...made, ...others], isSaved: false } };
}

export const forgetTokens = (id: string) => (fresh.value = { ...fresh.value, [id]: undefined });

/** A slip for each new token, which is all that the page prints while it is shown. */
export function TokenSlips({ challenge, entrants }: { challenge: Challenge; entrants: Entrant[] }) {
  const { id, title } = challenge;
  const tokens = fresh.value[id];
  const section = useRef<HTMLElement>(null);
  // An entrant may have been renamed or removed since.
  const names = new Map(entrants.map((entrant) => [entrant.id, entrant.name]));
  const slips = (tokens?.items ?? [])
    .filter((slip) => names.has(slip.id))
    .map((slip) => ({ ...slip, name: names.get(slip.id) ?? slip.name }));
  useLayoutEffect(() => {
    section.current?.focus({ preventScroll: true });
    section.current?.scrollIntoView({ block: 'start' });
  }, [slips[0]?.token]);
  if (!tokens || slips.length === 0) return null;

  // Printing does not count, since a browser does not say whether its dialog was cancelled.
  const markSaved = () => (fresh.value = { ...fresh.value, [id]: { ...tokens, isSaved: true } });

  function downloadSlips() {
    const rows = slips.map(({ name, token }) => [name, token, entryAddress(id)]);
    download(title, 'tokens.csv', csvOf([['name', 'token', 'link'], ...rows]));
    markSaved();
  }

  async function putAway() {
    const text = 'They cannot be shown again. You can make new ones, which stop these.';
    if (await confirm({ title: 'Put these tokens away?', text, action: 'Put away' }))
      forgetTokens(id);
  }

  return (
    <section class="panel tokens" aria-label="New tokens" ref={section} tabIndex={-1}>
      <h2>{counted(slips.length, 'new token')}</h2>
      <p>
        Give each person their own. Tokens are shown only this once, so print or download them, and
        then press Done.
      </p>
      <div class="choices">
        <button class="primary" onClick={() => print()}>
          Print
        </button>
        <button onClick={downloadSlips}>Download tokens</button>
        <button onClick={() => void putAway()}>Done</button>
      </div>
      <ul class="slips scrolls" tabIndex={0} aria-label="Slips">
        {slips.map(({ name, token }) => (
          <li key={token}>
            <strong>
              <bdi>{name}</bdi>
            </strong>
            <span class="printed">
              <bdi>{title}</bdi>: open {entryAddress(id)} and type this token.
            </span>
            <code>
              {token.match(/^token_|.{1,4}/g)?.map((group) => (
                <span>{group}</span>
              ))}
            </code>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The byte order mark is what makes Excel read the file as UTF-8. */
function csvOf(rows: string[][]): Blob {
  const quoted = (cell: string) => `"${cell.replace(FORMULA, "'").replaceAll('"', '""')}"`;
  const lines = rows.map((row) => `${row.map(quoted).join(',')}\r\n`);
  return new Blob(['\ufeff', ...lines], { type: 'text/csv' });
}
