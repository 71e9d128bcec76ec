import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { isBlank } from '../../common/names';
import { TokenForm } from '../account/token-form';
import { api } from '../api/client';
import type { Game } from '../api/types';
import { AfterRound } from '../challenges/after-round';
import { RoundBadge, RoundPanel } from '../challenges/round';
import { uiOf } from '../games';
import { openRematch, Rematch } from '../seats/rematch';
import { Resign } from '../seats/resign';
import { isInPlay } from '../seats/seats';
import { bookmarkOf } from '../state/bookmarks';
import { permissionsOf } from '../state/permissions';
import { playLink, watchLink } from '../state/route';
import { Session } from '../state/session';
import { setupOf, startGame } from '../state/setup';
import { isSignedIn } from '../state/sign-in';
import { Action } from '../ui/action';
import { Icon } from '../ui/icon';
import { useSubmission } from '../ui/submission';
import { GameLayout, NoGame } from './game-layout';
import { Help } from './help';
import { useKeyboard } from './keyboard';
import { Messages } from './messages';
import { ReplayPanel, ReplayToCome } from './replay';
import { CurlPanel, SetupPanel, WatchPanel } from './sharing';
import { Timeline } from './timeline';

export function Play({ id }: { id: string }) {
  const [session] = useState(() => new Session(id, uiOf));
  const present = session.present.value;
  const typedNumber = useKeyboard(session);
  useEffect(() => session.close, [session]);
  // An undo moves to a fork, which is then what a reload should open.
  useLayoutEffect(() => {
    if (present) history.replaceState(null, '', playLink(present.game.id));
  }, [present?.game.id]);
  if (!present)
    return (
      <NoGame error={session.error.value}>
        {!isSignedIn() && <TokenForm label="Your token" />}
      </NoGame>
    );

  const { game, log } = present;
  const { Controls, Actions } = uiOf(game.kind);
  const { hasHints, noUndo, isRepeatable, hasReplay } = permissionsOf(game);
  const round = game.challenge;
  const hint = session.hint.value;
  const isPast = session.past.turn.value !== undefined;
  const shown = session.past.game.value ?? game;
  const hasMove = game.legalMoves.length > 0 || Boolean(game.openMoves?.length);
  const play = !isPast && game.status === 'playing' ? session.play : undefined;
  return (
    <GameLayout
      game={shown}
      now={game}
      isMoveSent={session.isMoveSent}
      play={play}
      log={log}
      heading={
        <>
          {round && !isPast && <RoundBadge game={game} round={round} />}
          {isPast ? (
            <span class="badge">Looking back</span>
          ) : (
            Actions && <Actions session={session} />
          )}
          {game.seats && !game.isWaiting && play && <Resign play={play} />}
        </>
      }
      footer={<Timeline session={session} game={game} />}
      next={
        round ? <AfterRound game={game} round={round} /> : isRepeatable && <PlayAgain game={game} />
      }
      aside={
        <>
          {round && <RoundPanel game={game} round={round} play={play} />}
          <CurlPanel game={game} move={session.lastMove.value} />
          <WatchPanel game={game} />
          {hasReplay ? (
            <ReplayPanel
              title={`${game.playerName} ${game.kind}`}
              fetchReplay={() => api.replay(game.id)}
            />
          ) : (
            game.endReason !== 'cancelled' && <ReplayToCome game={game} />
          )}
          {isRepeatable && <SetupPanel game={game} />}
          <Help game={game} />
        </>
      }
    >
      <Messages events={shown.events} error={session.error.value}>
        {typedNumber ? (
          <p>Number {typedNumber}…</p>
        ) : (
          hint && (
            <p class="hint">
              <span>
                Try <strong>{hint.move}</strong>. {hint.reason}
              </span>
              <Action class="small" shortcut="P" run={session.playHint}>
                Play it
              </Action>
            </p>
          )
        )}
      </Messages>
      <div class="controls">
        <Controls game={shown} play={play} />
        <div class="aids">
          {hasHints && (
            <Action shortcut="H" run={play && hasMove && session.askHint}>
              <Icon name="hint" /> Hint
            </Action>
          )}
          {!noUndo && (
            <Action shortcut="U" run={shown.turn > 0 && session.undo}>
              <Icon name="undo" /> Undo
            </Action>
          )}
        </div>
      </div>
    </GameLayout>
  );
}

/** What the end card offers first. */
function PlayAgain({ game }: { game: Game }) {
  const name = isBlank(game.playerName) ? undefined : game.playerName;
  const rematchOf = bookmarkOf(game.id)?.rematchOf;
  const { form } = useSubmission({}, () =>
    rematchOf ? openRematch(rematchOf, game) : startGame(setupOf(game), name),
  );
  const isCancelled = game.endReason === 'cancelled';
  if (isInPlay(game)) {
    return (
      <a class="button primary" href={watchLink(game.watchId)}>
        Watch the rest
      </a>
    );
  }
  if (game.seats && !isCancelled) return <Rematch game={game} />;
  return (
    <form {...form}>
      <button class="primary">{isCancelled ? 'Try again' : 'Play again'}</button>
    </form>
  );
}
