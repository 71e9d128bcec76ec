import { useState } from 'preact/hooks';
import { ServerError } from '../api/http';
import { Field } from '../ui/field';
import { faultIn } from '../ui/fields';
import { useSubmission } from '../ui/submission';
import { counted } from '../ui/words';
import { challenges, type Entrant } from './api';
import { MOST_NAMES, parseNames, type PastedName } from './pasted-names';
import { keepTokens } from './tokens';

const FAULTS_SHOWN = 5;

interface Props {
  id: string;
  entrants: Entrant[];
  onAdded: () => void;
}

export function RosterForm({ id, entrants, onAdded }: Props) {
  const [text, setText] = useState('');
  const entered = entrants.flatMap(({ name }) => name ?? []);
  const { added, known, faults } = parseNames(text, entered);

  const { errors, form } = useSubmission({ names: 'The list' }, async () => {
    if (faults.length > 0) throw refusalOf(faults);
    if (added.length === 0) throw refusalOf(['Paste or type at least one new name.']);
    const names = added.map(({ name }) => name);
    const { items } = await challenges.addRoster(id, names).catch((error: unknown) => {
      throw error instanceof ServerError && error.faults.length > 0 ? byLine(error, added) : error;
    });
    keepTokens(id, items);
    setText('');
    onAdded();
  });

  return (
    <form {...form} class="roster">
      <Field
        label="Names, one to a line"
        help="Paste a column from a spreadsheet, or two with first and last names."
        error={errors.names}
      >
        {(control) => (
          <textarea
            {...control}
            rows={6}
            value={text}
            spellcheck={false}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        )}
      </Field>
      <ul class="names" aria-label="Names to add">
        {added.slice(0, MOST_NAMES).map(({ name }) => (
          <li key={name}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
      {known.length > 0 && (
        <p class="quiet" role="status">
          Already entered, and so left out: {known.join(', ')}. For a second person with one of
          these names, add an initial.
        </p>
      )}
      <button class="primary">
        Add {added.length > 0 ? counted(added.length, 'name') : 'names'}
      </button>
    </form>
  );
}

function refusalOf(faults: string[]) {
  const more = faults.length > FAULTS_SHOWN ? [`And ${faults.length - FAULTS_SHOWN} more.`] : [];
  return faultIn('names', [...faults.slice(0, FAULTS_SHOWN), ...more].join('\n'));
}

/** The server counts the names that it was sent, which the person never saw. */
const byLine = ({ faults }: ServerError, sent: PastedName[]) =>
  refusalOf(
    faults.map(({ field = '', message }) => {
      const pasted = sent[Number(/\d+/.exec(field)?.[0])];
      if (!pasted) return message;
      return `Line ${pasted.line}, “${pasted.name}”: ${message.replace(field, 'a name')}`;
    }),
  );
