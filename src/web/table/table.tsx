import type { ComponentChildren } from 'preact';
import type { GameEvent, WatchedGame } from '../api/types';
import { faceOf } from '../games/faces';
import { LOBBY_LINK } from '../state/route';
import { Page } from '../ui/page';
import { Ending } from './ending';
import { Journal } from './journal';

interface Props {
  game: WatchedGame;
  journal: GameEvent[];
  badge?: string;
  play?: (move: string) => void;
  /** Goes right under the scene. */
  children: ComponentChildren;
  aside?: ComponentChildren;
}

/** One game, laid out alike for its player and for a spectator. */
export function Table({ game, journal, badge, play, children, aside }: Props) {
  const { title, Scene, Details } = faceOf(game.kind);
  return (
    <Page class={`table ${game.kind}`} title={title}>
      <header class="heading">
        <h1>{title}</h1>
        <p>
          <bdi class="player">{game.playerName}</bdi> · <span class="turn">Turn {game.turn}</span>
        </p>
        {badge && <span class="badge">{badge}</span>}
      </header>
      <div class="column">
        <div class="stage">
          <div class="scene">
            <Scene game={game} play={play} />
            {game.status !== 'playing' && <Ending game={game} />}
          </div>
          {children}
        </div>
        <Details game={game} play={play} />
      </div>
      <div class="column">
        <Journal entries={journal.filter(({ turn }) => turn <= game.turn)} />
        {aside}
      </div>
    </Page>
  );
}

export function EmptyTable({ error }: { error?: string }) {
  return (
    <Page class="empty">
      <h1>{error ? 'Nobody at this table' : 'Setting the table…'}</h1>
      <p role="alert">{error}</p>
      {error && (
        <a class="button primary" href={LOBBY_LINK}>
          Choose a game
        </a>
      )}
    </Page>
  );
}
