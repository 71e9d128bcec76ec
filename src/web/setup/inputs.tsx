import { useState } from 'preact/hooks';
import { branchesOf, valuesOf } from '../../json-schema/subschemas';
import type { OptionProps } from '../games/game-ui';
import type { OptionSchema } from '../state/setup';
import { capitalised } from '../ui/words';

interface Props extends Omit<OptionProps, 'options'> {
  schema: OptionSchema;
  /** What holds while the option is left out, where that is a plain value. */
  fallback?: unknown;
  isRequired?: boolean;
}

const asText = (value: unknown) =>
  value === undefined || typeof value === 'string' ? (value ?? '') : JSON.stringify(value);

const VALUES_OF_TYPE = new Map<unknown, unknown[]>([
  ['boolean', [false, true]],
  ['null', [null]],
]);

/** The control that suits an option's schema. */
export function SchemaInput(props: Props) {
  const branches = branchesOf(props.schema);
  const lists = branches.map((branch) => valuesOf(branch) ?? VALUES_OF_TYPE.get(branch.type));
  if (lists.every(Boolean)) return <Choice {...props} choices={[...new Set(lists.flat())]} />;
  const [only, second] = branches.filter(({ type }) => type !== 'null');
  return <Typed {...props} schema={second ? {} : { ...only }} />;
}

const NAMES = new Map<unknown, string>([
  [true, 'Yes'],
  [false, 'No'],
  [null, 'None'],
]);

function Choice(props: Props & { choices: unknown[] }) {
  const { control, value, fallback, isRequired, onChange, choices } = props;
  const nameOf = (choice: unknown) => NAMES.get(choice) ?? capitalised(asText(choice));
  return (
    <select
      {...control}
      required={isRequired}
      value={asText(value === undefined ? fallback : value)}
      onChange={({ currentTarget }) =>
        onChange(choices.find((choice) => asText(choice) === currentTarget.value))
      }
    >
      {!choices.includes(fallback) && <option value="">{isRequired ? 'Choose' : 'Default'}</option>}
      {choices.map((choice) => (
        <option key={asText(choice)} value={asText(choice)}>
          {nameOf(choice)}
        </option>
      ))}
    </select>
  );
}

/** Text that is not what the schema wants is sent as it is, for the server to say what would be. */
function Typed({ control, value, fallback, isRequired, onChange, schema }: Props) {
  const { type, minimum = -1 } = schema;
  const [text, setText] = useState(asText(value));
  const isNumber = type === 'integer' || type === 'number';

  function parse(typed: string): unknown {
    if (typed === '' || type === 'string') return typed || undefined;
    if (isNumber && Number.isFinite(Number(typed))) return Number(typed);
    try {
      return JSON.parse(typed);
    } catch {
      return typed;
    }
  }

  return (
    <input
      {...control}
      required={isRequired}
      value={text}
      placeholder={asText(fallback) || (isNumber || type === 'string' ? '' : 'As JSON')}
      inputMode={type === 'integer' && minimum >= 0 ? 'numeric' : 'text'}
      autocomplete="off"
      onInput={({ currentTarget }) => {
        setText(currentTarget.value);
        onChange(parse(currentTarget.value.trim()));
      }}
    />
  );
}
