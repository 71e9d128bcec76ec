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
import { LeagueFields, leagueTermsOf, type LeagueTerms } from './league-fields';
import { organiserLink } from './links';

type Terms = LeagueTerms &
  Pick<NewChallenge, 'title' | 'rounds' | 'gamesPerPair'> &
  Required<Pick<NewChallenge, 'entry' | 'worlds' | 'hints'>>;

interface Draft {
  setup: Setup;
  terms: Terms;
  closes: string;
}

const USUAL_TERMS: Terms = { title: '', entry: 'open', worlds: 'shared', hints: false };
const LABELS = { title: 'The title', closesAt: 'The closing time' };

/** The field that says how much is played, by the pairing system. */
const LENGTHS = {
  none: { name: 'rounds', label: 'Rounds', help: 'Each is one whole game.', fallback: 10 },
  ladder: {
    name: 'rounds',
    label: 'Games',
    help: 'The most that each entrant plays.',
    fallback: 10,
  },
  'round-robin': {
    name: 'gamesPerPair',
    label: 'Games for each pair',
    help: 'They swap seats each time.',
    fallback: 2,
  },
} as const;

/** Leaves out what was chosen for another kind of challenge, which the server would refuse. */
function termsFor({ seats, hasHints }: Guide, chosen: Terms): Omit<NewChallenge, 'kind'> {
  const { title, rounds, gamesPerPair, entry, worlds } = chosen;
  const hints = hasHints && chosen.hints;
  if (!seats) return { title, hints, rounds, entry, worlds };
  const league = leagueTermsOf(seats, chosen);
  return {
    title,
    hints,
    ...league,
    ...(league.pairingSystem === 'ladder' ? { rounds, entry } : { gamesPerPair }),
  };
}

export function NewChallengePage() {
  const { data, ...failure } = guides();
  return (
    <Page class="challenge challenge-new" title="New challenge">
      <header>
        <div class="grows">
          <h1>New challenge</h1>
          <p class="quiet">
            Everyone plays the same rounds, and you get a grade sheet. A game with seats makes a
            league, in which they play each other.
          </p>
        </div>
      </header>
      <Failure {...failure} />
      {data && <ChallengeForm guides={data} />}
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

  const asked = guide && termsFor(guide, terms);
  const length = LENGTHS[asked?.pairingSystem ?? 'none'];

  const labels = { ...LABELS, [length.name]: length.label, ...(guide && setupLabels(guide)) };
  const { errors, form } = useSubmission(labels, async (): Promise<void> => {
    if (!terms.title.trim()) throw faultIn('title', 'Give the challenge a title.');
    const request = {
      ...requestOf(setup),
      ...asked,
      title: terms.title,
      closesAt: closingIn(form.ref.current),
    };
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
          {guide.seats && (
            <LeagueFields
              seats={guide.seats}
              terms={leagueTermsOf(guide.seats, terms)}
              change={change}
            />
          )}
          <Field
            key={length.name}
            label={length.label}
            help={length.help}
            error={errors[length.name]}
          >
            {(control) => (
              <SchemaInput
                control={control}
                schema={{ type: 'integer', minimum: 1 }}
                value={terms[length.name]}
                fallback={length.fallback}
                onChange={(count) => change({ [length.name]: count })}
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
          {asked?.entry && (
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
          )}
          {asked?.worlds && (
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
          )}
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
