import { Field } from '../ui/field';
import { faultIn } from '../ui/fields';

interface Props {
  /** In the browser's zone, as `asLocalTime` gives it. */
  value: string;
  onChange: (value: string) => void;
  help?: string;
  error?: string;
}

/** Read it with `closingIn`. */
export const ClosingField = ({ value, onChange, ...field }: Props) => (
  <Field label="Closes" {...field}>
    {(control) => (
      <input
        {...control}
        type="datetime-local"
        name="closesAt"
        max="9999-12-31T23:59"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    )}
  </Field>
);

export function asLocalTime(timestamp: string): string {
  const time = new Date(timestamp);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** The time that was entered, if any. A date with no time reads as empty, so is refused. */
export function closingIn(form: HTMLFormElement | null): string | undefined {
  const input = form?.querySelector<HTMLInputElement>('[name=closesAt]');
  if (input?.validity.valid === false) throw faultIn('closesAt', 'Give both a date and a time.');
  return input?.value ? new Date(input.value).toISOString() : undefined;
}
