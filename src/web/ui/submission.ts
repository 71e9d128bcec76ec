import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { faultsOf, forPeople, inWords } from '../api/http';
import { notify } from '../state/notices';

/** The errors of a form, by the request's name for each field. */
export type Errors = Partial<Record<string, string>>;

/**
 * Sends a form once at a time. What the server says of a field is put beside that field, with
 * `labels` in place of the request's names; anything else is shown at the top of the window.
 */
export function useSubmission(labels: Record<string, string>, send: () => Promise<void>) {
  const [errors, setErrors] = useState<Errors>({});
  const isSending = useRef(false);
  const ref = useRef<HTMLFormElement>(null);

  useLayoutEffect(() => {
    const control = ref.current?.querySelector<HTMLElement>('[aria-invalid=true]');
    control?.closest('details')?.setAttribute('open', '');
    control?.focus({ preventScroll: true });
    control?.closest('.field')?.scrollIntoView({ block: 'center' });
  }, [errors]);

  function fail(error: unknown) {
    const found: Errors = {};
    for (const { field = '', message } of faultsOf(error)) {
      const name = Object.keys(labels).find((known) => isWithin(field, known));
      if (name) found[name] ??= relabelled(message, { ...labels, [field]: labels[name] ?? '' });
    }
    setErrors(found);
    if (Object.keys(found).length === 0) notify(inWords(error));
  }

  function onSubmit(event: Event) {
    event.preventDefault();
    if (isSending.current) return;
    isSending.current = true;
    void send()
      .then(() => setErrors({}), fail)
      .finally(() => (isSending.current = false));
  }

  return { errors, form: { ref, onSubmit, noValidate: true } };
}

const isWithin = (field: string, name: string) =>
  field === name || field.startsWith(`${name}.`) || field.startsWith(`${name}[`);

/** Past the first word, only what cannot be an ordinary word is taken for a field's name. */
function relabelled(message: string, labels: Record<string, string>): string {
  const byName = new Map(Object.entries(labels));
  for (const [path, label] of Object.entries(labels)) byName.set(path.replace(/.*\./, ''), label);
  return forPeople(message)
    .replace(/[\w-]+(\.\w+|\[\d+\])*/g, (word, _part, at: number) =>
      at === 0 || /[A-Z.]/.test(word) ? (byName.get(word) ?? word) : word,
    )
    .replace(/a text of (.*?)(, with no control characters)?\./, '$1, on one line.');
}
