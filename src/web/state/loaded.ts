import { useEffect, useState } from 'preact/hooks';
import { api, inWords } from '../api/client';
import type { Guide } from '../api/types';

const requests = new Map<string, Promise<unknown>>();

/** Something that never changes, fetched once under its key however many components ask. */
export function useLoaded<T>(key: string, load: () => Promise<T>): { data?: T; error?: string } {
  const [result, setResult] = useState({});
  useEffect(() => {
    const request = requests.get(key) ?? load();
    requests.set(key, request);
    request.then(
      (data) => setResult({ data }),
      (error: unknown) => {
        requests.delete(key);
        setResult({ error: inWords(error) });
      },
    );
  }, [key]);
  return result;
}

export const useGuides = (): Guide[] => useLoaded('kinds', api.kinds).data?.items ?? [];
