import { useLayoutEffect, useState } from 'preact/hooks';
import { randomKey } from '../../client';
import { signingUpAs } from '../api/account';
import { dataOf, hasStatus, http } from '../api/http';
import { uiOf } from '../games';
import { bookmark, bookmarkAtTable, bookmarkOfInvite } from '../state/bookmarks';
import { useDraft } from '../state/drafts';
import { guideOf } from '../state/resource';
import { LOBBY_LINK, playLink } from '../state/route';
import { setupOf } from '../state/setup';
import { account } from '../state/sign-in';
import { storage } from '../state/storage';
import { Field } from '../ui/field';
import { Page } from '../ui/page';
import { useSubmission } from '../ui/submission';
import { clockInWords } from './seat-fields';

/** What a seat is asked for by: an invitation's code, or a table's `watchId`. */
type Way = 'invite' | 'table';

const GONE = {
  invite: 'This invitation has been used, or its game is over. Ask for a new link.',
  table: 'This table has filled, or is gone.',
};

/** A code tells nothing until it is used, so the link says what the guest is agreeing to. */
export const joinLink = (way: Way, code: string, terms: { kind: string; moveSeconds?: number }) =>
  [way === 'invite' ? '#join' : '#table', code, terms.kind, terms.moveSeconds]
    .filter(Boolean)
    .join('/');

/** `link` is `CODE/kind/seconds`, of which only the code is needed. */
export function Join({ way, link }: { way: Way; link: string }) {
  const [code = '', kind = '', seconds] = link.split('/');
  const moveSeconds = Number(seconds) || undefined;
  const [name, setName, discardName] = useDraft('player name', storage.name.read());
  const [isSpent, setSpent] = useState(false);
  const guide = guideOf(kind);

  const seatId = (way === 'invite' ? bookmarkOfInvite(code) : bookmarkAtTable(code))?.id;
  useLayoutEffect(() => {
    if (seatId) location.replace(playLink(seatId));
  }, [seatId]);

  const { errors, form } = useSubmission({ playerName: 'Your name' }, async () => {
    try {
      const game = await takeSeat(way, code, name.trim() || undefined);
      storage.name.write(name);
      discardName();
      bookmark(game, way === 'invite' ? { invite: code } : { setup: setupOf(game, 'open') });
      location.replace(playLink(game.id));
    } catch (error) {
      if (!hasStatus(error, 404)) throw error;
      setSpent(true);
    }
  });

  return (
    <Page class="empty" title={way === 'invite' ? 'Invitation' : 'Table'}>
      <h1>
        {way === 'invite' ? 'You are invited to play' : 'Sit down to play'}
        {guide && ` ${uiOf(kind).title}`}
      </h1>
      {moveSeconds && <p>Each move has {clockInWords(moveSeconds)}, from when all have joined.</p>}
      {isSpent ? (
        <>
          <p class="error" role="alert">
            {GONE[way]}
          </p>
          <a class="button" href={LOBBY_LINK}>
            Choose a game
          </a>
        </>
      ) : (
        <form {...form} class="panel join">
          <Field label="Your name" error={errors.playerName}>
            {(control) => (
              <input
                {...control}
                value={account.value?.name ?? name}
                disabled={account.value !== undefined}
                placeholder={storage.player.read()?.name ?? guide?.defaultPlayerName}
                autocomplete="nickname"
                onInput={(event) => setName(event.currentTarget.value)}
              />
            )}
          </Field>
          <button class="primary">Join the game</button>
          <p class="quiet">{guide?.rules}</p>
        </form>
      )}
    </Page>
  );
}

/** A code works once, so the request is stored: if its answer is lost, the same one is sent again. */
async function takeSeat(way: Way, invite: string, playerName?: string) {
  const earlier = storage.joining.read();
  const request = earlier?.invite === invite ? earlier : { invite, playerName, key: randomKey() };
  storage.joining.write(request);
  const body = { [way]: invite, playerName: request.playerName };
  try {
    return await signingUpAs(playerName ?? 'Guest', () =>
      dataOf(http.POST('/v1/seats', { body, headers: { 'Idempotency-Key': request.key } })),
    );
  } finally {
    storage.joining.write(null);
  }
}
