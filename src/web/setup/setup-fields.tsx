import type { Guide } from '../api/types';
import { uiOf } from '../games';
import type { GameUi } from '../games/game-ui';
import { optionSchemas, type Options } from '../state/setup';
import type { Setup } from '../state/storage';
import { Field } from '../ui/field';
import type { Errors } from '../ui/submission';
import { capitalised, spacedOut } from '../ui/words';
import { SchemaInput } from './inputs';

interface Props {
  guide: Guide;
  setup: Setup;
  onChange: (setup: Setup) => void;
  errors: Errors;
  /** In place of those of the game's own UI. */
  uis?: GameUi['options'];
}

const TURN_LIMIT = { type: 'integer', minimum: 1 };

/** The options that the form shows. */
function optionsOf(guide: Guide, uis = uiOf(guide.kind).options ?? {}) {
  return Object.entries(optionSchemas(guide)).flatMap(([name, schema]) => {
    const { label = schema.title ?? spacedOut(name), isHidden, ...ui } = uis[name] ?? {};
    return isHidden ? [] : [{ name, path: `${guide.kind}.${name}`, label, schema, ...ui }];
  });
}

/** The labels of these fields, for `useSubmission`. */
export const setupLabels = (guide: Guide): Record<string, string> => ({
  maxTurns: 'Turn limit',
  ...Object.fromEntries(optionsOf(guide).map(({ path, label }) => [path, label])),
});

export function DifficultyField({ guide: { presets }, setup, onChange }: Omit<Props, 'errors'>) {
  const names = new Set(['normal', ...presets.map(({ difficulty }) => difficulty)]);
  if (names.size < 2) return null;
  return (
    <Field label="Difficulty">
      {(control) => (
        <select
          {...control}
          value={setup.difficulty ?? 'normal'}
          onChange={({ currentTarget: { value } }) =>
            onChange({ ...setup, difficulty: value === 'normal' ? undefined : value })
          }
        >
          {[...names].map((name) => (
            <option key={name} value={name}>
              {capitalised(name)}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A field for each option in a game's schema, and one for the turn limit. Key it by the kind. */
export function OptionFields({ guide, setup, onChange, errors, uis }: Props) {
  const preset = guide.presets.find(({ difficulty }) => difficulty === setup.difficulty);
  const presetOptions: Options = { ...preset?.options };
  const { options } = setup;

  return (
    <>
      {optionsOf(guide, uis).map(({ name, path, label, schema, help, Input }) => {
        const usual = guide.options.find((option) => option.name === name)?.default;
        const fallback = presetOptions[name] ?? schema.default ?? plainValue(usual, schema.enum);
        const input = {
          value: options[name],
          onChange: (value: unknown) =>
            onChange({ ...setup, options: { ...options, [name]: value } }),
        };
        const byDefault = fallback === undefined && usual && `Default: ${usual}.`;
        const description =
          help ?? [schema.description, byDefault].filter(Boolean).join(' ').replaceAll('`', '');
        return (
          <Field key={name} label={label} help={description} error={errors[path]}>
            {(control) =>
              Input ? (
                <Input {...input} control={control} options={options} />
              ) : (
                <SchemaInput {...input} control={control} schema={schema} fallback={fallback} />
              )
            }
          </Field>
        );
      })}
      <Field label="Turn limit" help="The game ends at this turn." error={errors.maxTurns}>
        {(control) => (
          <SchemaInput
            control={control}
            schema={TURN_LIMIT}
            value={setup.maxTurns}
            fallback={preset?.maxTurns ?? 20_000}
            onChange={(maxTurns) => onChange({ ...setup, maxTurns: maxTurns as number })}
          />
        )}
      </Field>
    </>
  );
}

/** A guide gives a default in words, which may be no more than the value. */
const plainValue = (words = '', choices: unknown[] = [false, true]) =>
  /^\d+$/.test(words) ? Number(words) : choices.find((choice) => String(choice) === words);
