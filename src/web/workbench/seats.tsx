import type { ComponentChildren } from 'preact';
import type { Game, Guide, WatchedGame } from '../api/types';
import type { GameProps } from '../games/game-ui';
import { plainUi } from '../games/plain';
import { KnownLabels } from '../games/plain/move-buttons';
import { Messages } from '../play/messages';
import { Places } from '../seats/places';
import { Panel } from '../ui/panel';
import { isStale, play, refused, script, setBot } from './state';

const LONGEST_LINE = 48;

/** Keeps a short list or object on one line, where `JSON.stringify` gives each card or cell its own. */
function formatJson(value: unknown, indent = ''): string {
  const flat = JSON.stringify(value ?? null);
  if (typeof value !== 'object' || value === null || flat.length <= LONGEST_LINE) return flat;
  const isList = Array.isArray(value);
  const lines = Object.entries(value).map(([key, item]) => {
    const name = isList ? '' : `${JSON.stringify(key)}: `;
    return `${indent}  ${name}${formatJson(item, `${indent}  `)}`;
  });
  return `${isList ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${isList ? ']' : '}'}`;
}

export const Json = ({ value }: { value: unknown }) => (
  <pre class="json scrolls" tabIndex={0}>
    {formatJson(value)}
  </pre>
);

interface SeatProps {
  seat: number;
  guide: Guide;
  game: Game;
  labels: [string, string][];
}

export function SeatPanel({ seat, guide, game, labels }: SeatProps) {
  const { Controls } = plainUi(guide.kind, guide);
  const { isActive = game.status === 'playing', team } = game.seats?.[seat - 1] ?? {};
  const outcome = game.status !== 'playing' && game.status;
  const note = [
    team && `team ${team}`,
    isActive && 'to move',
    outcome,
    game.progress > 0 && `progress ${game.progress}`,
  ];
  const props = {
    game,
    play:
      game.status === 'playing' && !isStale.value
        ? (move: string) => play({ seat, move })
        : undefined,
  };
  const error = refused.value?.seat === seat ? refused.value.detail : undefined;
  return (
    <div class={isActive ? 'is-to-move' : undefined}>
      <Panel title={`Seat ${seat}`} note={note.filter(Boolean).join(' · ')}>
        <KnownLabels value={new Map(labels)}>
          <Seen {...props} guide={guide} error={error}>
            <div class="controls">
              <Controls {...props} />
            </div>
            <label class="bot">
              <input
                type="checkbox"
                checked={script.value.bots.includes(seat)}
                onChange={({ currentTarget }) => setBot(seat, currentTarget.checked)}
              />{' '}
              The bot plays this seat
            </label>
          </Seen>
        </KnownLabels>
      </Panel>
    </div>
  );
}

export const SpectatorPanel = ({ guide, game }: { guide: Guide; game: WatchedGame }) => (
  <div>
    <Panel title="Spectator" note={game.endDetail ?? game.endReason}>
      <Seen guide={guide} game={game}>
        <Places game={game} />
      </Seen>
    </Panel>
  </div>
);

interface SeenProps extends GameProps {
  guide: Guide;
  error?: string;
  children: ComponentChildren;
}

function Seen({ guide, game, play, error, children }: SeenProps) {
  const { Board } = plainUi(guide.kind, guide);
  return (
    <>
      <div class="board">
        <Board game={game} play={play} />
      </div>
      <Messages events={game.events} error={error} />
      {children}
      <details>
        <summary>View</summary>
        <Json value={Reflect.get(game, game.kind)} />
      </details>
    </>
  );
}
