import { useMemo, useState } from 'preact/hooks';
import { faultsOf, inWords } from '../../api/http';
import type { Fault } from '../../api/types';
import { useDraft } from '../../state/drafts';
import { Field } from '../../ui/field';
import { ChoiceField, faultIn, FileField } from '../../ui/fields';
import { useSubmission } from '../../ui/submission';
import { counted } from '../../ui/words';
import type { Entrant } from '../api';
import { classListOf, repeatsIn, type Candidate, type Choices, type ClassList } from './class-list';
import { addNames } from './lost-tokens';
import { SEPARATORS, textOf } from './sheet';
import { ClassTable } from './table';

const MOST_NAMES = 500;
const FAULTS_SHOWN = 5;
const WHICH_COLUMNS = 'Which columns make the name? Tick them, in the order of its words.';

interface Props {
  id: string;
  entrants: Entrant[];
  onAdded: () => void;
}

export function RosterForm({ id, entrants, onAdded }: Props) {
  const [choices, choose] = useDraft<Choices>(`roster ${id}`, { text: '' });
  const [fileError, setFileError] = useState<string>();
  const [submitted, setSubmitted] = useState<Choices>();
  const entered = entrants.flatMap(({ name }) => name ?? []);
  const { list, fault } = useMemo(() => read(choices, entered), [choices, entered.join('\n')]);
  const added = list?.rows.filter(({ isTicked }) => isTicked) ?? [];
  const repeats = repeatsIn(list?.rows ?? []);

  const { errors, form } = useSubmission({ names: 'The list' }, async () => {
    setSubmitted(choices);
    if (fault) throw refusalOf([fault]);
    if (list?.rows.length && list.columns.length === 0) throw refusalOf([WHICH_COLUMNS]);
    if (repeats.length > 0) throw refusalOf(repeats.map(repeatInWords));
    if (added.length === 0) throw refusalOf(['Paste, type or tick at least one new name.']);
    if (added.length > MOST_NAMES) throw refusalOf([`Add up to ${MOST_NAMES} names at a time.`]);
    const names = added.map(({ name }) => name);
    await addNames(id, names, entrants).catch((error: unknown) => {
      const faults = faultsOf(error);
      throw faults.length > 0 ? byLine(faults, added) : error;
    });
    choose({ text: '' });
    onAdded();
  });

  /** A list that begins as before is an edit of it, to which the choices still apply. */
  function type(text: string) {
    const firstLine = (whole: string) => /.*/.exec(whole)?.[0];
    const isEdit = firstLine(text) === firstLine(choices.text);
    choose(isEdit ? { ...choices, text } : { text, ticks: choices.ticks });
    setFileError(undefined);
  }

  function tick(rows: Candidate[], isTicked: boolean) {
    const ticks = Object.fromEntries(rows.map(({ key }) => [key, isTicked]));
    choose({ ...choices, ticks: { ...choices.ticks, ...ticks } });
  }

  return (
    <form {...form} class="roster">
      <Field
        label="Names, one to a line"
        help="Or paste a whole sheet, and choose from it below."
        error={fault ?? (choices === submitted ? errors.names : undefined)}
      >
        {(control) => (
          <textarea
            {...control}
            rows={5}
            wrap="off"
            value={choices.text}
            autocomplete="off"
            spellcheck={false}
            onInput={(event) => type(event.currentTarget.value)}
          />
        )}
      </Field>
      <div class="fields">
        <FileField
          label="Or a CSV file"
          accept=".csv,.tsv,.txt,text/*"
          error={fileError}
          onChoose={(file) =>
            textOf(file).then(type, (error: unknown) => setFileError(inWords(error)))
          }
        />
        {list && /[\t;,]/.test(choices.text) && (
          <ChoiceField
            label="Columns are split by"
            choices={SEPARATORS}
            value={list.separator}
            onChange={(separator) => choose({ text: choices.text, separator })}
          />
        )}
      </div>
      {list && list.rows.length > 0 && (
        <>
          <p role="status">{summaryOf(list)}</p>
          <ClassTable
            list={list}
            onColumns={(columns) => choose({ ...choices, columns })}
            onTick={(row, isTicked) => tick([row], isTicked)}
          />
        </>
      )}
      <div class="choices">
        <button class="primary">
          Add {added.length > 0 ? counted(added.length, 'name') : 'names'}
        </button>
        {repeats.length > 0 && (
          <button
            type="button"
            onClick={() =>
              tick(
                repeats.map(([repeat]) => repeat),
                false,
              )
            }
          >
            Untick {counted(repeats.length, 'repeat')}
          </button>
        )}
      </div>
    </form>
  );
}

function read(choices: Choices, entered: string[]): { list?: ClassList; fault?: string } {
  try {
    return { list: classListOf(choices, entered) };
  } catch (error) {
    return { fault: inWords(error) };
  }
}

function summaryOf({ columns, rows }: ClassList): string {
  if (columns.length === 0) return WHICH_COLUMNS;
  const unticked = rows.filter(({ isTicked }) => !isTicked);
  const known = unticked.filter(({ enteredAs }) => enteredAs !== undefined).length;
  return [
    `${counted(rows.length - unticked.length, 'name')} to add.`,
    known > 0 && `${known} already entered.`,
    unticked.length > known && `${counted(unticked.length - known, 'row')} left out.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function repeatInWords([{ name, line }, first]: [Candidate, Candidate]): string {
  const where = first.line === line ? 'there twice' : `on lines ${first.line} and ${line}`;
  return `“${name}” is ${where}. Add an initial, or untick one.`;
}

function refusalOf(faults: string[]) {
  const more = faults.length > FAULTS_SHOWN ? [`And ${faults.length - FAULTS_SHOWN} more.`] : [];
  return faultIn('names', [...faults.slice(0, FAULTS_SHOWN), ...more].join('\n'));
}

/** The server counts the names that it was sent, which the person never saw. */
const byLine = (faults: Fault[], sent: Candidate[]) =>
  refusalOf(
    faults.map(({ field = '', message }) => {
      const row = sent[Number(/\d+/.exec(field)?.[0])];
      if (!row) return message;
      return `Line ${row.line}, “${row.name}”: ${message.replace(field, 'a name')}`;
    }),
  );
