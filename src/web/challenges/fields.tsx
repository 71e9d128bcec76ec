import { ServerError } from '../api/http';
import { Field } from '../ui/field';

interface Props<Value> {
  label: string;
  help?: string;
  error?: string;
  value: Value;
  onChange: (value: Value) => void;
}

export const TextField = ({ value, onChange, ...field }: Props<string>) => (
  <Field {...field}>
    {(control) => (
      <input
        {...control}
        value={value}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    )}
  </Field>
);

export function ChoiceField<Value extends string>({
  value,
  onChange,
  choices,
  ...field
}: Props<Value> & { choices: Record<Value, string> }) {
  return (
    <Field {...field}>
      {(control) => (
        <select
          {...control}
          value={value}
          onChange={(event) => onChange(event.currentTarget.value as Value)}
        >
          {Object.entries<string>(choices).map(([choice, words]) => (
            <option key={choice} value={choice}>
              {words}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** Shows a timestamp in the browser's zone. Read it with `closingIn`. */
export const ClosingField = ({ initial, ...field }: ClosingProps) => (
  <Field label="Closes" {...field}>
    {(control) => (
      <input
        {...control}
        type="datetime-local"
        name="closesAt"
        max="9999-12-31T23:59"
        defaultValue={initial && asLocalTime(new Date(initial))}
      />
    )}
  </Field>
);

interface ClosingProps {
  initial?: string;
  help?: string;
  error?: string;
}

const asLocalTime = (time: Date) =>
  new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

/** The time that was entered, if it was changed. A date with no time reads as empty, so is refused. */
export function closingIn(form: HTMLFormElement | null): string | undefined {
  const input = form?.querySelector<HTMLInputElement>('[name=closesAt]');
  if (input?.validity.valid === false) throw faultIn('closesAt', 'Give both a date and a time.');
  if (!input?.value || input.value === input.defaultValue) return undefined;
  return new Date(input.value).toISOString();
}

/** A fault that the page finds, which a form then shows as it does the server's. */
export const faultIn = (field: string, message: string) =>
  new ServerError(400, { errors: [{ field, message }] });
