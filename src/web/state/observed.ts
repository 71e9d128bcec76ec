import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that components can follow. */
export class Observed<T> {
  private readonly listeners = new Set<(value: T) => void>();

  constructor(public value: T) {}

  set(value: T): void {
    this.value = value;
    for (const listener of this.listeners) listener(value);
  }

  follow(listener: (value: T) => void): () => void {
    this.listeners.add(listener);
    listener(this.value);
    return () => void this.listeners.delete(listener);
  }
}

export function useObserved<T>(observed: Observed<T>): T {
  const [value, setValue] = useState(observed.value);
  useLayoutEffect(() => observed.follow(setValue), [observed]);
  return value;
}
