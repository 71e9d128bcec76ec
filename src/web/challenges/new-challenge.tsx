import { signingUpAs } from '../api/account';
import type { Guide } from '../api/types';
import { KindCards } from '../lobby/kind-cards';
import { SchemaInput } from '../setup/inputs';
import { DifficultyField, OptionFields, setupLabels } from '../setup/setup-fields';
import { useDraft } from '../state/drafts';
import { guides } from '../state/resource';
import { requestOf } from '../state/setup';
import { storage, type Setup } from '../state/storage';
import { Failure } from '../ui/failure';
import { Field } from '../ui/field';
import { ChoiceField, faultIn, TextField } from '../ui/fields';
import { Page } from '../ui/page';
import { useSubmission } from '../ui/submission';
import { challenges, type NewChallenge } from './api';
import { ClosingField, closingIn } from './closing-field';
import { organiserLink } from './links';

type Terms = Pick<NewChallenge, 'title' | 'rounds'> &
  Required<Pick<NewChallenge, 'entry' | 'worlds' | 'hints'>>;

interface Draft {
  setup: Setup;
  terms: Terms;
  closes: string;
}

const USUAL_TERMS: Terms = { title: '', entry: 'open', worlds: 'shared', hints: false };
const LABELS = { title: 'The title', rounds: 'Rounds', closesAt: 'The closing time' };

export function NewChallengePage() {
  const { data, ...failure } = guides();
  return (
    <Page class="challenge challenge-new" title="New challenge">
      <header>
        <div class="grows">
          <h1>New challenge</h1>
          <p class="quiet">Everyone plays the same rounds, and you get a grade sheet.</p>
        </div>
      </header>
      <Failure {...failure} />
      {data && <ChallengeForm guides={data.filter(({ seats }) => !seats)} />}
    </Page>
  );
}

function ChallengeForm({ guides }: { guides: Guide[] }) {
  const [draft, setDraft, discard] = useDraft<Draft>('new challenge', {
    setup: { kind: storage.kind.read(), options: {} },
    terms: USUAL_TERMS,
    closes: '',
  });
  const { terms } = draft;
  const guide = guides.find(({ kind }) => kind === draft.setup.kind) ?? guides[0];
  const setup = { ...draft.setup, kind: guide?.kind ?? '' };
  const setSetup = (setup: Setup) => setDraft({ ...draft, setup });
  const change = (changes: Partial<Terms>) =>
    setDraft({ ...draft, terms: { ...terms, ...changes } });

  const labels = { ...LABELS, ...(guide && setupLabels(guide)) };
  const { errors, form } = useSubmission(labels, async (): Promise<void> => {
    if (!terms.title.trim()) throw faultIn('title', 'Give the challenge a title.');
    const request = { ...requestOf(setup), ...terms, closesAt: closingIn(form.ref.current) };
    const { id } = await signingUpAs('Organiser', () => challenges.create(request));
    discard();
    location.assign(organiserLink(id));
  });
  if (!guide) return null;

  const fields = { guide, setup, onChange: setSetup, errors };
  return (
    <form {...form}>
      <KindCards
        guides={guides}
        chosen={guide.kind}
        choose={(kind) => setSetup({ kind, options: {} })}
      />
      <div class="panel">
        <div class="fields">
          <TextField
            label="Title"
            error={errors.title}
            value={terms.title}
            onChange={(title) => change({ title })}
          />
          <Field label="Rounds" help="Each is one whole game." error={errors.rounds}>
            {(control) => (
              <SchemaInput
                control={control}
                schema={{ type: 'integer', minimum: 1 }}
                value={terms.rounds}
                fallback={10}
                onChange={(rounds) => change({ rounds: rounds as number })}
              />
            )}
          </Field>
          <DifficultyField {...fields} />
          <ClosingField
            help="In 90 days, if left empty."
            error={errors.closesAt}
            value={draft.closes}
            onChange={(closes) => setDraft({ ...draft, closes })}
          />
          <ChoiceField
            label="Who plays"
            help={
              terms.entry === 'open'
                ? 'One person could enter twice. A roster stops that.'
                : 'You paste the names next, and each gets a token.'
            }
            choices={{ open: 'Anyone with the link', roster: 'Only my roster' }}
            value={terms.entry}
            onChange={(entry) => change({ entry })}
          />
          <ChoiceField
            label="Worlds"
            help={
              terms.worlds === 'shared'
                ? 'Entrants could tell each other what they found.'
                : 'Nobody can copy, but luck counts for more.'
            }
            choices={{ shared: 'The same for all', separate: 'Separate for each' }}
            value={terms.worlds}
            onChange={(worlds) => change({ worlds })}
          />
          {guide.hasHints && (
            <ChoiceField
              label="Hints"
              choices={{ off: 'Not allowed', on: 'Allowed' }}
              value={terms.hints ? 'on' : 'off'}
              onChange={(hints) => change({ hints: hints === 'on' })}
            />
          )}
        </div>
        <details>
          <summary>Options and turn limit</summary>
          <div class="fields">
            <OptionFields key={guide.kind} {...fields} />
          </div>
        </details>
        <button class="primary">Create challenge</button>
      </div>
    </form>
  );
}
