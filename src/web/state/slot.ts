import { signal } from '@preact/signals';
import { serverAddress } from '../site';

/**
 * One value in the browser's storage, or in this tab's. A component that reads it follows it,
 * across tabs too. Where storage is off or full, it lasts as long as the page.
 */
export function slot<T>(
  name: string,
  initial: T,
  area: 'localStorage' | 'sessionStorage' = 'localStorage',
) {
  // Two servers may share an origin, under different prefixes.
  const key = `parlor:${new URL(serverAddress('.')).pathname}:${name}`;
  const latest = signal<{ unsaved?: T }>({});
  addEventListener('storage', (event) => {
    if (event.key === key) latest.value = {};
  });
  // A page that Back brings out of the browser's cache was told of no change meanwhile.
  addEventListener('pageshow', () => (latest.value = { ...latest.value }));

  function read(): T {
    const { unsaved } = latest.value;
    if (unsaved !== undefined) return unsaved;
    try {
      return (JSON.parse(window[area].getItem(key) ?? 'null') as T | null) ?? initial;
    } catch {
      return initial;
    }
  }

  function write(value: T) {
    try {
      window[area].setItem(key, JSON.stringify(value));
      latest.value = {};
    } catch {
      latest.value = { unsaved: value };
    }
  }

  return { read, write, update: (change: (value: T) => T) => write(change(read())) };
}
