import { ParlorError } from '../../client';
import { Field } from './field';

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

interface FileProps extends Omit<Props<never>, 'value' | 'onChange'> {
  accept: string;
  onChoose: (file: File) => Promise<void>;
}

export function FileField({ accept, onChoose, ...field }: FileProps) {
  async function choose(input: HTMLInputElement) {
    if (input.files?.[0]) await onChoose(input.files[0]);
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = '';
  }
  return (
    <Field {...field}>
      {(control) => (
        <input
          {...control}
          type="file"
          accept={accept}
          onChange={(event) => void choose(event.currentTarget)}
        />
      )}
    </Field>
  );
}

/** A fault that the page finds, which a form then shows as it does the server's. */
export const faultIn = (field: string, message: string) =>
  new ParlorError({
    status: 400,
    code: 'invalid-request',
    detail: message,
    errors: [{ field, message }],
  });
