import { useState } from 'preact/hooks';
import { looks } from '../../common/names';
import { OwnToken, RememberMe, signInWith, TokenForm } from '../account/token-form';
import { looksLikeToken, signIn, withNewPlayer } from '../api/account';
import { useDraft } from '../state/drafts';
import { playLink } from '../state/route';
import { account } from '../state/sign-in';
import { storage } from '../state/storage';
import { faultIn, TextField } from '../ui/fields';
import { Panel } from '../ui/panel';
import { useSubmission } from '../ui/submission';
import { challenges, type Challenge } from './api';
import { REMOVED } from './own-entry';
import { NextRoundButton, openNextRound } from './round';

const objectionIn = (challenge: Challenge) => async (token: string) => {
  const seen = await challenges.getAs(challenge.id, token);
  if (seen.wasRemoved) return REMOVED;
  return seen.ownEntry || seen.isOrganiser || seen.entry === 'open'
    ? undefined
    : 'This token is not on the roster of this challenge. Ask its organiser for yours.';
};

/** For a visitor who has not entered a challenge that is open. */
export function WaysIn({ challenge }: { challenge: Challenge }) {
  const { entry, isOrganiser } = challenge;
  const tokenForm = <TokenForm label="Your token" objection={objectionIn(challenge)} />;
  if (entry === 'open') {
    return (
      <Panel title="Enter">
        {isOrganiser && <p>You organise this challenge, so your own entry has no rank.</p>}
        {account.value ? (
          <NextRoundButton id={challenge.id} label="Enter and play" />
        ) : (
          <>
            <NameForm challenge={challenge} />
            <details>
              <summary>I have a token</summary>
              {tokenForm}
            </details>
          </>
        )}
      </Panel>
    );
  }
  return (
    <Panel title="Enter">
      {isOrganiser ? (
        <p>
          Entrants type their token here. To try one yourself, open this link in a private window,
          so that this one stays signed in as the organiser.
        </p>
      ) : (
        <>
          <p>Type the token that the organiser gave you.</p>
          {tokenForm}
          <OwnToken summary="Show the token of the player who is signed in now" />
        </>
      )}
    </Panel>
  );
}

function NameForm({ challenge }: { challenge: Challenge }) {
  const { id } = challenge;
  const player = storage.player.read();
  const [draft, setDraft, discard] = useDraft(`name ${id}`, player?.name ?? '');
  const [text, setText] = useState(draft);
  const [isRemembered, setRemembered] = useState(false);

  function type(typed: string) {
    setText(typed);
    // A draft is stored, and the next person must not find a token there.
    setDraft(looksLikeToken(typed) ? '' : typed);
  }

  const { errors, form } = useSubmission({ name: 'Your name' }, async () => {
    const name = text.trim();
    if (!name) throw faultIn('name', 'Give the name to show on the leaderboard.');
    if (looksLikeToken(name)) {
      return signInWith({ text, field: 'name', isRemembered, objection: objectionIn(challenge) });
    }
    // Another name than the last entrant's in this tab is another person.
    const isSamePlayer = player && (!player.madeFor || looks(player.name) === looks(name));
    await (isSamePlayer ? openNextRound(id, name) : enterAsNewPlayer(id, name, isRemembered));
    discard();
  });
  return (
    <form {...form} class="token-form">
      <TextField
        label="Your name"
        help="If the organiser gave you a token, type that instead."
        error={errors.name}
        value={text}
        onChange={type}
      />
      {!player && <RememberMe value={isRemembered} onChange={setRemembered} />}
      <button class="primary">Enter and play</button>
    </form>
  );
}

async function enterAsNewPlayer(id: string, name: string, isRemembered: boolean) {
  const { token, player, result } = await withNewPlayer(name, (token) =>
    challenges.enterAs(id, name, token),
  );
  signIn(token, { ...player, madeFor: id }, isRemembered);
  location.assign(playLink(result.id));
}
