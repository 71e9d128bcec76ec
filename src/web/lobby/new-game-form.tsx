import { addressOf } from '../api/http';
import type { Guide } from '../api/types';
import { uiOf } from '../games';
import { fittedToSeats, isOpenTable, SeatFields } from '../seats/seat-fields';
import { DifficultyField, OptionFields, setupLabels } from '../setup/setup-fields';
import { useDraft } from '../state/drafts';
import { guideOf } from '../state/resource';
import { setupLink, startGame } from '../state/setup';
import { account } from '../state/sign-in';
import { storage, type Setup } from '../state/storage';
import { Copyable } from '../ui/copyable';
import { Field } from '../ui/field';
import { useSubmission } from '../ui/submission';
import { KindCards } from './kind-cards';

/** A game that has a board to click starts with a bot worth playing on it. */
function freshSetup(kind: string): Setup {
  const guide = guideOf(kind);
  return { kind, botLevel: guide?.hasBoard && guide.hasBotLevels ? 2 : undefined, options: {} };
}

export function NewGameForm({ guides, shared }: { guides: Guide[]; shared?: Setup }) {
  const draftName = shared ? setupLink(shared) : 'new game';
  const [draft, setSetup, discardSetup] = useDraft(
    draftName,
    shared ?? freshSetup((guideOf(storage.kind.read()) ?? guides[0])?.kind ?? ''),
  );
  const [name, setName, discardName] = useDraft('player name', storage.name.read());
  const guide = guides.find(({ kind }) => kind === draft.kind) ?? guides[0];
  const typed = { ...draft, kind: guide?.kind ?? '', seed: draft.seed?.trim() || undefined };
  const setup = guide ? fittedToSeats(typed, guide) : typed;
  const seed = isOpenTable(setup) ? '' : (draft.seed ?? '');

  const labels = { playerName: 'Your name', seed: 'The seed', ...(guide && setupLabels(guide)) };
  const { errors, form } = useSubmission(labels, async () => {
    await startGame(setup, account.value?.name ?? (name.trim() || undefined));
    storage.kind.write(setup.kind);
    storage.name.write(name);
    discardSetup();
    discardName();
  });
  if (!guide) return null;

  const fields = {
    guide,
    setup: { ...draft, kind: setup.kind, seat: setup.seat },
    onChange: setSetup,
    errors,
  };
  return (
    <form {...form}>
      <KindCards
        guides={shared ? [guide] : guides}
        chosen={guide.kind}
        choose={(kind) => setSetup({ ...freshSetup(kind), seed: draft.seed })}
      />
      <div class="panel">
        <div class="fields start">
          <Field label="Your name" error={errors.playerName}>
            {(control) => (
              <input
                {...control}
                value={account.value?.name ?? name}
                disabled={account.value !== undefined}
                placeholder={guide.defaultPlayerName}
                autocomplete="nickname"
                onInput={(event) => setName(event.currentTarget.value)}
              />
            )}
          </Field>
          <Field label="Seed (optional)" error={errors.seed}>
            {(control) => (
              <input
                {...control}
                value={seed}
                disabled={isOpenTable(setup)}
                placeholder={isOpenTable(setup) ? 'Kept secret' : 'Random'}
                autocomplete="off"
                autocapitalize="off"
                onInput={(event) => setSetup({ ...fields.setup, seed: event.currentTarget.value })}
              />
            )}
          </Field>
          <DifficultyField {...fields} />
          <SeatFields {...fields} />
          <button class="primary">Play {uiOf(guide.kind).title}</button>
        </div>
        <details>
          <summary>Options</summary>
          <div class="fields">
            <OptionFields key={guide.kind} {...fields} />
          </div>
        </details>
        <details>
          <summary>Share this setup</summary>
          <p class="quiet">
            Each visitor gets a game of their own; with a seed, in the same world.
          </p>
          <Copyable text={addressOf(`./${setupLink(setup)}`)} what="setup link" />
        </details>
      </div>
    </form>
  );
}
