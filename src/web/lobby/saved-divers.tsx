import { useEffect, useState } from 'preact/hooks';
import { api } from '../api/client';
import { hasStatus, inWords, unlessMissing } from '../api/http';
import { bookName, recipeBook } from '../games/subnautica/books';
import { forgetDiver, keepDiver } from '../games/subnautica/divers';
import { confirm, notify } from '../state/notices';
import { startGame } from '../state/setup';
import { isSignedIn } from '../state/sign-in';
import { isReachable, storage, type SavedDiver } from '../state/storage';
import { Action } from '../ui/action';
import { Failure } from '../ui/failure';
import { Icon } from '../ui/icon';
import { Panel } from '../ui/panel';
import { formatTime } from '../ui/words';

const knownDivers = () => storage.divers.read().filter(isReachable);

/** Takes in the player's saves and checks this browser's. Gives the names of any that are gone. */
async function refreshDivers(): Promise<string[]> {
  const owned = isSignedIn() ? await api.divers() : [];
  for (const diver of owned) keepDiver(diver);
  const gone = [];
  for (const { id, name } of knownDivers()) {
    if (owned.some((diver) => diver.id === id)) continue;
    const diver = await api.diver(id).catch(unlessMissing);
    if (diver) keepDiver(diver);
    else {
      forgetDiver(id);
      gone.push(name);
    }
  }
  return gone;
}

export function SavedDivers() {
  const [{ gone = [], error }, setOutcome] = useState<{ gone?: string[]; error?: string }>({});
  const refresh = () =>
    void refreshDivers().then(
      (names) => setOutcome({ gone: names }),
      (reason: unknown) => setOutcome(hasStatus(reason, 401) ? {} : { error: inWords(reason) }),
    );
  useEffect(refresh, []);

  const divers = knownDivers().toSorted((a, b) => b.savedAt.localeCompare(a.savedAt));
  if (divers.length === 0 && gone.length === 0 && !error) return null;
  return (
    <Panel title="Saved divers">
      {gone.length > 0 && (
        <p class="quiet" role="status">
          No longer on the server, and so off this list: {gone.join(', ')}.
        </p>
      )}
      <ul class="rows">
        {divers.map((diver) => (
          <DiverRow key={diver.id} {...diver} />
        ))}
      </ul>
      <Failure error={error} retry={refresh} />
    </Panel>
  );
}

function DiverRow({ id, name, depth, savedAt, options, ...diver }: SavedDiver) {
  const [chosen, setChosen] = useState<string>();
  const difficulty = chosen ?? diver.difficulty ?? 'normal';
  const [isBusy, setBusy] = useState(false);
  const hasWon = options !== undefined && depth >= options.goalDepth;
  const deepest = hasWon ? recipeBook(options.recipeBookId).data?.reachableDepth : undefined;
  const isFinished = deepest !== undefined && depth >= deepest;

  const once = (task: () => Promise<void>) => () => {
    setBusy(true);
    void task()
      .catch((error: unknown) => notify(inWords(error)))
      .finally(() => setBusy(false));
  };

  async function resume() {
    const book = hasWon ? await api.recipeBook(options.recipeBookId) : undefined;
    const goalDepth = book?.reachableDepth;
    const setup = { kind: 'subnautica', difficulty, options: { diverId: id, goalDepth } };
    // A save changes, and its id lets anyone delete it, so it is no part of a setup to repeat or share.
    await startGame(setup, name, { diverId: id, saved: { at: savedAt, turn: 0 } });
  }

  async function remove() {
    const text = `${name}, saved at ${depth} m, will be gone for good.`;
    if (!(await confirm({ title: 'Delete this diver?', text, action: 'Delete' }))) return;
    await api.deleteDiver(id).catch(unlessMissing);
    forgetDiver(id);
  }

  const verb = hasWon ? 'Go deeper' : 'Resume';
  return (
    <li>
      <span class="grows">
        <strong>{name}</strong>
        <small>
          {depth} m{options && ` of ${deepest ?? options.goalDepth}`}
          {isFinished && ', as deep as it goes'}
          {options && `, ${bookName(options.recipeBookId)}`}, {formatTime(savedAt)}
        </small>
      </span>
      {!isFinished && (
        <>
          <select
            aria-label={`Difficulty for ${name}`}
            value={difficulty}
            onChange={(event) => setChosen(event.currentTarget.value)}
          >
            <option value="normal">Normal</option>
            <option value="hard">Hard</option>
          </select>
          <Action class="small" label={`${verb}: ${name}`} run={!isBusy && once(resume)}>
            {verb}
          </Action>
        </>
      )}
      <Action class="small plain" label={`Delete ${name}`} run={!isBusy && once(remove)}>
        <Icon name="trash" />
      </Action>
    </li>
  );
}
