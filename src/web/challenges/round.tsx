import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { ParlorError } from '../../client';
import { api } from '../api/client';
import type { Game } from '../api/types';
import { confirm } from '../state/notices';
import { playLink } from '../state/route';
import { signOuts } from '../state/sign-in';
import { Panel } from '../ui/panel';
import { useSubmission } from '../ui/submission';
import { showFailure } from '../ui/task';
import { challenges } from './api';
import { challengeLink } from './links';
import { loadAsEntrant, Removed } from './own-entry';
import { termsOf } from './round-terms';

export type Round = NonNullable<Game['challenge']>;

/** Opens the round in play, or else begins the next. */
export async function openNextRound(id: string, name?: string): Promise<void> {
  location.assign(playLink((await challenges.nextRound(id, name)).id));
}

/** By deleting, since a `quit` would lose the game if the table has just filled. */
export async function leaveLeagueTable(game: Game, { id }: Round): Promise<void> {
  await api.deleteGame(game.id);
  location.replace(challengeLink(id));
}

export function NextRoundButton({ id, label }: { id: string; label: string }) {
  const { form } = useSubmission({}, () =>
    openNextRound(id).catch((error: unknown) => {
      // The challenge's page shows what can still be done.
      if (error instanceof ParlorError) location.assign(challengeLink(id));
      throw error;
    }),
  );
  return (
    <form {...form}>
      <button class="primary">{label}</button>
    </form>
  );
}

interface GameProps {
  game: Game;
  round: Round;
}

export const RoundBadge = ({ game, round: { id, round, rounds } }: GameProps) => (
  <a class="badge" href={challengeLink(id)}>
    {game.seats ? `Game ${round}` : `Round ${round}/${rounds}`}
  </a>
);

interface PanelProps extends GameProps {
  play?: (move: string) => void;
}

/** After a sign-out the game cannot be shown, and the next person wants the way in. */
export function useEntryAfterSignOut(id: string): void {
  useLayoutEffect(() => {
    const before = signOuts.peek();
    return () => {
      if (signOuts.peek() !== before) location.replace(challengeLink(id));
    };
  }, [id]);
}

export function RoundPanel({ game, round: { id, round, rounds }, play }: PanelProps) {
  useEntryAfterSignOut(id);
  const [wasRemoved, setRemoved] = useState<boolean>();
  useEffect(() => {
    loadAsEntrant(id).then((challenge) => setRemoved(challenge.wasRemoved), showFailure);
  }, [id, game.playerName]);
  async function giveUp() {
    const text = 'It counts with the progress that you have now, and cannot be played again.';
    if (await confirm({ title: `Give up round ${round}?`, text, action: 'Give up' }))
      play?.('quit');
  }
  return (
    <Panel
      title={game.seats ? 'League' : 'Challenge'}
      note={game.seats ? `game ${round}` : `round ${round} of ${rounds}`}
    >
      <a href={challengeLink(id)}>
        <bdi>{termsOf(id).data?.title ?? 'Your rounds'}</bdi>
      </a>
      {wasRemoved && play && <Removed />}
      {play && !game.seats && (
        <button class="small" onClick={() => void giveUp()}>
          Give up this round
        </button>
      )}
    </Panel>
  );
}
