import { useEffect, useState } from 'preact/hooks';
import { api } from '../api/client';
import { inWords, unlessMissing } from '../api/http';
import { uiOf } from '../games';
import { confirm, notify } from '../state/notices';
import { guideOf } from '../state/resource';
import { playLink } from '../state/route';
import { storage, type Bookmark } from '../state/storage';
import { Failure } from '../ui/failure';
import { Icon } from '../ui/icon';
import { Panel } from '../ui/panel';
import { Progress } from '../ui/progress';
import { counted, formatTime, listed } from '../ui/words';
import { MyGames, type GameGroup } from './my-games';

const SHOWN_AT_FIRST = 6;
const OUTCOMES = { playing: '', won: ', won', lost: ', lost', ended: ', ended' };

const nameOf = ({ kind, playerName, turn }: Bookmark) =>
  `${uiOf(kind).title} (${playerName}, turn ${turn})`;

const versionsIn = (others: Bookmark[]) => others.filter(({ isStep }) => !isStep);

export function GameList(props: { live: Bookmark[] }) {
  const [games] = useState(() => new MyGames());
  const [isWhole, setWhole] = useState(false);
  const { dropped, error, nextCursor } = games;
  const groups = games.groups(props.live);
  const awaited = groups.filter(({ game }) => game.call).length;
  const shown = isWhole ? groups : groups.slice(0, Math.max(SHOWN_AT_FIRST, awaited));
  useEffect(() => void games.fetchOwned(), [games]);
  useEffect(() => void games.check(shown.map(({ game }) => game)));
  const isEmpty = groups.length === 0 && dropped.value.length === 0 && !nextCursor.value;
  if (isEmpty && !error.value) return null;

  async function remove({ game, others }: GameGroup) {
    const { length } = versionsIn(others);
    const also = length > 0 ? `, with ${counted(length, 'other version')},` : '';
    const isInPlay = game.status === 'playing' && guideOf(game.kind)?.seats;
    const resigning = isInPlay ? ' Deleting your seat resigns.' : '';
    const text = `${nameOf(game)}${also} will be gone for good.${resigning}`;
    if (!(await confirm({ title: 'Delete this game?', text, action: 'Delete' }))) return;
    for (const { id } of [...others, game]) {
      await api.deleteGame(id).catch(unlessMissing);
      games.forget(id);
    }
  }

  return (
    <Panel
      title="Your games"
      note={
        awaited > 0 ? `${awaited} waiting for you` : groups.length > 1 ? 'newest first' : undefined
      }
    >
      {dropped.value.length > 0 && (
        <p class="quiet" role="status">
          No longer on the server, and so off this list: {dropped.value.map(nameOf).join(', ')}.
        </p>
      )}
      <ul class="rows games">
        {shown.map((group) => (
          <GameRow
            key={group.game.id}
            {...group}
            remove={() => void remove(group).catch((reason: unknown) => notify(inWords(reason)))}
          />
        ))}
      </ul>
      <Failure error={error.value} retry={() => void games.fetchOwned()} />
      {shown.length < groups.length && (
        <button class="small" onClick={() => setWhole(true)}>
          Show {groups.length - shown.length} more
        </button>
      )}
      {shown.length === groups.length && nextCursor.value && (
        <button class="small" onClick={() => void games.fetchOwned().then(() => setWhole(true))}>
          Show older games
        </button>
      )}
    </Panel>
  );
}

function GameRow({ game, others, remove }: GameGroup & { remove: () => void }) {
  const {
    id,
    kind,
    playerName,
    turn,
    status = 'playing',
    progress,
    updatedAt,
    opponents,
    table,
  } = game;
  const unsent = storage.unsent.read()[id]?.length;
  const versions = versionsIn(others);
  const verb = status === 'playing' ? 'Continue' : 'Open';
  return (
    <li>
      <div class="grows">
        <span class="piece">
          <strong>{uiOf(kind).title}</strong>
          {game.call && <span class="badge">{game.call}</span>}
          {progress !== undefined && !game.hasSeats && <Progress percent={progress} />}
        </span>
        <small title={updatedAt && formatTime(updatedAt)}>
          <bdi>{playerName}</bdi>
          {opponents?.[0] !== undefined && (
            <>
              {' '}
              against <bdi>{listed(opponents)}</bdi>
            </>
          )}
          , {table ? 'waiting for players' : `turn ${turn}`}
          {OUTCOMES[status]}
          {unsent && `, ${counted(unsent, 'move')} still to send`}
        </small>
        {versions.length > 0 && (
          <details>
            <summary>{counted(versions.length, 'other version')}, from undoing</summary>
            {versions.map((other) => (
              <a key={other.id} class="button small" href={playLink(other.id)}>
                Turn {other.turn}
              </a>
            ))}
          </details>
        )}
      </div>
      <a class="button small" href={playLink(id)} aria-label={`${verb} ${nameOf(game)}`}>
        {verb}
      </a>
      <button
        class="small plain"
        aria-label={`Delete ${nameOf(game)}`}
        onClick={remove}
        title="Delete"
      >
        <Icon name="trash" />
      </button>
    </li>
  );
}
