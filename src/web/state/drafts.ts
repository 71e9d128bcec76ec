import { effect } from '@preact/signals';
import { useState } from 'preact/hooks';
import { slot } from './slot';
import { storage } from './storage';

interface Drafts {
  /** What was typed before signing in passes to whoever signs in. */
  playerId?: string;
  byName: Record<string, unknown>;
}

const drafts = slot<Drafts>('drafts', { byName: {} }, 'sessionStorage');

effect(() => {
  const playerId = storage.player.read()?.id;
  const kept = drafts.read();
  if (kept.playerId === playerId) return;
  drafts.write({ playerId, byName: kept.playerId === undefined ? kept.byName : {} });
});

/** State that this tab keeps through Back and a reload, until `discard` or a sign-out. */
export function useDraft<T>(name: string, initial: T) {
  const [value, setValue] = useState((drafts.read().byName[name] as T | undefined) ?? initial);
  const keep = (draft?: T) =>
    drafts.update((all) => ({ ...all, byName: { ...all.byName, [name]: draft } }));
  function change(draft: T) {
    keep(draft);
    setValue(draft);
  }
  const discard = () => keep(undefined);
  return [value, change, discard] as const;
}
